// The components that take input: buttons, switches and text fields.
import { css, handlers, shorthand, withoutEffect } from './attributes.ts';
import { awaited } from './host.ts';
import { clipboard } from './kits/pasteboard.ts';
import { arrangeStack, measureStack, room } from './layout.ts';
import { color, isResource, text, type Value } from './resources.ts';
import { choose, lacks, only, strict } from './strict.ts';
import { arrangeLabel, FONT, measureLabel, measureWords, PARAGRAPH, setLabel, TEXT_ALIGN } from './text.ts';
import type { Attribute, Component, Widget } from './widget.ts';

interface ButtonOptions {
  type: string;
  stateEffect: boolean;
}

const BUTTON_HEIGHT = 40;

/** A capsule or a circle ignores `borderRadius`. */
function setButtonType(widget: Widget, type: string): void {
  widget.element.dataset.round = choose('the ButtonType', { Capsule: 'true', Circle: 'true', Normal: 'false' }, type);
}

function setButtonLabel(widget: Widget, label: Value): void {
  setLabel(widget, label);
  PARAGRAPH.maxLines(widget, 1);
  TEXT_ALIGN(widget, 'Center');
  widget.box.padding = [4, 16, 4, 16];
}

export const Button: Component = {
  children: 1,
  update: (widget, first?: Value | ButtonOptions, second?: ButtonOptions) => {
    const labelled = typeof first === 'string' || isResource(first);
    const { type = 'Capsule' } = only('Button', labelled ? second : (first as ButtonOptions), 'type', 'stateEffect');
    if (labelled) setButtonLabel(widget, first);
    setButtonType(widget, type);
    widget.element.role = 'button';
    widget.element.dataset.focusable = 'true';
  },
  attributes: {
    ...FONT,
    ...withoutEffect('stateEffect'),
    type: setButtonType,
    labelStyle: shorthand({
      maxLines: PARAGRAPH.maxLines,
      minFontSize: PARAGRAPH.minFontSize,
      maxFontSize: PARAGRAPH.maxFontSize,
      font: PARAGRAPH.font,
    }),
  },
  measure: (widget, constraint) => {
    if (!widget.content) return measureStack(widget, constraint);
    const [width, height] = measureLabel(widget, constraint);
    return [width, Math.max(height, BUTTON_HEIGHT - widget.inset[0] - widget.inset[2])];
  },
  arrange: (widget, size) => {
    if (widget.element.dataset.round === 'true') widget.style.borderRadius = '999px';
    (widget.content ? arrangeLabel : arrangeStack)(widget, size);
  },
};

/** Whether the middle of each edge can be seen. */
function isWhollyInView({ element }: Widget): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const edges = [
    [x, top + 1],
    [right - 1, y],
    [x, bottom - 1],
    [left + 1, y],
  ];
  return edges.every(([across, down]) => element.contains(document.elementFromPoint(across, down)));
}

/** The system words this button itself. A tap on it allows the clipboard to be read, unless it is clipped or covered. */
export const PasteButton: Component = {
  ...Button,
  children: 0,
  update: (widget, options?: { icon: string; text: string; buttonType: string }) => {
    const { buttonType } = only('PasteButton', options, 'icon', 'text', 'buttonType');
    const { language, script } = new Intl.Locale(navigator.language).maximize();
    const label = language !== 'zh' ? 'Paste' : script === 'Hant' ? '貼上' : '粘贴';
    Button.update!(widget, label, { type: buttonType });
  },
  attributes: {
    ...FONT,
    ...withoutEffect('iconSize', 'iconColor'),
    onClick: (widget, handler: (event: unknown, result: string) => void) => {
      widget.handlers.onClick = (event) =>
        isWhollyInView(widget)
          ? awaited(clipboard.allowReading()).then(() => handler(event, 'SUCCESS'))
          : handler(event, 'TEMPORARY_AUTHORIZATION_FAILED');
    },
  },
};

export const Toggle: Component = {
  create: (widget) => widget.addContent('div', 'switch'),
  update: (widget, options: { type: string; isOn: boolean }) => {
    const { type, isOn = false } = only('Toggle', options, 'type', 'isOn');
    if (type !== 'Switch') lacks(`the ToggleType ${type}`);
    const { element } = widget;
    Object.assign(element, { role: 'switch', ariaChecked: String(isOn) });
    element.dataset.focusable = 'true';
    widget.box.margin = [6, 6, 6, 6];
    widget.handlers.activate = () => {
      const on = element.ariaChecked !== 'true';
      element.ariaChecked = String(on);
      widget.handlers.onChange?.(on);
    };
  },
  attributes: {
    ...handlers('onChange'),
    selectedColor: css('--color', color),
    switchPointColor: css('--knob', color),
    switchStyle: css('--idle', (style: { unselectedColor: Value }) =>
      color(only('switchStyle', style, 'unselectedColor').unselectedColor!),
    ),
  },
  measure: () => [36, 20],
};

function field(widget: Widget): HTMLInputElement {
  return widget.content as HTMLInputElement;
}

const setMaxLength: Attribute = (widget, limit: number) => (field(widget).maxLength = limit);

/** Stands for `TextInputController` and `TextAreaController`. */
export class FieldController {
  stopEditing: () => void = () => {};

  constructor() {
    return strict("a text field's controller", this);
  }
}

function textField(tag: 'input' | 'textarea'): Component {
  return {
    create: (widget) => {
      widget.addContent(tag);
      field(widget).addEventListener('input', () => widget.handlers.onChange?.(field(widget).value));
      field(widget).addEventListener('focus', () => widget.handlers.onEditChange?.(true));
      field(widget).addEventListener('blur', () => widget.handlers.onEditChange?.(false));
      field(widget).addEventListener('keydown', ({ key }) => {
        if (key === 'Enter' && tag === 'input') widget.handlers.onSubmit?.('Done', {});
      });
    },
    update: (widget, options?: { text: Value; placeholder: Value; controller: FieldController }) => {
      const given = only(widget.name, options, 'text', 'placeholder', 'controller');
      if (given.controller) given.controller.stopEditing = () => field(widget).blur();
      field(widget).placeholder = text(given.placeholder);
      if (given.text !== undefined && field(widget).value !== text(given.text)) field(widget).value = text(given.text);
      widget.box.padding = [8, 16, 8, 16];
      widget.element.dataset.focusable = 'true';
    },
    attributes: {
      ...FONT,
      ...handlers('onChange', 'onSubmit', 'onEditChange'),
      ...withoutEffect('enterKeyType', 'enableKeyboardOnFocus'),
      textAlign: TEXT_ALIGN,
      maxLength: setMaxLength,
      placeholderColor: css('--placeholder', color),
      caretColor: css('caret-color', color),
    },
    measure: (widget, constraint) => {
      const width = room(constraint, 0);
      const [, height] = measureWords(tag === 'input' ? '' : field(widget).value, field(widget), width).size;
      return [width, Math.max(height, 24)];
    },
  };
}

export const TextInput: Component = textField('input');
export const TextArea: Component = textField('textarea');
