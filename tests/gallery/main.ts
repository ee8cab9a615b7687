// Writes contact sheets of the dungeon's art: `cargo xtask gallery`.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { closeBrowser } from '../support/browser.ts';
import { readScenes } from '../support/scenes.ts';
import { writeReadmeImages } from './readme.ts';
import { screens } from './screens.ts';
import { contactSheet, drawings } from './sheets.ts';
import { inStudio, named, type Studio } from './studio.ts';

const PARTS = ['drawings', 'fights', 'turns', 'screens', 'readme'];
/** The ages of the frames of a turn, and of a moment that lasts longer, in milliseconds. */
const TURN = [0, 60, 110, 160, 220, 280, 350, 520];
const MOMENT = [0, 150, 300, 480, 700, 950, 1250, 2400];
const UNLOCK = [700, 1100, 1250, 1500, 1900, 2400, 3300, 4800];
const MOMENTS = ['cleared', 'descent', 'boss', 'death', 'win'];

const [folder, ...chosen] = process.argv.slice(2);
const wants = (part: string): boolean => chosen.length === 0 || chosen.includes(part);
const write = (name: string, content: Buffer | string): void => writeFileSync(path.join(folder, name), content);
const scenes = readScenes(path.join(folder, 'scenes.json'));

async function fights(studio: Studio): Promise<void> {
  const boards = [];
  mkdirSync(path.join(folder, 'fights'), { recursive: true });
  const file = (index: number): string => `${String(index + 1).padStart(2, '0')}.png`;
  for (const [index, scene] of scenes.fights.entries()) {
    await studio.open(scene);
    write(`fights/${file(index)}`, await studio.screen());
    boards.push(await studio.board());
  }
  const key = scenes.fights.map(({ creatures, safe, unsafe }, index) => [file(index), { creatures, safe, unsafe }]);
  write('fights.json', JSON.stringify(Object.fromEntries(key)));
  write('biomes.png', await contactSheet(boards.slice(0, 6), 3));
  write('fights.png', await contactSheet(boards.slice(6), 4));
}

async function turns(studio: Studio): Promise<void> {
  const screens = [];
  for (const scene of [...scenes.turns, { ...named(scenes.turns, 'cleared'), name: 'unlock' }]) {
    await studio.open(scene, { practice: scene.name !== 'unlock' });
    const asked = await studio.play(scene);
    const ages = scene.name === 'unlock' ? UNLOCK : MOMENTS.includes(scene.name) ? MOMENT : TURN;
    const frames = [];
    for (const [index, age] of ages.entries()) {
      await studio.step(age - (ages[index - 1] ?? 0));
      frames.push(await studio.board());
    }
    write(`turn-${scene.name}.png`, await contactSheet(frames, 4));
    if (asked) screens.push(asked);
    screens.push(await studio.screen());
  }
  write('turns.png', await contactSheet(screens, 6));
}

const unknown = chosen.find((part) => !PARTS.includes(part));
if (unknown !== undefined) throw new Error(`The gallery has no part "${unknown}". Its parts: ${PARTS.join(', ')}`);
try {
  if (wants('drawings')) for (const [name, sheet] of await drawings()) write(`${name}.png`, sheet);
  if (wants('fights')) await inStudio({ scale: 2 }, fights);
  if (wants('turns')) await inStudio({ scale: 2 }, turns);
  if (wants('screens')) for await (const [name, sheet] of screens(scenes)) write(`${name}.png`, sheet);
  if (chosen.includes('readme')) await writeReadmeImages(scenes);
} finally {
  await closeBrowser();
}
console.log(`The gallery is in ${folder}`);
