import type { Action, Block, View } from 'libgamecore.so';
import { reachableActions, reachableBlocks } from './Actions';

/** What takes taps besides the buttons. No button's id has a space. */
export enum Target {
  Board = 'the board',
  Scrim = 'the scrim',
  Switches = 'the switches',
  TabBar = 'the tab bar',
}

/** In milliseconds: longer than the gap in a double tap, and shorter than it takes to see a button and reach it. */
const MOMENT: number = 400;
/** How long taps that keep coming can hold a dialog shut. */
const LONGEST_BURST: number = 1200;

interface Appearance {
  /** The page or the dialog that it is part of. */
  place: string;
  since: number;
}

/**
 * Keeps a tap that was meant for one thing from landing on another that has just taken its place. Whatever
 * stays on screen, as the board and the pad do through a game, takes taps as fast as they come.
 */
class TapGuard {
  private appearances: Map<string, Appearance> = new Map();
  private dialogIsOpen: boolean = false;
  private lastRefusal: number = 0;

  show(view: View): void {
    const ids = reachableActions(view).map((action: Action) => action.id);
    // A dialog stands on the foot of the window, so all of it moves when it gains or loses a button.
    const place = view.sheet === undefined ? `${view.tab} ${view.screen.id}` : `${view.sheet.title} ${ids.join()}`;
    const next: Map<string, Appearance> = new Map();
    const note = (name: string, where: string): void => {
      const known = this.appearances.get(name);
      next.set(name, known !== undefined && known.place === where ? known : { place: where, since: Date.now() });
    };
    // On a small phone, the buttons that settle a gesture cover the title bar's until it ends.
    const covered = view.screen.board?.arena !== undefined && view.screen.cancel !== undefined;
    const inTitle = view.screen.tools.map((tool: Action) => tool.id).concat([view.screen.back?.id ?? '']);
    ids.forEach((id: string) => note(id, covered && inTitle.includes(id) ? `${place} covered` : place));
    note(view.sheet === undefined ? Target.Board : Target.Scrim, place);
    if (reachableBlocks(view).some((block: Block) => (block.preference ?? block.swatches) !== undefined)) {
      note(Target.Switches, place);
    }
    if (view.sheet === undefined) {
      note(Target.TabBar, '');
    }
    this.appearances = next;
    this.dialogIsOpen = view.sheet !== undefined;
  }

  /** For a change of layout that comes with no new view. */
  allHasMoved(): void {
    this.appearances.forEach((appearance: Appearance) => appearance.since = Date.now());
  }

  /** Whether a tap that comes now counts. `name` is a button's id or a `Target`. */
  accepts(name: string): boolean {
    const now = Date.now();
    const since = this.appearances.get(name)?.since ?? 0;
    const age = now - since;
    // A dialog often interrupts fast play, and the finger goes on for a few taps.
    const inBurst = this.dialogIsOpen && this.lastRefusal >= since && now - this.lastRefusal < MOMENT;
    // The age is negative if the clock has been set back.
    if (age < 0 || age >= (inBurst ? LONGEST_BURST : MOMENT)) {
      return true;
    }
    this.lastRefusal = now;
    return false;
  }
}

export const tapGuard = new TapGuard();
