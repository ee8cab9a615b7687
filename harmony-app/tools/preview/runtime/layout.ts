// ArkUI's layout, which CSS does not match: constraints go down, sizes come up, and nothing shrinks to fit.
import { afterLayout } from './frame.ts';
import { length, type Value } from './resources.ts';
import { choose } from './strict.ts';
import type { Widget } from './widget.ts';

/** Horizontal, vertical. */
export type Size = [number, number];
export type Optional = [number | undefined, number | undefined];
export const AXES = [0, 1] as const;
export type Axis = (typeof AXES)[number];

export interface Constraint {
  min: Size;
  max: Size;
  /** What a percentage is of: the nearest ancestor whose size is settled. */
  percent: Size;
  /** The size, where it is already decided. */
  exact: Optional;
}

/** What the attributes say about layout. */
export interface Box {
  size?: (Value | undefined)[];
  min?: (Value | undefined)[];
  max?: (Value | undefined)[];
  margin?: Value[];
  padding?: Value[];
  border?: number[];
  position?: Value[];
  offset?: Value[];
  aspectRatio?: number;
  weight?: number;
  grow?: number;
  shrink?: number;
  gone?: boolean;
  align?: string;
  alignSelf?: string;
  alignItems?: string;
  justify?: string;
  axis?: Axis;
  space?: Size;
  wrap?: boolean;
  thickness?: number;
  fontRange?: Optional;
}

const NONE = [0, 0, 0, 0];
const ALIGNMENTS: Record<string, Size> = {
  TopStart: [0, 0],
  Top: [0.5, 0],
  TopEnd: [1, 0],
  Start: [0, 0.5],
  Center: [0.5, 0.5],
  End: [1, 0.5],
  BottomStart: [0, 1],
  Bottom: [0.5, 1],
  BottomEnd: [1, 1],
};

export function both<T>(each: (axis: Axis) => T): [T, T] {
  return [each(0), each(1)];
}

function across(edges: number[], axis: Axis): number {
  return axis === 0 ? edges[1] + edges[3] : edges[0] + edges[2];
}

function leading(edges: number[], axis: Axis): number {
  return axis === 0 ? edges[3] : edges[0];
}

/** The size with the margins. */
export function outer(widget: Widget, axis: Axis): number {
  return widget.size[axis] + across(widget.margin, axis);
}

/** The children that take up room. */
export function flow(widget: Widget): Widget[] {
  return widget.items.filter(({ box }) => !box.gone && !box.position);
}

export function moveTo(widget: Widget, corner: Size): void {
  widget.position = both((axis) => corner[axis] + leading(widget.margin, axis));
}

export function alignment(name: string = 'Center'): Size {
  return choose('the alignment', ALIGNMENTS, name);
}

/** What a container with this content constraint allows each child. */
export function forChildren({ max, percent, exact }: Constraint): Constraint {
  return {
    min: [0, 0],
    max: both((axis) => exact[axis] ?? max[axis]),
    percent: both((axis) => exact[axis] ?? percent[axis]),
    exact: [undefined, undefined],
  };
}

/** All the room there is, for a component that takes it. */
export function room({ max, percent, exact }: Constraint, axis: Axis): number {
  return exact[axis] ?? (Number.isFinite(max[axis]) ? max[axis] : percent[axis]);
}

function ownConstraint({ box, margin }: Widget, given: Constraint): Constraint {
  const lessMargin = (size: number, axis: Axis): number => Math.max(0, size - across(margin, axis));
  const percent = both((axis) => lessMargin(given.percent[axis], axis));
  const own = (values: Box['size'], axis: Axis): number | undefined => {
    const value = values?.[axis];
    const found = value === undefined || value === 'auto' ? -1 : length(value, percent[axis]);
    return found >= 0 ? found : undefined;
  };
  const min = both((axis) => own(box.min, axis) ?? 0);
  const max = both((axis) =>
    Math.max(min[axis], Math.min(lessMargin(given.max[axis], axis), own(box.max, axis) ?? Infinity)),
  );
  const exact = both((axis) => {
    const imposed = given.exact[axis];
    const size = imposed === undefined ? own(box.size, axis) : lessMargin(imposed, axis);
    return size === undefined ? undefined : Math.max(min[axis], Math.min(size, own(box.max, axis) ?? Infinity));
  });
  const ratio = box.aspectRatio;
  if (ratio) {
    max[1] = Math.min(max[1], max[0] / ratio);
    if (exact[0] !== undefined) exact[1] = Math.min(exact[0] / ratio, max[1]);
    else if (exact[1] !== undefined) exact[1] = Math.min(exact[1], max[0] / ratio);
    if (exact[1] !== undefined) exact[0] = exact[1] * ratio;
  }
  return { min, max, exact, percent };
}

