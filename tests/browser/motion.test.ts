// What moves, and when it must not. The animator's frames are held here, and given one at a time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { heroCell } from '../support/dungeon.ts';
import { crossing, paintAt, tapPoints } from '../support/gomoku.ts';
import { type App, launch, PREVIEWER } from '../support/index.ts';

/** Plays so many milliseconds as one frame, and gives the Canvas calls that it took. */
function frame(app: App, elapsed: number): Promise<number> {
  return app.page.evaluate((time) => {
    const before = preview.canvasCalls();
    preview.stepFrame(time);
    return preview.canvasCalls() - before;
  }, elapsed);
}

test('a stone settles and a winning line sweeps, unless the app is hidden or animation is off', async (t) => {
  const app = await launch(t, { size: [720, 780] });
  const isStruck = async (point: string) => (await paintAt(app, crossing(point, 0.5))) === 'red';
  const winAgain = async () => {
    await app.back();
    for (const id of ['gomoku-undo', 'gomoku-redo']) await app.tap(id);
  };
  await app.tap('tab-1');
  await app.page.evaluate(() => preview.holdFrames());
  await tapPoints(app, 'h8');
  assert.ok((await frame(app, 30)) > 0 && (await frame(app, 300)) > 0);
  assert.equal(await frame(app, 16), 0, 'it has come to rest');

  await tapPoints(app, 'h9 i8 i9 j8 j9 k8 k9 l8');
  assert.ok((await frame(app, 220)) <= 250);
  assert.deepEqual([await isStruck('h8'), await isStruck('k8')], [true, false]);
  await frame(app, 500);
  assert.ok(await isStruck('k8'));

  if (!PREVIEWER) {
    await winAgain();
    assert.equal(await isStruck('k8'), false);
    await app.hide();
    await frame(app, 16);
    assert.deepEqual([await isStruck('k8'), await frame(app, 16)], [true, 0]);
    await app.show();
  }

  if (await app.has('sheet')) await app.back();
  for (const id of ['tab-3', 'setting-motion', 'tab-1']) await app.tap(id);
  await winAgain();
  assert.deepEqual([await isStruck('k8'), await frame(app, 16)], [true, 0]);
});

test("a turn plays until the next input, and the dungeon's idle motion comes to rest", async (t) => {
  const app = await launch(t);
  await app.page.evaluate(() => preview.holdFrames());
  await app.swipe('board', 'up');
  for (const elapsed of [16, 16, 16]) assert.ok((await frame(app, elapsed)) > 0);
  const row = (await heroCell(app))[1];
  await app.swipe('board', 'down');
  assert.equal((await heroCell(app))[1], row + 1, 'the turn that was playing held up no input');

  await frame(app, 2000);
  assert.deepEqual([(await frame(app, 70)) > 0, await frame(app, 16)], [true, 0], 'idle frames are few');
  await frame(app, 6000);
  assert.equal(await frame(app, 70), 0);
  await app.swipe('board', 'up');
  await app.tap('tab-3');
  assert.equal(await frame(app, 70), 0, 'a hidden tab draws nothing');
});

test('a dialog rises and a page slides in, unless animation is off', async (t) => {
  const app = await launch(t, { transitions: true });
  await app.page.evaluate(`{
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
      if (timing.duration > 0) (globalThis.moves ??= []).push(JSON.stringify(frames));
      return animate.call(this, frames, 0);
    };
  }`);
  const movesOf = async (id: string): Promise<string> => {
    await app.page.evaluate('globalThis.moves = []');
    await app.tap(id);
    return app.page.evaluate('moves.join()');
  };
  await app.tap('tab-1');
  assert.match(await movesOf('gomoku-new'), /"translate":"0px 100%"/);
  assert.match(await movesOf('close'), /"opacity":0,"offset":1/);
  await app.tap('tab-3');
  assert.match(await movesOf('privacy'), /translate\(36px/);
  assert.match(await movesOf('back'), /translate\(-36px/);
  await app.tap('setting-motion');
  assert.equal(await movesOf('privacy'), '');
  await app.tap('tab-1');
  assert.equal(await movesOf('gomoku-new'), '');
});
