import type { Arena, ArenaTile } from 'libgamecore.so';
import { TILES, WALL_COLORS } from '../generated/Sprites';
import { scatter } from './Easing';
import { INK, Stamp } from './Stamp';

/** The share of floor tiles that have something lying on them. */
const LITTER: number = 0.16;
const GLOWING: string[] = ['lava', 'brazier'];

function artAt(arena: Arena, x: number, y: number): string {
  const sign = arena.rows[y]?.[x];
  return arena.tiles.find((tile: ArenaTile) => tile.look.sign === sign)?.art ?? '';
}

/** A pool or a wall joins up with its like, a quarter at a time: `tiles.ts` has the five forms. */
export function paintCell(stamp: Stamp, arena: Arena, art: string, x: number, y: number): void {
  const isLittered = art === 'floor' && scatter(x * 13 + y * 7 + arena.biome.length) < LITTER;
  stamp.tile(arena.biome, `floor-${(x + y) % 2 + (isLittered ? 2 : 0)}`, x, y);
  if (TILES[art] !== undefined) {
    stamp.tile(arena.biome, art, x, y);
  } else if (art !== 'floor') {
    for (const right of [-1, 1]) {
      for (const down of [-1, 1]) {
        const sides = (artAt(arena, x + right, y) === art ? 1 : 0) + (artAt(arena, x, y + down) === art ? 2 : 0);
        const form = sides === 3 && artAt(arena, x + right, y + down) === art ? 4 : sides;
        stamp.quarter(arena.biome, `${art}-${form}`, x, y, right, down);
      }
    }
  }
}

function paintFrame(stamp: Stamp, biome: string): void {
  const context = stamp.context;
  context.fillStyle = WALL_COLORS[biome];
  context.fillRect(0, 0, stamp.side, stamp.side);
  context.fillStyle = '#7016111F';
  context.fillRect(0, 0, stamp.side, stamp.side);
  context.fillStyle = INK;
  const edge = stamp.inset - 1.5;
  context.fillRect(edge, edge, stamp.side - 2 * edge, stamp.side - 2 * edge);
}

/** Whether a cell is wall with nothing but wall, or the board's edge, around it. */
function isBuried(arena: Arena, x: number, y: number): boolean {
  const steps = [-1, 0, 1];
  return steps.every((down: number) => steps.every((right: number) => ['wall', ''].includes(artAt(arena, x + right, y + down))));
}

function paintGround(stamp: Stamp, arena: Arena): void {
  paintFrame(stamp, arena.biome);
  const size = arena.rows.length;
  for (let place = 0; place < size * size; place++) {
    const x = place % size;
    const y = Math.floor(place / size);
    paintCell(stamp, arena, artAt(arena, x, y), x, y);
  }
  const middle = stamp.side / 2;
  const gloom = stamp.context.createRadialGradient(middle, middle, middle * 0.6, middle, middle, middle * 1.5);
  gloom.addColorStop(0, '#000A0614');
  gloom.addColorStop(1, '#580A0614');
  stamp.context.fillStyle = gloom;
  stamp.context.fillRect(0, 0, stamp.side, stamp.side);
  for (let place = 0; place < size * size; place++) {
    const x = place % size;
    const y = Math.floor(place / size);
    if (GLOWING.includes(artAt(arena, x, y))) {
      stamp.tile(arena.biome, 'light', x, y, 2.4);
    } else if (isBuried(arena, x, y)) {
      stamp.tile(arena.biome, 'dark', x, y, 3.2);
    }
  }
}

/** The ground as one picture, which is painted again only when a cell changes. */
export class Ground {
  private picture?: ImageBitmap;
  private key: string = '';

  draw(stamp: Stamp, arena: Arena): void {
    const key = `${stamp.side} ${arena.biome} ${arena.rows.join()}`;
    if (this.picture === undefined || key !== this.key) {
      this.forget();
      const context = new OffscreenCanvasRenderingContext2D(stamp.side, stamp.side, new RenderingContextSettings(true));
      context.imageSmoothingQuality = 'medium';
      paintGround(new Stamp(context, stamp.side, stamp.inset, arena.rows.length), arena);
      this.picture = context.transferToImageBitmap();
      this.key = key;
    }
    stamp.context.drawImage(this.picture, 0, 0, stamp.side, stamp.side);
  }

  forget(): void {
    this.picture?.close();
    this.picture = undefined;
  }
}
