// The app in the preview, opened at a scene, with its frames given one at a time.
import { mkdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { App, type LaunchOptions } from '../support/app.ts';
import { readSave, type Scene, stage } from '../support/scenes.ts';

export function named(scenes: Scene[], name: string): Scene {
  const scene = scenes.find((each) => each.name === name);
  if (scene === undefined) throw new Error(`The bots' runs have no scene "${name}"`);
  return scene;
}

export class Studio {
  readonly app: App;
  private readonly saves: string;
  private readonly first: string;

  constructor(app: App) {
    this.app = app;
    this.saves = path.join(app.data, 'saves');
    this.first = readSave(this.saves);
  }

  async open(scene: Scene, { practice = false } = {}): Promise<void> {
    const between = (): void => {
      rmSync(this.saves, { recursive: true });
      mkdirSync(this.saves);
      stage(this.saves, scene, this.first, practice);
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
      .flatten()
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

/** Runs `work` on a first launch, and closes the app. */
export async function inStudio<T>(options: LaunchOptions, work: (studio: Studio) => Promise<T>): Promise<T> {
  const app = await App.launch(options);
  try {
    const studio = new Studio(app);
    await studio.hold();
    return await work(studio);
  } finally {
    await app.close();
  }
}
