import { palette } from '../theme/Palette';

const IDLE_TRACK: string = '#66808090';

@Component
export struct SwitchRow {
  @Prop label: string = '';
  @Prop isOn: boolean = false;
  name: string = '';
  night: boolean = false;
  flip: (on: boolean) => void = () => {};

  build() {
    Row({ space: 10 }) {
      Text(this.label).layoutWeight(1).fontSize(15).fontColor(palette(this.night).text)
      // The whole row takes the tap, since the switch alone is too small a target.
      Toggle({ type: ToggleType.Switch, isOn: this.isOn })
        .selectedColor(palette(this.night).good)
        // The system's track is for its own light or dark mode, and would vanish on the dungeon's dark.
        .switchStyle({ unselectedColor: IDLE_TRACK })
        .hitTestBehavior(HitTestMode.None)
        .focusable(false)
    }
    .id(this.name)
    .width('100%')
    .constraintSize({ minHeight: 48 })
    .padding({ left: 12, right: 12, top: 4, bottom: 4 })
    .borderRadius(14)
    .backgroundColor(palette(this.night).panel)
    .hoverEffect(HoverEffect.Highlight)
    .focusable(true)
    .accessibilityGroup(true)
    .accessibilityText(this.label)
    .accessibilityChecked(this.isOn)
    .onClick(() => this.flip(!this.isOn))
  }
}
