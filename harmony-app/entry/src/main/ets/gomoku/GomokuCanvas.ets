import type { GomokuBoard, GomokuLabel, GomokuMark } from 'libgamecore.so';
import { BoardSurface, Spot } from '../board/BoardSurface';
import { Motion } from '../board/Motion';
import { Change, changeBetween, durationOf, NO_CHANGE } from './Change';
import { columnName, Equipment, MARGIN } from './Equipment';
import { GomokuPainter } from './GomokuPainter';

/** A record's signs, as a screen reader can say them in any language. */
const SIGNS: Record<string, string> = { 'triangle': '△', 'square': '□', 'circle': '○', 'cross': '×' };

/** Every crossing with what is on it, for a screen reader. */
function spotsOf(board?: GomokuBoard): Spot[] {
  const spots: Spot[] = [];
  if (board === undefined) {
    return spots;
  }
  const forbidden = board.marks.filter((mark: GomokuMark) => mark.kind === 'forbidden');
  board.rows.forEach((row: string, y: number) => {
    for (let x = 0; x < row.length; x++) {
      const barred = forbidden.some((mark: GomokuMark) => mark.x === x && mark.y === y);
      const name = board.names[barred ? 3 : '.xo'.indexOf(row[x])];
      spots.push({ x: x, y: y, label: `${columnName(x)}${row.length - y} ${name}` });
    }
  });
  const add = (x: number, y: number, text?: string): void => {
    spots[y * board.rows.length + x].label += text === undefined ? '' : `, ${text}`;
  };
  board.marks.forEach((mark: GomokuMark) => add(mark.x, mark.y, SIGNS[mark.kind]));
  board.labels?.forEach((label: GomokuLabel) => add(label.x, label.y, label.text));
  return spots;
}

@Component
export struct GomokuCanvas {
  /** Missing for a moment while the board is being taken off the page. */
  @Prop @Watch('onBoard') board?: GomokuBoard = undefined;
  @Prop side: number = 0;
  @StorageProp('chosen-board') @Watch('repaint') wood: string = '';
  @StorageProp('chosen-stones') @Watch('repaint') stones: string = '';
  private context: CanvasRenderingContext2D = new CanvasRenderingContext2D(new RenderingContextSettings(true));
  private motion?: Motion;
  private equipment?: Equipment;
  /** What the Canvas shows, once it is ready. */
  private shown?: GomokuBoard;
  private change: Change = NO_CHANGE;
  private age: number = 0;

  aboutToAppear(): void {
    this.motion = new Motion(this.getUIContext());
  }

  aboutToDisappear(): void {
    this.motion?.stop();
    this.equipment?.release();
  }

  onBoard(): void {
    const before = this.shown;
    const board = this.board;
    if (board === undefined || before === undefined) {
      return;
    }
    if (board.rows.length !== before.rows.length) {
      this.repaint();
    } else if (board.rows.join() === before.rows.join() && board.solved === before.solved) {
      // Only the signs have changed, so what is playing goes on.
      this.paint(this.age);
    } else {
      this.change = changeBetween(before, board);
      this.motion?.play(durationOf(this.change), (age: number) => this.paint(age));
    }
  }

  /** Starts afresh, for another size, density or material. */
  repaint(): void {
    if (this.board !== undefined && this.side > 0) {
      this.motion?.stop();
      this.change = NO_CHANGE;
      this.equipment?.release();
      this.equipment = new Equipment(this.board, this.side, this.wood, this.stones);
      this.paint(0);
    }
  }

  private paint(age: number): void {
    if (this.board !== undefined && this.equipment !== undefined) {
      this.age = age;
      this.shown = this.board;
      new GomokuPainter(this.context, this.board, this.equipment, this.side).paint(this.change, age);
    }
  }

  /** The stone that a click would place. */
  private ghost(x: number, y: number): string | undefined {
    if (this.board?.playable === undefined || this.board.rows[y]?.[x] !== '.') {
      return undefined;
    }
    return this.board.playable === 'x' ? '#70101010' : '#B0FFFFFF';
  }

  build() {
    BoardSurface({
      side: this.side,
      cells: this.board?.rows.length ?? 1,
      inset: this.side * MARGIN,
      description: this.board?.label ?? '',
      spots: spotsOf(this.board),
      gestures: false,
      wooden: true,
      context: this.context,
      repaint: () => this.repaint(),
      hoverColor: (x: number, y: number) => this.ghost(x, y),
    })
  }
}
