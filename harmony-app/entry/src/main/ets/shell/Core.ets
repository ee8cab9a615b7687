import gamecore from 'libgamecore.so';
import type { Effect, Environment, Event, Setup, Update, View } from 'libgamecore.so';
import { i18n } from '@kit.LocalizationKit';
import { feedback } from './Feedback';
import { Jobs } from './Jobs';
import { logFailure, logWarning } from './Log';
import { Stopwatch } from './Stopwatch';

/** The page, as the library's answers need it. */
export interface Stage {
  show: (view: View) => void;
  toast: (message: ResourceStr) => void;
  perform: (effect: Effect) => void;
}

function twoDigits(value: number): string {
  return value.toString().padStart(2, '0');
}

/** The language that the player has chosen for this app, or else the system's. */
function language(): string {
  try {
    return i18n.System.getAppPreferredLanguage();
  } catch (error) {
    // The Previewer may have no `i18n`.
    return new Intl.DateTimeFormat().resolvedOptions().locale;
  }
}

/** The only file that calls the library: it sends events, runs jobs and hands on the rest. */
class Core {
  private stage?: Stage;
  private visible: boolean = true;
  private width: number = 360;
  /** What the system asked for before the page was up. */
  private early: (() => void)[] = [];
  private midnightTimer: number = -1;
  private jobs: Jobs = new Jobs(
    async (job: number): Promise<string> => await gamecore.work(job.toString()),
    // This goes on after the page has closed, since the end of one save is what starts the next.
    (done: string): void => this.dispatch(done),
    (): void => this.stage?.toast($r('app.string.work_stalled')),
  );
  private stopwatch: Stopwatch = new Stopwatch((elapsed: number): void => {
    const event: Event = { elapsed: elapsed };
    this.receive(gamecore.dispatch(JSON.stringify(event)));
  });

  /**
   * Says whether the library is there: a HAP that was built without it still installs and starts.
   * Without a folder, as in the Previewer, the library keeps everything in memory.
   */
  open(stage: Stage, folder?: string): boolean {
    const setup: Setup = {
      folder: folder,
      entropy: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER),
      environment: this.environment(),
    };
    let first: string;
    try {
      first = gamecore.open(JSON.stringify(setup));
    } catch (error) {
      logFailure(error as Error);
      return false;
    }
    this.stage = stage;
    this.receive(first);
    this.early.splice(0).forEach((act: () => void) => act());
    this.awaitMidnight();
    return true;
  }

  close(): void {
    this.setVisible(false);
    this.stage = undefined;
  }

  send(event: Event): void {
    if (this.stage !== undefined) {
      this.dispatch(JSON.stringify(event));
    }
  }

  sendWhenOpen(event: Event): void {
    this.whenOpen(() => this.send(event));
  }

  toastWhenOpen(message: ResourceStr): void {
    this.whenOpen(() => this.stage?.toast(message));
  }

  setVisible(visible: boolean): void {
    this.visible = visible;
    AppStorage.setOrCreate('visible', visible);
    feedback.setVisible(visible);
    this.jobs.retry();
    this.tellEnvironment();
  }

  setWidth(width: number): void {
    if (width !== this.width) {
      this.width = width;
      this.tellEnvironment();
    }
  }

  tellEnvironment(): void {
    this.send({ environment: this.environment() });
    this.awaitMidnight();
  }

  /** Acts now, or as soon as the page is up. */
  whenOpen(act: () => void): void {
    if (this.stage === undefined) {
      this.early.push(act);
    } else {
      act();
    }
  }

  private environment(): Environment {
    const now = new Date();
    return {
      locale: language(),
      date: `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`,
      width: this.width,
      visible: this.visible,
    };
  }

  private awaitMidnight(): void {
    clearTimeout(this.midnightTimer);
    if (this.visible && this.stage !== undefined) {
      const now = new Date();
      const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
      this.midnightTimer = setTimeout(() => this.tellEnvironment(), midnight.getTime() - now.getTime() + 500);
    }
  }

  private dispatch(event: string): void {
    this.stopwatch.stop();
    this.receive(gamecore.dispatch(event));
  }

  private receive(text: string): void {
    const update = JSON.parse(text) as Update;
    if (update.view !== undefined) {
      this.stage?.show(update.view);
    }
    if (update.error?.kind === 'invalid') {
      logWarning(update.error.message);
    } else if (update.error !== undefined) {
      this.stage?.toast(update.error.message);
    }
    for (const effect of update.effects) {
      const work = effect.work;
      if (effect.timer !== undefined) {
        this.stopwatch.start(effect.timer);
      } else if (work === undefined) {
        this.stage?.perform(effect);
      } else if (work.delay === 0) {
        this.jobs.run(work.job);
      } else {
        setTimeout(() => this.jobs.run(work.job), work.delay);
      }
    }
  }
}

export const core = new Core();
