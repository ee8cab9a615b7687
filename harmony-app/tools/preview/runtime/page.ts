// Shows an `@Entry` component in an element: the app's window, or a widget's card.
import { COMPONENTS } from './components.ts';
import { layouts } from './frame.ts';
import { draw, measure, type Size } from './layout.ts';
import type { LocalStorage } from './storage.ts';
import { type Struct, StructNode, type StructType } from './struct.ts';
import { inside } from './tree.ts';
import { Widget } from './widget.ts';

export interface PageModule {
  __page?: [StructType, LocalStorage | undefined];
}

/** What `/app.js` and its kin export: a loader for each source file that the system may ask for. */
export type Loaders = Record<string, () => PageModule & { default?: new () => object }>;

export async function loadProcess(name: 'app' | 'form' | 'card'): Promise<Loaders> {
  return (await import(`${location.origin}/${name}.js`)).default;
}

export function mount(
  { __page: page }: PageModule,
  host: HTMLElement,
  size: () => Size,
  storage?: LocalStorage,
): Struct {
  if (!page) throw new Error('The page has no @Entry component');
  const root = inside(undefined, () => new Widget('Page', COMPONENTS.Stack));
  root.box.align = 'Top';
  host.append(root.element);
  layouts.add(() => {
    const whole = size();
    measure(root, { min: whole, max: whole, percent: whole, exact: whole });
    draw(root, [0, 0], whole);
  });
  return inside(root, () => new StructNode(page[0], {}, undefined, storage ?? page[1])).instance;
}
