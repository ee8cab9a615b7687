// A seeded monkey: it taps, swipes, types, resizes and restarts, and watches for a stuck screen or a lost game.
import assert from 'node:assert/strict';
import { type App, PREVIEWER, type Size } from './app.ts';
import { Curiosity } from './curiosity.ts';
import { listedAs } from './screens.ts';
import { dice } from './shell.ts';

const SIZES: Size[] = [
  [320, 640],
  [360, 780],
  [720, 780],
  [780, 360],
  [1280, 800],
];
const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const KEYS = [...ARROWS, 'Enter', 'Space', 'Escape', 'Tab', ...'abcdefghijklmnopqrstuvwxyz123456'];
const TEXTS = ['', '7', 'h8 i9 h9 i8 h10', '(;GM[4]SZ[15];B[hh];W[ii])', '<b>"\\</b>', 'ｈ８，种子', 'x'.repeat(3000)];
/** So many steps with nothing changing on screen is a stuck screen. */
const STUCK_STEPS = 100;

/** Stands among the controls for a spell of play on the board, long enough to lose a fight or a race. */
const PLAY = { id: 'play on', isField: false };
const PLAY_MOVES = 60;

type Point = [number, number];

interface Sight {
  screen: string;
  /** The screen, with the title of its dialog. */
  place: string;
  /** Those that are enabled, and not behind a sheet. */
  controls: { id: string; isField: boolean }[];
  board?: { x: number; y: number; width: number; height: number };
  words: string;
}

/** Runs in the page. */
function look(): Sight {
  const screen = document.getElementById('preview-window')!;
  const shown = [...screen.querySelectorAll('.node[id]')].filter((element) => element.checkVisibility());
  const reachable = shown.filter((element) => !element.closest('[aria-hidden], [aria-disabled]'));
  const board = reachable.find(({ id }) => id === 'board');
  const name = shown.find(({ id }) => id.startsWith('screen-'))?.id.slice('screen-'.length) ?? '';
  return {
    screen: name,
    place: `${name} ${document.getElementById('sheet-title')?.innerText.replace(/\d+/g, '') ?? ''}`,
    controls: reachable
      .filter((element) => element.matches('[role=button], [data-focusable=true]') && !element.id.startsWith('tab-'))
      .map((element) => ({ id: element.id, isField: element.matches(':has(> input, > textarea)') })),
    board: board?.getBoundingClientRect().toJSON(),
    words: screen.innerText + board?.ariaLabel,
  };
}

/** Runs in the page. A screen that shows only until a job has ended would be gone by the next look. */
const WATCH_SCREENS = `new MutationObserver((changes) => {
  for (const { target } of changes) if (target.id.startsWith('screen-')) sawScreen(target.id.slice('screen-'.length));
}).observe(document, { subtree: true, attributeFilter: ['id'] })`;

export class Monkey {
  readonly counts: Record<string, number> = {};
  readonly screens = new Set<string>();
  private readonly app: App;
  private readonly roll: (bound: number) => number;
  private curiosity = new Curiosity();
  private readonly recent: string[] = [];
  private sight!: Sight;
  private unchanged = 0;

  /** Each deed, and how many in a thousand steps take it. */
  private readonly deeds: [name: string, weight: number, act: () => Promise<unknown>][] = [
    ['control', 460, () => this.useControl()],
    ['board tap', 260, () => this.tapBoard()],
    ['key', 100, () => this.app.page.keyboard.press(this.pick(KEYS))],
    ['swipe', 60, () => this.app.drag(this.point(), this.point())],
    ['tap anywhere', 30, () => this.app.page.mouse.click(...this.point(true))],
    ['tab', 20, () => this.tapId(`tab-${this.pick([0, 0, 0, 1, 1, 1, 1, 1, 2, 3])}`)],
    ['back', 20, () => this.app.page.evaluate(() => preview.pressBack())],
    ['resize', 20, () => this.app.page.setViewportSize(this.viewport())],
    ['hide and show', 8, () => this.app.hide().then(() => this.show())],
    ['colour mode', 4, () => this.app.page.emulateMedia({ colorScheme: this.pick(['dark', 'light'] as const) })],
    ['hold', 4, () => this.app.holdPoint(this.point())],
    ['screen reader', 10, () => this.setScreenReader(this.roll(5) === 0)],
    ['midnight', 4, () => this.app.setTime(`2026-03-${15 + this.roll(10)}T00:00`)],
    ['restart', 4, () => this.restart()],
  ];

  /** It sees screens from the app's next start on. */
  static async attach(app: App, seed: number): Promise<Monkey> {
    const monkey = new Monkey(app, seed);
    await app.page.exposeFunction('sawScreen', (id: string) => void monkey.screens.add(listedAs(id)));
    await app.page.addInitScript(WATCH_SCREENS);
    return monkey;
  }

  private constructor(app: App, seed: number) {
    this.app = app;
    this.roll = dice(seed);
    app.page.on('filechooser', (chooser) => {
      const file = {
        name: 'record.txt',
        mimeType: 'text/plain',
        buffer: Buffer.from(TEXTS[this.recent.length % TEXTS.length]),
      };
      // The app may have been restarted meanwhile.
      chooser.setFiles(file).catch(() => {});
    });
  }

