// The attributes that every component takes. One row each; an `undefined` argument leaves the default.
import { bind } from './gestures.ts';
import type { Box } from './layout.ts';
import { color, isResource, length, pixels, text, type Value } from './resources.ts';
import { choose, lacks, only } from './strict.ts';
import { transition } from './transition.ts';
import type { Attribute, Attributes, Widget } from './widget.ts';

type Parts = Record<string, Value | undefined>;

const SIDES = ['top', 'right', 'bottom', 'left'];
const CORNERS = ['topLeft', 'topRight', 'bottomRight', 'bottomLeft'];
const GRADIENT_ANGLES: Record<string, string> = {
  Left: 'to left',
  Top: 'to top',
  Right: 'to right',
  Bottom: 'to bottom',
  LeftTop: 'to left top',
  LeftBottom: 'to left bottom',
  RightTop: 'to right top',
  RightBottom: 'to right bottom',
};

/** One value for all four, or an object that names some of them. */
function four(value: Value | Parts, names: string[], missing: Value = 0): Value[] {
  if (typeof value !== 'object' || isResource(value)) return names.map(() => value);
  const parts = only('this attribute', value, ...names);
  return names.map((name) => parts[name] ?? missing);
}

export function css<T>(property: string, convert: (value: T) => string = String): Attribute {
  return (widget, value: T) => widget.style.setProperty(property, convert(value));
}

export function boxed(key: keyof Box): Attribute {
  return (widget, value) => (widget.box[key] = value);
}

export function handlers(...names: string[]): Attributes {
  return Object.fromEntries(
    names.map((name): [string, Attribute] => [name, (widget, handler) => (widget.handlers[name] = handler)]),
  );
}

/** For attributes whose whole effect is on something that a browser does not have, such as a stylus. */
export function withoutEffect(...names: string[]): Attributes {
  return Object.fromEntries(names.map((name) => [name, () => {}]));
}

/** Text fields carry their own label and focus. */
export function control(widget: Widget): HTMLElement {
  return widget.content?.matches('input, textarea') ? widget.content : widget.element;
}

function aria(name: string): Attribute {
  return (widget, value: Value) => control(widget).setAttribute(`aria-${name}`, text(value));
}

function flag(name: string): Attribute {
  return (widget, value: boolean) => (widget.element.dataset[name] = String(value));
}

function transform<T extends object>(keys: (keyof T)[], convert: (value: Partial<T>) => string): Attribute {
  return (widget, value: T) => (widget.style.transform += ` ${convert(only('a transform', value, ...keys))}`);
}

function colorStops(colors: [Value, number][] = []): string {
  return colors.map(([stop, at]) => `${color(stop)} ${at * 100}%`).join();
}

function point(key: 'position' | 'offset'): Attribute {
  return (widget, value: Parts) => {
    const { x = 0, y = 0 } = only(key, value, 'x', 'y');
    widget.box[key] = [x, y];
  };
}

function setBorderWidth(widget: Widget, value: Value | Parts): void {
  widget.box.border = four(value, SIDES).map((side) => length(side));
  widget.style.borderWidth = widget.box.border.map(pixels).join(' ');
}

/** An attribute whose options each stand for another attribute. */
export function shorthand(rows: Attributes): Attribute {
  return (widget, options: Parts) => {
    for (const [name, value] of Object.entries(options)) {
      if (value !== undefined) choose('the option', rows, name)(widget, value);
    }
  };
}

function dimension(key: 'size' | 'min' | 'max', axis: number): Attribute {
  return (widget, value: Value) => ((widget.box[key] ??= [])[axis] = value);
}

const BORDER: Attributes = {
  width: setBorderWidth,
  color: css('border-color', (value: Value | Parts) => four(value, SIDES, '#000').map(color).join(' ')),
  radius: css('border-radius', (value: Value | Parts) => four(value, CORNERS).map(pixels).join(' ')),
  style: css('border-style', (style: string) => style.toLowerCase()),
};

