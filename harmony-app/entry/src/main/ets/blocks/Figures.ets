import type { Meter, Stat } from 'libgamecore.so';
import { Icon } from '../theme/Icon';
import { palette } from '../theme/Palette';
import { LARGE_TEXT, MODEST_SCALE } from '../theme/TextScale';
import { contentKey } from './Keys';

/** Compact figures on one line. */
@Component
export struct StatLine {
  @Prop stats: Stat[] = [];
  night: boolean = false;

  /** Pictures with no figures, such as a hero's relics, are larger and stand together. */
  private isGallery(): boolean {
    return this.stats.every((stat: Stat) => stat.value === '');
  }

  private spread(): FlexAlign {
    return this.isGallery() ? FlexAlign.Center : FlexAlign.SpaceAround;
  }

  build() {
    Flex({ wrap: FlexWrap.Wrap, justifyContent: this.spread(), alignItems: ItemAlign.Center }) {
      ForEach(this.stats, (stat: Stat) => {
        Row({ space: 3 }) {
          if (stat.icon !== undefined) {
            Icon({ name: stat.icon, color: stat.color ?? palette(this.night).muted, side: stat.value === '' ? 24 : 16 })
          } else {
            Text(stat.label).fontSize(12).maxFontScale(MODEST_SCALE).fontColor(palette(this.night).muted)
          }
          Text(stat.value)
            .fontSize(14)
            .maxFontScale(MODEST_SCALE)
            .fontWeight(FontWeight.Bold)
            .fontColor(stat.color ?? palette(this.night).text)
        }
        .constraintSize({ minHeight: 20 })
        .padding({ left: 2, right: 2 })
        .accessibilityGroup(true)
        .accessibilityText(`${stat.label} ${stat.value}`)
      }, (stat: Stat, index: number) => contentKey(stat, index))
    }
  }
}

/** Large figures side by side. */
@Component
export struct Tiles {
  @Prop stats: Stat[] = [];
  @StorageProp('textScale') textScale: number = 1;
  night: boolean = false;

  private columns(): number {
    const most = this.textScale > LARGE_TEXT ? 2 : 4;
    return Math.ceil(this.stats.length / Math.ceil(this.stats.length / most));
  }

  build() {
    Flex({ wrap: FlexWrap.Wrap, justifyContent: FlexAlign.Center }) {
      ForEach(this.stats, (stat: Stat) => {
        Column({ space: 2 }) {
          Row({ space: 4 }) {
            if (stat.icon !== undefined) {
              Icon({ name: stat.icon, color: stat.color ?? palette(this.night).muted, side: 18 })
            }
            Text(stat.value)
              .fontSize(22)
              .maxFontScale(MODEST_SCALE)
              .fontWeight(FontWeight.Bold)
              .fontColor(palette(this.night).text)
          }
          Text(stat.label).fontSize(12).fontColor(palette(this.night).muted).textAlign(TextAlign.Center)
        }
        .width(`${Math.floor(99.9 / this.columns())}%`)
        .padding({ top: 4, bottom: 4 })
        .accessibilityGroup(true)
        .accessibilityText(`${stat.label} ${stat.value}`)
      }, (stat: Stat, index: number) => contentKey(stat, index))
    }
    .width('100%')
    .padding({ top: 6, bottom: 6, left: 4, right: 4 })
    .borderRadius(14)
    .backgroundColor(palette(this.night).panel)
  }
}

/** Bars side by side. */
@Component
export struct Meters {
  @Prop meters: Meter[] = [];
  night: boolean = false;

  build() {
    Row({ space: 12 }) {
      ForEach(this.meters, (meter: Meter) => {
        Column({ space: 2 }) {
          Flex({ wrap: FlexWrap.Wrap, justifyContent: FlexAlign.SpaceBetween, alignItems: ItemAlign.Center }) {
            Text(meter.label).fontSize(12).maxFontScale(MODEST_SCALE).fontColor(palette(this.night).muted)
            Text(meter.text)
              .fontSize(13)
              .maxFontScale(MODEST_SCALE)
              .fontWeight(FontWeight.Bold)
              .fontColor(meter.color ?? palette(this.night).text)
          }
          .width('100%')

          Row() {
            Row()
              .width(`${(100 * Math.min(meter.value, meter.total)) / Math.max(meter.total, 1)}%`)
              .height(6)
              .borderRadius(3)
              .backgroundColor(meter.color ?? palette(this.night).accent)
          }
          .width('100%')
          .borderRadius(3)
          .backgroundColor(palette(this.night).line)
        }
        .layoutWeight(1)
        .accessibilityGroup(true)
        .accessibilityText(`${meter.label} ${meter.text}`)
      }, (meter: Meter, index: number) => contentKey(meter, index))
    }
    .width('100%')
    .alignItems(VerticalAlign.Bottom)
  }
}
