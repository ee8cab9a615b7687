import { UIContext } from '@kit.ArkUI';
import { logFailure } from './Log';

export function showToast(ui: UIContext, message: ResourceStr): void {
  try {
    ui.getPromptAction().showToast({ message: message, duration: 2500 });
  } catch (error) {
    logFailure(error as Error);
  }
}
