// What the system opens the app for. Any app may send a Want, so only what is known here is taken from it.
import type { Shortcut } from 'libgamecore.so';
import { common, Want } from '@kit.AbilityKit';
import { tappedGame } from '../widget/WidgetFeed';
import { core } from './Core';
import { handOver } from './Inbox';
import { logFailure } from './Log';

const SHORTCUTS: Shortcut[] = ['continue', 'dailyRun', 'dailyPuzzle', 'twoPlayers'];

async function openRecord(context: common.Context, uri: string): Promise<void> {
  try {
    core.sendWhenOpen({ launch: 'gomoku' });
    await handOver(context, uri);
  } catch (error) {
    logFailure(error as Error);
    core.toastWhenOpen($r('app.string.transfer_failed'));
  }
}

export function followWant(context: common.Context, want: Want): void {
  const shortcut = SHORTCUTS.find((name: Shortcut) => name === want.parameters?.shortcut);
  const game = tappedGame(want);
  if (want.uri?.startsWith('file://')) {
    openRecord(context, want.uri);
  } else if (shortcut !== undefined) {
    core.sendWhenOpen({ shortcut: shortcut });
  } else if (game !== undefined) {
    core.sendWhenOpen({ launch: game });
  }
}
