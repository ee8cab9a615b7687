// What the benchmarks of large work share, on Linux: a shell that times its dispatches, and a table of two sizes.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type Event, type Gamecore, Shell } from '../support/shell.ts';

export type Figures = Record<string, number>;

export const processorTime = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
/** The milliseconds for which this thread has waited for a processor, which a busy machine adds to any wall time. */
const waited = (): number => Number(fs.readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[1]) / 1e6;
export const megabytes = (field: string): number =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(fs.readFileSync('/proc/self/status', 'utf8'))![1]) / 1024;

/** Runs jobs side by side and after their delays, as the app's shell does, and times every dispatch. */
export class TimedShell extends Shell {
  slowest = 0;
  onView?: () => void;

  async run(event: Event | string): Promise<void> {
    const text = typeof event === 'string' ? event : JSON.stringify(event);
    const [start, waitedBefore] = [performance.now(), waited()];
    const answer = this.library.dispatch(text);
    const waitedMeanwhile = waited() - waitedBefore;
    this.slowest = Math.max(this.slowest, performance.now() - start - waitedMeanwhile);
    const { effects, error } = this.receive(answer);
    if (error) throw new Error(`${text}: ${error.message}`);
    this.onView?.();
    const jobs = effects.flatMap(({ work }) => work ?? []);
    await Promise.all(
      jobs.map(async ({ job, delay }) => {
        if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
        await this.run(await this.library.work(String(job)));
      }),
    );
  }

  /** The processor's milliseconds for each event with all that follows from it, at most. */
  async cost(...events: (Event | string)[]): Promise<number> {
    let most = 0;
    for (const event of events) {
      const start = processorTime();
      await this.run(typeof event === 'string' ? { press: event } : event);
      most = Math.max(most, processorTime() - start);
    }
    return most;
  }

  expect(text: string): void {
    if (!JSON.stringify(this.view).includes(text))
      throw new Error(`"${text}" does not show: ${JSON.stringify(this.view)}`);
  }
}

export async function start(library: Gamecore, folder: string): Promise<TimedShell> {
  const shell = new TimedShell(library, { folder });
  await shell.settle();
  await shell.act({ launch: 'gomoku' });
  return shell;
}

/**
 * Prints the figures of a size and of a tenth of it. Each runs in a process of its own, so that its peak memory is its own.
 * `measure` is given a file that holds what `make` made, and a folder for saves.
 */
export async function withGrowth(
  size: number,
  make: (size: number) => Uint8Array,
  measure: (size: number, file: string, folder: string) => Promise<Figures>,
): Promise<void> {
  const [given, file, saves] = process.argv.slice(2);
  if (given !== undefined) return console.log(JSON.stringify(await measure(Number(given), file, saves)));
  const [tenth, whole] = [size / 10, size].map((each): Figures => {
    const folder = fs.mkdtempSync(path.join(tmpdir(), 'benchmark-'));
    try {
      const input = path.join(folder, 'input');
      fs.writeFileSync(input, make(each));
      const words = [...process.execArgv, process.argv[1], String(each), input, path.join(folder, 'saves')];
      return JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' }));
    } finally {
      fs.rmSync(folder, { recursive: true });
    }
  });
  const round = (value: number): number => Number(value.toPrecision(3));
  const row = (name: string): [string, Figures] => [
    name,
    { [size / 10]: round(tenth[name]), [size]: round(whole[name]), growth: round(whole[name] / tenth[name]) },
  ];
  console.table(Object.fromEntries(Object.keys(whole).map(row)));
}
