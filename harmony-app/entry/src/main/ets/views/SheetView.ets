import type { Block, ListRow, Sheet } from 'libgamecore.so';
import { ActionRow } from '../blocks/ActionRow';
import { BlockList } from '../blocks/BlockList';
import { Look } from '../blocks/ButtonLayout';
import { Rows } from '../blocks/Lists';
import { mayMove } from '../board/Motion';
import { core } from '../shell/Core';
import { tapGuard, Target } from '../shell/TapGuard';
import { palette, toneColor } from '../theme/Palette';
import { MODEST_SCALE } from '../theme/TextScale';

export const BLANK_SHEET: Sheet = { title: '', tone: 'plain', blocks: [] };

// All in vp.
/** What the frame and a strip of the page behind take. */
const SURROUND: number = 32;
/** The least height of the heading, and of a row of buttons with the gap above it. */
const BAR: number = 52;

function timed(effect: TransitionEffect, duration: number): TransitionEffect {
  return effect.animation({ duration: mayMove() ? duration : 0, curve: Curve.Friction });
}

/** A dialog at the foot of the window, within a thumb's reach and clear of most of the board. */
@Component
export struct SheetView {
  @Prop sheet: Sheet = BLANK_SHEET;
  @StorageProp('statusBarHeight') statusBarHeight: number = 0;
  @StorageProp('navigationBarHeight') navigationBarHeight: number = 0;
  @Prop windowHeight: number = 0;
  @State headHeight: number = BAR;
  @State footHeight: number = BAR;
  @StorageProp('creaseTop') creaseTop: number = 0;
  @StorageProp('creaseHeight') creaseHeight: number = 0;
  @Prop ground: ResourceColor = '#101019';
  @State isUnfolded: boolean = false;
  night: boolean = false;

  /** How tall the part that scrolls may be. */
  private tallest(): number {
    const top = Math.max(this.statusBarHeight, this.creaseTop + this.creaseHeight);
    const bars = this.getUIContext().px2vp(top + this.navigationBarHeight);
    return Math.max(BAR, this.windowHeight - bars - SURROUND - this.headHeight - (this.hasFoot() ? this.footHeight : 0));
  }

  private dismiss(): void {
    if (tapGuard.accepts(Target.Scrim)) {
      core.send({ key: 'escape' });
    }
  }

  /** Buttons that end a dialog stay in sight while the rest of it scrolls. */
  private hasFoot(): boolean {
    return this.sheet.blocks.length > 1 && this.sheet.blocks[this.sheet.blocks.length - 1].buttons !== undefined;
  }

  /** The row that stands for the last blocks, if there is one and it has not been tapped. */
  private foldRow(): ListRow[] {
    const fold = this.sheet.blocks.find((block: Block) => block.fold !== undefined)?.fold;
    return fold === undefined || this.isUnfolded ? [] : [fold];
  }

  private scrolling(): Block[] {
    const blocks = this.hasFoot() ? this.sheet.blocks.slice(0, -1) : this.sheet.blocks;
    return this.foldRow().length > 0 ? blocks.slice(0, blocks.findIndex((block: Block) => block.fold !== undefined)) :
      blocks.filter((block: Block) => block.fold === undefined);
  }

  private unfold(): void {
    if (tapGuard.accepts(Target.Scrim)) {
      this.isUnfolded = true;
      tapGuard.allHasMoved();
    }
  }

  build() {
    Stack({ alignContent: Alignment.Bottom }) {
      Column()
        .id('scrim')
        .width('100%')
        .height('100%')
        .backgroundColor(this.night ? '#66000000' : '#38140C00')
        .accessibilityLevel('no')
        .focusable(false)
        .onClick(() => this.dismiss())

      Column() {
        Row() {
          Text(this.sheet.title)
            .id('sheet-title')
            .layoutWeight(1)
            .padding({ left: 4 })
            .fontSize(18)
            .maxFontScale(MODEST_SCALE)
            .fontWeight(FontWeight.Bold)
            .fontColor(this.sheet.tone === 'plain' ? palette(this.night).title : toneColor(this.night, this.sheet.tone))
          Row() {
            ActionRow({
              actions: this.sheet.dismiss === undefined ? [] : [this.sheet.dismiss],
              look: Look.Bare,
              night: this.night,
            })
          }
          .width(40)
        }
        .width('100%')
        .constraintSize({ minHeight: BAR })
        .onSizeChange((_old: SizeOptions, size: SizeOptions) => this.headHeight = Number(size.height))

        Scroll() {
          Column({ space: 8 }) {
            BlockList({ blocks: this.scrolling(), night: this.night })
            if (this.foldRow().length > 0) {
              Column() {
                Rows({ rows: this.foldRow(), night: this.night })
              }
              .id('unfold')
              .focusable(true)
              .accessibilityGroup(true)
              .onClick(() => this.unfold())
            }
          }
        }
        .width('100%')
        .constraintSize({ maxHeight: this.tallest() })
        .edgeEffect(EdgeEffect.Spring, { alwaysEnabled: false })

        if (this.hasFoot()) {
          Column() {
            BlockList({ blocks: this.sheet.blocks.slice(-1), night: this.night })
          }
          .padding({ top: 8 })
          .onSizeChange((_old: SizeOptions, size: SizeOptions) => this.footHeight = Number(size.height))
        }
      }
      .id('sheet')
      .width('100%')
      .constraintSize({ maxWidth: 480 })
      .padding({ left: 12, right: 12, bottom: 12 + this.getUIContext().px2vp(this.navigationBarHeight) })
      .borderRadius({ topLeft: 22, topRight: 22 })
      .borderWidth({ top: 2 })
      .borderColor(this.sheet.tone === 'plain' ? palette(this.night).line : toneColor(this.night, this.sheet.tone))
      .backgroundColor(this.ground)
      .transition(timed(TransitionEffect.translate({ y: '100%' }), 280))
    }
    .width('100%')
    .height('100%')
    .transition(timed(TransitionEffect.OPACITY, 180))
  }
}
