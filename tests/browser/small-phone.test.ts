// What has to be seen without scrolling, in the windows that have the least room for it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { quickly } from '../support/clock.ts';
import { passTurn } from '../support/dungeon.ts';
import { type App, audit, launch, type Size } from '../support/index.ts';

const SMALLEST: Size = [320, 568];
const SIZES: Size[] = [[360, 720], [360, 640], [320, 640], SMALLEST];

/** How many vp of a component lie under the foot of the body that it scrolls in. */
function hiddenPart(app: App, id: string): Promise<number> {
  return app.find(id).evaluate((element) => {
    const foot = element.closest('#body')?.getBoundingClientRect().bottom ?? innerHeight;
    return Math.max(0, Math.round(element.getBoundingClientRect().bottom - foot));
  });
}

async function assertInSight(app: App, ...ids: string[]): Promise<void> {
  for (const size of SIZES) {
    await app.resize(size);
    for (const id of ids) assert.equal(await hiddenPart(app, id), 0, `${id} at ${size.join('x')}`);
    assert.deepEqual(await audit(app), []);
  }
}

for (const language of ['en-US', 'zh-CN']) {
  test(`in ${language} Skip, Confirm and gomoku's choices need no scrolling`, async (t) => {
    const app = await launch(t, { language, size: SMALLEST });
    await assertInSight(app, 'adventure-skip');
    const board = await app.find('board').boundingBox();
    await app.tap('skill-guard');
    await assertInSight(app, 'cancel', 'adventure-confirm');
    assert.deepEqual(await app.find('board').boundingBox(), board, 'the board stays put');
    await app.tap('adventure-confirm');
    await assertInSight(app, 'adventure-skip');
    await app.tap('tab-1');
    await assertInSight(app, 'home-quick-game', 'gomoku-two-players', 'home-learn');
    await app.tap('board');
    await assertInSight(app, 'home-daily', 'home-lesson');
  });
}

test('a double tap on Confirm does not reach the tool that it covered', async (t) => {
  const app = await launch(t, { size: SMALLEST });
  await app.tap('skill-guard');
  await quickly(app.page, 180, async () => {
    for (const id of ['adventure-confirm', 'dungeon-menu']) await app.tap(id);
  });
  assert.ok(await app.has('adventure-skip'));
});

test('the log ends on a whole line', async (t) => {
  const app = await launch(t, { size: SMALLEST });
  await app.tap('adventure-skip');
  for (let turn = 0; turn < 6; turn++) await passTurn(app);
  for (let height = 568; height <= 720; height += 26) {
    await app.resize([320, height]);
    const cut = await app.find('log').evaluate((log) => {
      const foot = log.closest('#body')!.getBoundingClientRect().bottom;
      const line = Math.min(...[...log.children].map((entry) => entry.getBoundingClientRect().height));
      const { top, bottom } = log.getBoundingClientRect();
      return foot > top && foot < bottom ? Math.round(foot - top) % Math.round(line) : 0;
    });
    assert.equal(cut, 0, `at 320x${height}`);
  }
});
