import gamecore from 'libgamecore.so';
import type { Effect, Environment, Event, Setup, Tab, Update, View, Work } from 'libgamecore.so';
import { i18n } from '@kit.LocalizationKit';
import { logFailure, logWarning } from './Log';

/** The page, as the library's answers need it. */
export interface Stage {
  show: (view: View) => void;
  toast: (message: string) => void;
  perform: (effect: Effect) => void;
}

function twoDigits(value: number): string {
  return value.toString().padStart(2, '0');
}

/** The only file that calls the library: it sends events, runs jobs and hands on the rest. */
class Core {
  private stage?: Stage;
  private visible: boolean = true;
  private width: number = 360;
  private launched?: Tab;
  private midnightTimer: number = -1;

  /** Without a folder, as in the Previewer, the library keeps everything in memory. */
  open(stage: Stage, folder?: string): void {
    this.stage = stage;
    const setup: Setup = {
      folder: folder,
      entropy: Math.floor(Math.random() * Number.MAX_SAFE_INTEGER),
      environment: this.environment(),
    };
    this.receive(gamecore.open(JSON.stringify(setup)));
    if (this.launched !== undefined) {
      this.launch(this.launched);
    }
    this.awaitMidnight();
  }

  close(): void {
    this.setVisible(false);
    this.stage = undefined;
  }

  send(event: Event): void {
    this.dispatch(JSON.stringify(event));
  }

  /** Opens the game in progress on `tab`, now or as soon as the page is up. */
  launch(tab: Tab): void {
    this.launched = this.stage === undefined ? tab : undefined;
    this.send({ launch: tab });
  }

  setVisible(visible: boolean): void {
    this.visible = visible;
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

  private environment(): Environment {
    const now = new Date();
    return {
      locale: i18n.System.getSystemLocale(),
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
    if (this.stage !== undefined) {
      this.receive(gamecore.dispatch(event));
    }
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
      if (work === undefined) {
        this.stage?.perform(effect);
      } else if (work.delay === 0) {
        this.run(work);
      } else {
        setTimeout(() => this.run(work), work.delay);
      }
    }
  }

  private run(work: Work): void {
    // This goes on after the page has closed, since the end of one save is what starts the next.
    gamecore.work(work.job.toString()).then((done: string) => this.receive(gamecore.dispatch(done)), logFailure);
  }
}

export const core = new Core();
