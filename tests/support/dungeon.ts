// Plays the dungeon's golden runs on the screen.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { App, Direction } from './app.ts';
import { type Event, loadLibrary, Shell } from './shell.ts';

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

/** Takes an action of Adventure's first rules, given in the words of `dungeon drive`. */
export async function perform(app: App, action: string): Promise<void> {
  const [verb, object] = action.split(' ');
  if (DIRECTIONS.includes(verb)) {
    // A run has hundreds of steps, and a key costs a fraction of what a swipe does.
    await app.press(`Arrow${verb[0].toUpperCase()}${verb.slice(1)}`, { settle: false });
  } else if (CHOICES.includes(verb)) {
    await app.tap(`dungeon-${verb}-${object}`);
    await app.tap(`dungeon-${verb}`);
  } else {
    await app.tap(buttonOf(verb));
    if (object) await app.swipe('board', object as Direction);
  }
}

/** Takes actions as `perform` does, but on the saves while the app is not running, which is far quicker. */
export async function performOffScreen(app: App, actions: string[]): Promise<void> {
  const events = actions.flatMap((action): Event[] => {
    const [verb, object] = action.split(' ');
    if (DIRECTIONS.includes(verb)) return [{ swipe: verb as Direction }];
    if (CHOICES.includes(verb)) return [{ press: `dungeon-${verb}-${object}` }, { press: `dungeon-${verb}` }];
    return [{ press: buttonOf(verb) }, ...(object ? [{ swipe: object as Direction }] : [])];
  });
  const between = async (): Promise<void> => {
    const library = loadLibrary();
    await new Shell(library, { folder: path.join(app.data, 'saves') }).act(...events);
    // Opening an app with no folder lets go of the first one's.
    await new Shell(library).settle();
  };
  await app.restart({ between });
}

function buttonOf(verb: string): string {
  return ['wait', 'leave', 'bomb'].includes(verb) ? `dungeon-${verb}` : `skill-${verb}`;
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
