import { AnimatorResult, UIContext } from '@kit.ArkUI';
import { settings } from '../shell/Settings';

/** Whether things may move now: the player has not reduced motion, and can see the app. */
export function mayMove(): boolean {
  return settings.isOn('motion') && AppStorage.get<boolean>('visible') !== false;
}

/** One animation at a time, on the platform's frames. */
export class Motion {
  private ui: UIContext;
  private animator?: AnimatorResult;

  constructor(ui: UIContext) {
    this.ui = ui;
  }

  /**
   * Calls `frame` with the animation's age in milliseconds: at once, at each frame, and last with `duration`.
   * Where nothing may move, that last call is the only one.
   */
  play(duration: number, frame: (age: number) => void): void {
    this.stop();
    if (duration <= 0 || !mayMove()) {
      frame(duration);
      return;
    }
    const animator = this.ui.createAnimator({
      duration: duration,
      easing: 'linear',
      delay: 0,
      fill: 'forwards',
      direction: 'normal',
      iterations: 1,
      begin: 0,
      end: duration,
    });
    animator.onFrame = (age: number): void => {
      if (this.animator !== animator) {
        return;
      }
      if (mayMove()) {
        frame(age);
      } else {
        this.stop();
        frame(duration);
      }
    };
    this.animator = animator;
    frame(0);
    animator.play();
  }

  /** Leaves the last frame as it is. */
  stop(): void {
    const animator = this.animator;
    this.animator = undefined;
    animator?.cancel();
  }
}
