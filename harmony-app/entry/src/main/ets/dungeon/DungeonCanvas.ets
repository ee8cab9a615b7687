import type { DungeonBoard, Piece } from 'libgamecore.so';
import { BoardSurface, Spot } from '../board/BoardSurface';
import { Brush } from '../board/Brush';
import { Motion } from '../board/Motion';
import { paintBoard } from './DungeonPainter';
import { tileAt } from './Ground';
import { duration, REST } from './Pieces';

/** The margin around the cells, in vp. It keeps the corner cells clear of the rounded frame. */
const INSET: number = 3;

/** Every cell that has something to say, in reading order. */
function spots(board: DungeonBoard): Spot[] {
  const found: Spot[] = [];
  for (let y = 0; y < board.size; y++) {
    for (let x = 0; x < board.size; x++) {
      const names = board.pieces.filter((piece: Piece) => piece.at.x === x && piece.at.y === y)
        .map((piece: Piece) => piece.label)
        .reverse();
      names.push(tileAt(board, x, y)?.label ?? '');
      for (const mark of board.marks) {
        if (mark.at.x === x && mark.at.y === y && !names.includes(mark.label)) {
          names.push(mark.label);
        }
      }
      const label = names.filter((name: string) => name !== '').join(', ');
      if (label !== '') {
        found.push({ x: x, y: y, label: label });
      }
    }
  }
  return found;
}

/** A new board replaces the old one at once, so an animation never holds up input. */
@Component
export struct DungeonCanvas {
  /** Missing for a moment while the board is being taken off the page. */
  @Prop @Watch('onBoard') board?: DungeonBoard = undefined;
  @Prop side: number = 0;
  private context: CanvasRenderingContext2D = new CanvasRenderingContext2D(new RenderingContextSettings(true));
  private turn: number = 0;
  private motion?: Motion;
  /** How long ago, in milliseconds, the turn that is on show was played. */
  private age: number = REST;

  aboutToAppear(): void {
    this.turn = this.board?.turn ?? 0;
    this.motion = new Motion(this.getUIContext());
  }

  aboutToDisappear(): void {
    this.motion?.stop();
  }

  onBoard(): void {
    if (this.board === undefined || this.board.turn === this.turn) {
      this.paint(this.age);
      return;
    }
    const span = duration(this.board);
    this.turn = this.board.turn;
    this.motion?.play(span, (age: number) => this.paint(age < span ? age : REST));
  }

  private paint(age: number): void {
    this.age = age;
    if (this.board !== undefined) {
      // A full clear lets the Canvas drop the commands that it has recorded so far.
      this.context.clearRect(0, 0, this.side, this.side);
      paintBoard(new Brush(this.context, this.side, INSET, this.board.size), this.board, age);
    }
  }

  build() {
    BoardSurface({
      side: this.side,
      cells: this.board?.size ?? 1,
      inset: INSET,
      description: this.board?.label ?? '',
      spots: this.board === undefined ? [] : spots(this.board),
      gestures: true,
      context: this.context,
      repaint: () => this.paint(this.age),
    })
  }
}
