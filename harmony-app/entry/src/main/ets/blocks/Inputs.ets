import type { Field } from 'libgamecore.so';
import { core } from '../shell/Core';
import { keyboard } from '../shell/Keyboard';
import { logFailure } from '../shell/Log';
import { pastedText } from '../shell/Transfer';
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
    .focusable(true)
    .accessibilityGroup(true)
    .accessibilityText(this.label)
    .accessibilityChecked(this.isOn)
    .onClick(() => this.flip(!this.isOn))
  }
}

@Component
export struct TextField {
  @Prop field: Field;
  @State text: string = '';
  night: boolean = false;

  aboutToDisappear(): void {
    keyboard.typing = false;
  }

  private submit(): void {
    core.send({ enter: { id: this.field.button.id, text: this.text } });
  }

  /** @throws If the clipboard can't be read. */
  private async paste(): Promise<void> {
    this.text = await pastedText();
  }

  @Builder
  sendButton() {
    Button(this.field.button.label, { type: ButtonType.Normal })
      .id(this.field.button.id)
      .height(44)
      .borderRadius(10)
      .fontSize(14)
      .fontColor(palette(this.night).onTone)
      .backgroundColor(palette(this.night).accent)
      .enabled(this.field.button.disabled !== true)
      .onClick(() => this.submit())
  }

  build() {
    Column({ space: 8 }) {
      if (this.field.long) {
        TextArea({ text: this.text, placeholder: this.field.hint })
          .id(`${this.field.button.id}-text`)
          .height(88)
          .borderRadius(10)
          .fontSize(14)
          .fontColor(palette(this.night).text)
          .placeholderColor(palette(this.night).muted)
          .backgroundColor(palette(this.night).control)
          .onChange((text: string) => this.text = text)
          .onEditChange((editing: boolean) => keyboard.typing = editing)
        Row() {
          PasteButton({ text: PasteDescription.PASTE, icon: PasteIconStyle.LINES, buttonType: ButtonType.Normal })
            .borderRadius(10)
            .height(44)
            .onClick((_event: ClickEvent, result: PasteButtonOnClickResult) => {
              if (result === PasteButtonOnClickResult.SUCCESS) {
                this.paste().catch(logFailure);
              }
            })
          this.sendButton()
        }
        .width('100%')
        .justifyContent(FlexAlign.SpaceBetween)
      } else {
        Row({ space: 8 }) {
          TextInput({ text: this.text, placeholder: this.field.hint })
            .id(`${this.field.button.id}-text`)
            .layoutWeight(1)
            .height(44)
            .borderRadius(10)
            .fontSize(14)
            .fontColor(palette(this.night).text)
            .placeholderColor(palette(this.night).muted)
            .backgroundColor(palette(this.night).control)
            .onChange((text: string) => this.text = text)
            .onEditChange((editing: boolean) => keyboard.typing = editing)
            .onSubmit(() => this.submit())
          this.sendButton()
        }
        .width('100%')
      }
    }
    .width('100%')
  }
}
