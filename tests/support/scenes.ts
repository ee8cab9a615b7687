// Moments of Adventure that the engine's `scenes` example has found, and saves that begin at one.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';

type Place = [x: number, y: number];

export interface Scene {
  name: string;
  /** The run, as a save holds it. */
  run: string;
  /** The cell that the bot's next action was aimed at. */
  tap: Place;
  creatures: { kind: string; cell: Place }[];
  /** The cells that can be stood on, by whether anything will hit them this turn. */
  safe: Place[];
  unsafe: Place[];
}

export interface Scenes {
  fights: Scene[];
  turns: Scene[];
  dialogs: Scene[];
}

export function readScenes(file: string): Scenes {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/**
 * Puts a scene on the board of the saves that a first launch has left in a folder. Unless it is practice, its next
 * action unlocks whatever the run has earned so far.
 */
export function stage(saves: string, scene: Pick<Scene, 'run'>, first: string, practice: boolean = false): void {
  const [header, json] = first.split('\n');
  const saved = JSON.parse(json);
  const game = { ...saved.game, run: scene.run, is_practice: practice };
  const covered = ` ${header.split(' ')[2]}\n${JSON.stringify({ ...saved, lesson: null, game })}`;
  const checksum = crc32(covered).toString(16).padStart(8, '0');
  writeFileSync(path.join(saves, 'adventure.save'), `stonestairs-save ${checksum}${covered}`);
}

export const readSave = (saves: string): string => readFileSync(path.join(saves, 'adventure.save'), 'utf8');
