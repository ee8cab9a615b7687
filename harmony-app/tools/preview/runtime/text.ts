// Text: its attributes, and measuring it with the browser's own line breaking.
import { shorthand, withoutEffect } from './attributes.ts';
import { fontScale, part } from './device.ts';
import { alignment, type Constraint, forChildren, type Size } from './layout.ts';
import { color, length, text, type Value } from './resources.ts';
import { choose } from './strict.ts';
import type { Attribute, Attributes, Widget } from './widget.ts';

const WEIGHTS: Record<string, number> = {
  lighter: 100,
  normal: 400,
  regular: 400,
  medium: 500,
  bold: 700,
  bolder: 900,
};
const TEXT_ALIGNMENTS: Record<string, string> = { Start: 'start', Center: 'center', End: 'end', JUSTIFY: 'justify' };
const WORD_BREAKS: Record<string, string> = { NORMAL: 'normal', BREAK_ALL: 'break-all', BREAK_WORD: 'normal' };
const MAX_REMEMBERED = 4000;

function font<T>(property: string, convert: (value: T) => string): Attribute {
  return (widget, value: T) => widget.content?.style.setProperty(property, convert(value));
}

export function fontWeight(weight: string | number): string {
  return String(Number(weight) || choose('the font weight', WEIGHTS, String(weight).toLowerCase()));
}

/** A bare number is in fp, which the text size scales; vp and px stay as they are. */
function fontLength(value: Value): string {
  return /(vp|px)$/.test(text(value)) ? `${length(value)}px` : `calc(${length(value)}px * var(--font-scale))`;
}

export const FONT: Attributes = {
  // It takes the place of the app's own limit, even where that is lower.
  maxFontScale: font('--font-scale', (limit: number) => `min(var(--system-font-scale), ${limit})`),
  fontSize: font('font-size', fontLength),
  fontColor: font('color', color),
  fontWeight: font('font-weight', fontWeight),
  fontStyle: font('font-style', (style: string) => style.toLowerCase()),
  fontFamily: font('font-family', text),
};

export const TEXT_ALIGN: Attribute = font('text-align', (name: string) =>
  choose('the TextAlign', TEXT_ALIGNMENTS, name),
);

function fontBound(index: number): Attribute {
  return (widget, size: Value) => ((widget.box.fontRange ??= [undefined, undefined])[index] = length(size));
}

export const PARAGRAPH: Attributes = {
  ...FONT,
  font: shorthand({ size: FONT.fontSize, weight: FONT.fontWeight, family: FONT.fontFamily, style: FONT.fontStyle }),
  textAlign: TEXT_ALIGN,
  lineHeight: font('line-height', fontLength),
  letterSpacing: font('letter-spacing', fontLength),
  fontFeature: font('font-feature-settings', String),
  wordBreak: font('word-break', (name: string) => choose('the WordBreak', WORD_BREAKS, name)),
  maxLines: (widget, lines: number) => {
    widget.content?.classList.add('clamped');
    widget.content?.style.setProperty('-webkit-line-clamp', String(lines));
  },
  // Cut text always ends in an ellipsis here, and is a fault to the audit either way.
  ...withoutEffect('textOverflow'),
  minFontSize: fontBound(0),
  maxFontSize: fontBound(1),
  copyOption: font('user-select', (option: string) => (option === 'None' ? 'none' : 'text')),
};

export function setLabel(widget: Widget, value: Value | undefined): void {
  if (!widget.content) widget.addContent('div', 'label');
  widget.content!.classList.remove('clamped');
  const words = text(value);
  if (widget.content!.textContent !== words) widget.content!.textContent = words;
}

interface Measured {
  size: Size;
  cut: boolean;
}

const remembered = new Map<string, Measured>();
const heights = new WeakMap<Widget, number>();

export function measureWords(words: string, like: HTMLElement, width: number): Measured {
  const style = like.style.cssText.replace(/(^| )(left|top|width|height|color|margin-top): [^;]*;/g, '');
  const weight = like.parentElement?.dataset.component === 'Button' ? 'font-weight: 500;' : '';
  const inherited = `${weight}${like.closest('#preview-home')?.getAttribute('style') ?? ''}`;
  const key = `${width}|${fontScale.peek()}|${inherited}${style}|${words}`;
  let measured = remembered.get(key);
  if (!measured) {
    const sample = document.createElement('div');
    sample.className = `label ${like.className}`;
    sample.style.cssText = `${inherited}${style}; width: max-content; max-width: ${Math.min(width, 1e5)}px`;
    sample.textContent = words || '\u200b';
    part('ruler').replaceChildren(sample);
    const bounds = sample.getBoundingClientRect();
    const cut = sample.scrollHeight > bounds.height + parseFloat(getComputedStyle(sample).fontSize) / 2;
    measured = { size: [Math.min(Math.ceil(bounds.width), width), Math.ceil(bounds.height)], cut };
    sample.remove();
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(key, measured);
  }
  return measured;
}

export function measureLabel(widget: Widget, constraint: Constraint): Size {
  const label = widget.content!;
  const [width] = forChildren(constraint).max;
  const [smallest, largest] = widget.box.fontRange ?? [];
  const measure = (): Measured => measureWords(label.textContent!, label, width);
  if (smallest && largest) {
    for (let size = largest; size >= smallest; size--) {
      label.style.fontSize = fontLength(size);
      if (!measure().cut) break;
    }
  }
  const { size, cut } = measure();
  widget.element.toggleAttribute('data-cut', cut);
  heights.set(widget, size[1]);
  return size;
}

/** Text sits in the middle of a box that is taller than it. */
export function arrangeLabel(widget: Widget, size: Size): void {
  const height = heights.get(widget)!;
  const { style } = widget.content!;
  style.height = `${height}px`;
  style.marginTop = `${(size[1] - height) * alignment(widget.box.align)[1]}px`;
}
