// Turns an Iconify icon into one outline of absolute M, L, Q, C and Z commands.
import { createRequire } from 'node:module';
import svgpath from 'svgpath';

/** The side of the square that every outline is scaled to. */
export const BOX = 1000;

interface IconSet {
  width: number;
  icons: Record<string, { body: string } | undefined>;
}

const require = createRequire(import.meta.url);

/** `source` is a set and a name, such as `game-icons:slime`. */
export function outline(source: string): string {
  const [setName, name] = source.split(':');
  const set: IconSet = require(`@iconify-json/${setName}/icons.json`);
  const paths = [...(set.icons[name]?.body ?? '').matchAll(/ d="([^"]+)"/g)];
  if (paths.length === 0) throw new Error(`art.json names ${source}, which is no icon made of paths`);
  const commands: string[] = [];
  for (const [, path] of paths) {
    const plain = svgpath(path)
      .abs()
      .unarc()
      .unshort()
      .scale(BOX / set.width);
    plain.iterate(([letter, ...numbers], _index, x, y) => {
      const line = letter === 'H' ? [numbers[0], y] : letter === 'V' ? [x, numbers[0]] : undefined;
      const rounded = (line ?? numbers).map((value) => Math.round(value ?? 0));
      commands.push([line ? 'L' : letter.toUpperCase(), ...rounded].join(' '));
    });
  }
  return commands.join(' ');
}
