// The home-screen widget. The Previewer has none.
import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { BLUE } from '../../harmony-app/tools/generate/sprites/palette.ts';
import { passTurn } from '../support/dungeon.ts';
import { paintAt } from '../support/gomoku.ts';
import { type App, audit, launch, PREVIEWER } from '../support/index.ts';

const skip = PREVIEWER;
const LEFT = { at: [0.25, 0.5] as [number, number] };
const RIGHT = { at: [0.75, 0.5] as [number, number] };

test('cards that were added before the first launch follow the games, and open them warm', { skip }, async (t) => {
  const app = await launch(t, { home: true, size: [720, 780] });
  assert.match(await app.text('widget-2x2'), /^Dungeon\s+Tap to play$/);
  assert.match(await app.text('widget-2x4'), /^Dungeon\s+Tap to play\s+Gomoku\s+Tap to play$/);

  await app.tap('widget-2x4', RIGHT);
  assert.equal(await app.text('title'), 'Gomoku');
  await app.tap('board');
  await app.goHome();
  await app.waitFor('widget-2x2', 'Move 2');
  await app.waitFor('widget-2x4', 'Move 2');
  assert.doesNotMatch(await app.text('widget-2x2'), /Dungeon/);
  const colours = [0, 0.04, 0.3].map((aside) => paintAt(app, [0.5 + aside, 0.31 + aside / 6], 'widget-2x2'));
  assert.deepEqual(await Promise.all(colours), ['red', 'black', 'orange'], 'the card shows the last stone on wood');

  await app.tap('widget-2x4', LEFT);
  await app.tap('adventure-skip');
  await passTurn(app);
  await app.tap('dungeon-menu');
  await app.goHome();
  await app.waitFor('widget-2x2', /Floor 1 · HP/);
  await app.tap('widget-2x2');
  assert.ok(await app.has('dungeon-wait'), 'the run shows, not the menu that was left open');
});

/** How many pixels of the small card are of the blue that the knight wears. */
function knightOnCard(app: App): Promise<number> {
  return app
    .find('widget-2x2')
    .locator('canvas')
    .evaluate(
      (canvas: HTMLCanvasElement, blue) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        const pixels = Array.from({ length: data.length / 4 }, (_, at) => data.subarray(4 * at, 4 * at + 3));
        return pixels.filter((pixel) => pixel.every((value, channel) => Math.abs(value - blue[channel]) < 16)).length;
      },
      [1, 3, 5].map((at) => parseInt(BLUE.slice(at, at + 2), 16)),
    );
}

test("a card shows the hero on Adventure's board, also while the app is not running", { skip }, async (t) => {
  const app = await launch(t, { home: true, scale: 2 });
  assert.equal(await knightOnCard(app), 0);
  for (const id of ['open-app', 'adventure-skip']) await app.tap(id);
  await passTurn(app);
  await app.goHome();
  await app.waitFor('widget-2x2', /Floor 1 · HP/);
  const shown = await knightOnCard(app);
  assert.ok(shown > 20, `${shown} pixels`);
  await app.restart({ home: true });
  assert.equal(await knightOnCard(app), shown);
});

test('cards that are added while the app is not running show its last text, and open it cold', { skip }, async (t) => {
  const app = await launch(t, { language: 'zh-CN', size: [720, 780] });
  await app.tap('adventure-skip');
  await passTurn(app);
  await app.tap('tab-1');
  await app.tap('board');
  await app.goHome();
  await app.waitFor('widget-2x2', /五子棋.*2/s);
  const text = await app.text('widget-2x4');

  await app.restart({ home: true });
  assert.equal(await app.text('widget-2x4'), text);
  assert.deepEqual(await audit(app), []);
  await app.screenshot('widget');
  await app.tap('widget-2x4', LEFT);
  assert.ok(await app.has('dungeon-wait'), 'the dungeon shows, though gomoku was open last');

  const file = readdirSync(app.data, { recursive: true, encoding: 'utf8' }).find((name) =>
    name.endsWith('widget-text.json'),
  );
  await app.restart({ home: true, between: () => writeFileSync(path.join(app.data, file!), '{"latest') });
  assert.match(await app.text('widget-2x2'), /^地牢\s+点按开始$/);
});
