// The least shell that can drive the library: it keeps the view, and runs jobs when told to.
import type { Event, Setup, Update, View } from '../../harmony-app/entry/src/main/cpp/types/libgamecore/index.d.ts';

export type { Event, Update, View };

export interface Gamecore {
  open(setup: string): string;
  dispatch(event: string): string;
  work(job: string): Promise<string>;
}

export function loadLibrary(file: string | undefined = process.env.STONESTAIRS_LIBRARY): Gamecore {
  if (file === undefined) throw new Error('Set STONESTAIRS_LIBRARY, or run this through cargo xtask');
  const module = { exports: {} };
  process.dlopen(module, file);
  return module.exports as Gamecore;
}

export const ENVIRONMENT: Setup['environment'] = { locale: 'en', date: '2027-01-15', width: 800, visible: true };

export class Shell {
  view!: View;
  /** The ids of the jobs that have been asked for and not yet run. */
  readonly jobs: number[] = [];
  readonly library: Gamecore;

  constructor(library: Gamecore, setup: Partial<Setup> = {}) {
    this.library = library;
    this.receive(library.open(JSON.stringify({ entropy: 1, environment: ENVIRONMENT, ...setup })));
  }

  receive(text: string): Update {
    const update: Update = JSON.parse(text);
    this.view = update.view ?? this.view;
    this.jobs.push(...update.effects.flatMap((effect) => effect.work?.job ?? []));
    return update;
  }

  /** Sends an event, or any text in place of one, and leaves its jobs waiting. */
  send(event: Event | string): Update {
    return this.receive(this.library.dispatch(typeof event === 'string' ? event : JSON.stringify(event)));
  }

  /** Runs the oldest waiting job. */
  async step(): Promise<Update> {
    return this.send(await this.library.work(String(this.jobs.shift())));
  }

  async settle(): Promise<void> {
    while (this.jobs.length > 0) await this.step();
  }

  /** Sends events that must succeed, and runs all that follows from each. */
  async act(...events: Event[]): Promise<void> {
    for (const event of events) {
      const { error } = this.send(event);
      if (error) throw new Error(`${JSON.stringify(event)}: ${error.message}`);
      await this.settle();
    }
  }

  /** The enabled buttons that can be reached, and whether each takes text. */
  buttons(): { id: string; takesText: boolean }[] {
    const found: { id: string; takesText: boolean }[] = [];
    const visit = (value: unknown, takesText: boolean): void => {
      if (typeof value !== 'object' || value === null) return;
      if ('id' in value && 'label' in value && !('disabled' in value)) found.push({ id: String(value.id), takesText });
      for (const [key, inner] of Object.entries(value)) {
        if (key !== 'board') visit(inner, takesText || key === 'input' || key === 'chart');
      }
    };
    visit(this.view.sheet ?? this.view.screen, false);
    return found;
  }
}

/** Seeded whole numbers below a bound. */
export function dice(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
