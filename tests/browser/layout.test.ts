// The main screens at each size, in each language. With STONESTAIRS_SCREENSHOTS set, it saves them, light and dark.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { audit, launch, PREVIEWER, type Size } from '../support/index.ts';

const SIZES: Size[] = [
  [320, 640],
  [360, 780],
  [720, 780],
  [1280, 800],
  [780, 360],
];
/** Each screen, and the taps that lead there from the one before. */
const TOUR = {
  lesson: [],
  adventure: ['adventure-skip'],
  menu: ['dungeon-menu'],
  classic: ['dungeon-classic', 'dungeon-start'],
  gomoku: ['tab-1'],
  records: ['tab-2'],
  about: ['tab-3'],
  'new-game': ['tab-1', 'gomoku-new'],
};

for (const language of PREVIEWER ? ['zh-CN'] : ['en-US', 'zh-CN', 'zh-TW']) {
  test(`in ${language} nothing is clipped, overlapping, too small or under a system bar`, async (context) => {
    const app = await launch(context, { language });
    const faults: string[] = [];
    for (const [screen, taps] of Object.entries(TOUR)) {
      for (const id of taps) await app.tap(id);
      for (const size of SIZES) {
        await app.resize(size);
        const name = `${screen}-${size.join('x')}-${language}`;
        faults.push(...(await audit(app)).map((fault) => `${name}: ${fault}`));
        for (const dark of process.env.STONESTAIRS_SCREENSHOTS ? [true, false] : []) {
          await app.setDark(dark);
          await app.screenshot(`layout/${name}-${dark ? 'dark' : 'light'}`);
        }
      }
    }
    assert.deepEqual(faults, []);
  });
}

function style(locator, property: string) {
  return locator.evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);
}

test("the tab bar takes each game's colours, is otherwise white and green, and follows dark mode", async (context) => {
  const app = await launch(context, { language: 'zh-TW' });
  assert.match(await style(app.find('tab-bar'), 'background-color'), /^rgb\(\d\d?, \d\d?, \d\d?\)$/, 'dark');
  await app.tap('tab-1');
  assert.equal(await style(app.find('tab-bar'), 'background-color'), 'rgb(252, 248, 240)');
  await app.tap('tab-3');
  assert.equal(await style(app.find('tab-bar'), 'background-color'), 'rgb(255, 255, 255)');
  assert.equal(await style(app.find('tab-3').getByText('關於'), 'color'), 'rgb(7, 193, 96)');
  assert.equal(await style(app.find('tab-0').getByText('地牢'), 'color'), 'rgb(102, 102, 102)');
  await app.setDark(true);
  assert.equal(await style(app.find('tab-bar'), 'background-color'), 'rgb(26, 27, 31)');
});

test('sound and vibration can be turned off, and stay off', { skip: PREVIEWER }, async (context) => {
  const app = await launch(context, { size: [720, 780] });
  const cuesOfAStone = async (x: number) => {
    await app.tap('tab-1');
    await app.effects();
    await app.tap('board', { at: [x, 0.1] });
    const kinds = (await app.effects()).map((effect) => effect.split(' ')[0]);
    return [...new Set(kinds)].filter((kind) => kind !== 'loop').toSorted();
  };
  assert.deepEqual(await cuesOfAStone(0.1), ['sound', 'vibrate']);
  await app.tap('tab-3');
  await app.tap('setting-sound');
  assert.deepEqual(await cuesOfAStone(0.5), ['vibrate']);
  await app.tap('tab-3');
  await app.tap('setting-haptics');
  await app.restart();
  assert.deepEqual(await cuesOfAStone(0.9), []);
});
