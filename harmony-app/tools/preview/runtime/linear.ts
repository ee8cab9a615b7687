// The layout of Row, Column and Flex.
import { type Axis, both, type Constraint, flow, forChildren, measure, moveTo, outer, room } from './layout.ts';
import type { Optional, Size } from './layout.ts';
import { choose } from './strict.ts';
import type { Widget } from './widget.ts';

const CROSS_SHARES: Record<string, number> = { Start: 0, Top: 0, Stretch: 0, Center: 0.5, End: 1, Bottom: 1 };

/** Where the first of `count` children starts and what is added between them, given the free room. */
const JUSTIFICATIONS: Record<string, (free: number, count: number) => Size> = {
  Start: () => [0, 0],
  Center: (free) => [free / 2, 0],
  End: (free) => [free, 0],
  SpaceBetween: (free, count) => [0, count > 1 ? free / (count - 1) : 0],
  SpaceAround: (free, count) => [free / count / 2, free / count],
  SpaceEvenly: (free, count) => [free / (count + 1), free / (count + 1)],
};

function sum(items: Widget[], each: (item: Widget) => number): number {
  return items.reduce((total, item) => total + each(item), 0);
}

/** A container's directions, and the sums that both passes need. */
class Lines {
  readonly main: Axis;
  readonly cross: Axis;
  readonly gap: number;
  readonly lineGap: number;
  private readonly widget: Widget;

  constructor(widget: Widget) {
    const { axis = 0, space = [0, 0], justify = 'Start' } = widget.box;
    this.widget = widget;
    this.main = axis;
    this.cross = axis === 0 ? 1 : 0;
    this.gap = justify.startsWith('Space') && widget.name !== 'Flex' ? 0 : space[0];
    this.lineGap = space[1];
  }

  pair<T>(main: T, cross: T): [T, T] {
    return this.main === 0 ? [main, cross] : [cross, main];
  }

  length(items: Widget[]): number {
    return sum(items, (item) => outer(item, this.main)) + this.gap * Math.max(0, items.length - 1);
  }

  thickness(items: Widget[]): number {
    return Math.max(0, ...items.map((item) => outer(item, this.cross)));
  }

  alignment(item: Widget): string {
    const { alignSelf = 'Auto' } = item.box;
    return alignSelf === 'Auto' ? (this.widget.box.alignItems ?? 'Center') : alignSelf;
  }

  split(available: number): Widget[][] {
    const items = flow(this.widget);
    if (!this.widget.box.wrap) return [items];
    const lines: Widget[][] = [];
    for (const item of items) {
      const line = lines.at(-1);
      if (line && this.length([...line, item]) <= available + 0.01) line.push(item);
      else lines.push([item]);
    }
    return lines;
  }
}

export function measureLinear(widget: Widget, constraint: Constraint): Size {
  const lines = new Lines(widget);
  const { main, cross } = lines;
  const { wrap } = widget.box;
  const isFlex = widget.name === 'Flex';
  const items = flow(widget);
  const offered = forChildren(constraint);
  const available = room(constraint, main);
  const bounded = Number.isFinite(offered.max[main]);
  const imposed = new Map<Widget, Optional>();
  const impose = (item: Widget, axis: Axis, size: number): void => {
    const exact = both((each) => (each === axis ? Math.max(0, size) : imposed.get(item)?.[each]));
    imposed.set(item, exact);
    measure(item, { ...offered, exact });
  };

  // Each child is offered the whole of the container, however much its siblings have taken.
  const weighted = wrap ? [] : items.filter((item) => item.box.weight);
  const plain = items.filter((item) => !weighted.includes(item));
  for (const item of plain) measure(item, offered);
  const fills = weighted.length > 0 || (bounded && isFlex) || constraint.exact[main] !== undefined;
  if (weighted.length > 0) {
    const free = available - sum(plain, (item) => outer(item, main)) - lines.gap * (items.length - 1);
    const total = sum(weighted, (item) => item.box.weight!);
    for (const item of weighted) impose(item, main, (free * item.box.weight!) / total);
  } else if (fills) {
    for (const line of lines.split(available)) {
      const free = available - lines.length(line);
      const factor = (item: Widget): number =>
        free > 0 ? (item.box.grow ?? 0) : (item.box.shrink ?? Number(isFlex && !wrap)) * outer(item, main);
      const total = sum(line, factor);
      for (const item of line.filter(factor)) impose(item, main, outer(item, main) + (free * factor(item)) / total);
    }
  }

  const split = lines.split(available);
  let thickness = lines.lineGap * Math.max(0, split.length - 1);
  for (const line of split) {
    const own = (wrap ? undefined : constraint.exact[cross]) ?? lines.thickness(line);
    for (const item of line) if (lines.alignment(item) === 'Stretch') impose(item, cross, own);
    thickness += own;
  }
  return lines.pair(fills ? available : lines.length(items), thickness);
}

export function arrangeLinear(widget: Widget, size: Size): void {
  const lines = new Lines(widget);
  const { main, cross } = lines;
  const justify = choose('the FlexAlign', JUSTIFICATIONS, widget.box.justify ?? 'Start');
  let top = 0;
  for (const line of lines.split(size[main])) {
    const thickness = widget.box.wrap ? lines.thickness(line) : size[cross];
    const [start, extra] = justify(Math.max(0, size[main] - lines.length(line)), line.length);
    let along = start;
    for (const item of line) {
      const share = choose('the alignment', CROSS_SHARES, lines.alignment(item));
      moveTo(item, lines.pair(along, top + (thickness - outer(item, cross)) * share));
      along += outer(item, main) + lines.gap + extra;
    }
    top += thickness + lines.lineGap;
  }
}
