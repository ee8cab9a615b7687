// The preview never guesses: whatever it has not implemented throws.

export function lacks(what: string): never {
  const error = new Error(`The preview lacks ${what}. If ArkUI has it, add it in harmony-app/tools/preview/runtime.`);
  // Reported as well, so that a `catch` in the app can't hide it.
  reportError(error);
  throw error;
}

/** What the language and its bundlers look for on any object. */
const PROBES = new Set(['then', 'toJSON', '__esModule']);

/** `members`, throwing on any other name. */
export function strict<T extends object>(name: string, members: T): T {
  return new Proxy(members, {
    get(target, key, receiver): unknown {
      if (typeof key === 'string' && !(key in target) && !PROBES.has(key)) lacks(`${name}.${key}`);
      return Reflect.get(target, key, receiver);
    },
    set(target, key, value, receiver): boolean {
      if (!(key in target)) lacks(`${name}.${String(key)}`);
      return Reflect.set(target, key, value, receiver);
    },
  });
}

export function choose<T>(what: string, table: Record<string, T>, key: string): T {
  return Object.hasOwn(table, key) ? table[key] : lacks(`${what} ${key}`);
}

/** An options object that may hold no other keys than `known`. */
export function only<T extends object>(what: string, options: T | undefined, ...known: (keyof T)[]): Partial<T> {
  for (const key of Object.keys(options ?? {})) {
    if (!known.includes(key as keyof T)) lacks(`the option "${key}" of ${what}`);
  }
  return options ?? {};
}

/** An enum whose values are their own names. The tables that read one throw on a name they lack. */
export function enumeration(): Record<string, string> {
  return new Proxy({}, { get: (_, name) => name });
}

export function businessError(code: number, message: string): Error {
  return Object.assign(new Error(message), { code });
}

/** Gives each `nameSync` its asynchronous twin `name`. */
export function withAsync<T extends object>(members: T): T {
  const twins = Object.entries(members)
    .filter(([name]) => name.endsWith('Sync'))
    .map(([name, call]) => [name.slice(0, -'Sync'.length), asynchronous(call)]);
  return { ...Object.fromEntries(twins), ...members };
}

/** `call` in both of the platform's asynchronous forms: a promise, or a trailing callback. */
export function asynchronous(call: (...args: never[]) => unknown): (...args: unknown[]) => Promise<unknown> | void {
  return (...args) => {
    const callback = typeof args.at(-1) === 'function' ? (args.pop() as (...results: unknown[]) => void) : undefined;
    const result = Promise.resolve().then(() => call(...(args as never[])));
    if (!callback) return result;
    result.then((value) => callback({ code: 0 }, value), callback);
  };
}

/** The `on` and `off` of a system object that sends `events`. */
export class Events {
  private readonly listeners: Record<string, Set<(value: never) => void>>;
  private readonly name: string;

  constructor(name: string, ...events: string[]) {
    this.name = name;
    this.listeners = Object.fromEntries(events.map((event) => [event, new Set()]));
  }

  readonly on = (event: string, listener: (value: never) => void): void => {
    choose(`the ${this.name} event`, this.listeners, event).add(listener);
  };

  readonly off = (event: string, listener?: (value: never) => void): void => {
    const listeners = choose(`the ${this.name} event`, this.listeners, event);
    if (listener) listeners.delete(listener);
    else listeners.clear();
  };

  emit(event: string, value?: unknown): void {
    this.listeners[event].forEach((listener) => listener(value as never));
  }
}
