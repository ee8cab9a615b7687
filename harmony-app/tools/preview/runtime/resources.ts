// `$r` and `$rawfile`, and the colours, texts and lengths that attributes take.
import { dark, density, locale } from './device.ts';
import { manifest } from './host.ts';
import { lacks } from './strict.ts';

export interface Resource {
  params: [name: string, ...args: unknown[]];
  raw: boolean;
}
export type Value = string | number | Resource;

export function $r(name: string, ...args: unknown[]): Resource {
  if (!name.startsWith('app.')) lacks(`the resource ${name}`);
  if (!Object.hasOwn(manifest.resources, name.slice('app.'.length))) throw new Error(`Unknown resource ${name}`);
  return { params: [name, ...args], raw: false };
}

export function $rawfile(name: string): Resource {
  if (!manifest.rawFiles.includes(name)) throw new Error(`Unknown raw file ${name}`);
  return { params: [name], raw: true };
}

/** How well a folder such as `zh_Hant-dark` suits the device, or -1. Language counts for more than colour mode. */
function suitability(qualifier: string): number {
  let score = 0;
  for (const word of qualifier.split('-').filter((each) => each !== 'base')) {
    if (word === 'dark' || word === 'light') {
      if (dark.get() !== (word === 'dark')) return -1;
      score += 1;
    } else if (/^[a-z]{2}(_[A-Za-z]+)*$/.test(word)) {
      const folder = new Intl.Locale(word.replaceAll('_', '-'));
      const device = new Intl.Locale(locale.get());
      if (folder.language !== device.language || folder.maximize().script !== device.script) return -1;
      score += folder.region === device.region ? 4 : 2;
    } else {
      lacks(`the resource qualifier ${word}`);
    }
  }
  return score;
}

export function resolve(value: Value): string | number {
  if (typeof value !== 'object') return value;
  const [name, ...args] = value.params;
  if (value.raw) return `/rawfile/${name}`;
  const [best] = Object.entries(manifest.resources[name.slice('app.'.length)])
    .map(([qualifier, found]) => ({ score: suitability(qualifier), found }))
    .filter(({ score }) => score >= 0)
    .toSorted((a, b) => b.score - a.score);
  if (!best) throw new Error(`The resource ${name} has no value for this device`);
  if (typeof best.found !== 'string') return best.found as number;
  const reference = /^\$(\w+):(\w+)$/.exec(best.found);
  if (reference) return resolve($r(`app.${reference[1]}.${reference[2]}`));
  return best.found.replace(/%[sdf]/g, (mark) => (args.length > 0 ? String(args.shift()) : mark));
}

export function text(value: Value | undefined | null): string {
  return value === undefined || value === null ? '' : String(resolve(value));
}

/** The text that a config file's `$string:name` stands for. */
export function configText(reference: string): string {
  return text($r(reference.replace('$string:', 'app.string.')));
}

/** ArkUI puts alpha first (`#AARRGGBB`), and CSS last. */
export function color(value: Value): string {
  const found = resolve(value);
  if (typeof found === 'number') return color(`#${(found >>> 0).toString(16).padStart(found >>> 24 ? 8 : 6, '0')}`);
  if (/^#([\da-f]{3}|[\da-f]{6})$/i.test(found) || /^rgba?\([\d\s.,e-]+\)$/.test(found)) return found;
  if (/^#([\da-f]{4}|[\da-f]{8})$/i.test(found))
    return found.replace(found.length === 5 ? /#(.)(.*)/ : /#(..)(.*)/, '#$2$1');
  if (/^(white|black|blue|brown|gray|grey|green|orange|pink|red|yellow|transparent)$/i.test(found)) return found;
  throw new Error(`"${found}" is not a colour`);
}

/** In vp; a percentage is of `whole`. */
export function length(value: Value, whole?: number): number {
  const found = resolve(value);
  if (typeof found === 'number') return found;
  const [, amount, unit] = /^(-?[\d.]+(?:e-?\d+)?)(vp|fp|px|%)?$/.exec(found) ?? lacks(`the length "${found}"`);
  if (unit === '%') return (Number(amount) / 100) * (whole ?? lacks('a percentage in this place'));
  return unit === 'px' ? Number(amount) / density.peek() : Number(amount);
}

export function pixels(value: Value): string {
  return typeof value === 'string' && value.endsWith('%') ? value : `${length(value)}px`;
}

export function isResource(value: unknown): value is Resource {
  return typeof value === 'object' && value !== null && 'params' in value;
}
