import type { PlayerCard } from 'libgamecore.so';
import { Icon } from '../theme/Icon';
import { palette } from '../theme/Palette';
import { MODEST_SCALE } from '../theme/TextScale';

/** Whoever is to move has a raised card with a frame. In a low window a card is one line. */
@Component
struct PlayerView {
  @Prop player: PlayerCard;
  @StorageProp('lowWindow') low: boolean = false;

  private face(): number {
    return this.low ? 24 : 38;
  }

  private description(): string {
    return [this.player.name, this.player.detail, this.player.clock].filter((part: string) => part !== '').join(', ');
  }

  @Builder
  picture(side: number) {
    Stack() {
      Icon({ name: this.player.face, color: '#FFFFFF', side: this.player.face.startsWith('face-') ? side : side * 0.66 })
    }
    .width(side)
    .height(side)
    .borderRadius(side)
    .clip(true)
    .backgroundColor(this.player.color ?? '#5B6B7F')
  }

  @Builder
  clock() {
    if (this.player.clock !== '') {
      Text(this.player.clock)
        .fontSize('14vp')
        .fontWeight(FontWeight.Bold)
        .fontColor(this.player.urgent ? palette(false).onTone : palette(false).text)
        .padding({ left: 4, right: 4 })
        .margin({ right: 4 })
        .borderRadius(5)
        .backgroundColor(this.player.urgent ? palette(false).danger : palette(false).control)
        .flexShrink(0)
    }
  }

  build() {
    Row({ space: 6 }) {
      Stack({ alignContent: Alignment.BottomEnd }) {
        Row() {
          // An icon keeps its size, and a builder its argument.
          if (this.low) {
            this.picture(24)
          } else {
            this.picture(38)
          }
        }
        .margin({ right: this.low ? 10 : 5 })

        if (this.player.stone !== undefined) {
          Icon({ name: this.player.stone, side: 18 })
        }
      }
      .height(this.face())

      Flex({ wrap: FlexWrap.Wrap, alignItems: ItemAlign.Center }) {
        if (!this.low || this.player.clock === '') {
          Text(this.player.name)
            .width('100%')
            .fontSize(this.low ? 12 : 13)
            .maxFontScale(MODEST_SCALE)
            .fontWeight(this.player.active ? FontWeight.Bold : FontWeight.Medium)
            .fontColor(this.player.active ? palette(false).text : palette(false).muted)
        }
        this.clock()
        if (!this.low && this.player.detail !== '') {
          Text(this.player.detail).fontSize(11).maxFontScale(MODEST_SCALE).fontColor(palette(false).muted)
        }
      }
      .layoutWeight(1)
    }
    .width('100%')
    .padding({ left: 4, right: 4, top: this.low ? 1 : 4, bottom: this.low ? 1 : 4 })
    .borderRadius(this.low ? 15 : 25)
    .borderWidth(1.5)
    .borderColor(this.player.active ? palette(false).accent : Color.Transparent)
    .backgroundColor(this.player.active ? palette(false).panel : Color.Transparent)
    .accessibilityGroup(true)
    .accessibilityText(this.description())
    .accessibilitySelected(this.player.active)
  }
}

@Component
export struct PlayerCards {
  @Prop players: PlayerCard[] = [];

  build() {
    Row({ space: 6 }) {
      ForEach(this.players, (player: PlayerCard, index: number) => {
        Row() {
          PlayerView({ player: this.players[index] ?? player })
        }
        .id(`player-${index}`)
        .layoutWeight(1)
      }, (_player: PlayerCard, index: number) => index.toString())
    }
    .width('100%')
  }
}
