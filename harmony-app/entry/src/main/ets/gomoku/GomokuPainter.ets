import type { GomokuBoard, GomokuMark, GomokuMarkKind } from 'libgamecore.so';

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
  private cell: number;

  constructor(context: CanvasRenderingContext2D, board: GomokuBoard, side: number) {
    this.context = context;
    this.board = board;
    this.side = side;
    this.size = board.rows.length;
    this.cell = (side * (1 - 2 * MARGIN)) / this.size;
  }

  paint(): void {
    this.context.textAlign = 'center';
    this.context.textBaseline = 'middle';
    this.context.lineCap = 'round';
    this.ground();
    this.grid();
    this.marks('star').forEach((mark: GomokuMark) => this.disc(mark.x, mark.y, 0.13, INK));
    this.marks('cursor').forEach((mark: GomokuMark) => this.guides(mark));
    this.stones();
    this.winningRow();
    this.board.marks.forEach((mark: GomokuMark) => this.sign(mark));
    this.board.numbered.forEach((cell: number, index: number) => this.numeral(cell, index + 1));
  }

  private marks(kind: GomokuMarkKind): GomokuMark[] {
    return this.board.marks.filter((mark: GomokuMark) => mark.kind === kind);
  }

  /** Where a column or a row lies, in vp. */
  private at(line: number): number {
    return this.side * MARGIN + (line + 0.5) * this.cell;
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
    const edge = this.side * MARGIN * 0.62;
    const type = Math.min(this.side * MARGIN * 0.8, 13);
    for (let line = 0; line <= last; line++) {
      const width = line === 0 || line === last ? 0.07 : 0.036;
      this.stroke([0, line, last, line], width, INK);
      this.stroke([line, 0, line, last], width, INK);
      this.text(columnName(line), this.at(line), this.side - edge, type, INK);
      this.text(`${this.size - line}`, edge, this.at(line), type, INK);
    }
  }

  /** A finger hides the point that it aims at, so its row and column show too. */
  private guides(mark: GomokuMark): void {
    this.stroke([0, mark.y, this.size - 1, mark.y], 0.1, '#80067F41');
    this.stroke([mark.x, 0, mark.x, this.size - 1], 0.1, '#80067F41');
  }

  private stones(): void {
    this.board.rows.forEach((row: string, y: number) => {
      for (let x = 0; x < row.length; x++) {
        if (row[x] !== '.') {
          this.disc(x + 0.04, y + 0.07, STONE, '#48301400');
          this.stone(x, y, row[x] === 'x');
        }
      }
    });
  }

  private stone(x: number, y: number, black: boolean): void {
    const left = this.at(x - 0.16);
    const top = this.at(y - 0.18);
    const gloss = this.context.createRadialGradient(left, top, 0, left, top, this.cell * 0.7);
    gloss.addColorStop(0, black ? '#666B73' : '#FFFFFF');
    gloss.addColorStop(0.5, black ? '#1F2125' : '#F6F5F0');
    gloss.addColorStop(1, black ? '#060607' : '#C6C3BA');
    this.disc(x, y, STONE, gloss);
  }

  private winningRow(): void {
    const row = this.marks('win');
    // A line through numbered stones would strike out their numbers.
    if (row.length > 0 && this.board.numbered.length === 0) {
      this.stroke([row[0].x, row[0].y, row[row.length - 1].x, row[row.length - 1].y], 0.13, RED);
    }
  }

  private sign(mark: GomokuMark): void {
    const x = mark.x;
    const y = mark.y;
    switch (mark.kind) {
      case 'last':
        if (this.board.numbered.length === 0) {
          this.disc(x, y, 0.17, '#FF3B30');
        }
        break;
      case 'win':
        this.ring(x, y, STONE, 0.1, RED);
        break;
      case 'forbidden':
        this.cross(x, y, 0.2);
        break;
      case 'lit':
        this.ring(x, y, 0.5, 0.2, '#FFFFFF');
        this.ring(x, y, 0.5, 0.12, BLUE);
        break;
      case 'mistake':
        this.disc(x, y, 0.3, RED);
        this.text('?', this.at(x), this.at(y), this.cell * 0.55, '#FFFFFF');
        break;
      case 'advice':
        this.advice(mark);
        break;
      case 'aimBlack':
      case 'aimWhite':
        this.context.globalAlpha = mark.kind === 'aimBlack' ? 0.5 : 0.7;
        this.stone(x, y, mark.kind === 'aimBlack');
        this.context.globalAlpha = 1;
        break;
      case 'cursor':
        this.brackets(x, y);
        break;
      default:
    }
  }

  private advice(mark: GomokuMark): void {
    const all = this.marks('advice');
    const rank = all.findIndex((other: GomokuMark) => other.x === mark.x && other.y === mark.y);
    this.disc(mark.x, mark.y, 0.44, '#FFFFFF');
    this.disc(mark.x, mark.y, 0.38, rank === 0 ? GREEN : BLUE);
    this.text(columnName(rank).toUpperCase(), this.at(mark.x), this.at(mark.y), this.cell * 0.52, '#FFFFFF');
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
    const type = this.cell * (move < 100 ? 0.5 : 0.38);
    this.text(`${move}`, this.at(x), this.at(y), type, inks[black ? 0 : 1]);
  }

  private cross(x: number, y: number, reach: number): void {
    this.stroke([x - reach, y - reach, x + reach, y + reach], 0.12, RED);
    this.stroke([x - reach, y + reach, x + reach, y - reach], 0.12, RED);
  }

  private brackets(x: number, y: number): void {
    for (const across of [-0.56, 0.56]) {
      for (const down of [-0.56, 0.56]) {
        this.stroke([x + across / 2, y + down, x + across, y + down], 0.11, GREEN);
        this.stroke([x + across, y + down / 2, x + across, y + down], 0.11, GREEN);
      }
    }
  }

  // Positions, radii and widths below are in cells.

  private stroke(ends: number[], width: number, color: string): void {
    this.context.beginPath();
    this.context.moveTo(this.at(ends[0]), this.at(ends[1]));
    this.context.lineTo(this.at(ends[2]), this.at(ends[3]));
    this.outline(width, color);
  }

  private ring(x: number, y: number, radius: number, width: number, color: string): void {
    this.circle(x, y, radius);
    this.outline(width, color);
  }

  private disc(x: number, y: number, radius: number, paint: string | CanvasGradient): void {
    this.circle(x, y, radius);
    this.context.fillStyle = paint;
    this.context.fill();
  }

  private circle(x: number, y: number, radius: number): void {
    this.context.beginPath();
    this.context.arc(this.at(x), this.at(y), radius * this.cell, 0, 2 * Math.PI);
  }

  private outline(width: number, color: string): void {
    this.context.lineWidth = width * this.cell;
    this.context.strokeStyle = color;
    this.context.stroke();
  }

  /** Its position and size are in vp. */
  private text(text: string, left: number, top: number, size: number, color: string): void {
    this.context.font = `bold ${Math.round(size)}vp sans-serif`;
    this.context.fillStyle = color;
    this.context.fillText(text, left, top);
  }
}