  async run(steps: number): Promise<void> {
    const urn = this.deeds.flatMap((deed) => Array<typeof deed>(deed[1]).fill(deed));
    this.curiosity = new Curiosity();
    try {
      for (let step = 0; step < steps; step++) {
        await this.observe();
        const [name, , act] = this.pick(urn);
        this.note(name);
        await act();
        this.app.rethrow();
      }
    } catch (error) {
      const screenshot = await this.app.screenshot('monkey-failure');
      throw new Error(`${error}\nAfter ${this.recent.slice(-12).join(', ')}; see ${screenshot}`, { cause: error });
    }
  }

  /** Ends the app, and expects the game that was on screen to be there again. */
  async restart(): Promise<void> {
    if (PREVIEWER) return;
    // Hiding stops the computer from thinking and lets the last save finish.
    await this.app.hide();
    await this.setScreenReader(true);
    const before = await this.game();
    await this.app.restart({ settle: false });
    await this.app.waitFor('title');
    if (before !== undefined) {
      assert.equal(await this.game(), before, 'The game on screen was lost in a restart');
      this.note('game compared');
    }
    await this.setScreenReader(false);
  }

  /** The position of a game in play, as a screen reader hears it; nothing on other pages or on the computer's turn. */
  private async game(): Promise<string | undefined> {
    const ids = await this.app.ids();
    if (!ids.includes('board')) return undefined;
    // A lesson of Adventure opens at its beginning.
    if (ids.includes('screen-adventure-lesson')) return this.app.text('subtitle');
    if (ids.includes('gomoku-resign')) {
      return ids.includes('busy') ? undefined : (await this.app.text('board')).replace(/\n/g, ', ');
    }
    return ids.includes('dungeon-menu') && ids.includes('header') ? this.app.text('header') : undefined;
  }

  private async observe(): Promise<void> {
    const before = this.sight?.words;
    this.sight = await this.app.page.evaluate(look);
    this.screens.add(listedAs(this.sight.screen));
    this.curiosity.arrive(this.sight.place);
    this.unchanged = this.sight.words === before ? this.unchanged + 1 : 0;
    assert.ok(this.unchanged < STUCK_STEPS, 'The screen is stuck');
    assert.ok(this.sight.controls.length > 0 || (await this.app.has('tab-bar')), 'Nothing on screen can be used');
  }

  private note(deed: string): void {
    this.counts[deed] = (this.counts[deed] ?? 0) + 1;
    this.recent.push(deed);
  }

  private pick<T>(choices: readonly T[]): T {
    return choices[this.roll(choices.length)];
  }

  private viewport(): { width: number; height: number } {
    const [width, height] = this.pick(SIZES);
    return { width, height };
  }

  /** On the board if there is one; never on the system's own bar. */
  private point(anywhere: boolean = false): Point {
    const { width, height } = this.app.page.viewportSize()!;
    const area = (anywhere ? undefined : this.sight.board) ?? { x: 0, y: 0, width, height };
    return [area.x + this.roll(area.width), Math.min(area.y + this.roll(area.height), height - 30)];
  }

  /** Twice, since a narrow gomoku board aims first. */
  private async tapBoard(): Promise<void> {
    if (!this.sight.board) return this.useControl();
    await this.app.page.mouse.click(...this.point(), { clickCount: 1 + this.roll(2) });
  }

  private async useControl(): Promise<void> {
    const { place, board } = this.sight;
    const controls = board ? [...this.sight.controls, PLAY] : this.sight.controls;
    if (controls.length === 0) return;
    const { id, isField } = this.pick(this.curiosity.favourites(place, controls));
    this.curiosity.use(place, id, id === PLAY.id ? 3 : 1);
    if (id === PLAY.id) return this.playOn();
    this.recent.push(`#${id}`);
    await this.tapId(id);
    if (isField) await this.app.page.keyboard.insertText(this.pick(TEXTS));
  }

  private async playOn(): Promise<void> {
    const { screen } = this.sight;
    this.note(PLAY.id);
    for (let move = 0; move < PLAY_MOVES && this.sight.board && this.sight.screen === screen; move++) {
      if (screen.startsWith('gomoku')) await this.tapBoard();
      else await this.app.page.keyboard.press(this.pick(ARROWS));
      // A moment for the answer, but not for a long search.
      for (let waits = 0; waits < 20 && (await this.app.has('busy')); waits++) await this.app.page.waitForTimeout(40);
      this.sight = await this.app.page.evaluate(look);
    }
  }

  /** Taps where the control is now, if it is still there: a job's answer may change the screen at any time. */
  private async tapId(id: string): Promise<void> {
    const point = await this.app.page.evaluate((wanted): Point | undefined => {
      const element = [...document.querySelectorAll(`[id="${wanted}"]`)].find((each) => each.checkVisibility());
      element?.scrollIntoView({ block: 'nearest' });
      const bounds = element?.getBoundingClientRect();
      return bounds && [bounds.x + bounds.width / 2, Math.min(bounds.y + bounds.height / 2, innerHeight - 30)];
    }, id);
    if (point) await this.app.page.mouse.click(...point);
  }

  private setScreenReader(isOn: boolean): Promise<void> {
    return this.app.page.evaluate((on) => preview.setScreenReader(on), isOn);
  }

  private show(): Promise<void> {
    return this.app.page.evaluate(() => preview.setForeground(true));
  }
}
