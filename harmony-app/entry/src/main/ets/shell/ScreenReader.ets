import { common } from '@kit.AbilityKit';
import { accessibility } from '@kit.AccessibilityKit';
import { logFailure } from './Log';

/** @throws If the screen reader, which says the text if it is on, can't be reached. */
export async function announce(context: common.Context, text: string): Promise<void> {
  if (AppStorage.get<boolean>('screenReader') === true) {
    await accessibility.sendAccessibilityEvent({
      type: 'announceForAccessibility',
      bundleName: context.applicationInfo.name,
      triggerAction: 'common',
      textAnnouncedForAccessibility: text,
    });
  }
}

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
