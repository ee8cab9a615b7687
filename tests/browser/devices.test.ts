// Foldables, tablets and a mouse.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { heroCell, middle } from '../support/dungeon.ts';
import { crossing } from '../support/gomoku.ts';
import { type App, audit, launch, PREVIEWER } from '../support/index.ts';

async function bounds(app: App, id: string): Promise<{ y: number; width: number; height: number }> {
  return (await app.find(id).boundingBox())!;
}

test('the board uses the room of a foldable and a tablet, and keeps above a crease', { skip: PREVIEWER }, async (t) => {
  const app = await launch(t, { size: [717, 800] });
  await app.tap('tab-1');
  assert.ok((await bounds(app, 'board')).width >= 490);
  await app.resize([1280, 800]);
  assert.ok((await bounds(app, 'board')).width >= 720);
  assert.ok((await bounds(app, 'tab-bar')).width < 100, 'the tab bar is at the side');

  await app.resize([800, 717]);
  await app.page.evaluate(() => preview.setHalfFolded(true));
  const [creaseTop, creaseBottom] = [350, 367];
  for (const tab of ['tab-0', 'tab-1']) {
    await app.tap(tab);
    const board = await bounds(app, 'board');
    assert.ok(board.height >= 300 && board.y + board.height <= creaseTop, tab);
    for (const id of ['title', 'controls']) assert.ok((await bounds(app, id)).y >= creaseBottom, id);
    assert.deepEqual(await audit(app), []);
  }
  await app.tap('gomoku-new');
  assert.ok((await bounds(app, 'sheet')).y >= creaseBottom);
  await app.page.evaluate(() => preview.setHalfFolded(false));
  assert.ok((await bounds(app, 'board')).height > 400);
});

test("a small phone gives Adventure's board the room of the forecast, which stays in view", async (t) => {
  const app = await launch(t, { size: [320, 568] });
  await app.tap('adventure-skip');
  assert.ok((await bounds(app, 'board')).width >= 220);
  const [status, bar] = [await bounds(app, 'status'), await bounds(app, 'tab-bar')];
  assert.ok(status.y + status.height <= bar.y);
});

test('a mouse inspects with its right button, and shows the stone that it would place', async (t) => {
  const app = await launch(t, { size: [1280, 800] });
  const hero = middle(await heroCell(app), 8);
  await app.page.mouse.click(...(await app.point('board', hero)), { button: 'right' });
  assert.match(await app.text('sheet'), /Knight/);
  await app.back();

  const ghostAt = async (point: string): Promise<string> => {
    await app.page.mouse.move(...(await app.point('board', crossing(point))));
    return app.find('hover').evaluate((ghost) => getComputedStyle(ghost).backgroundColor);
  };
  await app.tap('tab-1');
  assert.match(await ghostAt('c3'), /^rgba\(16, 16, 16/);
  await app.tap('board', { at: crossing('c3') });
  assert.match(await ghostAt('d4'), /^rgba\(255, 255, 255/);
  assert.equal(await ghostAt('c3'), 'rgba(0, 0, 0, 0)');
  await app.page.mouse.move(5, 400);
  assert.equal(await app.has('hover'), false);
});
