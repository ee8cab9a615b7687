// The built-in components. One row each.
import { boxed, css } from './attributes.ts';
import { Canvas } from './canvas.ts';
import { Button, PasteButton, TextArea, TextInput, Toggle } from './controls.ts';
import { density } from './device.ts';
import { Image } from './image.ts';
import { arrangeStack, type Axis, both, type Constraint, measureStack, room, type Size } from './layout.ts';
import { arrangeLinear, measureLinear } from './linear.ts';
import { color, length, type Value } from './resources.ts';
import { Scroll } from './scroll.ts';
import { choose, lacks, only } from './strict.ts';
import { arrangeLabel, measureLabel, PARAGRAPH, setLabel } from './text.ts';
import type { Component, Widget } from './widget.ts';

interface FlexOptions {
  direction: string;
  wrap: string;
  justifyContent: string;
  alignItems: string;
  space: { main?: { value: number }; cross?: { value: number } };
}

function linear(axis: Axis): Component {
  return {
    children: Infinity,
    update: (widget, options?: { space: Value }) => {
      widget.box.axis = axis;
      widget.box.space = [length(only(widget.name, options, 'space').space ?? 0), 0];
    },
    attributes: { alignItems: boxed('alignItems'), justifyContent: boxed('justify') },
    measure: measureLinear,
    arrange: arrangeLinear,
  };
}

/** As long as there is room for, and as thick as its stroke. */
function measureBar(widget: Widget, constraint: Constraint): Size {
  return both((axis) => (axis === (widget.box.axis ?? 0) ? room(constraint, axis) : widget.box.thickness!));
}

function arrangeBar({ box, content }: Widget, size: Size): void {
  const [dimension, margin, extent] = box.axis ? ['width', 'margin-left', size[0]] : ['height', 'margin-top', size[1]];
  content!.style.setProperty(dimension, `${box.thickness}px`);
  content!.style.setProperty(margin, `${(extent - box.thickness!) / 2}px`);
}

export const COMPONENTS: Record<string, Component> = {
  Row: linear(0),
  Column: linear(1),
  Flex: {
    ...linear(0),
    attributes: {},
    update: (widget, options?: FlexOptions) => {
      const flex = only('Flex', options, 'direction', 'wrap', 'justifyContent', 'alignItems', 'space');
      widget.box.axis = choose<Axis>('the FlexDirection', { Row: 0, Column: 1 }, flex.direction ?? 'Row');
      widget.box.wrap = choose('the FlexWrap', { NoWrap: false, Wrap: true }, flex.wrap ?? 'NoWrap');
      widget.box.justify = flex.justifyContent;
      widget.box.alignItems = flex.alignItems ?? 'Start';
      widget.box.space = [flex.space?.main?.value ?? 0, flex.space?.cross?.value ?? 0];
    },
  },
  Stack: {
    children: Infinity,
    update: (widget, options?: { alignContent: string }) =>
      (widget.box.align = only('Stack', options, 'alignContent').alignContent),
    attributes: { alignContent: boxed('align') },
    measure: measureStack,
    arrange: arrangeStack,
  },
  Scroll,
  Blank: {
    update: (widget, min: Value = 0) => {
      widget.box.grow = 1;
      widget.box.thickness = length(min);
    },
    attributes: { color: css('background-color', color) },
    measure: (widget) => both((axis) => (axis === widget.container?.box.axis ? widget.box.thickness! : 0)),
  },
  Divider: {
    create: (widget) => widget.addContent('div', 'divider'),
    update: (widget) => (widget.box.thickness = 1 / density.peek()),
    attributes: {
      color: css('--color', color),
      strokeWidth: (widget, width: Value) => (widget.box.thickness = length(width)),
      vertical: (widget, vertical: boolean) => (widget.box.axis = vertical ? 1 : 0),
    },
    measure: measureBar,
    arrange: arrangeBar,
  },
  Text: {
    update: (widget, words?: Value) => {
      if (typeof words === 'number') throw new TypeError('Text shows nothing for a number');
      setLabel(widget, words);
    },
    attributes: PARAGRAPH,
    measure: measureLabel,
    arrange: arrangeLabel,
  },
  Image,
  Canvas,
  Progress: {
    create: (widget) => widget.addContent('div', 'progress'),
    update: (widget, options: { value: number; total: number; type: string }) => {
      const { value = 0, total = 100, type = 'Linear' } = only('Progress', options, 'value', 'total', 'type');
      if (type !== 'Linear') lacks(`the ProgressType ${type}`);
      Object.assign(widget.element, { role: 'progressbar', ariaValueNow: value, ariaValueMax: total });
      widget.style.setProperty('--done', `${(100 * value) / (total > 0 ? total : 100)}%`);
      widget.box.thickness = 4;
    },
    attributes: {
      color: css('--color', color),
      backgroundColor: css('--track', color),
      style: (widget, options: { strokeWidth: Value; enableSmoothEffect: boolean }) =>
        (widget.box.thickness = length(only('style', options, 'strokeWidth', 'enableSmoothEffect').strokeWidth ?? 4)),
    },
    measure: measureBar,
    arrange: arrangeBar,
  },
  LoadingProgress: {
    create: (widget) => widget.addContent('div', 'spinner'),
    update: (widget) => (widget.element.role = 'progressbar'),
    attributes: { color: css('--color', color) },
    measure: (_, constraint) => both(() => Math.min(room(constraint, 0), room(constraint, 1))),
  },
  Button,
  PasteButton,
  Toggle,
  TextInput,
  TextArea,
};
