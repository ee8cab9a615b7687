import { accessibility } from '@kit.AccessibilityKit';
import { logFailure } from './Log';

/** Publishes through `AppStorage` whether the player explores the screen by touch, as a screen reader has them do. */
export function followScreenReader(): void {
  const publish = (isOn: boolean): void => AppStorage.setOrCreate('screenReader', isOn);
  try {
    publish(accessibility.isOpenTouchGuideSync());
    accessibility.on('touchGuideStateChange', publish);
  } catch (error) {
    logFailure(error as Error);
  }
}
