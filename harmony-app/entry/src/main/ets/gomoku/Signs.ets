// What is drawn on a board besides its stones. Every sign has a shape of its own, so none depends on its colour.
import type { GomokuBoard, GomokuLabel, GomokuMark, GomokuMarkKind } from 'libgamecore.so';
import { Brush } from '../board/Brush';
import { columnName, Equipment, STONE } from './Equipment';

export const RED: string = '#D9261C';
export const GREEN: string = '#067F41';
const BLUE: string = '#1560D4';
const WHITE: string = '#FFFFFF';
const BLACK: string = '#17181B';

const DISCS: Record<string, string> = { 'muted': '#5F666E', 'accent': BLUE, 'good': GREEN, 'danger': RED, 'gold': '#946200' };
const SHAPES: GomokuMarkKind[] = ['triangle', 'square', 'circle', 'cross'];
/** The size of a text of so many characters, in cells. */
const TYPE: number[] = [0, 0.6, 0.5, 0.38, 0.3];

export class Signs {
  private brush: Brush;
  private board: GomokuBoard;
  private equipment: Equipment;
  private size: number;

  constructor(brush: Brush, board: GomokuBoard, equipment: Equipment) {
    this.brush = brush;
    this.board = board;
    this.equipment = equipment;
    this.size = board.rows.length;
  }

  marks(kind: GomokuMarkKind): GomokuMark[] {
    return this.board.marks.filter((mark: GomokuMark) => mark.kind === kind);
  }

  paintUnderStones(): void {
    this.zone();
    // A finger hides the point that it aims at, so its row and column show too.
    for (const mark of this.marks('cursor')) {
      this.brush.line('#70067F41', 0.08, [0, mark.y, this.size - 1, mark.y]);
      this.brush.line('#70067F41', 0.08, [mark.x, 0, mark.x, this.size - 1]);
    }
  }

  paintOverStones(): void {
    this.board.marks.forEach((mark: GomokuMark) => this.sign(mark));
    this.numerals();
    this.board.labels?.forEach((label: GomokuLabel) => this.label(label));
  }

  private cellsOf(kind: GomokuMarkKind): Set<number> {
    return new Set<number>(this.marks(kind).map((mark: GomokuMark) => mark.y * this.size + mark.x));
  }

  /** A wash, with a line along each side that has no neighbour in the zone. */
  private zone(): void {
    const cells = this.cellsOf('zone');
    const context = this.brush.context;
    if (cells.size === 0) {
      return;
    }
    context.beginPath();
    for (const mark of this.marks('zone')) {
      context.rect(this.brush.at(mark.x - 0.5), this.brush.at(mark.y - 0.5), this.brush.cell, this.brush.cell);
    }
    context.fillStyle = '#38FFFFFF';
    context.fill();
    context.beginPath();
    for (const mark of this.marks('zone')) {
      for (const way of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
        const x = mark.x + way[0];
        if (x < 0 || x >= this.size || !cells.has((mark.y + way[1]) * this.size + x)) {
          context.moveTo(this.brush.at(mark.x + (way[0] - way[1]) / 2), this.brush.at(mark.y + (way[1] - way[0]) / 2));
          context.lineTo(this.brush.at(mark.x + (way[0] + way[1]) / 2), this.brush.at(mark.y + (way[1] + way[0]) / 2));
        }
      }
    }
    context.strokeStyle = BLUE;
    context.lineWidth = 0.07 * this.brush.cell;
    context.stroke();
  }

  private inkAt(x: number, y: number): string {
    return this.board.rows[y][x] === 'x' ? WHITE : BLACK;
  }

  private isWrittenOn(x: number, y: number): boolean {
    return this.board.marks.some((mark: GomokuMark) => mark.x === x && mark.y === y && SHAPES.includes(mark.kind)) ||
      this.board.labels?.some((label: GomokuLabel) => label.x === x && label.y === y) === true;
  }

  private rank(mark: GomokuMark): number {
    return this.marks(mark.kind).findIndex((other: GomokuMark) => other.x === mark.x && other.y === mark.y);
  }

