import type { Block, Screen } from 'libgamecore.so';
import { BlockList } from '../blocks/BlockList';
import { DungeonCanvas } from '../dungeon/DungeonCanvas';
import { GomokuCanvas } from '../gomoku/GomokuCanvas';
import { palette } from '../theme/Palette';
import { LARGE_TEXT } from '../theme/TextScale';
import { TitleBar } from './TitleBar';

export const BLANK_SCREEN: Screen = { id: '', title: '', subtitle: '', tools: [], header: [], controls: [], body: [] };

// All in vp.
const GAP: number = 6;
const COLUMN_WIDTH: number = 600;
const PANEL_WIDTH: number = 300;
const WIDEST_PANEL: number = 480;
/** A toolbar's smallest button, with its gap. */
const LEAST_TOOL: number = 44;
const LEAST_BOARD: number = 160;
/** What a board leaves for the scrolling body in a low window: two lines of a log. */
const LEAST_BODY: number = 38;
/** Under large text the body opens with the status line, and a board leaves it three lines. */
const STATUS_ROOM: number = 54;
/** With less left for the body than this, the controls scroll with it. */
const CRAMPED: number = 30;
/** Under this height, the panel beside a board scrolls as a whole. */
const LOW_WINDOW: number = 420;

/** Lays out one tab's page: in a column, or in a wide window with the board beside the rest. */
@Component
export struct ScreenView {
  @Prop @Watch('turnPage') screen: Screen = BLANK_SCREEN;
  @StorageProp('statusBarHeight') statusBarHeight: number = 0;
  @StorageProp('cutoutWidth') cutoutWidth: number = 0;
  @StorageProp('textScale') textScale: number = 1;
  @State roomWidth: number = 0;
  @State roomHeight: number = 0;
  @State topHeight: number = 0;
  @State controlsHeight: number = 0;
  night: boolean = false;
  private scroller: Scroller = new Scroller();
  private shown: string = '';

  turnPage(): void {
    if (this.screen.id !== this.shown) {
      this.shown = this.screen.id;
      this.scroller.scrollTo({ xOffset: 0, yOffset: 0 });
    }
  }

  private wide(): boolean {
    return this.screen.board !== undefined && this.roomWidth > Math.max(this.roomHeight, 1.7 * PANEL_WIDTH);
  }

  private boardSide(): number {
    if (this.wide()) {
      return Math.floor(Math.min(this.roomHeight - 2 * GAP, this.roomWidth - PANEL_WIDTH - 2 * GAP));
    }
    const body = this.statusScrolls() ? STATUS_ROOM * this.textScale : this.screen.body.length > 0 ? LEAST_BODY : 0;
    const left = this.roomHeight - this.topHeight - this.controlsHeight - body - 3 * GAP;
    return Math.floor(Math.max(LEAST_BOARD, Math.min(this.roomWidth, COLUMN_WIDTH, left)));
  }

  /** In large text a status line runs to any height. Among the fixed parts, it would move the board and the buttons. */
  private statusScrolls(): boolean {
    return this.screen.board !== undefined && this.textScale > LARGE_TEXT;
  }

  private fixed(blocks: Block[]): Block[] {
    return this.statusScrolls() ? blocks.filter((block: Block) => block.status === undefined) : blocks;
  }

  private bodyBlocks(): Block[] {
    const moved = this.statusScrolls() ? this.screen.header.concat(this.screen.controls) : [];
    return moved.filter((block: Block) => block.status !== undefined).concat(this.screen.body);
  }

  private panelHeight(): number {
    return Math.min(this.roomHeight, Math.max(this.boardSide(), LOW_WINDOW * this.textScale));
  }

  private controlsScroll(): boolean {
    const fixed = this.topHeight + this.controlsHeight + 3 * GAP;
    if (this.wide()) {
      return this.roomHeight < LOW_WINDOW || this.panelHeight() - fixed < CRAMPED;
    }
    if (this.screen.board === undefined) {
      return this.roomHeight - fixed < 2 * CRAMPED;
    }
    return this.roomHeight - fixed - LEAST_BOARD < (this.bodyBlocks().length > 0 ? CRAMPED : 0);
  }

