import type { Beat, View } from 'libgamecore.so';
import { mayMove } from '../board/Motion';

/** Holds a dialog back while the board plays a death, a win, a cleared floor or an unlock, which the dialog would cover. */
export class Finale {
  private turn?: number;
  private timer: number = -1;
  private held?: View;
  private show: (view: View, isHeld: boolean) => void;

  constructor(show: (view: View, isHeld: boolean) => void) {
    this.show = show;
  }

  /** Shows a view, without its dialog for as long as a finale plays. */
  offer(view: View): void {
    const arena = view.screen.board?.arena;
    if (arena?.turn !== this.turn || !mayMove()) {
      this.cancel();
      const beats = arena?.timeline.beats ?? [];
      const isFinale = beats.some((beat: Beat) => beat.kind === 'banner') && beats[0].kind !== 'reveal';
      // A dialog that the player opens later is an input, and waits for nothing.
      if (isFinale && view.sheet !== undefined && mayMove() && this.turn !== undefined) {
        this.timer = setTimeout(() => this.end(), arena?.timeline.ends);
      }
      this.turn = arena?.turn;
    }
    this.held = this.timer >= 0 && view.sheet !== undefined ? view : undefined;
    const bare: View = { tab: view.tab, tabs: view.tabs, screen: view.screen, music: view.music };
    this.show(this.held === undefined ? view : bare, this.held !== undefined);
  }

  /** Shows the dialog now. Says whether one was held. */
  end(): boolean {
    const held = this.held;
    this.cancel();
    if (held !== undefined) {
      this.show(held, false);
    }
    return held !== undefined;
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = -1;
    this.held = undefined;
  }
}
