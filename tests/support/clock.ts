// The phone's clock and its entropy, fixed so that no test depends on how fast the machine is.
import type { Page } from 'playwright-core';

/** How far the clock moves on before each touch or key: a player looks at the screen before acting on it. */
const LOOK_MS = 600;

/** Runs in the page before the app. A string, since the test runner's compiler adds helpers to functions. */
export function clockAndEntropy(time: number, entropy: number): string {
  return `if (location.protocol === 'http:') {
    const kept = sessionStorage;
    kept.shift ??= ${time} - Date.now();
    kept.entropy ??= ${entropy};
    const RealDate = Date;
    const now = () => Number(kept.stopped ?? RealDate.now()) + Number(kept.shift);
    globalThis.Date = new Proxy(RealDate, {
      construct: (_, args) => new RealDate(...(args.length > 0 ? args : [now()])),
      get: (_, key) => (key === 'now' ? now : RealDate[key]),
    });
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, () => (kept.shift = Number(kept.shift) + Number(kept.gap ?? ${LOOK_MS})), true);
    }
    Math.random = () => {
      const state = (kept.entropy = (Number(kept.entropy) + 0x9e3779b9) >>> 0);
      const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
      return ((mixed ^ (mixed >>> 13)) >>> 0) / 2 ** 32;
    };
  }`;
}

/** Runs `actions` after a look, with exactly `gap` milliseconds on the phone's clock from each touch to the next. */
export async function quickly(page: Page, gap: number, actions: () => Promise<unknown>): Promise<void> {
  await page.evaluate(
    ([between, look]) => {
      const shift = Number(sessionStorage.shift);
      Object.assign(sessionStorage, { stopped: Date.now() - shift, shift: shift + look, gap: between });
    },
    [gap, LOOK_MS],
  );
  await actions();
  await page.evaluate(() => ['stopped', 'gap'].forEach((key) => sessionStorage.removeItem(key)));
}
