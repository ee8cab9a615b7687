// The app on a simulated phone, driven as a player would drive it.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Locator, Page } from 'playwright-core';
import type { Controls } from '../../harmony-app/tools/preview/runtime/main.ts';
import { type Preview, startPreview } from '../../harmony-app/tools/preview/server.ts';
import { browser } from './browser.ts';
import { clockAndEntropy } from './clock.ts';

declare global {
  const preview: Controls;
}

const ROOT = path.resolve(import.meta.dirname, '../..');
const TARGET = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
const LIBRARY_NAME =
  { darwin: 'libgamecore.dylib', win32: 'gamecore.dll' }[process.platform as string] ?? 'libgamecore.so';
export const LIBRARY: string = process.env.STONESTAIRS_LIBRARY ?? path.join(TARGET, 'debug', LIBRARY_NAME);
/** Whether this run of the tests is in Previewer conditions. */
export const PREVIEWER: boolean = process.env.STONESTAIRS_PREVIEWER === '1';
/** Long enough for a loaded machine: only a failing test waits it out. */
const PATIENCE_MS = 120_000;

export type Size = [width: number, height: number];
export type Direction = 'up' | 'down' | 'left' | 'right';

export interface LaunchOptions {
  /** In vp; 360×780 by default. */
  size?: Size;
  /** `en-US` (the default), `zh-CN`, `zh-TW`, … */
  language?: string;
  dark?: boolean;
  /** Where the clock starts, in UTC, which is also the phone's time zone. It runs on from there. */
  time?: string;
  /** Seeds `Math.random`. */
  entropy?: number;
  /** The app's folder. By default a new one, removed afterwards. */
  data?: string;
  previewer?: boolean;
  /** Starts on the home screen, with the app not running. */
  home?: boolean;
  /** Another DevEco Studio project than the app's. */
  project?: string;
  /** The system's text size. */
  fontScale?: number;
  /** Installs the app without its native library. */
  withoutLibrary?: boolean;
  /** Plays animations, and the transitions of pages and dialogs, which otherwise end at once. */
  transitions?: boolean;
  /** Screenshot pixels to a vp. */
  scale?: number;
}

export interface ActionOptions {
  /** A point of the component, as fractions of its width and height. Its middle by default. */
  at?: [x: number, y: number];
  /** With `false`, the action returns while the library's jobs are still running. */
  settle?: boolean;
}

export class App {
  readonly page: Page;
  readonly server: Preview;
  readonly data: string;
  private readonly ownsData: boolean;
  private readonly exceptions: Error[] = [];

  private constructor(page: Page, server: Preview, data: string, ownsData: boolean) {
    this.page = page;
    this.server = server;
    this.data = data;
    this.ownsData = ownsData;
    page.on('pageerror', (error) => this.exceptions.push(error));
  }

