// Fits a row of buttons to its width and the text size, so that no label is cut.
import type { Action } from 'libgamecore.so';
import { MODEST_SCALE } from '../theme/TextScale';

export enum Look {
  /** The icon beside the label. */
  Wide,
  /** The icon over a small label. */
  Stacked,
  /** One option of several, on a shared ground. */
  Option,
  /** The icon alone, on a ground. */
  Key,
  /** The icon alone. */
  Bare,
}

/** All in vp. */
export interface ButtonLayout {
  /** How many buttons a line takes. */
  columns: number;
  fontSize: number;
  /** The least height of each button. One whose label needs more grows. */
  height: number;
}

// All in vp.
export const LABEL_MARGIN: number = 4;
export const ICON_BESIDE: number = 18;
export const ICON_GAP: number = 5;
const LEAST_WIDTH: number = 40;

const LINE_HEIGHT: number = 1.25;

/** A way to set a label: how much under its usual size, and on how many lines. */
interface Setting {
  shrink: number;
  lines: number;
}

function settings(lines: number, shrinks: number[]): Setting[] {
  return shrinks.map((shrink: number): Setting => ({ shrink: shrink, lines: lines }));
}

// What is tried, best first, before the buttons take another line.
const ON_ONE_LINE: Setting[] = settings(1, [0, 1, 2, 3]);
const ON_TWO_LINES: Setting[] = settings(1, [0, 1, 2]).concat(settings(2, [0, 1, 2, 3]));

export function gapOf(look: Look): number {
  return look === Look.Wide ? 8 : look === Look.Stacked || look === Look.Key ? 4 : 0;
}

/** A guess in ems, a little on the wide side for a bold sans-serif. */
function emsOf(text: string): number {
  let ems = 0;
  for (const letter of text) {
    const isNarrow = ' iljtfrI.,:\'·'.includes(letter);
    ems += isNarrow ? 0.35 : letter >= '\u2E80' ? 1 : 'mwMW%'.includes(letter) ? 0.96 : 0.63;
  }
  return ems;
}

/** How many lines a label takes in so many ems; without end if a word is too long. */
function linesOf(label: string, room: number): number {
  let lines = 1;
  let used = 0;
  // A line may end after a space, or between Chinese characters.
  for (const word of label.match(/ ?[\u2E80-\uFFFF]| ?[^ \u2E80-\uFFFF]+/g) ?? ['']) {
    used += emsOf(word);
    if (used > room) {
      lines++;
      used = emsOf(word.trim());
    }
    if (used > room) {
      return Infinity;
    }
  }
  return lines;
}

function labelRoom(action: Action, look: Look, width: number): number {
  if (look === Look.Stacked) {
    return width;
  }
  return width - 2 * LABEL_MARGIN - (action.icon === undefined ? 0 : ICON_BESIDE + ICON_GAP);
}

/** `text` is the font size times the lines. */
function heightOf(look: Look, text: number): number {
  const least = look === Look.Stacked ? 48 : look === Look.Wide ? 44 : 40;
  return Math.max(least, Math.ceil(text * LINE_HEIGHT + (look === Look.Stacked ? 30 : 8)));
}

/** The fewest lines of buttons on which every label fits. `width` is 0 until it is known. */
export function layOutButtons(actions: Action[], look: Look, width: number, textScale: number): ButtonLayout {
  const usual = look === Look.Stacked ? 11 : look === Look.Option ? 13 : 14;
  const scale = look === Look.Stacked ? Math.min(textScale, MODEST_SCALE) : textScale;
  const count = Math.max(actions.length, 1);
  // A smaller label makes no lower button, so that a board above a toolbar stays put.
  const height = heightOf(look, usual * scale);
  if (width === 0 || look === Look.Key || look === Look.Bare) {
    return { columns: count, fontSize: usual * scale, height: height };
  }
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const each = (width - (columns - 1) * gapOf(look)) / columns;
    for (const setting of look === Look.Stacked ? ON_ONE_LINE : ON_TWO_LINES) {
      const fontSize = (usual - setting.shrink) * scale;
      const fits = (action: Action): boolean =>
        linesOf(action.label, labelRoom(action, look, each) / fontSize) <= setting.lines;
      if (each >= LEAST_WIDTH - 0.5 && actions.every(fits)) {
        const needed = heightOf(look, setting.lines * fontSize);
        return { columns: columns, fontSize: fontSize, height: Math.max(height, needed) };
      }
    }
  }
  return { columns: 1, fontSize: usual * scale, height: height };
}
