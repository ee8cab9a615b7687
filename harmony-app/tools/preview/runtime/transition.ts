// How components come, go and change. With reduced motion in the browser, they do so at once.
import { afterLayout } from './frame.ts';
import { pixels, type Value } from './resources.ts';
import { runStaleEffects } from './state.ts';
import { choose, only, strict } from './strict.ts';
import type { Widget } from './widget.ts';

interface Timing {
  duration: number;
  delay: number;
  curve: string;
}

/** What the component looks like while it is away, and how long the way there takes. */
interface Way {
  away: Keyframe;
  timing?: Partial<Timing>;
}

const CURVES: Record<string, string> = {
  Linear: 'linear',
  EaseIn: 'ease-in',
  EaseOut: 'ease-out',
  EaseInOut: 'ease-in-out',
  FastOutSlowIn: 'cubic-bezier(0.4, 0, 0.2, 1)',
  Friction: 'cubic-bezier(0.2, 0, 0.2, 1)',
};

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

class Effect {
  readonly coming: Way;
  readonly going: Way;

  constructor(coming: Way, going: Way = coming) {
    this.coming = coming;
    this.going = going;
    return strict('TransitionEffect', this);
  }

  combine(other: Effect): Effect {
    const join = (own: Way, added: Way): Way => ({ ...added, ...own, away: { ...own.away, ...added.away } });
    return new Effect(join(this.coming, other.coming), join(this.going, other.going));
  }

  animation(options: Timing): Effect {
    const timing = only('a transition', options, 'duration', 'delay', 'curve');
    return new Effect({ ...this.coming, timing }, { ...this.going, timing });
  }
}

export const TransitionEffect: object = strict('TransitionEffect', {
  IDENTITY: new Effect({ away: {} }),
  OPACITY: new Effect({ away: { opacity: 0 } }),
  translate: (options: Record<string, Value>) => {
    const { x = 0, y = 0 } = only('translate', options, 'x', 'y');
    return new Effect({ away: { translate: `${pixels(x)} ${pixels(y)}` } });
  },
  scale: (options: Record<string, number>) => {
    const { x = 1, y = 1 } = only('scale', options, 'x', 'y');
    return new Effect({ away: { scale: `${x} ${y}` } });
  },
  asymmetric: (coming: Effect, going: Effect) => new Effect(coming.coming, going.going),
});

function run(element: HTMLElement, { away, timing }: Way, offset: 0 | 1): Animation | undefined {
  if (!timing || reducedMotion.matches) return undefined;
  const { duration = 1000, delay = 0, curve = 'EaseInOut' } = timing;
  const easing = choose('the Curve', CURVES, curve);
  return element.animate([{ ...away, offset }], { duration, delay, easing, fill: 'backwards' });
}

/** A picture of the component stays until it has gone. It takes no touch, and no test finds it. */
function leave({ element }: Widget, going: Way): void {
  if (!element.isConnected) return;
  const picture = element.cloneNode(true) as HTMLElement;
  const animation = run(picture, going, 1);
  if (!animation) return;
  picture.inert = true;
  for (const part of [picture, ...picture.querySelectorAll('[id]')]) part.removeAttribute('id');
  // After the last child, where it is in no other component's way.
  element.parentElement!.append(picture);
  animation.onfinish = () => picture.remove();
}

const effects = new WeakMap<Widget, Effect>();

export function transition(widget: Widget, effect: Effect): void {
  if (!effects.has(widget)) {
    afterLayout(() => run(widget.element, effect.coming, 0));
    widget.beforeRemoval = () => leave(widget, effects.get(widget)!.going);
  }
  effects.set(widget, effect);
}

function lookOf({ style }: HTMLElement): Keyframe {
  return { opacity: style.opacity || 1, transform: style.transform || 'none' };
}

/** Opacity and transforms move; whatever else `change` does shows at once. */
export function animateTo(options: Timing & { onFinish: () => void }, change: () => void): void {
  const { onFinish, ...timing } = only('animateTo', options, 'duration', 'delay', 'curve', 'onFinish');
  // What was changed before the call is where the animation starts.
  while (runStaleEffects());
  const looks = [...document.querySelectorAll<HTMLElement>('.node')].map((node) => [node, lookOf(node)] as const);
  change();
  afterLayout(() => {
    for (const [element, away] of looks) {
      if (JSON.stringify(away) !== JSON.stringify(lookOf(element))) run(element, { away, timing }, 0);
    }
  });
  if (onFinish) setTimeout(onFinish, (timing.duration ?? 1000) + (timing.delay ?? 0));
}
