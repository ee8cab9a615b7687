import type { Action } from 'libgamecore.so';
import { buttons } from '../shell/Buttons';
import { Icon } from '../theme/Icon';
import { palette, toneColor } from '../theme/Palette';
import { ButtonLayout, ICON_BESIDE, ICON_GAP, LABEL_MARGIN, Look } from './ButtonLayout';

@Component
export struct ActionButton {
  @Prop action: Action = { id: '', label: '' };
  @Prop layout: ButtonLayout;
  look: Look = Look.Wide;
  night: boolean = false;

  private filled(): boolean {
    const toned = this.action.tone !== undefined && this.action.tone !== 'muted';
    return this.action.selected === true || (toned && this.look !== Look.Bare);
  }

  private ink(): ResourceColor {
    return this.filled() ? palette(this.night).onTone : toneColor(this.night, this.action.tone);
  }

  private ground(): ResourceColor {
    if (this.filled()) {
      return toneColor(this.night, this.action.tone ?? 'accent');
    }
    return this.look === Look.Bare || this.look === Look.Option ? Color.Transparent : palette(this.night).control;
  }

  @Builder
  picture(side: number) {
    if (this.action.icon !== undefined) {
      Icon({ name: this.action.icon, color: this.ink(), side: side })
    }
  }

  /** The layout has applied the text size already, so this is in vp. */
  @Builder
  caption() {
    Text(this.action.label)
      .fontColor(this.ink())
      .fontWeight(this.filled() ? FontWeight.Bold : FontWeight.Medium)
      .fontSize(`${this.layout.fontSize}vp`)
      .textAlign(TextAlign.Center)
      .flexShrink(1)
  }

  build() {
    Button({ type: ButtonType.Normal }) {
      Stack({ alignContent: Alignment.TopEnd }) {
        Stack() {
          if (this.look === Look.Stacked) {
            Column({ space: 2 }) {
              this.picture(20)
              this.caption()
            }
          } else if (this.action.icon !== undefined && (this.look === Look.Key || this.look === Look.Bare)) {
            this.picture(24)
          } else {
            Flex({ justifyContent: FlexAlign.Center, alignItems: ItemAlign.Center }) {
              if (this.action.icon !== undefined) {
                Row() {
                  this.picture(ICON_BESIDE)
                }
                .margin({ right: ICON_GAP })
                .flexShrink(0)
              }
              this.caption()
            }
            .padding({ left: LABEL_MARGIN, right: LABEL_MARGIN })
          }
        }
        .width('100%')
        .constraintSize({ minHeight: this.layout.height })

        if (this.action.badge !== undefined) {
          Text(this.action.badge)
            .margin({ top: 2, right: 5 })
            .fontSize('10vp')
            .fontWeight(FontWeight.Bold)
            .fontColor(this.ink())
        }
      }
    }
    .id(this.action.id)
    .width('100%')
    .borderRadius(10)
    .backgroundColor(this.ground())
    .hoverEffect(HoverEffect.Highlight)
    .clickEffect({ level: ClickEffectLevel.LIGHT })
    .enabled(this.action.disabled !== true)
    .accessibilityText(`${this.action.label} ${this.action.badge ?? ''}`.trim())
    .accessibilitySelected(this.action.selected === true)
    .onClick(() => buttons.press(this.action.id))
  }
}
