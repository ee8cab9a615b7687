// Key events go to the focused component and bubble up. What none of them stops moves the focus, clicks or goes back.
import { focus, focusables, focused } from './focus.ts';
import { choose, strict } from './strict.ts';
import { click, isClickable } from './touch.ts';
import { Widget } from './widget.ts';

function run(prefix: string, name: string, first: number, symbols: string): [string, [string, number]][] {
  return [...symbols].map((symbol, index) => [prefix + symbol, [name + symbol, first + index]]);
}

/** The platform's name and number for each of the browser's key codes. */
const KEYS: Record<string, [string, number]> = {
  ...Object.fromEntries(run('Digit', '', 2000, '0123456789')),
  ...Object.fromEntries(run('Key', '', 2017, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ')),
  ...Object.fromEntries(run('Numpad', 'NUMPAD_', 2103, '0123456789')),
  ArrowUp: ['DPAD_UP', 2012],
  ArrowDown: ['DPAD_DOWN', 2013],
  ArrowLeft: ['DPAD_LEFT', 2014],
  ArrowRight: ['DPAD_RIGHT', 2015],
  Comma: ['COMMA', 2043],
  Period: ['PERIOD', 2044],
  Tab: ['TAB', 2049],
  Space: ['SPACE', 2050],
  Enter: ['ENTER', 2054],
  Backspace: ['DEL', 2055],
  Minus: ['MINUS', 2057],
  Equal: ['EQUALS', 2058],
  BracketLeft: ['LEFT_BRACKET', 2059],
  BracketRight: ['RIGHT_BRACKET', 2060],
  Slash: ['SLASH', 2064],
  PageUp: ['PAGE_UP', 2068],
  PageDown: ['PAGE_DOWN', 2069],
  Escape: ['ESCAPE', 2070],
  Delete: ['FORWARD_DEL', 2071],
  Home: ['MOVE_HOME', 2081],
  End: ['MOVE_END', 2082],
  NumpadEnter: ['NUMPAD_ENTER', 2119],
};

export const KeyCode: object = strict('KeyCode', {
  KEYCODE_DPAD_CENTER: 2016,
  ...Object.fromEntries(Object.values(KEYS).map(([name, code]) => [`KEYCODE_${name}`, code])),
});

/** The focus shows, and can click, only from a first Tab, which does not move it, until the next touch. */
function isTabbing(): boolean {
  return document.body.classList.contains('tabbing');
}

function moveFocus(from: Widget | undefined, step: number): void {
  const all = focusables();
  const next = all.at((all.indexOf(from?.element as HTMLElement) + (isTabbing() ? step : 0)) % all.length);
  document.body.classList.add('tabbing');
  focus(next, true);
}

function handle(event: KeyboardEvent, goBack: () => void): void {
  const known = KEYS[event.code];
  if (!known || event.isComposing) return;
  const target = focused();
  if (target?.matches('input, textarea') && event.code !== 'Escape' && event.code !== 'Tab') return;
  const held: Record<string, boolean> = { ctrl: event.ctrlKey, alt: event.altKey, shift: event.shiftKey };
  // The app hears of a shortcut, and the browser keeps its own as well.
  const isShortcut = event.metaKey || event.altKey || event.ctrlKey;
  if (!isShortcut) event.preventDefault();
  const chain = Widget.chain(target);
  let stopped = false;
  const key = strict('KeyEvent', {
    type: event.type === 'keydown' ? 'Down' : 'Up',
    keyCode: known[1],
    keyText: `KEYCODE_${known[0]}`,
    timestamp: event.timeStamp * 1e6,
    stopPropagation: () => (stopped = true),
    metaKey: Number(event.metaKey),
    getModifierKeyState: (names: string[]) => names.every((name) => choose('the modifier', held, name.toLowerCase())),
  });
  for (const { handlers } of chain) if (stopped || handlers.onKeyEvent?.(key) === true) return;
  if (stopped || isShortcut || event.type !== 'keydown') return;
  if (event.code === 'Tab') moveFocus(chain[0], event.shiftKey ? -1 : 1);
  else if (event.code === 'Escape') goBack();
  else if (/Enter|Space/.test(event.code) && isTabbing() && chain[0] && isClickable(chain[0])) click(chain[0]);
}

export function listenToKeys(goBack: () => void): void {
  addEventListener('keydown', (event) => handle(event, goBack));
  addEventListener('keyup', (event) => handle(event, goBack));
  addEventListener('pointerdown', () => document.body.classList.remove('tabbing'));
}
