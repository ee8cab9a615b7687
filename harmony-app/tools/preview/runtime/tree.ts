// The component tree, and the two statements that shape it: `if` and `ForEach`.
import { Effect, untracked } from './state.ts';

let building: TreeNode | undefined;

/** A node that takes no part in layout, unless it is a `Widget`. */
export class TreeNode {
  readonly parent: TreeNode | undefined = building;
  children: TreeNode[] = [];
  private readonly cleanups: (() => void)[] = [];

  constructor() {
    this.parent?.children.push(this);
    this.parent?.childrenChanged();
  }

  childrenChanged(): void {
    this.parent?.childrenChanged();
  }

  /** Makes the components that `content` describes children of this node. */
  build(content: () => void): this {
    inside(this, content);
    return this;
  }

  /** Runs `update` now, and again whenever state that it read has changed. */
  effect(update: () => void): void {
    const effect = new Effect(update);
    this.onDispose(() => effect.dispose());
    effect.run();
  }

  onDispose(cleanup: () => void): void {
    this.cleanups.push(cleanup);
  }

  /** Disposes of every child but `kept`, which become the children in that order. */
  keep(kept: TreeNode[] = []): void {
    const staying = new Set(kept);
    for (const child of this.children) if (!staying.has(child)) child.dispose();
    this.children = kept;
    this.childrenChanged();
  }

  dispose(): void {
    untracked(() => this.cleanups.splice(0).forEach((cleanup) => cleanup()));
    for (const child of this.children) child.dispose();
  }
}

export function inside<T>(parent: TreeNode | undefined, content: () => T): T {
  const outer = building;
  building = parent;
  try {
    return untracked(content);
  } finally {
    building = outer;
  }
}

/** A branch is built when it is entered, and never again while its condition holds. */
export function branch(select: () => [index: number, content: () => void] | undefined): void {
  const node = new TreeNode();
  let current: number | undefined;
  node.effect(() => {
    const [index, content] = select() ?? [];
    if (index === current) return;
    current = index;
    node.keep();
    if (content) node.build(content);
  });
}

/** A row stays as it was built while its key is unchanged, and a repeated key gets no row. */
export function forEach<T>(
  items: () => T[] | undefined,
  row: (item: T, index: number) => void,
  key?: (item: T, index: number) => string,
): void {
  const node = new TreeNode();
  let rows = new Map<string, TreeNode>();
  const keyOf = (item: T, index: number): string => {
    if (!key) return `${index}__${JSON.stringify(item)}`;
    return row.length > 1 && key.length < 2 ? `${index}_${key(item, index)}` : String(key(item, index));
  };
  node.effect(() => {
    const next = new Map<string, TreeNode>();
    items()?.forEach((item, index) => {
      const id = keyOf(item, index);
      if (!next.has(id)) next.set(id, rows.get(id) ?? inside(node, () => new TreeNode().build(() => row(item, index))));
    });
    rows = next;
    node.keep([...next.values()]);
  });
}
