// ArkUI's first state model, traps included: a variable sees assignments to itself and to its first level only.

let running: Effect | undefined;
let effectCount = 0;
const stale = new Set<Effect>();
let onStale: () => void = () => {};

/** One component's update function. It runs again at the next frame once something that it read has changed. */
export class Effect {
  /** Parents are made first, so this order updates them first. */
  readonly order: number = effectCount++;
  readonly sources = new Set<Cell>();
  private readonly update: () => void;

  constructor(update: () => void) {
    this.update = update;
  }

  run(): void {
    this.dispose();
    tracking(this, this.update);
  }

  dispose(): void {
    stale.delete(this);
    for (const source of this.sources) source.readers.delete(this);
    this.sources.clear();
  }
}

function tracking<T>(effect: Effect | undefined, action: () => T): T {
  const outer = running;
  running = effect;
  try {
    return action();
  } finally {
    running = outer;
  }
}

export function untracked<T>(action: () => T): T {
  return tracking(undefined, action);
}

export function whenStale(listener: () => void): void {
  onStale = listener;
}

/** Runs the stale effects, oldest first, and says whether there were any. One that makes an older one stale ends the round. */
export function runStaleEffects(): boolean {
  let last = -1;
  while (stale.size > 0) {
    const oldest = [...stale].reduce((a, b) => (a.order < b.order ? a : b));
    if (oldest.order <= last) break;
    last = oldest.order;
    oldest.run();
  }
  return last >= 0;
}

const observed = new WeakMap<object, { raw: object; owners: Set<Cell> }>();
const MUTATORS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set.*|add|delete|clear)$/;

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function observe(raw: object): object {
  const owners = new Set<Cell>();
  const changed = (): void => new Set(owners).forEach((owner) => owner.notify());
  const builtIn = [Array, Map, Set, Date].some((type) => raw instanceof type);
  const proxy = new Proxy(raw, {
    get(target, key, receiver): unknown {
      const value: unknown = Reflect.get(target, key, builtIn ? target : receiver);
      if (!builtIn || typeof value !== 'function' || key === 'constructor') return value;
      return (...args: unknown[]): unknown => {
        const result: unknown = value.apply(target, args);
        if (typeof key === 'string' && MUTATORS.test(key)) changed();
        return result;
      };
    },
    set(target, key, value): boolean {
      if (Reflect.get(target, key) === value) return true;
      Reflect.set(target, key, value);
      changed();
      return true;
    },
  });
  observed.set(proxy, { raw, owners });
  return proxy;
}

/** The copy that `@Prop` and `@StorageProp` keep. */
export function deepCopy<T>(value: T, copies: Map<object, unknown> = new Map()): T {
  if (!isObject(value)) return value;
  const raw = observed.get(value)?.raw ?? value;
  if (copies.has(raw)) return copies.get(raw) as T;
  if (raw instanceof Date) return new Date(raw) as T;
  if (raw instanceof Set) return new Set(deepCopy([...raw], copies)) as T;
  if (raw instanceof Map) return new Map(deepCopy([...raw], copies)) as T;
  const copy = Array.isArray(raw) ? [] : Object.create(Object.getPrototypeOf(raw));
  copies.set(raw, copy);
  for (const [key, member] of Object.entries(raw)) copy[key] = deepCopy(member, copies);
  return copy;
}

export class Cell<T = unknown> {
  readonly readers = new Set<Effect>();
  /** Called at once on a change, as `@Watch` is. */
  readonly watchers = new Set<() => void>();
  private value!: T;

  constructor(value: T) {
    this.store(value);
  }

  get(): T {
    if (running) {
      this.readers.add(running);
      running.sources.add(this);
    }
    return this.value;
  }

  /** The value, with no update to follow when it changes. */
  peek(): T {
    return this.value;
  }

  set(value: T): void {
    if (value === this.value) return;
    this.release();
    this.store(value);
    this.notify();
  }

  notify(): void {
    for (const reader of this.readers) stale.add(reader);
    if (this.readers.size > 0) onStale();
    untracked(() => new Set(this.watchers).forEach((watcher) => watcher()));
  }

  /** Stops listening to the object held. */
  release(): void {
    if (isObject(this.value)) observed.get(this.value)?.owners.delete(this);
  }

  private store(value: T): void {
    if (typeof value === 'function') throw new TypeError('A state variable cannot hold a function');
    this.value = isObject(value) && !observed.has(value) ? (observe(value) as T) : value;
    if (isObject(this.value)) observed.get(this.value)!.owners.add(this);
  }
}
