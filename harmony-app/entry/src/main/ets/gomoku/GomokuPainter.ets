import type { GomokuBoard, GomokuMark, GomokuMarkKind } from 'libgamecore.so';
import { Brush } from '../board/Brush';

/** The share of the board's side that each margin takes. The coordinates stand there. */
export const MARGIN: number = 0.034;

const INK: string = '#5C3510';
const RED: string = '#D92020';
const GREEN: string = '#067F41';
const BLUE: string = '#1560D4';

/** A stone's radius, in cells. */
const STONE: number = 0.465;

export function columnName(x: number): string {
  return String.fromCharCode('a'.charCodeAt(0) + x);
}

/** Paints one board. Every sign has a shape of its own, so none depends on its colour. */
export class GomokuPainter {
  private context: CanvasRenderingContext2D;
  private board: GomokuBoard;
  private side: number;
  private size: number;
  private brush: Brush;

  constructor(context: CanvasRenderingContext2D, board: GomokuBoard, side: number) {
    this.context = context;
    this.board = board;
    this.side = side;
    this.size = board.rows.length;
    this.brush = new Brush(context, side, side * MARGIN, this.size);
  }

  paint(): void {
    this.context.lineCap = 'round';
    this.ground();
    this.grid();
    this.marks('star').forEach((mark: GomokuMark) => this.brush.disc(INK, mark.x, mark.y, 0.13));
    this.marks('cursor').forEach((mark: GomokuMark) => this.guides(mark));
    this.stones();
    this.winningRow();
    this.board.marks.forEach((mark: GomokuMark) => this.sign(mark));
    this.board.numbered.forEach((cell: number, index: number) => this.numeral(cell, index + 1));
  }

  private marks(kind: GomokuMarkKind): GomokuMark[] {
    return this.board.marks.filter((mark: GomokuMark) => mark.kind === kind);
  }

  private ground(): void {
    const wood = this.context.createLinearGradient(0, 0, this.side, this.side);
    wood.addColorStop(0, '#F7BE68');
    wood.addColorStop(1, '#E99C3C');
    this.context.clearRect(0, 0, this.side, this.side);
    this.context.fillStyle = wood;
    this.context.fillRect(0, 0, this.side, this.side);
  }

  private grid(): void {
    const last = this.size - 1;
    const margin = this.side * MARGIN / this.brush.cell;
    const outside = 0.5 + margin * 0.38;
    const type = Math.min(margin * 0.8, 13 / this.brush.cell);
    for (let line = 0; line <= last; line++) {
      const width = line === 0 || line === last ? 0.07 : 0.036;
      this.brush.line(INK, width, [0, line, last, line]);
      this.brush.line(INK, width, [line, 0, line, last]);
      this.brush.text(INK, columnName(line), line, last + outside, type);
      this.brush.text(INK, `${this.size - line}`, -outside, line, type);
    }
  }

  /** A finger hides the point that it aims at, so its row and column show too. */
  private guides(mark: GomokuMark): void {
    this.brush.line('#80067F41', 0.1, [0, mark.y, this.size - 1, mark.y]);
    this.brush.line('#80067F41', 0.1, [mark.x, 0, mark.x, this.size - 1]);
  }

  private stones(): void {
    this.board.rows.forEach((row: string, y: number) => {
      for (let x = 0; x < row.length; x++) {
        if (row[x] !== '.') {
          this.brush.disc('#48301400', x + 0.04, y + 0.07, STONE);
          this.stone(x, y, row[x] === 'x');
        }
      }
    });
  }

  private stone(x: number, y: number, black: boolean): void {
    const left = this.brush.at(x - 0.16);
    const top = this.brush.at(y - 0.18);
    const gloss = this.context.createRadialGradient(left, top, 0, left, top, this.brush.cell * 0.7);
    gloss.addColorStop(0, black ? '#666B73' : '#FFFFFF');
    gloss.addColorStop(0.5, black ? '#1F2125' : '#F6F5F0');
    gloss.addColorStop(1, black ? '#060607' : '#C6C3BA');
    this.brush.disc(gloss, x, y, STONE);
  }

  private winningRow(): void {
    const row = this.marks('win');
    // A line through numbered stones would strike out their numbers.
    if (row.length > 0 && this.board.numbered.length === 0) {
      this.brush.line(RED, 0.13, [row[0].x, row[0].y, row[row.length - 1].x, row[row.length - 1].y]);
    }
  }

  private sign(mark: GomokuMark): void {
    const x = mark.x;
    const y = mark.y;
    switch (mark.kind) {
      case 'last':
        if (this.board.numbered.length === 0) {
          this.brush.disc('#FF3B30', x, y, 0.17);
        }
        break;
      case 'win':
        this.brush.ring(RED, x, y, STONE, 0.1);
        break;
      case 'forbidden':
        this.cross(x, y, 0.2);
        break;
      case 'lit':
        this.brush.ring('#FFFFFF', x, y, 0.5, 0.2);
        this.brush.ring(BLUE, x, y, 0.5, 0.12);
        break;
      case 'mistake':
        this.brush.disc(RED, x, y, 0.3);
        this.brush.text('#FFFFFF', '?', x, y, 0.55);
        break;
      case 'advice':
        this.advice(mark);
        break;
      case 'aimBlack':
      case 'aimWhite':
        this.brush.opacity(mark.kind === 'aimBlack' ? 0.5 : 0.7);
        this.stone(x, y, mark.kind === 'aimBlack');
        this.brush.opacity(1);
        break;
      case 'cursor':
        this.brush.brackets(GREEN, 0.11, x, y, 0.56);
        break;
      default:
    }
  }

  private advice(mark: GomokuMark): void {
    const all = this.marks('advice');
    const rank = all.findIndex((other: GomokuMark) => other.x === mark.x && other.y === mark.y);
    this.brush.disc('#FFFFFF', mark.x, mark.y, 0.44);
    this.brush.disc(rank === 0 ? GREEN : BLUE, mark.x, mark.y, 0.38);
    this.brush.text('#FFFFFF', columnName(rank).toUpperCase(), mark.x, mark.y, 0.52);
  }

  private numeral(cell: number, move: number): void {
    const x = cell % this.size;
    const y = Math.floor(cell / this.size);
    const here = (mark: GomokuMark): boolean => mark.x === x && mark.y === y;
    if (this.marks('mistake').some(here)) {
      return;
    }
    const black = this.board.rows[y][x] === 'x';
    const inks = this.marks('last').some(here) ? ['#FF7066', RED] : ['#FFFFFF', '#1F2125'];
    const type = move < 100 ? 0.5 : 0.38;
    this.brush.text(inks[black ? 0 : 1], `${move}`, x, y, type);
  }

  private cross(x: number, y: number, reach: number): void {
    this.brush.line(RED, 0.12, [x - reach, y - reach, x + reach, y + reach]);
    this.brush.line(RED, 0.12, [x - reach, y + reach, x + reach, y - reach]);
  }
}
