import type { Action, Block, PlayerCard, Screen, Tab } from 'libgamecore.so';
import { ArenaCanvas } from '../arena/ArenaCanvas';
import { BlockList } from '../blocks/BlockList';
import { LOG_LINE, LogLines } from '../blocks/Lists';
import { DungeonCanvas } from '../dungeon/DungeonCanvas';
import { GomokuCanvas } from '../gomoku/GomokuCanvas';
import { fade, NO_FADE } from '../theme/Backdrop';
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
/** What a board leaves for the scrolling body in a low window: a row of buttons. */
const LEAST_BODY: number = 44;
/** What it leaves if the body opens with Adventure's forecast. */
const FORECAST_ROOM: number = 38;
/** What a heading and full-sized doors need. */
const DOORS_ROOM: number = 112;
const BLOCK_GAP: number = 8;
/** Under large text the body opens with the status line, and a board leaves it three lines. */
const STATUS_ROOM: number = 54;
/** With less left for the body than this, the controls scroll with it. */
const CRAMPED: number = 30;
/** Under this height, the panel beside a board scrolls as a whole. */
const LOW_WINDOW: number = 420;
const SMALL_PHONE: number = 500;
/** About what the rows above and under a board take in a square window, and the least that the lower one gets. */
const SQUARE_ROWS: number = 190;
const LOWER_ROW: number = 118;
/** How far a new page slides. */
const SLIDE: number = 36;

/** A body of more blocks than this is there to be read, and needs more than a corner. */
const SHORT_BODY: number = 3;

enum Arrangement {
  /** Everything in one column. */
  Column,
  /** The board beside a column of the rest. */
  Wide,
  /** The board between two rows of two parts each. */
  Square,
  /** The board above a crease, and two columns under it. */
  Folded,
}

/** Lays out one tab's page, so that its board is as large as the window allows. */
@Component
export struct ScreenView {
  @Prop @Watch('turnPage') screen: Screen = BLANK_SCREEN;
  @StorageProp('statusBarHeight') statusBarHeight: number = 0;
  @StorageProp('cutoutWidth') cutoutWidth: number = 0;
  @StorageProp('textScale') textScale: number = 1;
  @StorageProp('sideBar') sideBar: boolean = false;
  @StorageProp('creaseTop') creaseTop: number = 0;
  @StorageProp('creaseHeight') creaseHeight: number = 0;
  @StorageProp('pageAway') pageAway: number = 0;
  /** Settled when a page opens, so that the board doesn't move while it is in use. */
  @State bodyIsShort: boolean = true;
  @State roomWidth: number = 0;
  @State roomHeight: number = 0;
  @State topHeight: number = 0;
  @State controlsHeight: number = 0;
  @State bodyHeight: number = DOORS_ROOM;
  /** Of all that scrolls above the log. */
  @State aboveLogHeight: number = 0;
  tab: Tab = 'about';
  night: boolean = false;
  private scroller: Scroller = new Scroller();
  private shown: string = '';

  aboutToAppear(): void {
    this.bodyIsShort = this.screen.body.length <= SHORT_BODY;
  }

  turnPage(): void {
    if (this.screen.id !== this.shown) {
      this.shown = this.screen.id;
      this.bodyIsShort = this.screen.body.length <= SHORT_BODY;
      this.scroller.scrollTo({ xOffset: 0, yOffset: 0 });
    }
  }

  private aboveCrease(): number {
    return this.getUIContext().px2vp(this.creaseTop - this.statusBarHeight);
  }

  private arrangement(): Arrangement {
    if (this.screen.board === undefined || this.roomWidth < 1.7 * PANEL_WIDTH) {
      return Arrangement.Column;
    }
    if (this.aboveCrease() > LEAST_BOARD && this.roomHeight - this.aboveCrease() > LEAST_BOARD) {
      return Arrangement.Folded;
    }
    const between = this.roomHeight - SQUARE_ROWS;
    const hasTwoColumns = this.roomWidth > 2 * PANEL_WIDTH && this.textScale <= LARGE_TEXT;
    if (hasTwoColumns && this.bodyIsShort && between > this.roomWidth - PANEL_WIDTH && between < this.roomWidth) {
      return Arrangement.Square;
    }
    return this.roomWidth > this.roomHeight ? Arrangement.Wide : Arrangement.Column;
  }

  private wide(): boolean {
    return this.arrangement() === Arrangement.Wide;
  }

  private square(): boolean {
    return this.arrangement() === Arrangement.Square;
  }

  private boardSide(): number {
    if (this.arrangement() === Arrangement.Folded) {
      return Math.floor(this.aboveCrease() - GAP);
    }
    if (this.square()) {
      const rows = this.topHeight + Math.max(this.controlsHeight + 2, LOWER_ROW) + 3 * GAP;
      return Math.floor(Math.max(LEAST_BOARD, Math.min(this.roomWidth, this.roomHeight - rows)));
    }
    if (this.wide()) {
      return Math.floor(Math.min(this.roomHeight - 2 * GAP, this.roomWidth - PANEL_WIDTH - 2 * GAP));
    }
    const left = this.roomHeight - this.topHeight - this.controlsHeight - this.leastBody() - 3 * GAP;
    return Math.floor(Math.max(LEAST_BOARD, Math.min(this.roomWidth, left)));
  }

