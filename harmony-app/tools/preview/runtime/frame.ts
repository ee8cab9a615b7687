// One frame: update what is stale, lay it out, then tell the components what became of them.
import { runStaleEffects, whenStale } from './state.ts';

const MAX_PASSES = 100;

export const layouts = new Set<() => void>();
const callbacks: (() => void)[] = [];
let requested = false;
let needsLayout = false;

export function requestFrame(): void {
  needsLayout = true;
  if (requested) return;
  requested = true;
  queueMicrotask(frame);
}

export function afterLayout(callback: () => void): void {
  callbacks.push(callback);
  requestFrame();
}

function frame(): void {
  try {
    for (let pass = 0; needsLayout; pass++) {
      if (pass === MAX_PASSES) throw new Error('The UI never settles: an update or a layout keeps changing state');
      if (runStaleEffects()) continue;
      layouts.forEach((layout) => layout());
      needsLayout = false;
      callbacks.splice(0).forEach((callback) => callback());
    }
  } finally {
    requested = false;
  }
}

whenStale(requestFrame);
