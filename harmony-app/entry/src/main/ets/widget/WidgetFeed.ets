// The app's side of the widget: sending it text, and reading which game a tap on it asked for.
import type { Tab, Widget } from 'libgamecore.so';
import { Want } from '@kit.AbilityKit';
import { logFailure } from '../shell/Log';
import { CardText, refresh, WidgetFiles } from './WidgetFiles';

/** The text changes with almost every move, and nobody is looking at the widget then. */
const DELAY_MS: number = 5000;

class WidgetFeed {
  private unsent?: () => Promise<void>;
  private timer: number = -1;
  /** One sending at a time, so that an older text never lands after a newer one. */
  private sending: Promise<void> = Promise.resolve();

  offer(folder: string, widget: Widget): void {
    if (this.unsent === undefined) {
      this.timer = setTimeout(() => this.flush(), DELAY_MS);
    }
    this.unsent = (): Promise<void> => send(new WidgetFiles(folder), widget);
  }

  flush(): void {
    clearTimeout(this.timer);
    if (this.unsent !== undefined) {
      this.sending = this.sending.then(this.unsent).catch(logFailure);
      this.unsent = undefined;
    }
  }
}

/** @throws If the cards can't be listed. */
async function send(files: WidgetFiles, widget: Widget): Promise<void> {
  // The boards come only when the app is hidden, and stay until the next time.
  const kept = widget.boards === undefined ? files.readText() : undefined;
  const text: CardText = {
    'latest': widget.latest,
    'dungeonTitle': widget.dungeon.title,
    'dungeonRecord': widget.dungeon.record,
    'dungeonProgress': widget.dungeon.progress,
    'gomokuTitle': widget.gomoku.title,
    'gomokuRecord': widget.gomoku.record,
    'gomokuProgress': widget.gomoku.progress,
    'dungeonBoard': kept?.dungeonBoard ?? JSON.stringify(widget.boards?.dungeon) ?? '',
    'gomokuBoard': kept?.gomokuBoard ?? JSON.stringify(widget.boards?.gomoku) ?? '',
    'wood': AppStorage.get<string>('chosen-board') ?? '',
    'stones': AppStorage.get<string>('chosen-stones') ?? '',
  };
  // The file first: a card that is added meanwhile then either reads it or is on the list.
  await files.writeText(text).catch(logFailure);
  for (const card of files.cards()) {
    await refresh(text, card).catch(logFailure);
  }
}

export const widgetFeed = new WidgetFeed();

/** The game that a card asked for. Any app may send a Want, so nothing else in it is believed. */
export function tappedGame(want: Want): Tab | undefined {
  try {
    const game = (JSON.parse(want.parameters?.params as string ?? '{}') as Record<string, string>).game;
    return game === 'dungeon' ? 'dungeon' : game === 'gomoku' ? 'gomoku' : undefined;
  } catch (error) {
    return undefined;
  }
}
