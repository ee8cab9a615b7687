// What is new on a board, and when each part of it plays.
import type { GomokuBoard, GomokuMark } from 'libgamecore.so';

// In milliseconds from the change.
export const LANDED: number = 70;
export const SETTLED: number = 260;
export const SWEEP_START: number = 140;
export const SWEPT: number = 620;
export const CHEERED: number = 1000;

/** More new stones than this are another position rather than a move and its reply. */
const MOST_PLACED: number = 2;

export interface Change {
  /** The new stones, each as `y * size + x`. */
  placed: number[];
  won: boolean;
  solved: boolean;
}

export const NO_CHANGE: Change = { placed: [], won: false, solved: false };

function isWon(board: GomokuBoard): boolean {
  return board.marks.some((mark: GomokuMark) => mark.kind === 'win');
}

export function changeBetween(before: GomokuBoard, after: GomokuBoard): Change {
  const old = before.rows.join('');
  const now = after.rows.join('');
  const placed: number[] = [];
  for (let cell = 0; cell < now.length; cell++) {
    if (now[cell] !== '.' && now[cell] !== old[cell]) {
      placed.push(cell);
    }
  }
  if (old.length !== now.length || placed.length > MOST_PLACED) {
    return NO_CHANGE;
  }
  return { placed: placed, won: isWon(after) && !isWon(before), solved: after.solved === true && before.solved !== true };
}

export function durationOf(change: Change): number {
  return change.solved ? CHEERED : change.won ? SWEPT : change.placed.length > 0 ? SETTLED : 0;
}

/** How much of the time from `start` to `end` has passed, from 0 to 1. */
export function progress(age: number, start: number, end: number): number {
  return Math.max(0, Math.min(1, (age - start) / (end - start)));
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}