export const COMMON: Attributes = {
  id: (widget, id: string) => (widget.element.id = id),

  width: dimension('size', 0),
  height: dimension('size', 1),
  size: shorthand({ width: dimension('size', 0), height: dimension('size', 1) }),
  constraintSize: shorthand({
    minWidth: dimension('min', 0),
    minHeight: dimension('min', 1),
    maxWidth: dimension('max', 0),
    maxHeight: dimension('max', 1),
  }),
  padding: (widget, value: Value | Parts) => (widget.box.padding = four(value, SIDES)),
  margin: (widget, value: Value | Parts) => (widget.box.margin = four(value, SIDES)),
  position: point('position'),
  offset: point('offset'),
  aspectRatio: boxed('aspectRatio'),
  layoutWeight: (widget, weight: number | string) => (widget.box.weight = Number(weight)),
  flexGrow: boxed('grow'),
  flexShrink: boxed('shrink'),
  align: boxed('align'),
  alignSelf: boxed('alignSelf'),
  visibility: (widget, visibility: string) => {
    widget.box.gone = visibility === 'None';
    if (visibility === 'Hidden') widget.style.visibility = 'hidden';
  },

  backgroundColor: css('background-color', color),
  opacity: css('opacity'),
  zIndex: css('z-index'),
  clip: css('overflow', (clips: unknown) =>
    typeof clips === 'boolean' ? (clips ? 'clip' : '') : lacks('clip shapes'),
  ),
  border: shorthand(BORDER),
  borderWidth: BORDER.width,
  borderColor: BORDER.color,
  borderRadius: BORDER.radius,
  borderStyle: BORDER.style,
  linearGradient: css(
    'background-image',
    (options: { angle?: number; direction?: string; colors: [Value, number][] }) => {
      const { angle, direction = 'Bottom', colors } = only('linearGradient', options, 'angle', 'direction', 'colors');
      const way = angle === undefined ? choose('the direction', GRADIENT_ANGLES, direction) : `${angle}deg`;
      return `linear-gradient(${way}, ${colorStops(colors)})`;
    },
  ),
  // A shadow's numbers are in px.
  shadow: css('box-shadow', (options: Parts) => {
    const {
      radius,
      offsetX,
      offsetY,
      color: shade = '#000',
    } = only('shadow', options, 'radius', 'color', 'offsetX', 'offsetY');
    return `${[offsetX, offsetY, radius].map((value) => pixels(`${value ?? 0}px`)).join(' ')} ${color(shade)}`;
  }),
  scale: transform<Record<string, number>>(['x', 'y'], ({ x = 1, y = 1 }) => `scale(${x}, ${y})`),
  rotate: transform<{ angle: number }>(['angle'], ({ angle = 0 }) => `rotate(${angle}deg)`),
  translate: transform<Parts>(['x', 'y'], ({ x = 0, y = 0 }) => `translate(${pixels(x)}, ${pixels(y)})`),
  animation: css('transition', (options: { duration: number; curve: string }) => {
    const { duration = 1000 } = only('animation', options, 'duration', 'curve');
    return ['opacity', 'transform', 'background-color'].map((property) => `${property} ${duration}ms`).join();
  }),
  transition,

  ...handlers('onHover', 'onMouse'),
  ...handlers('onTouch', 'onKeyEvent', 'onAreaChange', 'onSizeChange', 'onAppear', 'onDisAppear'),
  onClick: (widget, handler: () => void) => {
    widget.handlers.onClick = handler;
    widget.element.role ??= 'button';
  },
  gesture: bind('normal'),
  priorityGesture: bind('priority'),
  parallelGesture: bind('parallel'),
  hitTestBehavior: css('pointer-events', (mode: string) =>
    choose('the HitTestMode', { Default: '', Block: '', None: 'none', Transparent: 'none' }, mode),
  ),
  enabled: (widget, enabled: boolean) => (widget.element.ariaDisabled = enabled ? null : 'true'),
  focusable: flag('focusable'),
  defaultFocus: flag('defaultFocus'),
  focusOnTouch: flag('focusOnTouch'),

  accessibilityText: aria('label'),
  accessibilityDescription: aria('description'),
  accessibilitySelected: aria('selected'),
  accessibilityChecked: aria('checked'),
  accessibilityGroup: flag('accessibilityGroup'),
  accessibilityLevel: (widget, level: string) => {
    if (level === 'no-hide-descendants') widget.element.ariaHidden = 'true';
    else if (level === 'no') widget.element.role = 'none';
  },
  hoverEffect: flag('hoverEffect'),
  ...withoutEffect('draggable', 'clickEffect'),
};
