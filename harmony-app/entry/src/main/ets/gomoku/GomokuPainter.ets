import type { GomokuBoard, GomokuMark } from 'libgamecore.so';
import { Brush } from '../board/Brush';
import { Change, CHEERED, easeOut, LANDED, progress, SETTLED, SWEEP_START, SWEPT } from './Change';
import { Equipment, MARGIN, STONE } from './Equipment';
import { GREEN, RED, Signs } from './Signs';
import { paintGlow } from './Stones';

const SPARKS: string[] = ['#FFFFFF', '#14A85C', '#E8452F', '#2F7BE8'];
const SPARKS_OF_A_COLOR: number = 7;

/** Paints one board as it looks `age` milliseconds after a change. */
export class GomokuPainter {
  private board: GomokuBoard;
  private equipment: Equipment;
  private side: number;
  private brush: Brush;
  private signs: Signs;

  constructor(context: CanvasRenderer, board: GomokuBoard, equipment: Equipment, side: number) {
    this.board = board;
    this.equipment = equipment;
    this.side = side;
    this.brush = new Brush(context, side, side * MARGIN, board.rows.length);
    this.signs = new Signs(this.brush, board, equipment);
  }

  paint(change: Change, age: number): void {
    const context = this.brush.context;
    const row = this.signs.marks('win');
    const swept = change.won ? easeOut(progress(age, SWEEP_START, SWEPT)) : 1;
    // A full clear lets the Canvas drop the commands that it has recorded so far.
    context.clearRect(0, 0, this.side, this.side);
    context.lineCap = 'round';
    this.equipment.drawGround(context);
    this.signs.paintUnderStones();
    this.halo(row, swept);
    this.stones(age < SETTLED ? change.placed : [], age);
    this.winningLine(row, swept);
    this.signs.paintOverStones();
    if (this.board.solved === true) {
      this.cheer(change.solved ? progress(age, LANDED, CHEERED) : 1);
    }
  }

  /** In reading order, so that each stone covers the shadows of those before it. */
  private stones(dropping: number[], age: number): void {
    const size = this.board.rows.length;
    this.board.rows.forEach((row: string, y: number) => {
      for (let x = 0; x < size; x++) {
        if (row[x] !== '.' && !dropping.includes(y * size + x)) {
          this.equipment.drawStone(this.brush, row[x] === 'x', x, y, 1);
        }
      }
    });
    dropping.forEach((cell: number) => this.drop(cell % size, Math.floor(cell / size), age));
  }

  /** A stone falls fast enough to land with its click, and then rocks to rest on its curved underside. */
  private drop(x: number, y: number, age: number): void {
    const height = 1 - progress(age, 0, LANDED) ** 2;
    const rest = progress(age, LANDED, SETTLED);
    const rock = 0.04 * (1 - rest) * Math.sin(rest * 4 * Math.PI);
    if (height > 0) {
      paintGlow(this.brush.context, '52,26,0', 0.3, this.brush.at(x + 0.2 * height), this.brush.at(y + 0.3 * height),
        this.brush.cell * (STONE + 0.25 * height), 0.3);
    } else {
      this.brush.opacity(0.55 * (1 - rest));
      this.brush.ring('#FFFFFF', x, y, STONE + 0.4 * easeOut(rest), 0.06);
      this.brush.opacity(1);
    }
    const isBlack = this.board.rows[y][x] === 'x';
    this.equipment.drawStone(this.brush, isBlack, x + rock, y - 0.2 * height + rock / 2, 1 + 0.3 * height);
  }

  /** The wood lights up under each stone of the row as the line reaches it. */
  private halo(row: GomokuMark[], swept: number): void {
    row.forEach((mark: GomokuMark, index: number) => {
      const lit = progress(swept * row.length, index, index + 1);
      paintGlow(this.brush.context, '255,252,220', 0.95 * lit, this.brush.at(mark.x), this.brush.at(mark.y),
        1.05 * this.brush.cell, 0.4);
    });
  }

  private winningLine(row: GomokuMark[], swept: number): void {
    if (row.length === 0 || swept === 0) {
      return;
    }
    const first = row[0];
    const x = first.x + (row[row.length - 1].x - first.x) * swept;
    const y = first.y + (row[row.length - 1].y - first.y) * swept;
    if (this.board.numbered.length > 0 || this.board.labels !== undefined) {
      // A line would strike out what is written on the stones.
      row.slice(0, Math.ceil(swept * row.length))
        .forEach((mark: GomokuMark) => this.brush.ring(RED, mark.x, mark.y, STONE, 0.09));
      return;
    }
    this.brush.line('#C0FFF6D8', 0.22, [first.x, first.y, x, y]);
    this.brush.line(RED, 0.13, [first.x, first.y, x, y]);
    if (swept < 1) {
      paintGlow(this.brush.context, '255,255,240', Math.min(1, 6 * (1 - swept)), this.brush.at(x), this.brush.at(y),
        0.6 * this.brush.cell, 0.2);
    }
  }

  /** Sparks fly from the last stone, and a tick stays on its shoulder. */
  private cheer(share: number): void {
    const middle = (this.board.rows.length - 1) / 2;
    const last: GomokuMark | undefined = this.signs.marks('last')[0];
    const x = last?.x ?? middle;
    const y = last?.y ?? middle;
    if (share > 0 && share < 1) {
      this.brush.opacity(Math.min(1, 2.5 * (1 - share)));
      this.brush.ring('#FFFFFF', x, y, 0.5 + 3.2 * easeOut(share), 0.2 * (1 - share));
      SPARKS.forEach((color: string, index: number) => this.sparks(color, index, x, y, share));
      this.brush.opacity(1);
    }
    // It overshoots, as if stamped.
    const grown = progress(share, 0, 0.3);
    const radius = 0.36 * (easeOut(grown) + 0.5 * Math.sin(grown * Math.PI));
    const left = x + 0.42;
    const top = y - 0.42;
    if (grown > 0) {
      this.brush.disc('#FFFFFF', left, top, radius * 1.16);
      this.brush.disc(GREEN, left, top, radius);
      this.brush.line('#FFFFFF', 0.28 * radius,
        [left - 0.46 * radius, top, left - 0.12 * radius, top + 0.36 * radius, left + 0.48 * radius, top - 0.34 * radius]);
    }
  }

  private sparks(color: string, batch: number, x: number, y: number, share: number): void {
    const context = this.brush.context;
    context.beginPath();
    for (let count = 0; count < SPARKS_OF_A_COLOR; count++) {
      // The golden angle spreads them evenly, with no pattern to be seen.
      const spark = batch * SPARKS_OF_A_COLOR + count;
      const reach = (1.6 + (spark * 7 % 11) * 0.32) * easeOut(share);
      const across = Math.cos(spark * 2.4);
      const down = Math.sin(spark * 2.4);
      const left = x + reach * across;
      const top = y + reach * down + 1.3 * share ** 2;
      const tail = 0.08 + 0.45 * (1 - share) ** 2;
      context.moveTo(this.brush.at(left), this.brush.at(top));
      context.lineTo(this.brush.at(left - tail * across), this.brush.at(top - tail * down));
    }
    context.strokeStyle = color;
    context.lineWidth = 0.17 * this.brush.cell;
    context.stroke();
  }
}
