// The ways into the app that the system offers. Their files hold the bundle name, which a publisher changes.
import type { DataType, Shortcut } from '../project/project.ts';
import { BOX } from './art.ts';

/** The endings of the record files that the system may open with the app. */
export const RECORD_EXTENSIONS: string[] = ['.sgf', '.lib', '.psq', '.rif', '.sav', '.pos', '.rec', '.bdt'];

/** Each icon shortcut by its name in the `shortcut` event: the name of its label and icon, and its picture in `art.json`. */
export const SHORTCUTS: Record<string, { resource: string; art: string }> = {
  continue: { resource: 'shortcut_continue', art: 'play' },
  dailyRun: { resource: 'shortcut_daily_run', art: 'dungeon' },
  dailyPuzzle: { resource: 'shortcut_daily_puzzle', art: 'puzzle' },
  twoPlayers: { resource: 'shortcut_two_players', art: 'two-players' },
};

export function shortcuts(ability: Omit<Shortcut['wants'][0], 'parameters'>): (Shortcut & { icon: string })[] {
  return Object.entries(SHORTCUTS).map(([name, { resource }]) => ({
    shortcutId: name,
    label: `$string:${resource}`,
    icon: `$media:${resource}`,
    wants: [{ ...ability, parameters: { shortcut: name } }],
  }));
}

/** A shortcut can be dragged to the home screen, so its icon has a ground of its own. */
export function shortcutIcon(outline: string): string {
  const margin = BOX / 4;
  const side = BOX + 2 * margin;
  const ground = `<rect width="${side}" height="${side}" rx="${side / 4}" fill="#1A1A2E"/>`;
  const picture = `<path transform="translate(${margin} ${margin})" fill="#FFD700" d="${outline}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="216" height="216" viewBox="0 0 ${side} ${side}">${ground}${picture}</svg>\n`;
}

/** `module.json5` asks for these files by the MIME type, so that it need not hold the bundle name. */
export function recordType(bundleName: string): DataType & Record<string, unknown> {
  return {
    TypeId: `${bundleName}.gomoku-record`,
    BelongingToTypes: ['general.object'],
    FilenameExtensions: RECORD_EXTENSIONS,
    MIMETypes: ['application/x-gomoku-record'],
    Description: 'Gomoku or renju game record',
    ReferenceURL: '',
  };
}
