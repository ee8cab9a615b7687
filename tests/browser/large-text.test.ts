// The system's largest text that the app follows. With STONESTAIRS_SCREENSHOTS set, it saves each screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type App, audit, launch, PREVIEWER, type Size } from '../support/index.ts';

const skip = PREVIEWER;
const SIZES: Size[] = [
  [320, 568],
  [360, 780],
  [780, 360],
];
/** Each screen, and the taps that lead there from the one before. Together they have every kind of block. */
const TOUR = {
  lesson: [],
  adventure: ['adventure-skip'],
  look: ['dungeon-look'],
  menu: ['close', 'dungeon-menu'],
  daily: ['dungeon-daily'],
  paste: ['dungeon-paste'],
  classic: ['back', 'dungeon-classic', 'dungeon-start'],
  gomoku: ['tab-1'],
  'new-game': ['gomoku-computer'],
  result: ['gomoku-start', 'board', 'gomoku-resign', 'gomoku-confirm-resign'],
  review: ['gomoku-see-review'],
  records: ['tab-2'],
  about: ['tab-3'],
  privacy: ['privacy'],
};

async function heightOf(app: App, text: string): Promise<number> {
  return (await app.page.getByText(text, { exact: true }).boundingBox())!.height;
}

test("text follows the system's size up to 1.75, at launch and when it changes", { skip }, async (t) => {
  const app = await launch(t, { size: [720, 780], fontScale: 1.75 });
  const sizesAt = async (scale?: number): Promise<number[]> => {
    if (scale) await app.page.evaluate((value) => preview.setFontScale(value), scale);
    await app.tap('tab-3');
    const row = await heightOf(app, 'Music');
    for (const id of ['tab-1', 'gomoku-new']) await app.tap(id);
    const button = await heightOf(app, 'Start');
    await app.back();
    return [row, button];
  };
  const [large, largest, usual] = [await sizesAt(), await sizesAt(3.2), await sizesAt(1)];
  assert.deepEqual(largest, large);
  large.forEach((height, index) => assert.ok(Math.abs(height / usual[index] - 1.75) < 0.1, `${large} to ${usual}`));
});

for (const language of ['en-US', 'zh-CN']) {
  test(`in ${language} at 1.75 nothing is cut or overlapping`, { skip }, async (t) => {
    const app = await launch(t, { language, fontScale: 1.75 });
    const faults: string[] = [];
    const look = async (name: string): Promise<void> => {
      faults.push(...(await audit(app)).map((fault) => `${name}: ${fault}`));
      if (process.env.STONESTAIRS_SCREENSHOTS) await app.screenshot(`large-text/${language}-${name}`);
    };
    for (const [screen, taps] of Object.entries(TOUR)) {
      for (const id of taps) await app.tap(id);
      for (const size of SIZES) {
        await app.resize(size);
        await look(`${size.join('x')}-${screen}`);
      }
      await app.resize(SIZES[1]);
    }
    await app.goHome();
    await app.waitFor('widget-2x2', /\d/);
    await look('widget');
    assert.deepEqual(faults, []);
  });
}
