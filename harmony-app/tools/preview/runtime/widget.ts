// A built-in component on screen: its element, what its attributes said, and where layout put it.
import { afterLayout, requestFrame } from './frame.ts';
import type { Gesture } from './gestures.ts';
import type { Box, Constraint, Size } from './layout.ts';
import { TreeNode } from './tree.ts';

// Arguments come from ArkTS, whose own check has typed them; each table row names the types that it takes.
// oxlint-disable-next-line no-explicit-any
export type Attribute = (widget: Widget, ...args: any[]) => void;
export type Attributes = Record<string, Attribute>;

export interface Component {
  /** The most children that it takes. */
  children?: number;
  /** Runs once. */
  create?: (widget: Widget) => void;
  /** Takes the arguments, before the attributes, at every update. */
  update?: Attribute;
  attributes?: Attributes;
  /** The size of its content, inside the padding. */
  measure(widget: Widget, constraint: Constraint): Size;
  /** Positions its children, once its content box is known. */
  arrange?: (widget: Widget, size: Size) => void;
}

const widgets = new WeakMap<Element, Widget>();

export class Widget extends TreeNode {
  readonly name: string;
  readonly component: Component;
  readonly element: HTMLElement = document.createElement('div');
  /** What fills the content box of a component that draws something itself. */
  content?: HTMLElement;
  box: Box = {};
  handlers: Record<string, ((...args: unknown[]) => unknown) | undefined> = {};
  gestures: Gesture[] = [];
  /** The border box, relative to the parent's content box. */
  position: Size = [0, 0];
  size: Size = [0, 0];
  /** Top, right, bottom, left. The inset is border and padding together. */
  margin: number[] = [0, 0, 0, 0];
  inset: number[] = [0, 0, 0, 0];
  /** The geometry that the element has now, and the one last reported to `onAreaChange`. */
  drawn = '';
  area?: DOMRect;
  /** Runs while the element is still on the page. */
  beforeRemoval?: () => void;
  private flattened?: Widget[];

  constructor(name: string, component: Component) {
    super();
    this.name = name;
    this.component = component;
    this.element.className = 'node';
    this.element.dataset.component = name;
    widgets.set(this.element, this);
    this.onDispose(() => {
      this.handlers.onDisAppear?.();
      this.handlers = {};
      this.gestures = [];
      this.beforeRemoval?.();
      this.element.remove();
    });
    afterLayout(() => this.handlers.onAppear?.());
    component.create?.(this);
  }

  /** The widgets at and above `target`, innermost first. */
  static chain(target: EventTarget | null): Widget[] {
    const chain: Widget[] = [];
    for (let element = target as Element | null; element; element = element.parentElement) {
      const widget = widgets.get(element);
      if (widget) chain.push(widget);
    }
    return chain;
  }

  get container(): Widget | undefined {
    let node = this.parent;
    while (node && !(node instanceof Widget)) node = node.parent;
    return node;
  }

  get style(): CSSStyleDeclaration {
    return this.element.style;
  }

  addContent(tag: string, className: string = ''): void {
    this.content = document.createElement(tag);
    this.content.className = `content ${className}`;
    this.element.prepend(this.content);
  }

  override childrenChanged(): void {
    this.flattened = undefined;
    requestFrame();
  }

  /** The child widgets, seen through `if`, `ForEach` and custom components. */
  get items(): Widget[] {
    if (this.flattened) return this.flattened;
    const flatten = (node: TreeNode): Widget[] => (node instanceof Widget ? [node] : node.children.flatMap(flatten));
    const items = this.children.flatMap(flatten);
    const limit = this.component.children ?? 0;
    if (items.length > limit) throw new Error(`${this.name} takes at most ${limit} children in the preview`);
    // An element that is moved loses its focus and scroll position, so only those out of place move.
    let previous: Element | undefined = this.content;
    for (const { element } of items) {
      const expected = previous ? previous.nextElementSibling : this.element.firstElementChild;
      if (expected !== element) this.element.insertBefore(element, expected);
      previous = element;
    }
    return (this.flattened = items);
  }

  /** Forgets the last update's attributes. */
  reset(): void {
    this.box = {};
    this.handlers = {};
    this.gestures = [];
    this.drawn = '';
    // The old bounds stay until the next layout, or a Scroll round this would lose its place.
    for (const { style } of this.content ? [this.element, this.content] : [this.element]) {
      const { left, top, width, height } = style;
      Object.assign(style, { cssText: '', left, top, width, height });
    }
    for (const name of this.element.getAttributeNames()) {
      if (/^(aria-|role$|data-(?!component))/.test(name)) this.element.removeAttribute(name);
    }
    requestFrame();
  }
}
