import type { Preference, Swatches } from 'libgamecore.so';
import { stonesNamed, woodNamed } from '../gomoku/Materials';
import { paintStone } from '../gomoku/Stones';
import { paintWood } from '../gomoku/Wood';
import { settings } from '../shell/Settings';
import { tapGuard, Target } from '../shell/TapGuard';
import { Icon } from '../theme/Icon';
import { palette } from '../theme/Palette';
import { MODEST_SCALE } from '../theme/TextScale';

// All in vp.
const SIDE: number = 56;
/** A sample is a corner of a board of this side. */
const BOARD: number = 200;

/** Two stones on a corner of a board. */
@Component
struct Sample {
  @Prop @Watch('paint') wood: string = '';
  @Prop @Watch('paint') stones: string = '';
  private context: CanvasRenderingContext2D = new CanvasRenderingContext2D(new RenderingContextSettings(true));

  paint(): void {
    const wood = woodNamed(this.wood);
    this.context.clearRect(0, 0, SIDE, SIDE);
    paintWood(this.context, wood, BOARD);
    this.context.fillStyle = wood.ink;
    for (const line of [0.3 * SIDE, 0.7 * SIDE]) {
      this.context.fillRect(line - 0.35, 0, 0.7, SIDE);
      this.context.fillRect(0, line - 0.35, SIDE, 0.7);
    }
    paintStone(this.context, stonesNamed(this.stones), true, 0.3 * SIDE, 0.3 * SIDE, 0.21 * SIDE, 0);
    paintStone(this.context, stonesNamed(this.stones), false, 0.7 * SIDE, 0.7 * SIDE, 0.21 * SIDE, 0);
  }

  build() {
    Stack() {
      Canvas(this.context).width(SIDE).height(SIDE).onReady(() => this.paint())
    }
    .borderRadius(8)
    .clip(true)
  }
}

/** The boards or the sets of stones, each shown with the other's choice. */
@Component
export struct SwatchRow {
  @Prop swatches: Swatches;
  @StorageProp('chosen-board') wood: string = '';
  @StorageProp('chosen-stones') stones: string = '';

  private isChosen(option: Preference): boolean {
    const value = this.swatches.key === 'board' ? this.wood : this.stones;
    const chosen = this.swatches.options.find((other: Preference) => other.key === value) ?? this.swatches.options[0];
    return option.key === chosen.key;
  }

  private choose(option: Preference): void {
    if (tapGuard.accepts(Target.Switches)) {
      settings.choose(this.swatches.key, option.key);
    }
  }

  build() {
    Column({ space: 4 }) {
      Text(this.swatches.label).width('100%').padding({ left: 8 }).fontSize(15).fontColor(palette(false).text)
      Row() {
        ForEach(this.swatches.options, (option: Preference) => {
          Column({ space: 2 }) {
            Stack() {
              Sample({
                wood: this.swatches.key === 'board' ? option.key : this.wood,
                stones: this.swatches.key === 'board' ? this.stones : option.key,
              })
            }
            .padding(2)
            .borderRadius(12)
            .borderWidth(2)
            .borderColor(this.isChosen(option) ? palette(false).accent : Color.Transparent)

            Row() {
              if (this.isChosen(option)) {
                Icon({ name: 'check', color: palette(false).accent, side: 13 })
              }
              Text(option.label).fontSize(12).maxFontScale(MODEST_SCALE).fontColor(palette(false).text)
            }
          }
          .id(`look-${option.key}`)
          .layoutWeight(1)
          .focusable(true)
          .accessibilityGroup(true)
          .accessibilityText(`${this.swatches.label} ${option.label}`)
          .accessibilitySelected(this.isChosen(option))
          .onClick(() => this.choose(option))
        }, (option: Preference) => `${option.key} ${option.label}`)
      }
      .width('100%')
    }
    .width('100%')
    .padding({ top: 8, bottom: 8, left: 4, right: 4 })
    .borderRadius(14)
    .backgroundColor(palette(false).panel)
  }
}
