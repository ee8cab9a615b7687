// What is played, and when. The Previewer has no audio.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type App, launch, PREVIEWER } from '../support/index.ts';

const skip = PREVIEWER;

/** Waits for an effect, and takes it with all that came before. */
async function until(app: App, effect: string): Promise<string[]> {
  await app.page.waitForFunction((wanted) => preview.effects.includes(wanted), effect);
  return app.effects();
}

const music = (effects: string[]): string[] => effects.filter((effect) => /^(loop|silence) /.test(effect));

test(
  "each game has its loop, which gives way to hiding, its switch and the player's own music",
  { skip },
  async (t) => {
    const app = await launch(t);
    assert.deepEqual(music(await until(app, 'loop act-1.wav')), ['loop act-1.wav']);
    await app.tap('tab-1');
    assert.deepEqual(music(await until(app, 'loop gomoku.wav')), ['silence act-1.wav', 'loop gomoku.wav']);
    await app.hide();
    await until(app, 'silence gomoku.wav');

    await app.page.evaluate(() => preview.setOtherMusic(true));
    await app.show();
    await app.tap('board');
    assert.deepEqual(music(await until(app, 'sound stone.wav')), []);
    await app.hide();
    await app.page.evaluate(() => preview.setOtherMusic(false));
    await app.show();
    await until(app, 'loop gomoku.wav');

    for (const id of ['tab-3', 'setting-music', 'tab-1', 'gomoku-undo', 'board']) await app.tap(id);
    assert.deepEqual(music(await until(app, 'sound stone.wav')), ['silence gomoku.wav']);
  },
);

test("a turn plays its timeline's sounds in order, and a death does not cut the music", { skip }, async (t) => {
  const app = await launch(t);
  await until(app, 'loop act-1.wav');
  for (const way of ['up', 'up'] as const) await app.swipe('board', way);
  const lesson = await until(app, 'sound slay.wav');
  const sounds = lesson.filter((effect) => /^sound (swing|blow|slay)/.test(effect));
  assert.deepEqual(sounds.slice(-3), ['sound swing.wav', 'sound blow.wav', 'sound slay.wav']);
  assert.ok(lesson.some((effect) => effect.startsWith('vibrate haptic.effect.')));

  await app.tap('adventure-skip');
  while (!(await app.has('dungeon-go-ahead'))) await app.press('Space', { settle: false });
  await app.tap('dungeon-go-ahead');
  assert.deepEqual(music(await until(app, 'sound loss.wav')), []);
});