  private sign(mark: GomokuMark): void {
    const brush = this.brush;
    const x = mark.x;
    const y = mark.y;
    switch (mark.kind) {
      case 'last':
        if (this.board.numbered.length === 0 && !this.isWrittenOn(x, y)) {
          brush.disc('#F2392C', x, y, 0.15);
        }
        break;
      case 'forbidden':
        this.cross(RED, 0.12, x, y);
        break;
      case 'lit':
        brush.ring(WHITE, x, y, 0.5, 0.2);
        brush.ring(BLUE, x, y, 0.5, 0.12);
        break;
      case 'mistake':
        brush.disc(RED, x, y, 0.3);
        brush.text(WHITE, '?', x, y, 0.55);
        break;
      case 'advice':
        this.badge(this.rank(mark) === 0 ? GREEN : BLUE, columnName(this.rank(mark)).toUpperCase(), x, y);
        break;
      case 'aimBlack':
      case 'aimWhite':
        brush.opacity(mark.kind === 'aimBlack' ? 0.55 : 0.75);
        this.equipment.drawStone(brush, mark.kind === 'aimBlack', x, y, 1);
        brush.opacity(1);
        break;
      case 'offer':
        this.equipment.drawStone(brush, true, x, y, 0.76);
        brush.ring(BLUE, x, y, 0.44, 0.07);
        brush.text(WHITE, `${this.rank(mark) + 1}`, x, y, 0.46);
        break;
      case 'cursor':
        brush.brackets(GREEN, 0.1, x, y, 0.56);
        break;
      default:
        this.shape(mark.kind, x, y);
    }
  }

  /** A record's own signs. */
  private shape(kind: GomokuMarkKind, x: number, y: number): void {
    const ink = this.inkAt(x, y);
    if (kind === 'triangle') {
      this.brush.line(ink, 0.09, [x, y - 0.29, x + 0.26, y + 0.17, x - 0.26, y + 0.17, x, y - 0.29]);
    } else if (kind === 'square') {
      const reach = 0.22;
      this.brush.line(ink, 0.09,
        [x - reach, y - reach, x + reach, y - reach, x + reach, y + reach, x - reach, y + reach, x - reach, y - reach]);
    } else if (kind === 'circle') {
      this.brush.ring(ink, x, y, 0.25, 0.09);
    } else if (kind === 'cross') {
      this.cross(ink, 0.09, x, y);
    }
  }

  private cross(color: string, width: number, x: number, y: number): void {
    this.brush.line(color, width, [x - 0.2, y - 0.2, x + 0.2, y + 0.2]);
    this.brush.line(color, width, [x - 0.2, y + 0.2, x + 0.2, y - 0.2]);
  }

  private badge(color: string, text: string, x: number, y: number): void {
    this.brush.disc(WHITE, x, y, STONE);
    this.brush.disc(color, x, y, STONE - 0.05);
    this.write(WHITE, text, x, y);
  }

  /** A Chinese character is as wide as two letters. */
  private write(color: string, text: string, x: number, y: number): void {
    const width = text.replace(/[\u2E80-\uFFFF]/g, 'xx').length;
    this.brush.text(color, text, x, y + 0.02, TYPE[width] ?? 1.2 / width);
  }

  private label(label: GomokuLabel): void {
    if (label.tone !== undefined && label.tone !== 'plain') {
      this.badge(DISCS[label.tone], label.text, label.x, label.y);
      return;
    }
    if (this.board.rows[label.y][label.x] === '.') {
      // The grid would strike it out.
      this.brush.disc(this.equipment.wood.light, label.x, label.y, 0.42);
    }
    this.write(this.inkAt(label.x, label.y), label.text, label.x, label.y);
  }

  /** There may be two hundred, so each colour and size is set once. */
  private numerals(): void {
    const last = this.cellsOf('last');
    const covered = this.cellsOf('mistake');
    this.board.labels?.forEach((label: GomokuLabel) => covered.add(label.y * this.size + label.x));
    const styles: Map<string, number[]> = new Map();
    this.board.numbered.forEach((cell: number, index: number) => {
      const isBlack = this.board.rows[Math.floor(cell / this.size)][cell % this.size] === 'x';
      const inks = last.has(cell) ? ['#FF7066', RED] : [WHITE, BLACK];
      const style = `${inks[isBlack ? 0 : 1]} ${TYPE[index < 99 ? 2 : 3]}`;
      if (!covered.has(cell)) {
        styles.set(style, (styles.get(style) ?? []).concat([index]));
      }
    });
    styles.forEach((indices: number[], style: string) => {
      const parts = style.split(' ');
      this.brush.text(parts[0], '', 0, 0, Number(parts[1]));
      for (const index of indices) {
        const cell = this.board.numbered[index];
        this.brush.context.fillText(`${index + 1}`, this.brush.at(cell % this.size),
          this.brush.at(Math.floor(cell / this.size) + 0.02));
      }
    });
  }
}
