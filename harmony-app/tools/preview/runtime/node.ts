// What a component statement is rewritten to.
import { COMMON } from './attributes.ts';
import { COMPONENTS } from './components.ts';
import { arrangeStack, flow, forChildren, measure, outer } from './layout.ts';
import { choose, lacks } from './strict.ts';
import { Struct, StructNode, type StructType } from './struct.ts';
import { type Component, Widget } from './widget.ts';

// oxlint-disable-next-line no-explicit-any -- any attribute, by name
export type Chain = Record<string, (...args: any[]) => Chain>;

/** The box that ArkUI puts round a custom component to carry its attributes. */
const WRAPPER: Component = {
  children: 1,
  measure: (widget, constraint) => {
    const [item] = flow(widget);
    if (!item) return [0, 0];
    measure(item, forChildren(constraint));
    return [outer(item, 0), outer(item, 1)];
  },
  arrange: arrangeStack,
};

let current: Chain;

/** The attributes of the component that is being updated. */
export function chain(): Chain {
  return current;
}

function chainFor(widget: Widget): Chain {
  const { attributes = {} } = widget.component;
  const proxy: Chain = new Proxy(
    {},
    {
      get: (_, name: string) => {
        // A @Styles or @Extend call has already applied itself, as this one's argument.
        if (name === '__after') return () => proxy;
        const apply = attributes[name] ?? COMMON[name] ?? lacks(`the attribute ${widget.name}.${name}`);
        return (...args: unknown[]): Chain => {
          if (args[0] !== undefined && args[0] !== null) apply(widget, ...args);
          current = proxy;
          return proxy;
        };
      },
    },
  );
  return proxy;
}

function makeWidget(name: string, component: Component, args: () => unknown[], attributes?: () => void): Widget {
  const widget = new Widget(name, component);
  const own = chainFor(widget);
  widget.effect(() => {
    widget.reset();
    const values = args();
    if (component.update) component.update(widget, ...values);
    current = own;
    attributes?.();
  });
  return widget;
}

export function node(
  type: string | StructType | ((...args: unknown[]) => void),
  args: () => unknown[],
  children?: () => void,
  attributes?: () => void,
): void {
  if (typeof type === 'string') {
    const widget = makeWidget(type, choose('the component', COMPONENTS, type), args, attributes);
    if (children) widget.build(children);
  } else if (type.prototype instanceof Struct) {
    const make = (): StructNode => new StructNode(type as StructType, args()[0] as Record<string, unknown>, children);
    if (attributes) makeWidget(type.name, WRAPPER, () => [], attributes).build(make);
    else make();
  } else {
    if (attributes || children) lacks('attributes or children on a @Builder call, as ArkUI does');
    (type as (...args: unknown[]) => void)(...args());
  }
}
