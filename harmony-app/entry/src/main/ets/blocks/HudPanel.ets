import type { BossBar, Hud, HudRelic, Meter, Stat } from 'libgamecore.so';
import { contentKey } from './Keys';
import { Icon } from '../theme/Icon';
import { palette } from '../theme/Palette';
import { MODEST_SCALE } from '../theme/TextScale';

const NO_METER: Meter = { label: '', text: '', value: 0, total: 1 };
const WELL: string = '#0E0A16';
const ALARM: string = '#FF5A5F';

function upTo(count: number): number[] {
  return Array.from<number, number>({ length: count }, (_: number, index: number) => index);
}

/** A bar of equal parts, filled from the left. */
@Component
struct Bar {
  @Prop meter: Meter = NO_METER;
  @Prop parts: number = 1;
  thickness: number = 10;

  private filled(part: number): number {
    return Math.max(0, Math.min(1, this.meter.value * this.parts / Math.max(1, this.meter.total) - part));
  }

  build() {
    Row({ space: 2 }) {
      ForEach(upTo(this.parts), (part: number) => {
        Row() {
          Row().width(`${100 * this.filled(part)}%`).height('100%').backgroundColor(this.meter.color)
        }
        .layoutWeight(1)
        .height(this.thickness)
        .borderRadius(3)
        .clip(true)
        .backgroundColor(WELL)
      }, (part: number) => `${part}`)
    }
    .width('100%')
  }
}

@Component
struct Relics {
  @Prop relics: HudRelic[] = [];

  build() {
    Flex({ wrap: FlexWrap.Wrap }) {
      ForEach(this.relics, (relic: HudRelic) => {
        Row({ space: 1 }) {
          Icon({ name: relic.icon, color: relic.fired ? WELL : relic.color, side: 18 })
          if (relic.countdown !== undefined) {
            Text(`${relic.countdown}`)
              .fontSize(11)
              .maxFontScale(1)
              .fontWeight(FontWeight.Bold)
              .fontColor(relic.fired ? WELL : palette(true).text)
          }
        }
        .id(relic.fired ? `fired-${relic.icon}` : `relic-${relic.icon}`)
        .padding(2)
        .margin({ right: 3, top: 2 })
        .borderRadius(6)
        .backgroundColor(relic.fired ? relic.color : WELL)
        .shadow({ radius: relic.fired ? 24 : 0, color: relic.color })
        .opacity(relic.spent ? 0.35 : 1)
        .accessibilityGroup(true)
        .accessibilityText(`${relic.label} ${relic.countdown ?? ''}`)
      }, (relic: HudRelic, index: number) => contentKey(relic, index))
    }
    .width('100%')
  }
}

@Component
struct Boss {
  @Prop boss?: BossBar = undefined;

  build() {
    Row({ space: 8 }) {
      Icon({ name: this.boss?.portrait, side: 30 })
      Column({ space: 2 }) {
        Flex({ wrap: FlexWrap.Wrap, justifyContent: FlexAlign.SpaceBetween, alignItems: ItemAlign.Center }) {
          Text(`${this.boss?.health.label}  ${this.boss?.health.text}`)
            .fontSize(13)
            .maxFontScale(MODEST_SCALE)
            .fontWeight(FontWeight.Bold)
            .fontColor(ALARM)
          Text(this.boss?.guard)
            .fontSize(11)
            .maxFontScale(MODEST_SCALE)
            .fontColor(this.boss?.open === true ? palette(true).gold : palette(true).muted)
        }
        .width('100%')

        Bar({ meter: this.boss?.health ?? NO_METER, parts: this.boss?.phases ?? 1 })
      }
      .layoutWeight(1)
    }
    .id('boss')
    .width('100%')
    .padding({ top: 4 })
    .accessibilityGroup(true)
  }
}

/** The hero's health, resource and relics, and the boss's bar. */
@Component
export struct HudPanel {
  @Prop hud?: Hud = undefined;

  @Builder
  health() {
    Column({ space: 3 }) {
      Flex({ wrap: FlexWrap.Wrap, justifyContent: FlexAlign.SpaceBetween, alignItems: ItemAlign.Center }) {
        Text(`${this.hud?.health.label} ${this.hud?.health.text}${this.hud?.peril === true ? ' !' : ''}`)
          .id('health')
          .fontSize(15)
          .maxFontScale(MODEST_SCALE)
          .fontWeight(FontWeight.Bold)
          .fontColor(this.hud?.health.color)
        Row({ space: 7 }) {
          ForEach(this.hud?.stats ?? [], (stat: Stat) => {
            Row({ space: 2 }) {
              Icon({ name: stat.icon, color: stat.color, side: 14 })
              Text(stat.value).fontSize(13).maxFontScale(MODEST_SCALE).fontWeight(FontWeight.Bold).fontColor(stat.color)
            }
            .accessibilityGroup(true)
            .accessibilityText(`${stat.label} ${stat.value}`)
          }, (stat: Stat, index: number) => contentKey(stat, index))
        }
      }
      .width('100%')

      Bar({ meter: this.hud?.health ?? NO_METER, parts: this.hud?.health.total ?? 1 })
    }
    .layoutWeight(1)
  }

  @Builder
  resource() {
    Column({ space: 3 }) {
      Text(`${this.hud?.resource.label} ${this.hud?.resource.value}`)
        .id('resource')
        .fontSize(13)
        .lineHeight(18)
        .maxFontScale(MODEST_SCALE)
        .fontWeight(FontWeight.Bold)
        .fontColor(this.hud?.resource.color)
      Bar({ meter: this.hud?.resource ?? NO_METER, parts: this.hud?.resource.total ?? 1 })
    }
    .width('23%')
    .alignItems(HorizontalAlign.Start)
  }

  build() {
    Column() {
      Row({ space: 10 }) {
        Stack() {
          Icon({ name: this.hud?.portrait, side: 34 })
        }
        .width(38)
        .height(38)
        .borderRadius(10)
        .backgroundColor(this.hud?.peril === true ? '#8A1C2C' : WELL)

        this.health()
        this.resource()
      }
      .width('100%')

      if ((this.hud?.relics.length ?? 0) > 0) {
        Relics({ relics: this.hud?.relics ?? [] })
      }
      if (this.hud?.boss !== undefined) {
        Boss({ boss: this.hud?.boss })
      }
    }
    .id('hud')
    .width('100%')
  }
}
