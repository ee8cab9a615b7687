import type { Look } from 'libgamecore.so';
import { drawArt } from './Art';

/** Draws on the board in its own units: a cell is 1 wide, and its centre is at its coordinates. */
export class Brush {
  readonly context: CanvasRenderer;
  /** A cell's side, in vp. */
  readonly cell: number;
  private inset: number;

  /** The board's side, and the margin around its cells, are in vp. */
  constructor(context: CanvasRenderer, side: number, inset: number, cells: number) {
    this.context = context;
    this.inset = inset;
    this.cell = (side - 2 * inset) / cells;
  }

  /** A rectangle whose top left corner is given. */
  box(color: string, x: number, y: number, width: number, height: number): void {
    this.context.fillStyle = color;
    this.context.fillRect(this.at(x), this.at(y), width * this.cell, height * this.cell);
  }

  square(color: string, x: number, y: number, side: number): void {
    this.box(color, x - side / 2, y - side / 2, side, side);
  }

  disc(color: string | CanvasGradient, x: number, y: number, radius: number): void {
    this.circle(x, y, radius);
    this.context.fillStyle = color;
    this.context.fill();
  }

  ring(color: string, x: number, y: number, radius: number, width: number): void {
    this.circle(x, y, radius);
    this.stroke(color, width);
  }

  /** A line through points, given as x, y, x, y… */
  line(color: string, width: number, points: number[]): void {
    this.trace(points);
    this.stroke(color, width);
  }

  /** The four corners of a square that reaches so far from its centre. */
  brackets(color: string, width: number, x: number, y: number, reach: number): void {
    for (const across of [-reach, reach]) {
      for (const along of [-reach, reach]) {
        this.line(color, width, [x + across / 2, y + along, x + across, y + along, x + across, y + along / 2]);
      }
    }
  }

  /** A filled shape with a dark edge, which stands out on anything. */
  shape(color: string, points: number[]): void {
    this.trace(points);
    this.context.closePath();
    this.stroke('#0A0A12', 0.09);
    this.context.fillStyle = color;
    this.context.fill();
  }

  text(color: string, text: string, x: number, y: number, size: number): void {
    this.context.font = `bold ${Math.round(size * this.cell)}vp sans-serif`;
    this.context.textAlign = 'center';
    this.context.textBaseline = 'middle';
    this.context.fillStyle = color;
    this.context.fillText(text, this.at(x), this.at(y));
  }

  /** Something's icon, or else its sign. */
  look(look: Look, x: number, y: number, size: number): void {
    if (look.icon === undefined) {
      this.text(look.color, look.sign, x, y + 0.03, size * 0.9);
    } else {
      this.context.fillStyle = look.color;
      drawArt(this.context, look.icon, this.at(x), this.at(y), size * this.cell);
    }
  }

  /** Makes what is drawn from now on see-through, until it is set to 1 again. */
  opacity(alpha: number): void {
    this.context.globalAlpha = alpha;
  }

  /** Where a column or a row lies, in vp. */
  at(coordinate: number): number {
    return this.inset + (coordinate + 0.5) * this.cell;
  }

  private circle(x: number, y: number, radius: number): void {
    this.context.beginPath();
    this.context.arc(this.at(x), this.at(y), radius * this.cell, 0, 2 * Math.PI);
  }

  private trace(points: number[]): void {
    this.context.beginPath();
    this.context.moveTo(this.at(points[0]), this.at(points[1]));
    for (let index = 2; index < points.length; index += 2) {
      this.context.lineTo(this.at(points[index]), this.at(points[index + 1]));
    }
  }

  private stroke(color: string, width: number): void {
    this.context.strokeStyle = color;
    this.context.lineWidth = width * this.cell;
    this.context.lineJoin = 'round';
    this.context.stroke();
  }
}
