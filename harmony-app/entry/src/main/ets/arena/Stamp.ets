import { COLUMNS, CREATURE_FRAME, FEET, FRAME, POSES, THINGS, TILES } from '../generated/Sprites';

const POSE_COUNT: number = Object.keys(POSES).length;

const sheets: Map<string, ImageBitmap> = new Map();

function sheet(name: string): ImageBitmap {
  const bitmap = sheets.get(name) ?? new ImageBitmap(`generated/sprites/${name}.png`);
  sheets.set(name, bitmap);
  return bitmap;
}

/** Frees the decoded sheets. Each is loaded again when it is next drawn. */
export function closeSheets(): void {
  sheets.forEach((bitmap: ImageBitmap) => bitmap.close());
  sheets.clear();
}

/** How a creature is drawn in one frame. Its place is the middle of its feet. */
export interface Stance {
  pose: string;
  x: number;
  y: number;
  width: number;
  height: number;
  facesLeft: boolean;
}

/** Draws sprites in the board's own units: a cell is 1 wide, and its centre is at its coordinates. */
export class Stamp {
  readonly context: CanvasRenderer;
  /** In vp, as are the margin around the cells and a cell's side. */
  readonly side: number;
  readonly inset: number;
  readonly cell: number;
  private alpha: number = 1;

  constructor(context: CanvasRenderer, side: number, inset: number, cells: number) {
    this.context = context;
    this.side = side;
    this.inset = inset;
    this.cell = (side - 2 * inset) / cells;
  }

  /** Where a column or a row lies, in vp. */
  at(coordinate: number): number {
    return this.inset + (coordinate + 0.5) * this.cell;
  }

  /** Makes what is drawn from now on see-through, until it is set to 1 again. */
  opacity(alpha: number): void {
    const bounded = Math.max(0, Math.min(1, alpha));
    if (bounded !== this.alpha) {
      this.alpha = bounded;
      this.context.globalAlpha = bounded;
    }
  }

  /** One of the drawings of `things.ts` or `signs.ts`, turned clockwise by an angle in radians. */
  thing(name: string, x: number, y: number, size: number = 1, angle: number = 0): void {
    const reach = FRAME / 2;
    const side = FRAME * size * this.cell;
    const bitmap = sheet('things');
    if (angle === 0) {
      this.copy(bitmap, THINGS[name], -reach, -reach, FRAME, this.at(x) - side / 2, this.at(y) - side / 2, side);
      return;
    }
    this.context.save();
    this.context.translate(this.at(x), this.at(y));
    this.context.rotate(angle);
    this.copy(bitmap, THINGS[name], -reach, -reach, FRAME, -side / 2, -side / 2, side);
    this.context.restore();
  }

  tile(biome: string, name: string, x: number, y: number, size: number = 1): void {
    const side = size * this.cell;
    this.copy(sheet(biome), TILES[name], -0.5, -0.5, 1, this.at(x) - side / 2, this.at(y) - side / 2, side);
  }

  /** The quarter of a tile that lies toward a corner. Quarters overlap by a hair, so that no seam shows. */
  quarter(biome: string, name: string, x: number, y: number, right: number, down: number): void {
    const hair = 0.012;
    const left = Math.min(0, right) / 2 - hair;
    const top = Math.min(0, down) / 2 - hair;
    const side = 0.5 + 2 * hair;
    this.copy(sheet(biome), TILES[name], left, top, side, this.at(x + left), this.at(y + top), side * this.cell);
  }

  creature(name: string, stance: Stance): void {
    const bitmap = sheet(name);
    // A source rectangle is in the same unit as the bitmap's own width, whatever the density.
    const frame = bitmap.width / POSE_COUNT;
    const width = CREATURE_FRAME * stance.width * this.cell;
    const height = CREATURE_FRAME * stance.height * this.cell;
    const left = (stance.facesLeft ? -1 : 1) * this.at(stance.x) - width / 2;
    const top = this.at(stance.y) - FEET * stance.height * this.cell;
    if (stance.facesLeft) {
      this.context.scale(-1, 1);
    }
    this.context.drawImage(bitmap, POSES[stance.pose] * frame, 0, frame, frame, left, top, width, height);
    if (stance.facesLeft) {
      this.context.scale(-1, 1);
    }
  }

  /** A badge with a number on it, in `light` or `dark` figures. */
  badge(name: string, ink: string, text: string, x: number, y: number, size: number = 1): void {
    const crowded = text.length > 1 && !text.startsWith('-') || text.length > 2;
    const scale = size * (crowded ? 0.85 : 1);
    this.thing(name, x, y, size * (crowded ? 1.1 : 1));
    text.split('').forEach((figure: string, index: number) => {
      this.thing(ink + figure, x + (index - (text.length - 1) / 2) * 0.165 * scale, y, scale);
    });
  }

  /** Words with a dark edge. Their size is in cells. */
  words(text: string, color: string, x: number, y: number, size: number): void {
    const context = this.context;
    context.font = `bold ${Math.round(size * this.cell)}vp sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.strokeStyle = INK;
    context.lineWidth = size * this.cell * 0.22;
    context.strokeText(text, this.at(x), this.at(y));
    context.fillStyle = color;
    context.fillText(text, this.at(x), this.at(y));
  }

  /** Strokes the context's path, over a dark edge that makes it show on anything. */
  stroke(color: string, width: number): void {
    this.context.strokeStyle = INK;
    this.context.lineWidth = (width + 0.055) * this.cell;
    this.context.stroke();
    this.context.strokeStyle = color;
    this.context.lineWidth = width * this.cell;
    this.context.stroke();
  }

  /** Copies a square of a frame, given in cells from the frame's middle, to a square of the Canvas. */
  private copy(bitmap: ImageBitmap, frame: number, left: number, top: number, span: number,
    x: number, y: number, side: number): void {
    const unit = bitmap.width / (COLUMNS * FRAME);
    const across = (frame % COLUMNS + 0.5) * FRAME + left;
    const down = (Math.floor(frame / COLUMNS) + 0.5) * FRAME + top;
    this.context.drawImage(bitmap, across * unit, down * unit, span * unit, span * unit, x, y, side, side);
  }
}

export const INK: string = '#16111F';
