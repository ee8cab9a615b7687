import type { Action, View } from 'libgamecore.so';
import { reachableActions } from './Actions';
import { core } from './Core';
import { tapGuard } from './TapGuard';

/** Text that a field holds, and the id of the field's own button. */
interface Draft {
  id: string;
  text: string;
}

/** The buttons on screen. Every tap on a button or a row goes through here. */
class Buttons {
  /** Shows a dialog that is being held back, and says whether there was one. No key acts on it unseen. */
  revealDialog: () => boolean = () => false;
  private enabled: Action[] = [];
  /** By the id of the other button that sends it. */
  private drafts: Map<string, Draft> = new Map();

  show(view: View): void {
    this.enabled = reachableActions(view).filter((action: Action) => action.disabled !== true);
  }

  /** The enabled button that this key presses. */
  withKey(key: string): Action | undefined {
    return this.enabled.find((action: Action) => action.key === key);
  }

  press(id: string): void {
    if (tapGuard.accepts(id) && !this.sendDraft(id)) {
      core.send({ press: id });
    }
  }

  pressKey(key: string): void {
    if (!this.revealDialog() && !this.sendDraft(this.withKey(key)?.id ?? '')) {
      core.send({ key: key });
    }
  }

  /** While a field is not blank, the button `other` sends its text as the field's own button would. */
  offerDraft(other: string, id: string, text: string): void {
    if (text.trim() === '') {
      this.drafts.delete(other);
    } else {
      this.drafts.set(other, { id: id, text: text });
    }
  }

  private sendDraft(id: string): boolean {
    const draft = this.drafts.get(id);
    if (draft !== undefined) {
      core.send({ enter: { id: draft.id, text: draft.text } });
    }
    return draft !== undefined;
  }
}

export const buttons = new Buttons();