export function measure(widget: Widget, given: Constraint): void {
  const { box } = widget;
  const edges = (values: Value[] = NONE): number[] => values.map((value) => length(value, given.percent[0]));
  widget.margin = edges(box.margin);
  widget.inset = edges(box.padding).map((padding, side) => padding + (box.border?.[side] ?? 0));
  const own = ownConstraint(widget, given);
  const inner = (size: number, axis: Axis): number => Math.max(0, size - across(widget.inset, axis));
  const constraint: Constraint = {
    min: both((axis) => inner(own.min[axis], axis)),
    max: both((axis) => inner(own.max[axis], axis)),
    percent: both((axis) => inner(own.percent[axis], axis)),
    exact: both((axis) => own.exact[axis] && inner(own.exact[axis], axis)),
  };
  const content = widget.component.measure(widget, constraint);
  widget.size = both((axis) => {
    const wanted = content[axis] + across(widget.inset, axis);
    return own.exact[axis] ?? Math.max(own.min[axis], Math.min(wanted, own.max[axis]));
  });
  if (box.aspectRatio) widget.size[1] = widget.size[0] / box.aspectRatio;
  for (const item of widget.items) {
    if (item.box.position && !item.box.gone) measure(item, forChildren(constraint));
  }
}

/** Measures children that lie on top of each other. */
export function measureStack(widget: Widget, constraint: Constraint): Size {
  const items = flow(widget);
  for (const item of items) measure(item, forChildren(constraint));
  return both((axis) => Math.max(0, ...items.map((item) => outer(item, axis))));
}

export function arrangeStack(widget: Widget, size: Size): void {
  const share = alignment(widget.box.align);
  for (const item of flow(widget))
    moveTo(
      item,
      both((axis) => (size[axis] - outer(item, axis)) * share[axis]),
    );
}

export function setBounds({ style }: HTMLElement, corner: Size, size: Size): void {
  [style.left, style.top, style.width, style.height] = [...corner, ...size].map((value) => `${value}px`);
}

/** Puts a measured widget and everything in it on screen. `origin` is its parent's content corner. */
export function draw(widget: Widget, origin: Size, parentSize: Size): void {
  const { box, inset, element } = widget;
  element.hidden = Boolean(box.gone);
  if (box.gone) return;
  if (box.position)
    moveTo(
      widget,
      both((axis) => length(box.position![axis], parentSize[axis])),
    );
  const corner = both(
    (axis) => origin[axis] + widget.position[axis] + length(box.offset?.[axis] ?? 0, parentSize[axis]),
  );
  const innerCorner = both((axis) => leading(inset, axis) - leading(box.border ?? NONE, axis));
  const innerSize = both((axis) => Math.max(0, widget.size[axis] - across(inset, axis)));
  const geometry = [corner, widget.size, inset].join();
  if (geometry !== widget.drawn) {
    widget.drawn = geometry;
    setBounds(element, corner, widget.size);
    if (widget.content) setBounds(widget.content, innerCorner, innerSize);
  }
  widget.component.arrange?.(widget, innerSize);
  for (const item of widget.items) draw(item, innerCorner, innerSize);
  if (widget.handlers.onAreaChange || widget.handlers.onSizeChange) afterLayout(() => reportArea(widget, corner));
}

export function areaOf(rectangle: DOMRect, [x, y]: Size): object {
  const { width, height } = rectangle;
  return { width, height, position: { x, y }, globalPosition: { x: rectangle.x, y: rectangle.y } };
}

function reportArea(widget: Widget, corner: Size): void {
  const { x, y } = widget.element.getBoundingClientRect();
  const before = widget.area ?? new DOMRect();
  const now = (widget.area = new DOMRect(x, y, ...widget.size));
  const resized = now.width !== before.width || now.height !== before.height;
  const areas = [areaOf(before, corner), areaOf(now, corner)];
  if (resized) widget.handlers.onSizeChange?.(...areas);
  if (resized || x !== before.x || y !== before.y) widget.handlers.onAreaChange?.(...areas);
}
