// Finds what is wrong with the layout on screen. A Canvas is one box: what it draws is not looked at.
import { NAVIGATION_BAR, STATUS_BAR } from './device.ts';
import { isClickable } from './touch.ts';
import { Widget } from './widget.ts';

const MIN_TARGET = 40;
/** Rounding is not a fault. */
const TOLERANCE = 1;

interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

function describe({ element, name }: Widget): string {
  const words = (element.ariaLabel ?? element.innerText).replace(/\s+/g, ' ').slice(0, 30);
  return element.id ? `#${element.id}` : `${name} "${words}" in #${element.closest('[id]')!.id}`;
}

function boundsOf({ element }: Widget): DOMRect {
  return element.getBoundingClientRect();
}

function intersection(a: Bounds, b: Bounds): Bounds {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return { left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
}

function isEmpty({ left, top, right, bottom }: Bounds): boolean {
  return right - left <= TOLERANCE || bottom - top <= TOLERANCE;
}

function isTarget(widget: Widget): boolean {
  return (
    (isClickable(widget) && widget.element.role !== 'none') ||
    (widget.name.startsWith('Text') && widget.name !== 'Text')
  );
}

function showsSomething(widget: Widget): boolean {
  if (widget.content?.matches('.label')) return widget.content.textContent !== '';
  return widget.content !== undefined && widget.name !== 'Divider';
}

/** Whether `widget` sticks out of a container, other than along a Scroll or on purpose by `position` or `offset`. */
function overflow(widget: Widget): string | undefined {
  const { container, box, style } = widget;
  if (!container || box.position || box.offset || style.transform) return undefined;
  const [own, around] = [boundsOf(widget), boundsOf(container)];
  const excess = [
    Math.max(around.left - own.left, own.right - around.right),
    Math.max(around.top - own.top, own.bottom - around.bottom),
  ].filter((_, axis) => container.name !== 'Scroll' || axis !== container.box.axis);
  const worst = Math.max(...excess);
  return worst > TOLERANCE ? `sticks ${Math.round(worst)} vp out of its ${container.name}` : undefined;
}

/** A word of a Latin script that has been split over two lines for want of room. */
function brokenWord(label: HTMLElement): string | undefined {
  const range = new Range();
  for (const { 0: word, index } of label.textContent!.matchAll(/(?<![\w-])[A-Za-z][a-z]{2,19}(?![\w-])/g)) {
    range.setStart(label.firstChild!, index);
    range.setEnd(label.firstChild!, index + word.length);
    if (range.getClientRects().length > 1) return word;
  }
  return undefined;
}

function cutText({ content, element }: Widget): string | undefined {
  if (!content?.matches('.label')) return undefined;
  if (element.hasAttribute('data-cut')) return 'has its text cut off';
  const word = brokenWord(content);
  if (word) return `breaks the word "${word}"`;
  return content.offsetHeight > element.offsetHeight + TOLERANCE ? 'has text taller than itself' : undefined;
}

/** Content may scroll under a bar, so long as it can be scrolled out again. */
function underBar(widget: Widget): string | undefined {
  const { top, bottom } = boundsOf(widget);
  let [up, down] = [0, 0];
  for (const { element } of Widget.chain(widget.element).filter(({ name }) => name === 'Scroll')) {
    down += element.scrollTop;
    up += element.scrollHeight - element.clientHeight - element.scrollTop;
  }
  if (top + down < STATUS_BAR - TOLERANCE) return 'is under the status bar';
  return bottom - up > innerHeight - NAVIGATION_BAR + TOLERANCE ? 'is under the navigation bar' : undefined;
}

function targetFault(widget: Widget): string | undefined {
  const { element, margin, name } = widget;
  // A switch takes touches in its margin too.
  const [width, height] = widget.size.map(
    (side, axis) => side + (name === 'Toggle' ? margin[1 - axis] + margin[3 - axis] : 0),
  );
  const inLargerTarget = Widget.chain(element.parentElement).some(isTarget);
  if (Math.min(width, height) < MIN_TARGET - 0.5 && !inLargerTarget)
    return `is ${Math.round(width)}×${Math.round(height)} vp, too small to tap`;
  const labelled =
    element.innerText.trim() || element.ariaLabel || element.querySelector('[aria-label], [placeholder]');
  return labelled || inLargerTarget ? undefined : 'has no label for a screen reader';
}

/** The part of a widget that the Scrolls round it let through. */
function visiblePart(widget: Widget): Bounds {
  const scrolls = Widget.chain(widget.element).filter(({ name }) => name === 'Scroll');
  return scrolls.map<Bounds>(boundsOf).reduce(intersection, boundsOf(widget));
}

/** Whether something opaque or a scrim lies between the two, as with a dialog over a screen. */
function isLayered(lower: Widget, upper: Widget): boolean {
  return Widget.chain(upper.element.parentElement).some(
    ({ element, style }) => !element.contains(lower.element) && Boolean(style.backgroundColor || style.backgroundImage),
  );
}

export function audit(): string[] {
  const widgets = [...document.querySelectorAll('.node')]
    .filter((element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .filter((element) => !element.closest('[inert]'))
    .map((element) => Widget.chain(element)[0]);
  const faults = widgets.flatMap((widget) =>
    [
      overflow(widget),
      cutText(widget),
      showsSomething(widget) && underBar(widget),
      isTarget(widget) && targetFault(widget),
    ]
      .filter(Boolean)
      .map((fault) => `${describe(widget)} ${fault}`),
  );
  const leaves = widgets.filter(showsSomething).map((widget) => ({ widget, bounds: visiblePart(widget) }));
  for (const [index, { widget: lower, bounds }] of leaves.entries()) {
    for (const { widget: upper, bounds: other } of leaves.slice(index + 1)) {
      if (isEmpty(intersection(bounds, other)) || lower.name === 'Image' || isLayered(lower, upper)) continue;
      faults.push(`${describe(upper)} overlaps ${describe(lower)}`);
    }
  }
  return [...new Set(faults)];
}
