// The contact sheets that need no browser: every creature in every pose, and every other drawing.
import sharp from 'sharp';
import { BIOMES } from '../../harmony-app/tools/generate/sprites/biomes.ts';
import { group, move, paint, rectangle, scale } from '../../harmony-app/tools/generate/sprites/pen.ts';
import type { Parts } from '../../harmony-app/tools/generate/sprites/pen.ts';
import { png } from '../../harmony-app/tools/generate/sprites/render.ts';
import { POSES } from '../../harmony-app/tools/generate/sprites/rig.ts';
import { CREATURES, figure, OBJECTS, picture } from '../../harmony-app/tools/generate/sprites/sheets.ts';
import { tiles } from '../../harmony-app/tools/generate/sprites/tiles.ts';

const GROUND = '#34364c';

function table(drawings: Parts[], columns: number, side: number, zoom: number, ground = GROUND): Promise<Buffer> {
  const [width, height] = [columns * side, Math.ceil(drawings.length / columns) * side];
  const placed = drawings.map((drawing, index) =>
    move(((index % columns) + 0.5) * side, (Math.floor(index / columns) + 0.5) * side, drawing),
  );
  return png(picture(width, height, zoom, [paint(ground, rectangle(0, 0, width, height)), placed]));
}

/** Pictures of one size, side by side. */
export async function contactSheet(pictures: Buffer[], columns: number): Promise<Buffer> {
  return sharp(pictures, { join: { across: columns, shim: 8, background: '#000000' } })
    .png()
    .toBuffer();
}

export async function drawings(): Promise<[string, Buffer][]> {
  const names = Object.keys(CREATURES);
  const poses = names.flatMap((name) => POSES.map((pose) => move(0, 54, figure(name, pose))));
  const atRest = names.map((name) => move(0, 48, figure(name, 'idle')));
  const black: Parts = {
    outline: '',
    body: '<filter id="black"><feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4 -2.6"/></filter>',
  };
  const outlines = atRest.map((drawing, index) => [index === 0 && black, group('filter="url(#black)"', drawing)]);
  const allTiles = Object.values(BIOMES).flatMap((biome) => Object.values(tiles(biome)));
  return [
    ['poses-1', await table(poses.slice(0, 18 * POSES.length), 2 * POSES.length, 130, 1)],
    ['poses-2', await table(poses.slice(18 * POSES.length), 2 * POSES.length, 130, 1)],
    ['creatures', await table(atRest, 7, 115, 2)],
    // A cell of 36 vp, at two pixels to a vp.
    ['outlines', await table(outlines, 12, 115, 0.72, '#d8d8e0')],
    ['things', await table(Object.values(OBJECTS), 14, 120, 1)],
    [
      'tiles',
      await table(
        allTiles.map((tile) => scale(0.6, 0.6, tile)),
        20,
        124,
        0.8,
      ),
    ],
  ];
}
