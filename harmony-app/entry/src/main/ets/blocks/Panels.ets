import type { Card, Status } from 'libgamecore.so';
import { Icon } from '../theme/Icon';
import { palette, toneColor } from '../theme/Palette';
import { ActionRow } from './ActionRow';
import { StatLine } from './Figures';

/** The dungeon's cards are washed with their tone. */
const WASHES: Record<string, string> = { 'danger': '#3A1016', 'gold': '#382E08' };

@Component
export struct CardPanel {
  @Prop card: Card;
  night: boolean = false;

  build() {
    Column({ space: 6 }) {
      Flex({ justifyContent: FlexAlign.Center, alignItems: ItemAlign.Center }) {
        if (this.card.icon !== undefined) {
          Row() {
            Icon({ name: this.card.icon, color: toneColor(this.night, this.card.tone), side: 22 })
          }
          .margin({ right: 6 })
          .flexShrink(0)
        }
        Text(this.card.title)
          .fontSize(17)
          .fontWeight(FontWeight.Bold)
          .fontColor(toneColor(this.night, this.card.tone))
      }

      if (this.card.text !== '') {
        Text(this.card.text).fontSize(13).fontColor(palette(this.night).text).textAlign(TextAlign.Center)
      }
      if (this.card.stats.length > 0) {
        StatLine({ stats: this.card.stats, night: this.night })
      }
      if (this.card.buttons.length > 0) {
        ActionRow({ actions: this.card.buttons, night: this.night })
      }
    }
    .id('card')
    .width('100%')
    .padding(10)
    .borderRadius(14)
    .borderWidth(1.5)
    .borderColor(toneColor(this.night, this.card.tone))
    .backgroundColor((this.night ? WASHES[this.card.tone] : undefined) ?? palette(this.night).panel)
  }
}

@Component
export struct StatusLine {
  @Prop status: Status;
  night: boolean = false;

  build() {
    Flex({ justifyContent: FlexAlign.Center, alignItems: ItemAlign.Center }) {
      if (this.status.icon !== undefined) {
        Row() {
          Icon({ name: this.status.icon, color: this.status.color ?? toneColor(this.night, this.status.tone) })
        }
        .margin({ right: 6 })
        .flexShrink(0)
      }
      Text(this.status.text)
        .id('status')
        .fontSize(14)
        .lineHeight(18)
        .fontWeight(FontWeight.Medium)
        .fontColor(toneColor(this.night, this.status.tone))
      if (this.status.busy) {
        LoadingProgress().id('busy').width(24).height(24).color(palette(this.night).accent).flexShrink(0)
      }
    }
    // Room for two lines, so that what stands under it seldom moves.
    .constraintSize({ minHeight: 36 })
  }
}
