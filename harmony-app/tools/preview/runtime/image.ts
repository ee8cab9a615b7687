// Image. `fillColor` repaints an SVG's fills and leaves its strokes alone.
import { withoutEffect } from './attributes.ts';
import { fetchText } from './host.ts';
import { room } from './layout.ts';
import { color, isResource, resolve, type Value } from './resources.ts';
import { choose, lacks } from './strict.ts';
import type { Component, Widget } from './widget.ts';

const FITS: Record<string, string> = { Contain: 'contain', Cover: 'cover', Fill: 'fill', ScaleDown: 'scale-down' };
const repainted = new Map<string, string>();

function repaint(address: string, fill: string): string {
  const key = `${address} ${fill}`;
  if (!repainted.has(key)) {
    const svg = new DOMParser().parseFromString(fetchText(address), 'image/svg+xml');
    for (const shape of svg.querySelectorAll<SVGElement>('path, rect, circle, ellipse, polygon, polyline')) {
      if (shape.closest('[fill]')?.getAttribute('fill') !== 'none') shape.style.fill = fill;
    }
    repainted.set(key, `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`);
  }
  return repainted.get(key)!;
}

function show({ content, element }: Widget): void {
  const { source, fill } = element.dataset;
  const address = fill && source!.endsWith('.svg') ? repaint(source!, fill) : source!;
  if (content!.getAttribute('src') !== address) content!.setAttribute('src', address);
}

export const Image: Component = {
  create: (widget) => {
    widget.addContent('img');
    Object.assign(widget.content!, { alt: '', draggable: false });
  },
  update: (widget, source: Value) => {
    if (!isResource(source)) lacks('an Image that is not from $r or $rawfile');
    widget.element.dataset.source = String(resolve(source));
    widget.content!.style.objectFit = 'cover';
  },
  attributes: {
    fillColor: (widget, fill: Value) => (widget.element.dataset.fill = color(fill)),
    objectFit: (widget, fit: string) => (widget.content!.style.objectFit = choose('the ImageFit', FITS, fit)),
    ...withoutEffect('interpolation', 'syncLoad'),
  },
  measure: (_, constraint) => {
    if (constraint.exact.includes(undefined)) lacks('an Image without both a width and a height');
    return [room(constraint, 0), room(constraint, 1)];
  },
  arrange: show,
};