  static async launch(options: LaunchOptions = {}): Promise<App> {
    const {
      size = [360, 780],
      language = 'en-US',
      time = '2026-03-14T09:41',
      previewer = PREVIEWER,
      project,
    } = options;
    const data = options.data ?? mkdtempSync(path.join(tmpdir(), 'stonestairs-'));
    const context = await (
      await browser()
    ).newContext({
      viewport: { width: size[0], height: size[1] },
      deviceScaleFactor: options.scale ?? 1,
      locale: language,
      timezoneId: 'UTC',
      colorScheme: options.dark ? 'dark' : 'light',
      reducedMotion: options.transitions ? 'no-preference' : 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(clockAndEntropy(Date.parse(`${time}Z`), options.entropy ?? 1));
    const server = await startPreview({
      library: previewer || project || options.withoutLibrary ? undefined : LIBRARY,
      data,
      previewer,
      project,
    });
    const app = new App(await context.newPage(), server, data, !options.data);
    try {
      await app.start(options);
    } catch (error) {
      await app.close();
      throw error;
    }
    return app;
  }

  private async start({ home, settle, fontScale = 1 }: LaunchOptions & ActionOptions): Promise<void> {
    const response = await this.page.goto(`${this.server.url}?font-scale=${fontScale}${home ? '&home' : ''}`);
    if (!response?.ok()) throw new Error(await response?.text());
    await this.finish({ settle });
  }

  /** Throws what the page has thrown since the last look. */
  rethrow(): void {
    const [first] = this.exceptions.splice(0);
    if (first) throw new Error(`The app threw: ${first.message}`, { cause: first });
  }

  /** Waits for `waiting`, unless the page throws first. */
  private async watched<T>(waiting: Promise<T>): Promise<T> {
    let wake = (): void => {};
    const thrown = new Promise<undefined>((resolve) => (wake = () => resolve(undefined)));
    this.page.on('pageerror', wake);
    if (this.exceptions.length > 0) wake();
    const result = await Promise.race([waiting, thrown]).finally(() => this.page.off('pageerror', wake));
    this.rethrow();
    return result as T;
  }

  /** Waits until the library has no job running. A job that is set to start later is not waited for: use `waitFor`. */
  async settle(): Promise<void> {
    await this.watched(
      this.page.evaluate(async () => {
        await preview.idle();
        // A dialog is held back while the board plays a death, a win or a cleared floor.
        while (document.getElementById('finale')) await new Promise((resolve) => setTimeout(resolve, 30));
      }),
    );
  }

  /** The visible component with this id. */
  find(id: string): Locator {
    return this.page.locator(`[id=${JSON.stringify(id)}]:visible`);
  }

  async has(id: string): Promise<boolean> {
    return (await this.find(id).count()) > 0;
  }

  /** The ids of the visible components that begin with `prefix`. */
  ids(prefix: string = ''): Promise<string[]> {
    return this.page
      .locator('.node[id]:visible')
      .evaluateAll((all, start) => all.map(({ id }) => id).filter((id) => id.startsWith(start)), prefix);
  }

  /** The text in a component, or on the whole screen, a line for each Text. */
  text(id: string = 'preview-window'): Promise<string> {
    return this.watched(this.find(id).innerText());
  }

  /** What a screen reader says for a component. */
  label(id: string): Promise<string> {
    return this.watched(this.find(id).evaluate((element: HTMLElement) => element.ariaLabel ?? element.innerText));
  }

  /** Waits until the component is on screen, and holds `text` if that is given. */
  async waitFor(id: string, text?: string | RegExp): Promise<void> {
    await this.watched(this.find(id).filter({ hasText: text }).waitFor());
  }

  /** Scrolls a component into view, and gives a point of it that nothing covers. */
  async point(id: string, at: ActionOptions['at'] = [0.5, 0.5]): Promise<[number, number]> {
    const [x, y, cover] = await this.watched(
      this.find(id).evaluate((element, [across, down]): [number, number, string?] => {
        let covering: Element | null = null;
        for (const block of ['nearest', 'center'] as const) {
          element.scrollIntoView({ block, inline: block });
          const bounds = element.getBoundingClientRect();
          const point: [number, number] = [bounds.x + bounds.width * across, bounds.y + bounds.height * down];
          covering = document.elementFromPoint(...point);
          if (element.contains(covering) || element.closest('[aria-disabled], .virtual')) return point;
        }
        return [0, 0, covering?.closest('[id]')?.id ?? 'the edge of the screen'];
      }, at),
    );
    if (cover) throw new Error(`"${id}" is covered by ${cover}`);
    return [x, y];
  }

  private async finish({ settle = true }: ActionOptions = {}): Promise<void> {
    if (settle) await this.settle();
    else this.rethrow();
  }

  async tap(id: string, options: ActionOptions = {}): Promise<void> {
    await this.page.mouse.click(...(await this.point(id, options.at)));
    await this.finish(options);
  }

  async hold(id: string, options: ActionOptions = {}): Promise<void> {
    await this.holdPoint(await this.point(id, options.at));
    await this.finish(options);
  }

  /** Rests a finger on a point of the screen. */
  async holdPoint(point: [number, number]): Promise<void> {
    await this.page.mouse.move(...point);
    await this.page.mouse.down();
    // The page's own timer, so that it can't fire before the gesture's however slow the machine is.
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 600)));
    await this.page.mouse.up();
  }

  async swipe(id: string, direction: Direction, options: ActionOptions = {}): Promise<void> {
    const [x, y] = await this.point(id, options.at);
    const [right, down] = { up: [0, -80], down: [0, 80], left: [-80, 0], right: [80, 0] }[direction];
    await this.drag([x, y], [x + right, y + down]);
    await this.finish(options);
  }

  /** Moves a finger between two points of the screen. */
  async drag(from: [number, number], to: [number, number]): Promise<void> {
    // In one task of the page, so that on a slow machine no timer can turn the drag into a hold.
    await this.page.evaluate(
      ([[x, y], [toX, toY]]) => {
        const steps = [
          ['pointerdown', 0],
          ['pointermove', 0.5],
          ['pointermove', 1],
          ['pointerup', 1],
        ] as const;
        for (const [type, share] of steps) {
          const [clientX, clientY] = [x + (toX - x) * share, y + (toY - y) * share];
          const target = document.elementFromPoint(clientX, clientY) ?? document.body;
          target.dispatchEvent(new PointerEvent(type, { clientX, clientY, isPrimary: true, bubbles: true }));
        }
      },
      [from, to],
    );
  }

  /** A key by its Playwright name: `ArrowUp`, `Enter`, `a`. */
  async press(key: string, options?: ActionOptions): Promise<void> {
    await this.page.keyboard.press(key);
    await this.finish(options);
  }

  /** Replaces the text of a TextInput or TextArea. */
  async type(id: string, text: string): Promise<void> {
    await this.watched(this.find(id).locator('input, textarea').fill(text));
    await this.settle();
  }

  /** The system's back gesture. Says whether the app took it. */
  async back(): Promise<boolean> {
    const taken = await this.page.evaluate(() => preview.pressBack());
    await this.settle();
    return taken;
  }

  async hide(): Promise<void> {
    await this.page.evaluate(() => preview.setForeground(false));
    await this.settle();
  }

  async show(): Promise<void> {
    await this.page.evaluate(() => preview.setForeground(true));
    await this.settle();
  }

  /** Leaves the app running, for the home screen: `widget-2x2`, `widget-2x4`, `open-app`, `shortcut-ID` and `open-file`. */
  async goHome(): Promise<void> {
    await this.page.evaluate(() => preview.goHome());
    await this.settle();
  }

  /** Ends the app with no warning to it, and starts it again on the same folder. `between` runs while it is not running. */
  async restart(
    options: { home?: boolean; settle?: boolean; between?: () => void | Promise<void> } = {},
  ): Promise<void> {
    if (options.between) {
      await this.page.goto('about:blank');
      await this.server.stopApp();
      await options.between();
    }
    await this.start(options);
  }

  async resize([width, height]: Size): Promise<void> {
    await this.page.setViewportSize({ width, height });
    await this.watched(this.page.waitForFunction((size) => preview.told().size.join() === size, `${width},${height}`));
    await this.settle();
  }

  async setDark(dark: boolean): Promise<void> {
    await this.page.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
    await this.watched(this.page.waitForFunction((wanted) => preview.told().dark === wanted, dark));
    await this.settle();
  }

  /** Sets the clock, in UTC. Timers that are running keep their delays. */
  async setTime(time: string): Promise<void> {
    await this.page.evaluate(
      (now) => (sessionStorage.shift = Number(sessionStorage.shift) + now - Date.now()),
      Date.parse(`${time}Z`),
    );
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  setClipboard(text: string): Promise<void> {
    return this.page.evaluate((value) => navigator.clipboard.writeText(value), text);
  }

  /** Taps a component that opens the file picker, and picks `file`. */
  async pickFile(id: string, file: string | { name: string; buffer: Buffer }): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.tap(id)]);
    await chooser.setFiles(typeof file === 'string' ? file : { ...file, mimeType: 'application/octet-stream' });
    await this.settle();
  }

  /** Taps a component that saves through the file picker, and gives the saved file. */
  async savedFile(id: string): Promise<{ name: string; path: string }> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.tap(id)]);
    return { name: download.suggestedFilename(), path: await download.path() };
  }

  /** Takes the vibrations, sounds and toasts since the last call: `vibrate 20`, `sound tap.wav`, `toast Saved`. */
  effects(): Promise<string[]> {
    return this.page.evaluate(() => preview.effects.splice(0));
  }

  /** Saves the screen as `target/screenshots/NAME.png`, or at a path that ends in `.png`, once animations have ended. */
  async screenshot(name: string): Promise<string> {
    const file = name.endsWith('.png') ? path.resolve(name) : path.join(TARGET, 'screenshots', `${name}.png`);
    mkdirSync(path.dirname(file), { recursive: true });
    // A finger leaves no hover behind.
    await this.page.mouse.move(-1, -1);
    await this.page.evaluate(() => preview.canvasesAtRest());
    await this.page.screenshot({ path: file, animations: 'disabled' });
    return file;
  }

  async close(): Promise<void> {
    await this.page.context().close();
    await this.server.close();
    if (this.ownsData) rmSync(this.data, { recursive: true, force: true });
    this.rethrow();
  }
}
