// The strokes that drawings are made of. A cell is 100 units wide, and light falls from straight above,
// so that a drawing can be mirrored.
import { INK, light, shade } from './palette.ts';

/** A piece of a drawing, as SVG. */
export interface Part {
  /** Its share of the one heavy outline that runs around the whole drawing. */
  outline: string;
  body: string;
}

/** `false` stands for a part that this pose lacks. */
export type Parts = Part | false | Parts[];

const SEAM = 1.3;
let lastId = 0;

export function join(...parts: Parts[]): Part {
  const all = parts.flatMap((part) => (Array.isArray(part) ? [join(...part)] : part === false ? [] : [part]));
  return { outline: all.map((part) => part.outline).join(''), body: all.map((part) => part.body).join('') };
}

/** Draws the one heavy outline around parts. Without it they have only their thin seams. */
export function outlined(drawing: Parts, width = 3.4): Part {
  const { outline, body } = join(drawing);
  const widened = outline.replace(/width="([\d.]+)"/g, (_, own: string) => `width="${Number(own) + 2 * width}"`);
  return { outline: '', body: `<g fill="${INK}" stroke="${INK}">${widened}</g>${body}` };
}

export const svg = (drawing: Parts): string =>
  `<g stroke-linejoin="round" stroke-linecap="round">${join(drawing).body}</g>`;

export function ellipse(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

export function rectangle(x: number, y: number, width: number, height: number, radius = 0): string {
  const corner = (dx: number, dy: number): string => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`;
}

/** A star, or with many points a burst. */
export function star(x: number, y: number, points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 === 0 ? outer : inner];
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}Z`;
}

/** Parts, cut to a shape. */
export function clipped(path: string, ...parts: Parts[]): Part {
  const id = `c${++lastId}`;
  return {
    outline: '',
    body: `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${join(parts).body}</g>`,
  };
}

/** Once cut to the shape, a band along its top edges, or with a negative depth along its foot. */
export const rim = (color: string, path: string, depth: number): Part => ({
  outline: '',
  body: `<path fill="${color}" fill-rule="evenodd" transform="translate(0 ${depth})" d="M-200 -200H200V200H-200Z${path}"/>`,
});

/** A solid shape: lit along its top, shaded along its foot, with `markings` kept inside it. */
export const solid = (color: string, path: string, ...markings: Parts[]): Part =>
  join(chip(color, path), clipped(path, rim(light(color), path, 2.4), rim(shade(color), path, -4.6), markings));

export const oval = (color: string, x: number, y: number, rx: number, ry = rx, ...markings: Parts[]): Part =>
  solid(color, ellipse(x, y, rx, ry), markings);

/** A small solid shape, too thin to be shaded. */
export function chip(color: string, path: string): Part {
  return {
    outline: `<path stroke-width="0" d="${path}"/>`,
    body: `<path fill="${color}" stroke="${shade(color, 0.85)}" stroke-width="${2 * SEAM}" paint-order="stroke" d="${path}"/>`,
  };
}

/** A leg, a tail, a shaft: a line with a body. */
export function limb(color: string, width: number, path: string): Part {
  const stroke = (tint: string, side: number, shift = 0): string =>
    `<path fill="none" stroke="${tint}" stroke-width="${side}" transform="translate(0 ${shift})" d="${path}"/>`;
  return {
    outline: `<path fill="none" stroke-width="${width}" d="${path}"/>`,
    body:
      stroke(shade(color, 0.85), width + 2 * SEAM) +
      stroke(shade(color), width) +
      stroke(color, width * 0.72, -width * 0.14),
  };
}

/** Flat colour, with no outline. */
export const paint = (color: string, path: string, opacity = 1): Part => ({
  outline: '',
  body: `<path fill="${color}" fill-opacity="${opacity}" d="${path}"/>`,
});

export const dot = (color: string, x: number, y: number, rx: number, ry = rx): Part =>
  paint(color, ellipse(x, y, rx, ry));

export const line = (path: string, width = 2.4, color = INK, opacity = 1): Part => ({
  outline: '',
  body: `<path fill="none" stroke="${color}" stroke-width="${width}" stroke-opacity="${opacity}" d="${path}"/>`,
});

export function glow(color: string, x: number, y: number, radius: number, strength = 0.7): Part {
  const id = `g${++lastId}`;
  const stops = `<stop stop-color="${color}" stop-opacity="${strength}"/><stop offset="1" stop-color="${color}" stop-opacity="0"/>`;
  return {
    outline: '',
    body: `<radialGradient id="${id}">${stops}</radialGradient><circle cx="${x}" cy="${y}" r="${radius}" fill="url(#${id})"/>`,
  };
}

/** Wraps parts in a group with these SVG attributes. */
export function group(attributes: string, ...parts: Parts[]): Part {
  const { outline, body } = join(parts);
  return { outline: `<g ${attributes}>${outline}</g>`, body: `<g ${attributes}>${body}</g>` };
}

export const move = (x: number, y: number, ...parts: Parts[]): Part => group(`transform="translate(${x} ${y})"`, parts);

/** Clockwise, about a point. */
export const turn = (degrees: number, x: number, y: number, ...parts: Parts[]): Part =>
  group(`transform="rotate(${degrees} ${x} ${y})"`, parts);

export const scale = (x: number, y: number, ...parts: Parts[]): Part => group(`transform="scale(${x} ${y})"`, parts);

/** Parts and their mirror image about a vertical line. */
export const pair = (x: number, ...parts: Parts[]): Part => join(move(2 * x, 0, scale(-1, 1, parts)), parts);
