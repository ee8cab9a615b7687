// Lays the drawings out on sheets, and says where each one is.
import { BEASTS } from './beasts.ts';
import { BIOMES } from './biomes.ts';
import { BOSSES } from './bosses.ts';
import { FOLK } from './folk.ts';
import { HEROES } from './heroes.ts';
import { clipped, group, move, outlined, rectangle, svg } from './pen.ts';
import type { Part, Parts } from './pen.ts';
import { POSES, posed } from './rig.ts';
import type { Creature, Pose } from './rig.ts';
import { SIGNS } from './signs.ts';
import { THINGS } from './things.ts';
import { tiles } from './tiles.ts';

export const CREATURES: Record<string, Creature> = { ...HEROES, ...BEASTS, ...FOLK, ...BOSSES };

/** A frame's side, in units. It leaves room for a raised weapon, or a glow. */
const CREATURE_FRAME = 160;
const FRAME = 120;
/** How far down its frame a creature's feet are. */
const FEET = 136;
const COLUMNS = 8;
/** A phone's cell is about 130 px wide. */
const PIXELS_PER_UNIT = 1.25;

const FLASH = `<filter id="flash" color-interpolation-filters="sRGB"><feColorMatrix values="1.9 .9 .3 0 -.2 .6 1.7 .3 0 -.2 .5 .8 1.1 0 -.2 0 0 0 1 0"/></filter>`;

export interface Picture {
  svg: string;
  /** Pixels to a unit. */
  zoom: number;
  /** A palette of 256 holds it, in a third of the bytes. */
  hasFewColors?: boolean;
}

export function picture(width: number, height: number, zoom: number, drawing: Parts): Picture {
  const open = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">`;
  return { svg: `${open}${FLASH}${svg(drawing)}</svg>`, zoom };
}

/** A boss is shown at twice the size, so its outline is drawn half as wide. */
export function figure(name: string, pose: Pose): Part {
  const drawing = outlined(posed(CREATURES[name], pose), name in BOSSES ? 2 : 3.4);
  return pose === 'hit' ? group('filter="url(#flash)"', drawing) : drawing;
}

function creatureSheet(name: string): Picture {
  const box = rectangle(1 - CREATURE_FRAME / 2, 1 - FEET, CREATURE_FRAME - 2, CREATURE_FRAME - 2);
  const frames = POSES.map((pose, index) =>
    move((index + 0.5) * CREATURE_FRAME, FEET, clipped(box, figure(name, pose))),
  );
  const zoom = PIXELS_PER_UNIT * (name in BOSSES ? 2 : 1);
  return { ...picture(POSES.length * CREATURE_FRAME, CREATURE_FRAME, zoom, frames), hasFewColors: true };
}

function grid(drawings: Parts[]): Picture {
  const box = rectangle(1 - FRAME / 2, 1 - FRAME / 2, FRAME - 2, FRAME - 2);
  const frames = drawings.map((drawing, index) =>
    move(((index % COLUMNS) + 0.5) * FRAME, (Math.floor(index / COLUMNS) + 0.5) * FRAME, clipped(box, drawing)),
  );
  return picture(COLUMNS * FRAME, Math.ceil(drawings.length / COLUMNS) * FRAME, PIXELS_PER_UNIT, frames);
}

export const OBJECTS = { ...THINGS, ...SIGNS };

/** The sheets that the Canvas draws from, by name. */
export function sheets(): [string, Picture][] {
  return [
    ...Object.keys(CREATURES).map((name): [string, Picture] => [name, creatureSheet(name)]),
    ...Object.entries(BIOMES).map(([name, biome]): [string, Picture] => [name, grid(Object.values(tiles(biome)))]),
    ['things', grid(Object.values(OBJECTS))],
  ];
}

/** Each creature at rest, filling a square. */
export function portraits(): [string, Picture][] {
  return Object.keys(CREATURES).map((name) => [
    name,
    { ...picture(112, 112, 1.125, move(56, 105, figure(name, 'idle'))), hasFewColors: true },
  ]);
}

/** The ArkTS module that says where each drawing is. */
export function index(): string {
  const places = (names: readonly string[]): string =>
    `{ ${names.map((name, place) => `'${name}': ${place}`).join(', ')} }`;
  const colors = (key: 'floor' | 'wall'): string =>
    `{ ${Object.entries(BIOMES)
      .map(([name, biome]) => `'${name}': '${biome[key]}'`)
      .join(', ')} }`;
  return `// Generated from tools/generate/sprites by \`npm run generate\`. Lengths are in cells.
export const CREATURE_FRAME: number = ${CREATURE_FRAME / 100};
export const FEET: number = ${FEET / 100};
export const FRAME: number = ${FRAME / 100};
export const COLUMNS: number = ${COLUMNS};
export const POSES: Record<string, number> = ${places(POSES)};
export const THINGS: Record<string, number> = ${places(Object.keys(OBJECTS))};
export const TILES: Record<string, number> = ${places(Object.keys(tiles(BIOMES.crypt)))};
export const FLOOR_COLORS: Record<string, string> = ${colors('floor')};
export const WALL_COLORS: Record<string, string> = ${colors('wall')};
`;
}
