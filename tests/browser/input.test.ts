// Fingers, wheels and keyboards, as a device reports them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { golden, heroCell, middle, startRun } from '../support/dungeon.ts';
import { type App, launch, PREVIEWER } from '../support/index.ts';

async function toasts(app: App): Promise<string[]> {
  return (await app.effects()).filter((effect) => effect.startsWith('toast'));
}

function focusedId(app: App): Promise<string | undefined> {
  return app.page.evaluate(() => document.activeElement?.id);
}

test('a hold works while a thumb rests elsewhere', async (t) => {
  const app = await launch(t);
  await app.find('title').dispatchEvent('pointerdown', { pointerId: 7, button: 0 });
  await app.hold('board', { at: middle(await heroCell(app), 8) });
  assert.match(await app.text('sheet'), /Knight/);
});

test('a wheel and a shortcut play no turn', async (t) => {
  const app = await launch(t);
  const run = golden('classic-won');
  await startRun(app, run);
  const start = await heroCell(app);
  const [way] = run.actions;
  const key = `Arrow${way[0].toUpperCase()}${way.slice(1)}`;

  await t.test('a wheel', async () => {
    const [deltaX, deltaY] = { up: [0, 120], down: [0, -120], left: [120, 0], right: [-120, 0] }[way]!;
    await app
      .find('board')
      .evaluate((board, turn) => board.dispatchEvent(new WheelEvent('wheel', { ...turn, bubbles: true })), {
        deltaX,
        deltaY,
      });
    await app.settle();
    assert.deepEqual(await heroCell(app), start);
  });

  await t.test('Ctrl, Alt or Meta with a key', async () => {
    await app.press('Escape');
    const before = await heroCell(app);
    for (const modifier of ['Control', 'Alt', 'Meta']) {
      await app.press(`${modifier}+${key}`);
      assert.deepEqual(await heroCell(app), before, modifier);
    }
    await app.swipe('board', way as 'up');
    assert.notDeepEqual(await heroCell(app), before, 'a swipe still works');
  });
});

test('the soft keyboard leaves Paste and the submit button in view, and goes once the text is sent', async (t) => {
  const app = await launch(t, { size: [320, 568] });
  await app.page.evaluate(() => preview.addSoftKeyboard());
  const assertInView = async (field: string, ...buttons: string[]) => {
    await app.tap(field);
    const keyboard = (await app.find('preview-keyboard').boundingBox())!;
    for (const selector of buttons) {
      const { y, height } = (await app.page.locator(`${selector}:visible`).boundingBox())!;
      assert.ok(y >= 0 && y + height <= keyboard.y + 1, `${selector} is hidden at ${y}`);
    }
  };
  for (const fontScale of [1, 1.75]) {
    await app.page.evaluate((scale) => preview.setFontScale(scale), fontScale);
    for (const id of ['tab-1', 'gomoku-library', 'gomoku-import']) await app.tap(id);
    await assertInView('gomoku-read-text', '[data-component=PasteButton]', '#gomoku-read');
    await app.type('gomoku-read-text', 'h8 h8');
    await app.tap('gomoku-read');
    assert.equal(await app.has('preview-keyboard'), false);
    while (await app.back());

    for (const id of ['tab-0', 'dungeon-menu']) await app.tap(id);
    await assertInView('dungeon-start-seed-text', '#dungeon-start-seed');
    await app.back();
  }
});

test('a paste that brings nothing says why, and keeps what was typed', { skip: PREVIEWER }, async (t) => {
  const app = await launch(t);
  for (const id of ['dungeon-menu', 'dungeon-paste']) await app.tap(id);
  const typed = app.find('dungeon-paste-open-text').locator('textarea');
  const paste = app.page.locator('[data-component=PasteButton]');
  await app.type('dungeon-paste-open-text', 'SS1');
  await app.setClipboard('');
  await paste.click();
  await app.settle();
  assert.deepEqual(
    [await toasts(app), await typed.inputValue()],
    [['toast There is no text on the clipboard.'], 'SS1'],
  );

  // The system refuses a paste button that is partly covered, as by a floating window.
  await app.setClipboard('copied');
  const { x, y } = (await paste.boundingBox())!;
  const cover = await app.page.evaluateHandle((style) => {
    const floating = document.body.appendChild(document.createElement('div'));
    floating.style.cssText = style;
    return floating;
  }, `position: absolute; left: ${x}px; top: ${y}px; width: 10px; height: 60px`);
  await paste.click();
  assert.match((await toasts(app)).join(), /^toast The system refused to paste/);
  await cover.evaluate((floating) => floating.remove());
  await paste.click();
  await app.settle();
  assert.equal(await typed.inputValue(), 'copied');
});

test('a button or a row keeps the focus when its state changes', async (t) => {
  const app = await launch(t);
  await app.tap('dungeon-menu');
  for (const id of ['hero-witch', 'dungeon-classic']) {
    await t.test(id, async () => {
      for (let tabs = 0; (await focusedId(app)) !== id; tabs++) {
        assert.ok(tabs < 30, `the focus never reaches ${id}`);
        await app.press('Tab');
      }
      await app.press('Enter');
      assert.equal(await app.find(id).getAttribute('aria-selected'), 'true');
      assert.equal(await focusedId(app), id);
    });
  }
});

test("a screen reader hears the computer's move and a turn's result", { skip: PREVIEWER }, async (t) => {
  const app = await launch(t, { size: [720, 780] });
  const heard = async () => (await app.effects()).filter((effect) => effect.startsWith('announce'));
  await startRun(app, golden('classic-won'));
  await heard();
  for (const way of golden('classic-won').actions.slice(0, 20)) await app.tap(`dungeon-${way}`);
  assert.notDeepEqual(await heard(), []);

  for (const id of ['tab-1', 'gomoku-computer', 'gomoku-start', 'board']) await app.tap(id);
  await app.waitFor('status', 'Your move');
  const [point] = /\w\d+$/.exec(await app.label('board')) ?? assert.fail('no last move');
  assert.match((await heard()).at(-1) ?? '', new RegExp(point));
});

test('Back cancels an aim, and leaves the app only when there is nothing to cancel', async (t) => {
  const app = await launch(t);
  const assertCancelled = async (aim: () => Promise<void>) => {
    const idle = await app.text('status');
    await aim();
    assert.notEqual(await app.text('status'), idle);
    assert.equal(await app.back(), true);
    assert.equal(await app.text('status'), idle);
    assert.equal(await app.back(), false);
  };
  await app.tap('adventure-skip');
  await assertCancelled(() => app.tap('skill-guard'));
  for (const id of ['tab-1', 'board']) await app.tap(id);
  await assertCancelled(() => app.tap('board', { at: [0.2, 0.2] }));
});

test('New run takes a seed that has been typed, by a tap or by its key, and only once', async (t) => {
  const app = await launch(t);
  const start = async (seed: string | undefined, begin: () => Promise<void>): Promise<string> => {
    for (const id of ['dungeon-menu', 'dungeon-classic']) await app.tap(id);
    if (seed !== undefined) await app.type('dungeon-start-seed-text', seed);
    await begin();
    return app.text('subtitle');
  };
  const tap = () => app.tap('dungeon-start');
  assert.equal(await start('4711', tap), 'Classic · Seed 4711');
  assert.match(await start(undefined, tap), /Seed (?!4711$)/);
  assert.match(await start(' ', tap), /Seed/);
  const key = async () => {
    for (const name of ['Tab', 'Tab', 'n']) await app.press(name);
  };
  assert.equal(await start('12', key), 'Classic · Seed 12');
});
