// Plays the dungeon's golden runs on the screen.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { App, Direction } from './app.ts';
import { loadLibrary, Shell } from './shell.ts';

export interface Golden {
  name: string;
  mode: 'classic' | 'adventure';
  hero?: string;
  seed: string;
  actions: string[];
  code: string;
  floor: number;
  score: number;
}

const GOLDENS = new URL('../../crates/core/tests/dungeon_replays.json', import.meta.url);
const CHOICES = ['learn', 'take', 'buy'];
const DIRECTIONS = ['up', 'down', 'left', 'right'];

export function golden(name: string): Golden {
  const found = (JSON.parse(readFileSync(GOLDENS, 'utf8')) as Golden[]).find((run) => run.name === name);
  assert.ok(found, `no golden run is named ${name}`);
  return found;
}

/** Goes from the board to the start of a run. No menu offers Adventure's first rules, but a replay of theirs does. */
export async function startRun(app: App, { mode, seed, code }: Golden): Promise<void> {
  await app.tap('dungeon-menu');
  if (mode === 'adventure') {
    await app.tap('dungeon-paste');
    await app.type('dungeon-paste-open-text', code);
    for (const id of ['dungeon-paste-open', 'dungeon-play-seed']) await app.tap(id);
  } else {
    await app.tap('dungeon-classic');
    await app.type('dungeon-start-seed-text', String(seed));
    await app.tap('dungeon-start-seed');
  }
}

/** Lets a turn of Adventure pass, whatever it costs. */
export async function passTurn(app: App): Promise<void> {
  await app.tap('dungeon-wait');
  for (const id of ['adventure-confirm', 'dungeon-go-ahead']) if (await app.has(id)) await app.tap(id);
}

type Step = { press: string } | { swipe: Direction };

/** The steps of an action of Adventure's first rules, given in the words of `dungeon drive`. */
function stepsOf(action: string): Step[] {
  const [verb, object] = action.split(' ');
  if (DIRECTIONS.includes(verb)) return [{ swipe: verb as Direction }];
  if (CHOICES.includes(verb)) return [{ press: `dungeon-${verb}-${object}` }, { press: `dungeon-${verb}` }];
  const press = ['wait', 'leave', 'bomb'].includes(verb) ? `dungeon-${verb}` : `skill-${verb}`;
  return object ? [{ press }, { swipe: object as Direction }] : [{ press }];
}

/** Takes an action on the screen. A lone step is an arrow key, which costs a fraction of what a swipe does. */
export async function perform(app: App, action: string): Promise<void> {
  const steps = stepsOf(action);
  for (const step of steps) {
    if ('press' in step) await app.tap(step.press);
    else if (steps.length > 1) await app.swipe('board', step.swipe);
    else await app.press(`Arrow${step.swipe[0].toUpperCase()}${step.swipe.slice(1)}`, { settle: false });
  }
}

/** Takes actions on the saves while the app is not running, which is far quicker. */
export async function performOffScreen(app: App, actions: string[]): Promise<void> {
  const between = async (): Promise<void> => {
    const library = loadLibrary();
    await new Shell(library, { folder: path.join(app.data, 'saves') }).act(...actions.flatMap(stepsOf));
    // Opening an app with no folder lets go of the first one's.
    await new Shell(library).settle();
  };
  await app.restart({ between });
}

/** The hero's column and row, from 0, as a screen reader hears them in English. */
export async function heroCell(app: App): Promise<[number, number]> {
  const [, column, row] = /column (\d+), row (\d+)/.exec(await app.label('board')) ?? assert.fail('no hero');
  return [Number(column) - 1, Number(row) - 1];
}

/** The middle of a cell, as fractions of the board. */
export function middle([x, y]: [number, number], size: number): [number, number] {
  return [(x + 0.5) / size, (y + 0.5) / size];
}
