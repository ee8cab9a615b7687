// Writes contact sheets of the dungeon's art: `cargo xtask gallery`.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { App } from '../support/app.ts';
import { closeBrowser } from '../support/browser.ts';
import { readSave, readScenes, type Scene, stage } from '../support/scenes.ts';
import { contactSheet, drawings } from './sheets.ts';

const PARTS = ['drawings', 'fights', 'turns', 'screens'];
/** The ages of the frames of a turn, and of a moment that lasts longer, in milliseconds. */
const TURN = [0, 60, 110, 160, 220, 280, 350, 520];
const MOMENT = [0, 150, 300, 480, 700, 950, 1250, 2400];
const MOMENTS = ['cleared', 'descent', 'boss', 'death', 'win'];

const [folder, ...chosen] = process.argv.slice(2);
const wants = (part: string): boolean => chosen.length === 0 || chosen.includes(part);
const write = (name: string, content: Buffer | string): void => writeFileSync(path.join(folder, name), content);
const scenes = readScenes(path.join(folder, 'scenes.json'));

class Studio {
  readonly app: App;
  private readonly saves: string;
  private readonly first: string;

  constructor(app: App) {
    this.app = app;
    this.saves = path.join(app.data, 'saves');
    this.first = readSave(this.saves);
  }

  async open(scene: Scene): Promise<void> {
    const between = (): void => {
      rmSync(this.saves, { recursive: true });
      mkdirSync(this.saves);
      stage(this.saves, scene, this.first);
    };
    await this.app.restart({ between });
    await this.hold();
  }

  async hold(): Promise<void> {
    await this.app.page.evaluate(() => preview.holdFrames());
  }

  async step(elapsed: number): Promise<void> {
    await this.app.page.evaluate((time) => preview.stepFrame(time), elapsed);
  }

  async screen(): Promise<Buffer> {
    await this.step(60_000);
    return this.app.page.screenshot({ animations: 'disabled' });
  }

  /** The Canvas alone, whatever covers it. */
  async board(): Promise<Buffer> {
    const address = await this.app
      .find('board')
      .locator('canvas')
      .evaluate((it: HTMLCanvasElement) => it.toDataURL());
    return sharp(Buffer.from(address.split(',')[1], 'base64'))
      .resize(460)
      .toBuffer();
  }

  /** Plays the scene's action, confirming it if the app asks. Gives the screen that asked, if one did. */
  async play({ tap: [x, y] }: Scene): Promise<Buffer | undefined> {
    const at: [number, number] = [(x + 0.5) / 8, (y + 0.5) / 8];
    const before = readSave(this.saves);
    await this.app.tap('board', { at });
    if (readSave(this.saves) !== before) return undefined;
    const asked = await this.screen();
    if (await this.app.has('sheet')) await this.app.tap('dungeon-go-ahead');
    else await this.app.tap('board', { at });
    return asked;
  }
}

async function fights(studio: Studio): Promise<void> {
  const boards = [];
  mkdirSync(path.join(folder, 'fights'), { recursive: true });
  const file = (index: number): string => `${String(index + 1).padStart(2, '0')}.png`;
  for (const [index, scene] of scenes.fights.entries()) {
    await studio.open(scene);
    write(`fights/${file(index)}`, await studio.screen());
    boards.push(await studio.board());
  }
  const key = scenes.fights.map(({ creatures, safe, unsafe }, index) => [file(index), { creatures, safe, unsafe }]);
  write('fights.json', JSON.stringify(Object.fromEntries(key)));
  write('biomes.png', await contactSheet(boards.slice(0, 6), 3));
  write('fights.png', await contactSheet(boards.slice(6), 4));
}

async function turns(studio: Studio): Promise<void> {
  const screens = [];
  for (const scene of scenes.turns) {
    await studio.open(scene);
    const asked = await studio.play(scene);
    const ages = MOMENTS.includes(scene.name) ? MOMENT : TURN;
    const frames = [];
    for (const [index, age] of ages.entries()) {
      await studio.step(age - (ages[index - 1] ?? 0));
      frames.push(await studio.board());
    }
    write(`turn-${scene.name}.png`, await contactSheet(frames, 4));
    if (asked) screens.push(asked);
    screens.push(await studio.screen());
  }
  write('turns.png', await contactSheet(screens, 6));
}

/** The first screen, the dungeon's menu, and the other tabs. */
async function screens(studio: Studio): Promise<void> {
  await studio.hold();
  const pictures = [await studio.screen()];
  await studio.open(scenes.fights[0]);
  for (const id of ['dungeon-menu', 'tab-1', 'tab-2', 'tab-3']) {
    await studio.app.tap(id);
    pictures.push(await studio.screen());
  }
  write('screens.png', await contactSheet(pictures, 5));
}

const unknown = chosen.find((part) => !PARTS.includes(part));
if (unknown !== undefined) throw new Error(`The gallery has no part "${unknown}". Its parts: ${PARTS.join(', ')}`);
if (wants('drawings')) for (const [name, sheet] of await drawings()) write(`${name}.png`, sheet);
const parts = [screens, fights, turns].filter((part) => wants(part.name));
if (parts.length > 0) {
  const app = await App.launch({ scale: 2 });
  try {
    const studio = new Studio(app);
    for (const part of parts) await part(studio);
  } finally {
    await app.close();
    await closeBrowser();
  }
}
console.log(`The gallery is in ${folder}`);
