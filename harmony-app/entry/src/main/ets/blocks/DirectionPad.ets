import type { Pad, Stat } from 'libgamecore.so';
import { Icon } from '../theme/Icon';
import { palette } from '../theme/Palette';
import { MODEST_SCALE } from '../theme/TextScale';
import { ActionRow } from './ActionRow';
import { Look } from './ButtonLayout';
import { contentKey } from './Keys';

const KEY_WIDTH: number = 48;
const GAP: number = 4;

@Component
export struct DirectionPad {
  @Prop pad: Pad;
  night: boolean = false;

  build() {
    Row({ space: 6 }) {
      Flex({ wrap: FlexWrap.Wrap }) {
        ForEach(this.pad.legend, (entry: Stat) => {
          Row({ space: 3 }) {
            if (entry.icon !== undefined) {
              Icon({ name: entry.icon, color: entry.color ?? palette(this.night).text, side: 14 })
            } else {
              Text(entry.value).fontSize(12).maxFontScale(MODEST_SCALE).fontWeight(FontWeight.Bold).fontColor(entry.color)
            }
            Text(entry.label).fontSize(11).maxFontScale(MODEST_SCALE).fontColor(palette(this.night).muted)
          }
          .constraintSize({ minHeight: 17 })
          .margin({ right: 7 })
          .accessibilityGroup(true)
        }, (entry: Stat, index: number) => contentKey(entry, index))
      }
      .id('legend')
      .layoutWeight(1)

      Column({ space: GAP }) {
        Row() {
          ActionRow({ actions: this.pad.arrows.slice(0, 1), look: Look.Key, night: this.night })
        }
        .width(KEY_WIDTH)

        ActionRow({ actions: this.pad.arrows.slice(1), look: Look.Key, night: this.night })
      }
      .width(3 * KEY_WIDTH + 2 * GAP)
    }
    .width('100%')
    .padding({ left: 10, right: 6, top: 6, bottom: 6 })
    .borderRadius(14)
    .backgroundColor(palette(this.night).panel)
  }
}
