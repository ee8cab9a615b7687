/** A timer that fires later than this, in ms, tells of a frozen app or a change to the system's time. */
const MOST_LATE: number = 2000;

/** Measures the time for which the library's clock runs, from its `timer` effect to the next event. */
export class Stopwatch {
  private report: (elapsed: number) => void;
  private timer: number = -1;
  private startedAt?: number;
  private length: number = 0;

  constructor(report: (elapsed: number) => void) {
    this.report = report;
  }

  start(length: number): void {
    clearTimeout(this.timer);
    this.startedAt = Date.now();
    this.length = length;
    this.timer = setTimeout(() => this.tell(), length);
  }

  /** Call it before each event. The answer to that event starts it again if the clock runs on. */
  stop(): void {
    this.tell();
    this.reset();
  }

  private tell(): void {
    const startedAt = this.startedAt;
    this.reset();
    if (startedAt !== undefined) {
      this.report(Math.max(0, Math.min(Date.now() - startedAt, this.length + MOST_LATE)));
    }
  }

  private reset(): void {
    clearTimeout(this.timer);
    this.startedAt = undefined;
  }
}
