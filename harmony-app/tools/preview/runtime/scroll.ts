// Scroll, which centres content that is shorter than itself unless `align` says otherwise.
import { withoutEffect } from './attributes.ts';
import { afterLayout } from './frame.ts';
import { PanGesture } from './gestures.ts';
import { alignment, type Axis, both, flow, forChildren, measure, moveTo, outer } from './layout.ts';
import { length, type Value } from './resources.ts';
import { choose, strict } from './strict.ts';
import type { Component, Widget } from './widget.ts';

export class Scroller {
  element: HTMLElement | undefined = undefined;

  constructor() {
    return strict('Scroller', this);
  }

  scrollTo({ xOffset, yOffset }: Record<string, Value>): void {
    afterLayout(() => this.element?.scrollTo(length(xOffset), length(yOffset)));
  }

  scrollEdge(edge: string): void {
    const offset = choose('the Edge', { Top: 0, Start: 0, Bottom: 1e7, End: 1e7 }, edge);
    this.scrollTo({ xOffset: offset, yOffset: offset });
  }

  currentOffset(): object {
    return { xOffset: this.element?.scrollLeft, yOffset: this.element?.scrollTop };
  }
}

function setDirection(widget: Widget, direction: string): void {
  const axis = choose<Axis>('the ScrollDirection', { Horizontal: 0, Vertical: 1 }, direction);
  const offset = axis === 0 ? 'scrollLeft' : 'scrollTop';
  let start = 0;
  const drag = PanGesture({ direction })
    .onActionStart(() => (start = widget.element[offset]))
    .onActionUpdate((event) => (widget.element[offset] = start - (axis === 0 ? event.offsetX : event.offsetY)));
  widget.box.axis = axis;
  widget.style.overflow = axis === 0 ? 'auto hidden' : 'hidden auto';
  widget.gestures = [drag];
}

export const Scroll: Component = {
  children: 1,
  update: (widget, scroller?: Scroller) => {
    if (scroller) scroller.element = widget.element;
    setDirection(widget, 'Vertical');
  },
  attributes: {
    scrollable: setDirection,
    ...withoutEffect('scrollBar', 'scrollBarColor', 'scrollBarWidth', 'edgeEffect'),
  },
  measure: (widget, constraint) => {
    const [item] = flow(widget);
    if (!item) return [0, 0];
    const offered = forChildren(constraint);
    offered.max[widget.box.axis!] = Infinity;
    measure(item, offered);
    return both((axis) => outer(item, axis));
  },
  arrange: (widget, size) => {
    const share = alignment(widget.box.align);
    for (const item of flow(widget)) {
      moveTo(
        item,
        both((axis) => Math.max(0, size[axis] - outer(item, axis)) * share[axis]),
      );
    }
  },
};
