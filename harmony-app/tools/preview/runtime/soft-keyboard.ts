// The soft keyboard. As on a device, the page moves up by just enough to keep the focused field in view.
import { part } from './device.ts';
import { afterLayout, layouts } from './frame.ts';

// A browser has a keyboard of its own, so there is none until a test asks for it.
let isPresent = false;

function place(): void {
  const field = document.activeElement?.closest('[data-component=TextInput], [data-component=TextArea]');
  const { style } = part('window');
  style.translate = '';
  part('keyboard').hidden = !field;
  if (!field) return;
  const covered = field.getBoundingClientRect().bottom - part('keyboard').getBoundingClientRect().top;
  if (covered > 0) style.translate = `0 ${-covered}px`;
}

export function addSoftKeyboard(): void {
  if (isPresent) return;
  isPresent = true;
  layouts.add(place);
  for (const type of ['focusin', 'focusout']) addEventListener(type, () => afterLayout(place));
}
