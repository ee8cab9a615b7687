import type { Action } from 'libgamecore.so';
import { core } from '../shell/Core';
import { Icon } from '../theme/Icon';
import { palette, toneColor } from '../theme/Palette';

export enum Look {
  /** The icon beside the label. */
  Wide,
  /** The icon over a small label. */
  Stacked,
  /** One option of several, on a shared ground. */
  Option,
  /** The icon alone, on a ground. */
  Key,
  /** The icon alone. */
  Bare,
}

/** Its row is keyed by content, so a changed action makes a new button. */
@Component
export struct ActionButton {
  action: Action = { id: '', label: '' };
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

  @Builder
  caption(size: number, lines: number) {
    Text(this.action.label)
      .fontColor(this.ink())
      .fontWeight(this.filled() ? FontWeight.Bold : FontWeight.Medium)
      .minFontSize(size - 3)
      .maxFontSize(size)
      .maxFontScale(1.15)
      .maxLines(lines)
      .textOverflow({ overflow: TextOverflow.Ellipsis })
      .textAlign(TextAlign.Center)
      .flexShrink(1)
  }

  build() {
    Button({ type: ButtonType.Normal }) {
      Stack() {
        if (this.look === Look.Stacked) {
          Column({ space: 2 }) {
            this.picture(20)
            this.caption(11, 1)
          }
        } else if (this.action.icon !== undefined && (this.look === Look.Key || this.look === Look.Bare)) {
          this.picture(24)
        } else {
          Flex({ justifyContent: FlexAlign.Center, alignItems: ItemAlign.Center }) {
            if (this.action.icon !== undefined) {
              Row() {
                this.picture(18)
              }
              .margin({ right: 5 })
              .flexShrink(0)
            }
            this.caption(this.look === Look.Option ? 13 : 14, 2)
          }
          .padding({ left: 4, right: 4 })
        }
        if (this.action.badge !== undefined) {
          Row() {
            Text(this.action.badge).fontSize(10).maxFontScale(1).fontWeight(FontWeight.Bold).fontColor(this.ink())
          }
          .width('100%')
          .height('100%')
          .padding({ top: 2, right: 5 })
          .justifyContent(FlexAlign.End)
          .alignItems(VerticalAlign.Top)
        }
      }
      .width('100%')
      .height('100%')
    }
    .id(this.action.id)
    .width('100%')
    .height(this.look === Look.Stacked ? 48 : this.look === Look.Wide ? 44 : 40)
    .borderRadius(10)
    .backgroundColor(this.ground())
    .enabled(this.action.disabled !== true)
    .accessibilityText(`${this.action.label} ${this.action.badge ?? ''}`.trim())
    .accessibilitySelected(this.action.selected === true)
    .onClick(() => core.send({ press: this.action.id }))
  }
}
