// `UIContext.createAnimator`, driven by the browser's frames, or by a test that steps through them.
import { lacks, only, strict } from './strict.ts';
import { reducedMotion } from './transition.ts';

interface Options {
  duration: number;
  easing: string;
  delay: number;
  fill: string;
  direction: string;
  iterations: number;
  begin: number;
  end: number;
}

/** With reduced motion in the browser a frame lasts this many milliseconds, so that an animation ends at its next. */
const LONG_FRAME = 60_000;

/** Each takes the milliseconds since the last frame. */
const playing = new Set<(elapsed: number) => void>();
let held = false;
let lastFrame: number | undefined;

function advance(elapsed: number): void {
  // One that starts in this frame waits for the next.
  for (const tick of Array.from(playing)) if (playing.has(tick)) tick(elapsed);
}

function onBrowserFrame(): void {
  const now = performance.now();
  if (!held) advance(reducedMotion.matches ? LONG_FRAME : now - lastFrame!);
  lastFrame = playing.size > 0 ? now : undefined;
  if (playing.size > 0) requestAnimationFrame(onBrowserFrame);
}

/** While held, animators move only by `stepFrame`. */
export function holdFrames(hold: boolean = true): void {
  held = hold;
}

/** Gives every animator one frame, so many milliseconds after its last. Says whether any still plays. */
export function stepFrame(elapsed: number): boolean {
  advance(elapsed);
  return playing.size > 0;
}

function checked(options: Options): Options {
  only('an animator', options, 'duration', 'easing', 'delay', 'fill', 'direction', 'iterations', 'begin', 'end');
  if (options.easing !== 'linear') lacks(`the animator easing ${options.easing}`);
  if (options.direction !== 'normal') lacks(`the animator direction ${options.direction}`);
  return options;
}

export function createAnimator(initial: Options): object {
  let options = checked(initial);
  let age = 0;
  const tick = (elapsed: number): void => {
    const { duration, delay, iterations, begin, end } = options;
    age += elapsed;
    if (age < delay) return;
    const rounds = (age - delay) / duration;
    const ended = iterations >= 0 && !(rounds < iterations);
    if (ended) playing.delete(tick);
    animator.onFrame(begin + (end - begin) * (ended ? 1 : rounds % 1));
    if (ended) animator.onFinish();
  };
  const animator = strict('AnimatorResult', {
    onFrame: (_value: number): void => {},
    onFinish: (): void => {},
    onCancel: (): void => {},
    setExpectedFrameRateRange: () => {},
    reset: (next: Options) => (options = checked(next)),
    play: () => {
      if (!playing.has(tick)) age = 0;
      playing.add(tick);
      if (lastFrame === undefined) requestAnimationFrame(onBrowserFrame);
      lastFrame ??= performance.now();
    },
    cancel: (): void => {
      if (playing.delete(tick)) animator.onCancel();
    },
    finish: (): void => {
      if (!playing.delete(tick)) return;
      animator.onFrame(options.end);
      animator.onFinish();
    },
  });
  return animator;
}
