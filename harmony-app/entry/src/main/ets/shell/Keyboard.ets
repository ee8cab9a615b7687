import { KeyCode } from '@kit.InputKit';
import { core } from './Core';

const NAMES: Map<number, string> = new Map<number, string>([
  [KeyCode.KEYCODE_DPAD_UP, 'up'],
  [KeyCode.KEYCODE_DPAD_DOWN, 'down'],
  [KeyCode.KEYCODE_DPAD_LEFT, 'left'],
  [KeyCode.KEYCODE_DPAD_RIGHT, 'right'],
  [KeyCode.KEYCODE_ENTER, 'enter'],
  [KeyCode.KEYCODE_NUMPAD_ENTER, 'enter'],
  [KeyCode.KEYCODE_SPACE, 'space'],
  [KeyCode.KEYCODE_ESCAPE, 'escape'],
]);

const ARROWS: string[] = ['up', 'down', 'left', 'right'];

function keyName(code: number): string | undefined {
  if (code >= KeyCode.KEYCODE_A && code <= KeyCode.KEYCODE_Z) {
    return (code - KeyCode.KEYCODE_A + 10).toString(36);
  }
  if (code >= KeyCode.KEYCODE_0 && code <= KeyCode.KEYCODE_9) {
    return (code - KeyCode.KEYCODE_0).toString();
  }
  return NAMES.get(code);
}

class Keyboard {
  /** Set while a text field has the focus, so that typing presses no button. */
  typing: boolean = false;
  /** Set from a Tab until the next touch or step on a board. Enter and Space are then the focused button's. */
  tabbing: boolean = false;

  /** Where a board takes the keys, they must not move the focus as well. */
  forward(event: KeyEvent, boardIsOpen: boolean): void {
    const name = keyName(event.keyCode);
    if (event.keyCode === KeyCode.KEYCODE_TAB) {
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
      core.send({ key: name });
    }
  }
}

export const keyboard = new Keyboard();
