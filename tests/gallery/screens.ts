// The main screens, at each size and in two languages.
import type { Size } from '../support/app.ts';
import { audit } from '../support/audit.ts';
import { crossing } from '../support/gomoku.ts';
import type { Scenes } from '../support/scenes.ts';
import { contactSheet } from './sheets.ts';
import { inStudio, named, type Studio } from './studio.ts';

/** Each size, and how many of its screens stand in a row. */
const SIZES: [Size, number][] = [
  [[320, 568], 6],
  [[360, 780], 6],
  [[717, 800], 5],
  [[1280, 800], 3],
];
const LANGUAGES = ['en-US', 'zh-CN'];

/** Places stones in a window of any width: a narrow one takes a tap to aim and another to place. */
export async function placeStones({ app }: Studio, points: string): Promise<void> {
  for (const point of points.split(' ')) {
    await app.tap('board', { at: crossing(point) });
    if (!(await app.label('board')).endsWith(point)) await app.tap('board', { at: crossing(point) });
  }
}

/** Goes from screen to screen, and gives the name of each. */
async function* tour(studio: Studio, scenes: Scenes): AsyncGenerator<string> {
  const { app } = studio;
  const tap = async (...ids: string[]): Promise<void> => {
    for (const id of ids) await app.tap(id);
  };
  yield 'first launch';
  for (const scene of scenes.dialogs) {
    await studio.open(scene);
    yield scene.name;
  }
  for (const name of ['death', 'win', 'boss']) {
    const scene = named(scenes.turns, name);
    await studio.open(scene);
    await studio.play(scene);
    yield name;
  }
  await tap('dungeon-menu');
  yield 'menu';
  await tap('back', 'tab-1');
  yield 'gomoku';
  await tap('gomoku-computer');
  yield 'setup';
  await tap('close');
  await placeStones(studio, 'h8 h9 i8 g8 i9 i10 j8 j11 k8');
  yield 'game';
  await placeStones(studio, 'a1 l8');
  yield 'result';
  await tap('gomoku-see-review');
  yield 'review';
  await tap('back');
  if (await app.has('sheet')) await app.back();
  await tap('home-lesson');
  yield 'lesson';
  while (await app.back());
  await tap('home-daily');
  yield 'puzzle';
  while (await app.back());
  await tap('gomoku-puzzles');
  yield 'puzzles';
  await tap('back', 'gomoku-library');
  yield 'library';
  await tap('tab-2');
  yield 'records';
  await app.goHome();
  await app.waitFor('widget-2x2', /\d/);
  yield 'widgets';
}

/** A sheet for each language and size. What the audit finds is printed. */
export async function* screens(scenes: Scenes): AsyncGenerator<[string, Buffer]> {
  for (const language of LANGUAGES) {
    const pictures: Buffer[][] = SIZES.map(() => []);
    await inStudio({ language }, async (studio) => {
      for await (const name of tour(studio, scenes)) {
        for (const [index, [size]] of SIZES.entries()) {
          await studio.app.resize(size);
          pictures[index].push(await studio.screen());
          for (const fault of await audit(studio.app)) console.log(`${name}, ${language}, ${size.join('x')}: ${fault}`);
        }
      }
    });
    for (const [index, [size, columns]] of SIZES.entries()) {
      yield [`screens-${language}-${size.join('x')}`, await contactSheet(pictures[index], columns)];
    }
  }
}
