// What the system opens the app for. Any app may send a Want, so only what is known here is taken from it.
import type { Shortcut } from 'libgamecore.so';
import { Want } from '@kit.AbilityKit';
import { tappedGame } from '../widget/WidgetFeed';
import { core } from './Core';
import { logFailure } from './Log';
import { readFile } from './Transfer';

const SHORTCUTS: Shortcut[] = ['continue', 'dailyRun', 'dailyPuzzle', 'twoPlayers'];
/** The most bytes that the library takes as a file, which is also what its `pick` effect says. */
const FILE_LIMIT: number = 8 * 1024 * 1024;

async function openRecord(uri: string): Promise<void> {
  try {
    const file = await readFile(uri, FILE_LIMIT);
    core.sendWhenOpen({ launch: 'gomoku' });
    core.sendWhenOpen({ file: file });
  } catch (error) {
    logFailure(error as Error);
    core.toastWhenOpen($r('app.string.transfer_failed'));
  }
}

export function followWant(want: Want): void {
  const shortcut = SHORTCUTS.find((name: Shortcut) => name === want.parameters?.shortcut);
  const game = tappedGame(want);
  if (want.uri?.startsWith('file://')) {
    openRecord(want.uri);
  } else if (shortcut !== undefined) {
    core.sendWhenOpen({ shortcut: shortcut });
  } else if (game !== undefined) {
    core.sendWhenOpen({ launch: game });
  }
}
