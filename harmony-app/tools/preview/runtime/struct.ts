// Custom components: their members, how a parent passes values to them, and their life cycle.
import { uiContext } from './context.ts';
import { afterLayout } from './frame.ts';
import { Cell, deepCopy, untracked } from './state.ts';
import { AppStorage, LocalStorage } from './storage.ts';
import { TreeNode } from './tree.ts';

type Parameters = Record<string, unknown>;
type Links = Record<string, [owner: Struct, member: string]>;
export type StructType = new () => Struct;

export abstract class Struct {
  abstract build(): void;
  aboutToAppear?(): void;
  onDidBuild?(): void;
  aboutToDisappear?(): void;
  onPageShow?(): void;
  onPageHide?(): void;
  onBackPress?(): boolean | void;

  getUIContext(): object {
    return uiContext;
  }
}

const linksOf = new WeakMap<Parameters, Links>();

/** An object literal passed by reference: each property is worked out when it is read. */
export function lazy(getters: Record<string, () => unknown>, links: Links): Parameters {
  const parameters: Parameters = {};
  for (const [name, get] of Object.entries(getters)) Object.defineProperty(parameters, name, { get, enumerable: true });
  linksOf.set(parameters, links);
  return parameters;
}

const nodeOf = new WeakMap<Struct, StructNode>();
let constructing: StructNode;

export class StructNode extends TreeNode {
  readonly instance: Struct;
  private readonly name: string;
  private readonly parameters: Parameters;
  private readonly storage: LocalStorage;
  private readonly kinds = new Map<string, string>();
  private readonly cells = new Map<string, Cell>();
  private readonly provided = new Map<string, Cell>();
  private readonly watches: [Cell, string][] = [];

  constructor(type: StructType, parameters: Parameters = {}, content?: () => void, storage?: LocalStorage) {
    super();
    this.name = type.name;
    this.parameters = parameters;
    this.storage = storage ?? this.ancestors()[0]?.storage ?? new LocalStorage();
    this.onDispose(() => this.instance.aboutToDisappear?.());
    // oxlint-disable-next-line no-this-alias -- the fields' initialisers find their node here
    constructing = this;
    this.instance = new type();
    nodeOf.set(this.instance, this);
    this.receive(content);
    const methods = this.instance as unknown as Record<string, (name: string) => void>;
    for (const [name, cell] of this.cells) {
      for (const [, method] of this.watches.filter(([watched]) => watched === cell)) {
        this.watch(cell, () => methods[method](name));
      }
    }
    this.instance.aboutToAppear?.();
    this.build(() => this.instance.build());
    if (this.instance.onDidBuild) afterLayout(() => this.instance.onDidBuild!());
  }

  declare(instance: Struct, name: string, kind: string, key: string, watch?: string, initial?: () => unknown): void {
    this.kinds.set(name, kind);
    if (kind === 'Plain' || kind === 'BuilderParam') return void Object.assign(instance, { [name]: initial?.() });
    const cell = this.cellFor(name, kind, key, () => initial?.());
    this.cells.set(name, cell);
    if (kind === 'Provide') this.provided.set(key, cell);
    if (watch) this.watches.push([cell, watch]);
    Object.defineProperty(instance, name, { get: () => cell.get(), set: cell.set.bind(cell) });
  }

  private cellFor(name: string, kind: string, key: string, initial: () => unknown): Cell {
    const fail = (problem: string): never => {
      throw new Error(`@${kind} ${name} of ${this.name} ${problem}`);
    };
    switch (kind) {
      case 'Prop':
        return this.copyOf(this.passedValue(name, initial));
      case 'Link': {
        const [owner, source] = linksOf.get(this.parameters)?.[name] ?? [];
        return nodeOf.get(owner!)?.cells.get(source!) ?? fail("needs one of its parent's state variables");
      }
      case 'Consume':
        return (
          this.ancestors()
            .find((node) => node.provided.has(key))
            ?.provided.get(key) ?? fail('has no @Provide')
        );
      case 'StorageLink':
        return AppStorage.cell(key, initial());
      case 'StorageProp':
        return this.copyOf(AppStorage.cell(key, initial()));
      case 'LocalStorageProp':
        return this.copyOf(this.storage.cell(key, initial()));
      default:
        return this.own(initial());
    }
  }

  /** Follows the parent's expression for a `@Prop`. The default stands in at the start only. */
  private passedValue(name: string, initial: () => unknown): Cell {
    let source: Cell | undefined;
    this.effect(() => {
      const value = this.parameters[name];
      if (source) source.set(value);
      else source = this.own(value === undefined ? untracked(initial) : value);
    });
    return source!;
  }

  /** Every member but a `@Prop` or `@Link` takes its parent's value once, after all the defaults have been worked out. */
  private receive(content?: () => void): void {
    for (const name of Object.keys(this.parameters)) {
      const kind = this.kinds.get(name);
      if (kind === 'Prop' || kind === 'Link') continue;
      if (!kind || /Storage|Consume/.test(kind)) throw new Error(`${this.name} takes no parameter "${name}"`);
      const value = this.parameters[name];
      if (value !== undefined) Object.assign(this.instance, { [name]: value });
    }
    if (!content) return;
    const slots = [...this.kinds].filter(([, kind]) => kind === 'BuilderParam');
    if (slots.length !== 1) throw new Error(`${this.name} needs exactly one @BuilderParam to take children`);
    Object.assign(this.instance, { [slots[0][0]]: content });
  }

  private own(value: unknown): Cell {
    const cell = new Cell(value);
    this.onDispose(() => cell.release());
    return cell;
  }

  private copyOf(source: Cell): Cell {
    const copy = this.own(deepCopy(source.get()));
    this.watch(source, () => copy.set(deepCopy(source.get())));
    return copy;
  }

  private watch(cell: Cell, watcher: () => void): void {
    cell.watchers.add(watcher);
    this.onDispose(() => cell.watchers.delete(watcher));
  }

  private ancestors(): StructNode[] {
    const found: StructNode[] = [];
    for (let node = this.parent; node; node = node.parent) if (node instanceof StructNode) found.push(node);
    return found;
  }
}

/** What each member of a struct is rewritten to. */
export function member(
  self: Struct,
  name: string,
  kind: string,
  key?: string,
  watch?: string,
  initial?: () => unknown,
): void {
  constructing.declare(self, name, kind, key ?? name, watch, initial);
}
