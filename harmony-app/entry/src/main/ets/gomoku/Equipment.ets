// The empty board and the stones, painted once off screen. A frame then takes one call for each.
import type { GomokuBoard, GomokuMark } from 'libgamecore.so';
import { Brush } from '../board/Brush';
import { StoneSet, stonesNamed, Wood, woodNamed } from './Materials';
import { paintStone } from './Stones';
import { paintWood } from './Wood';

/** The share of the board's side that each margin takes. The coordinates stand there. */
export const MARGIN: number = 0.034;
/** A stone's radius, in cells. */
export const STONE: number = 0.475;

/** The side of a stone's picture, with its shadow, in cells. */
const PICTURE: number = 1.5;
/** No two neighbouring shell stones have the same lines. */
const CUTS: number = 7;

export function columnName(x: number): string {
  return String.fromCharCode('a'.charCodeAt(0) + x);
}

function offscreen(side: number, paint: (context: CanvasRenderer) => void): ImageBitmap {
  const context = new OffscreenCanvasRenderingContext2D(side, side, new RenderingContextSettings(true));
  paint(context);
  return context.transferToImageBitmap();
}

function paintGrid(brush: Brush, board: GomokuBoard, side: number, ink: string): void {
  const last = board.rows.length - 1;
  const margin = side * MARGIN / brush.cell;
  const outside = 0.5 + margin * 0.3;
  const type = Math.min(margin * 0.76, 13 / brush.cell);
  // A line stays fine on a large board, as lacquer laid with a blade does.
  const fine = Math.min(0.034, 1.1 / brush.cell);
  brush.context.lineCap = 'square';
  for (let line = 0; line <= last; line++) {
    const width = line === 0 || line === last ? 1.9 * fine : fine;
    brush.opacity(0.86);
    brush.line(ink, width, [0, line, last, line]);
    brush.line(ink, width, [line, 0, line, last]);
    brush.opacity(0.72);
    brush.text(ink, columnName(line), line, last + outside, type);
    brush.text(ink, `${last + 1 - line}`, -outside, line, type);
  }
  brush.opacity(1);
  board.marks.filter((mark: GomokuMark) => mark.kind === 'star')
    .forEach((mark: GomokuMark) => brush.disc(ink, mark.x, mark.y, 0.11));
}

export class Equipment {
  readonly wood: Wood;
  private side: number;
  private ground: ImageBitmap;
  private black: ImageBitmap;
  private whites: ImageBitmap[] = [];

  constructor(board: GomokuBoard, side: number, woodName: string, stonesName: string) {
    const wood = woodNamed(woodName);
    const set = stonesNamed(stonesName);
    const cell = side * (1 - 2 * MARGIN) / board.rows.length;
    this.wood = wood;
    this.side = side;
    this.ground = offscreen(side, (context: CanvasRenderer) => {
      paintWood(context, wood, side);
      paintGrid(new Brush(context, side, side * MARGIN, board.rows.length), board, side, wood.ink);
    });
    this.black = Equipment.picture(set, true, cell, 0);
    for (let cut = 0; cut < (set.white.lined ? CUTS : 1); cut++) {
      this.whites.push(Equipment.picture(set, false, cell, cut));
    }
  }

  /** At twice its size, so that it stays sharp between two pixels and while it drops. */
  private static picture(set: StoneSet, black: boolean, cell: number, cut: number): ImageBitmap {
    const side = Math.ceil(2 * PICTURE * cell);
    return offscreen(side, (context: CanvasRenderer) =>
      paintStone(context, set, black, side / 2, side / 2, side * STONE / PICTURE, cut));
  }

  drawGround(context: CanvasRenderer): void {
    context.drawImage(this.ground, 0, 0, this.side, this.side);
  }

  /** `x` and `y` may lie a little off a crossing, and `scale` is 1 for a stone that lies on the board. */
  drawStone(brush: Brush, black: boolean, x: number, y: number, scale: number): void {
    const cut = (Math.round(x) * 2 + Math.round(y) * 3) % this.whites.length;
    const side = PICTURE * brush.cell * scale;
    brush.context.drawImage(black ? this.black : this.whites[cut], brush.at(x) - side / 2, brush.at(y) - side / 2, side, side);
  }

  release(): void {
    [this.ground, this.black].concat(this.whites).forEach((bitmap: ImageBitmap) => bitmap.close());
  }
}
