import { buttons } from './Buttons';

// The values of InputKit's `KeyCode`, which the Previewer may not have.
const DIGIT_0: number = 2000;
const LETTER_A: number = 2017;
const TAB: number = 2049;
const NAMES: Map<number, string> = new Map<number, string>([
  [2012, 'up'],
  [2013, 'down'],
  [2014, 'left'],
  [2015, 'right'],
  [2050, 'space'],
  [2054, 'enter'],
  [2070, 'escape'],
  [2119, 'enter'],
]);

const ARROWS: string[] = ['up', 'down', 'left', 'right'];

function keyName(code: number): string | undefined {
  if (code >= LETTER_A && code < LETTER_A + 26) {
    return (code - LETTER_A + 10).toString(36);
  }
  if (code >= DIGIT_0 && code < DIGIT_0 + 10) {
    return (code - DIGIT_0).toString();
  }
  return NAMES.get(code);
}

/** A key with Ctrl, Alt or Meta is meant for the system, or comes from habit. */
function isShortcut(event: KeyEvent): boolean {
  return event.metaKey === 1 || ['Ctrl', 'Alt'].some((name: string) => event.getModifierKeyState?.([name]) === true);
}

class Keyboard {
  /** Set while a text field has the focus, so that typing presses no button. */
  typing: boolean = false;
  /** Set from a Tab until the next touch or step on a board. Enter and Space are then the focused button's. */
  tabbing: boolean = false;

  /** Where a board takes the keys, they must not move the focus as well. */
  forward(event: KeyEvent, boardIsOpen: boolean): void {
    const name = isShortcut(event) ? undefined : keyName(event.keyCode);
    if (event.keyCode === TAB) {
      this.tabbing = true;
    } else if (boardIsOpen && ARROWS.includes(name ?? '')) {
      this.tabbing = false;
    }
    const isForButton = this.tabbing && (name === 'enter' || name === 'space');
    if (name === undefined || isForButton || (this.typing && name !== 'escape')) {
      return;
    }
    if (boardIsOpen || name === 'escape') {
      event.stopPropagation();
    }
    if (event.type === KeyType.Down) {
      buttons.pressKey(name);
    }
  }
}

export const keyboard = new Keyboard();
