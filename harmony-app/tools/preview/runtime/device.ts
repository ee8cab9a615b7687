// The simulated device. Its size, language and colour mode are the browser's.
import { manifest } from './host.ts';
import { Cell } from './state.ts';

export const STATUS_BAR: number = manifest.previewer ? 0 : 36;
export const NAVIGATION_BAR: number = manifest.previewer ? 0 : 28;
/** Pixels to a vp. A CSS pixel is a vp, and this is not 1 on purpose: mixing up px and vp shows. */
export const density = new Cell(3);
/** The system's text size. */
export const fontScale = new Cell(1);

const darkQuery = matchMedia('(prefers-color-scheme: dark)');
export const dark = new Cell(darkQuery.matches);
darkQuery.addEventListener('change', () => dark.set(darkQuery.matches));

/** As the system gives it: `zh-Hans-CN`, `en-Latn-US`. */
export function systemLocale(): string {
  return new Intl.Locale(navigator.language).maximize().baseName;
}
/** The app's language, which is the system's unless the player has chosen one for this app alone. */
export const locale = new Cell(systemLocale());
addEventListener('languagechange', () => locale.set(systemLocale()));

export function part(name: string): HTMLElement {
  return document.getElementById(`preview-${name}`)!;
}

const MAX_EFFECTS = 200;

/** What a screenshot can't show, oldest first: `vibrate 20`, `sound tap.wav`, `toast Saved`, `announce Black h8`. */
export const effects: string[] = [];

export function record(effect: string): void {
  if (effects.push(effect) > MAX_EFFECTS) effects.shift();
}
