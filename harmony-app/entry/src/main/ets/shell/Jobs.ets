import { logFailure } from './Log';

// In milliseconds. Each wait is twice the last.
const FIRST_WAIT: number = 250;
const LONGEST_WAIT: number = 8000;

/** Runs the library's jobs. The app waits for a save to end before it starts the next, so none may be lost. */
export class Jobs {
  private work: (job: number) => Promise<string>;
  private done: (event: string) => void;
  private stalled: () => void;
  private rejected: number[] = [];
  private wait: number = FIRST_WAIT;
  private timer: number = -1;

  /** `stalled` is called once trying again has failed too, and not again until a job has run. */
  constructor(work: (job: number) => Promise<string>, done: (event: string) => void, stalled: () => void) {
    this.work = work;
    this.done = done;
    this.stalled = stalled;
  }

  run(job: number): void {
    this.work(job).then((event: string) => {
      this.wait = FIRST_WAIT;
      this.done(event);
    }, (error: Error) => this.postpone(job, error));
  }

  /** Tries the rejected jobs again. One that did run after all only gives its event. */
  retry(): void {
    clearTimeout(this.timer);
    this.rejected.splice(0).forEach((job: number) => this.run(job));
  }

  private postpone(job: number, error: Error): void {
    logFailure(error);
    if (this.rejected.push(job) > 1) {
      return;
    }
    if (this.wait === 2 * FIRST_WAIT) {
      this.stalled();
    }
    this.timer = setTimeout(() => this.retry(), this.wait);
    this.wait = Math.min(2 * this.wait, LONGEST_WAIT);
  }
}
