import type { DungeonBoard, Flash, Piece } from 'libgamecore.so';
import { BoardSurface, Spot } from '../board/BoardSurface';
import { Brush } from '../board/Brush';
import { paintGround, tileAt } from './Ground';
import { paintMarkAbove, paintMarkBelow } from './Marks';
import { duration, paintFlash, paintPiece, paintState, REST } from './Pieces';

/** The margin around the cells, in vp. It keeps the corner cells clear of the rounded frame. */
const INSET: number = 3;

const FRAME: number = 25;

/** The board as it looks `age` milliseconds after its turn was played. */
function paintBoard(brush: Brush, board: DungeonBoard, age: number): void {
  paintGround(brush, board);
  for (const mark of board.marks) {
    paintMarkBelow(brush, mark);
  }
  for (const piece of board.pieces) {
    paintPiece(brush, piece, age);
  }
  for (const mark of board.marks) {
    paintMarkAbove(brush, mark);
  }
  for (const piece of board.pieces) {
    paintState(brush, piece, age);
  }
  const flashes: Flash[] = age < REST ? board.flashes : [];
  flashes.forEach((flash: Flash, index: number) => {
    const under = flashes.slice(0, index)
      .filter((other: Flash) => other.text !== '' && other.at.x === flash.at.x && other.at.y === flash.at.y);
    paintFlash(brush, flash, under.length, age);
  });
}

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
  private playedAt: number = 0;
  private timer: number = -1;

  aboutToAppear(): void {
    this.turn = this.board?.turn ?? 0;
  }

  aboutToDisappear(): void {
    clearTimeout(this.timer);
  }

  onBoard(): void {
    if (this.board !== undefined && this.board.turn !== this.turn) {
      this.turn = this.board.turn;
      this.playedAt = Date.now();
    }
    this.paint(Date.now() - this.playedAt);
  }

  private paint(age: number): void {
    clearTimeout(this.timer);
    const board = this.board;
    if (board === undefined) {
      return;
    }
    // A full clear lets the Canvas drop the commands that it has recorded so far.
    this.context.clearRect(0, 0, this.side, this.side);
    paintBoard(new Brush(this.context, this.side, INSET, board.size), board, Math.max(0, age));
    if (age < duration(board)) {
      // Counting frames as well as time ends the animation even if the clock is set back.
      this.timer = setTimeout(() => this.paint(Math.max(Date.now() - this.playedAt, age + FRAME, 0)), FRAME);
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
      repaint: () => this.paint(REST),
    })
  }
}