  private leastBody(): number {
    if (this.statusScrolls()) {
      return STATUS_ROOM * this.textScale;
    }
    return this.forecastScrolls() ? FORECAST_ROOM : this.screen.body.length > 0 ? LEAST_BODY : 0;
  }

  /** In large text a status line runs to any height. Among the fixed parts, it would move the board and the buttons. */
  private statusScrolls(): boolean {
    return this.screen.board !== undefined && this.textScale > LARGE_TEXT;
  }

  /** On a small phone Adventure's forecast opens the body too, which gives its room to the board. */
  private forecastScrolls(): boolean {
    return this.screen.board?.arena !== undefined && this.roomHeight < SMALL_PHONE &&
      this.arrangement() === Arrangement.Column;
  }

  /**
   * The forecast then fills what shows of the body, so the buttons that would follow it stand in the title bar:
   * all of those that settle a gesture, or else the last one, which skips the lessons.
   */
  private titleButtons(): Action[] {
    const hasToolbar = this.screen.controls[this.screen.controls.length - 1]?.toolbar !== undefined;
    const actions = this.screen.body[0]?.buttons;
    if (actions === undefined || !hasToolbar || !this.forecastScrolls() || this.statusScrolls()) {
      return [];
    }
    return this.screen.cancel === undefined ? actions.slice(-1) : actions;
  }

  private fixed(blocks: Block[], scrolls: boolean = this.statusScrolls()): Block[] {
    return scrolls ? blocks.filter((block: Block) => block.status === undefined) : blocks;
  }

  /** In a square window the status line stands over the controls, where there is height to spare. */
  private headerBlocks(): Block[] {
    return this.fixed(this.screen.header)
      .filter((block: Block) => !(this.square() && block.status !== undefined) && !this.isCrowdedOut(block));
  }

  /** On a small phone the board needs the room of cards that tell no more than the status line does. */
  private isCrowdedOut(block: Block): boolean {
    return this.roomHeight < SMALL_PHONE && !this.wide() &&
      block.players?.every((player: PlayerCard) => player.clock === '') === true;
  }

  private bodyBlocks(): Block[] {
    const moved = this.statusScrolls() ? this.screen.header.concat(this.screen.controls) :
      this.forecastScrolls() ? this.screen.controls : [];
    return moved.filter((block: Block) => block.status !== undefined).concat(this.ownBody());
  }

  /** The page's body, less what stands in the title bar, and less the heading of doors that need its room. */
  private ownBody(): Block[] {
    const body = this.screen.body;
    const lifted = this.titleButtons().length;
    if (lifted > 0) {
      const left: Block = { buttons: body[0].buttons?.slice(0, -lifted) };
      return (left.buttons?.length ?? 0) > 0 ? [left].concat(body.slice(1)) : body.slice(1);
    }
    return this.bodyIsLow() && body[0]?.heading !== undefined && body[1]?.doors !== undefined ? body.slice(1) : body;
  }

  private bodyIsLow(): boolean {
    return this.arrangement() === Arrangement.Column && this.bodyHeight < DOORS_ROOM && !this.statusScrolls();
  }

  private endsInLog(): boolean {
    return this.screen.body[this.screen.body.length - 1]?.log !== undefined;
  }

  private aboveLog(): Block[] {
    return this.endsInLog() ? this.bodyBlocks().slice(0, -1) : this.bodyBlocks();
  }

  /** What is left under the last line of the log that fits whole. The body ends above it, and so cuts no line. */
  private underLog(): number {
    const room = this.bodyHeight - this.aboveLogHeight;
    return this.endsInLog() && room > 0 ? room % (LOG_LINE * this.textScale) : 0;
  }

  private panelHeight(): number {
    const wanted = this.bodyIsShort ? this.boardSide() : this.roomHeight - 2 * GAP;
    return Math.min(this.roomHeight, Math.max(wanted, LOW_WINDOW * this.textScale));
  }