  private panelWidth(): number {
    return Math.min(WIDEST_PANEL, this.roomWidth - this.boardSide() - 2 * GAP);
  }

  /** In a low window, two last toolbars become one where they fit, so that no button has to be scrolled to. */
  private controlBlocks(): Block[] {
    const blocks = this.fixed(this.screen.controls);
    const upper = blocks[blocks.length - 2]?.toolbar;
    const lower = blocks[blocks.length - 1]?.toolbar;
    if (!this.wide() || this.roomHeight >= LOW_WINDOW || upper === undefined || lower === undefined ||
      (upper.length + lower.length) * LEAST_TOOL > this.panelWidth()) {
      return blocks;
    }
    const joined: Block = { toolbar: upper.concat(lower) };
    return blocks.slice(0, -2).concat([joined]);
  }

  private sideMargin(): number {
    return Math.max(this.night ? 8 : 12, this.getUIContext().px2vp(this.cutoutWidth));
  }

  @Builder
  top() {
    Column() {
      TitleBar({
        title: this.screen.title,
        subtitle: this.screen.subtitle,
        leading: this.screen.back === undefined ? [] : [this.screen.back],
        tools: this.screen.tools,
        night: this.night,
      })
      if (this.fixed(this.screen.header).length > 0) {
        Column() {
          BlockList({ blocks: this.fixed(this.screen.header), gap: 4, night: this.night })
        }
        .id('header')
        .padding(this.night ? { left: 10, right: 10, top: 6, bottom: 6 } : 0)
        .borderRadius(14)
        .backgroundColor(this.night ? palette(true).panel : Color.Transparent)
      }
    }
    .onAreaChange((_old: Area, area: Area) => this.topHeight = Number(area.height))
  }

  @Builder
  board() {
    if (this.screen.board?.dungeon !== undefined) {
      DungeonCanvas({ board: this.screen.board?.dungeon, side: this.boardSide() })
    } else if (this.screen.board?.gomoku !== undefined) {
      GomokuCanvas({ board: this.screen.board?.gomoku, side: this.boardSide() })
    }
  }

  @Builder
  controls() {
    Column() {
      BlockList({ blocks: this.controlBlocks(), gap: GAP, night: this.night })
    }
    .id('controls')
    .padding({ top: this.screen.controls.length > 0 ? 4 : 0 })
    .onAreaChange((_old: Area, area: Area) => this.controlsHeight = Number(area.height))
  }

  @Builder
  fixedControls() {
    if (!this.controlsScroll()) {
      this.controls()
    }
  }

  @Builder
  body() {
    Scroll(this.scroller) {
      Column({ space: GAP }) {
        if (this.controlsScroll()) {
          this.controls()
        }
        BlockList({ blocks: this.bodyBlocks(), night: this.night })
      }
      .padding({ bottom: 10 })
    }
    .id('body')
    .width('100%')
    .layoutWeight(1)
    .align(Alignment.Top)
  }

  build() {
    Column() {
      Column() {
        if (this.wide()) {
          Row({ space: 2 * GAP }) {
            this.board()
            Column({ space: GAP }) {
              this.top()
              this.fixedControls()
              this.body()
            }
            .width(this.panelWidth())
            .height(this.panelHeight())
          }
          .height('100%')
        } else if (this.roomWidth > 0) {
          Column({ space: GAP }) {
            this.top()
            if (this.screen.board !== undefined) {
              this.board()
              this.fixedControls()
              this.body()
            } else {
              this.body()
              if (this.screen.controls.length > 0) {
                this.fixedControls()
                Row().height(2)
              }
            }
          }
          .width(Math.min(this.roomWidth, COLUMN_WIDTH))
          .height('100%')
        }
      }
      .width('100%')
      .height('100%')
      .onAreaChange((_old: Area, area: Area) => {
        this.roomWidth = Number(area.width);
        this.roomHeight = Number(area.height);
      })
    }
    .width('100%')
    .height('100%')
    .padding({ top: this.getUIContext().px2vp(this.statusBarHeight), left: this.sideMargin(), right: this.sideMargin() })
    .linearGradient({ angle: 180, colors: [[palette(this.night).pageTop, 0], [palette(this.night).page, 0.4]] })
  }
}
