import type { View } from 'libgamecore.so';
import { UIContext } from '@kit.ArkUI';
import { mayMove } from '../board/Motion';

const DURATION: number = 240;

/**
 * Slides each new page in: from the right going on, from the left going back. It publishes through `AppStorage`,
 * as `pageAway`, how far the page is from its place, from -1 to 1.
 */
export class PageTurn {
  private last?: View;
  /** The pages of this tab that led to the one on screen. */
  private trail: string[] = [];

  show(view: View, ui: UIContext): void {
    const before = this.last;
    const visited = this.trail.indexOf(view.screen.id);
    this.last = view;
    const kept = before?.tab !== view.tab ? 0 : visited >= 0 ? visited : this.trail.length;
    this.trail = this.trail.slice(0, kept).concat([view.screen.id]);
    if (before === undefined || before.tab !== view.tab || before.screen.id === view.screen.id || !mayMove()) {
      return;
    }
    // A run's pages share a board, which has its own moments.
    if (view.tab === 'dungeon' && before.screen.board !== undefined && view.screen.board !== undefined) {
      return;
    }
    AppStorage.setOrCreate('pageAway', visited >= 0 ? -1 : 1);
    ui.animateTo({ duration: DURATION, curve: Curve.Friction }, () => AppStorage.setOrCreate('pageAway', 0));
  }
}