  private controlsScroll(): boolean {
    const fixed = this.topHeight + this.controlsHeight + 3 * GAP;
    if (this.square() || this.arrangement() === Arrangement.Folded) {
      return !this.square();
    }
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
    const moved = this.screen.header.filter((block: Block) => this.square() && block.status !== undefined);
    const blocks = moved.concat(this.fixed(this.screen.controls, this.statusScrolls() || this.forecastScrolls()));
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

  private columnWidth(): number {
    return Math.min(this.roomWidth, Math.max(COLUMN_WIDTH, this.screen.board === undefined ? 0 : this.boardSide()));
  }

  @Builder
  title() {
    TitleBar({
      title: this.screen.title,
      subtitle: this.screen.subtitle,
      leading: this.screen.back === undefined ? [] : [this.screen.back],
      tools: this.screen.tools,
      labelled: this.screen.cancel === undefined ? this.titleButtons() : [],
      covering: this.screen.cancel === undefined ? [] : this.titleButtons(),
      night: this.night,
    })
  }

  @Builder
  header() {
    if (this.headerBlocks().length > 0) {
      Column() {
        BlockList({ blocks: this.headerBlocks(), gap: this.night ? 4 : 2, night: this.night })
      }
      .id('header')
      .padding(this.night ? { left: 10, right: 10, top: 6, bottom: 6 } : { top: 2 })
      .borderRadius(14)
      .backgroundColor(this.night ? palette(true).panel : Color.Transparent)
    }
  }

  @Builder
  top() {
    Column() {
      this.title()
      this.header()
    }
    .onAreaChange((_old: Area, area: Area) => this.topHeight = Number(area.height))
  }

  @Builder
  board() {
    if (this.screen.board?.dungeon !== undefined) {
      DungeonCanvas({ board: this.screen.board?.dungeon, side: this.boardSide() })
    } else if (this.screen.board?.arena !== undefined) {
      ArenaCanvas({ arena: this.screen.board?.arena, side: this.boardSide() })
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
    Column() {
      Scroll(this.scroller) {
        Column() {
          Column({ space: GAP }) {
            if (this.controlsScroll()) {
              this.controls()
            }
            BlockList({ blocks: this.aboveLog(), gap: BLOCK_GAP, compact: this.bodyIsLow(), night: this.night })
          }
          .padding({ bottom: this.endsInLog() && this.aboveLog().length > 0 ? BLOCK_GAP : 0 })
          .onSizeChange((_old: SizeOptions, size: SizeOptions) => this.aboveLogHeight = Number(size.height))

          if (this.endsInLog()) {
            LogLines({ lines: this.screen.body[this.screen.body.length - 1]?.log ?? [], night: this.night })
          }
        }
        .padding({ bottom: this.endsInLog() ? 0 : 10 })
      }
      .id('body')
      .width('100%')
      .height('100%')
      .align(Alignment.Top)
      .edgeEffect(EdgeEffect.Spring, { alwaysEnabled: false })
    }
    .width('100%')
    .layoutWeight(1)
    .padding({ bottom: this.underLog() })
    .onSizeChange((_old: SizeOptions, size: SizeOptions) => this.bodyHeight = Number(size.height))
  }

  @Builder
  column() {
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
    .width(this.columnWidth())
    .height('100%')
  }

  @Builder
  besideBoard() {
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
  }

  @Builder
  aroundBoard() {
    Column({ space: GAP }) {
      Row({ space: 2 * GAP }) {
        Column() {
          this.title()
        }
        .layoutWeight(1)

        if (this.headerBlocks().length > 0) {
          Column() {
            this.header()
          }
          .layoutWeight(1)
        }
      }
      .width('100%')
      .onAreaChange((_old: Area, area: Area) => this.topHeight = Number(area.height))

      this.board()
      Row({ space: 2 * GAP }) {
        // In a Scroll the controls measure as tall as they need, and the board then makes that room.
        Scroll() {
          this.controls()
        }
        .scrollBar(BarState.Off)
        .layoutWeight(1)
        .padding({ bottom: 8 })

        Column() {
          this.body()
        }
        .layoutWeight(1)
        .height('100%')
        .padding({ top: 4 })
      }
      .width('100%')
      .layoutWeight(1)
      .alignItems(VerticalAlign.Bottom)
    }
    .width('100%')
    .height('100%')
  }

  @Builder
  acrossCrease() {
    Column({ space: this.getUIContext().px2vp(this.creaseHeight) + 2 * GAP }) {
      this.board()
      Row({ space: 2 * GAP }) {
        Scroll() {
          this.top()
        }
        .layoutWeight(1)
        .height('100%')
        .align(Alignment.Top)

        Column() {
          this.body()
        }
        .layoutWeight(1)
        .height('100%')
      }
      .width('100%')
      .layoutWeight(1)
    }
    .width('100%')
    .height('100%')
  }

  build() {
    Column() {
      Column() {
        if (this.wide()) {
          this.besideBoard()
        } else if (this.square()) {
          this.aroundBoard()
        } else if (this.arrangement() === Arrangement.Folded) {
          this.acrossCrease()
        } else if (this.roomWidth > 0) {
          this.column()
        }
      }
      .id(`screen-${this.screen.id}`)
      .width('100%')
      .height('100%')
      .opacity(1 - Math.abs(this.pageAway))
      .translate({ x: SLIDE * this.pageAway })
      .onAreaChange((_old: Area, area: Area) => {
        this.roomWidth = Number(area.width);
        this.roomHeight = Number(area.height);
      })
    }
    .width('100%')
    .height('100%')
    // Beside the tab bar, the frame keeps clear of the status bar and paints the backdrop behind both.
    .padding({
      top: this.sideBar ? 0 : this.getUIContext().px2vp(this.statusBarHeight),
      left: this.sideMargin(),
      right: this.sideMargin(),
    })
    .linearGradient(this.sideBar ? NO_FADE : fade(this.tab, this.screen.board?.arena?.biome))
  }
}
