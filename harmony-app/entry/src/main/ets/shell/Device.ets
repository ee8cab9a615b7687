import type { Effect } from 'libgamecore.so';
import { common } from '@kit.AbilityKit';
import { UIContext } from '@kit.ArkUI';
import { widgetFeed } from '../widget/WidgetFeed';
import { core } from './Core';
import { feedback } from './Feedback';
import { handOver } from './Inbox';
import { logFailure } from './Log';
import { announce } from './ScreenReader';
import { settings } from './Settings';
import { showToast } from './Toast';
import { bytesOf, copyText, pickFile, saveCopy, saveFile } from './Transfer';

/** Carries out the effects that need the platform. */
export class Device {
  /** Missing in the Previewer, which has no Ability and may have no files. */
  readonly context?: common.Context;
  private ui: UIContext;

  constructor(ui: UIContext) {
    this.ui = ui;
    const context = ui.getHostContext();
    if (context?.filesDir) {
      this.context = context;
      settings.attach(context);
      feedback.load(context).catch(logFailure);
    }
  }

  toast(message: ResourceStr): void {
    showToast(this.ui, message);
  }

  async perform(effect: Effect): Promise<void> {
    try {
      await this.attempt(effect);
    } catch (error) {
      logFailure(error as Error);
      this.toast($r('app.string.transfer_failed'));
    }
  }

  release(): void {
    feedback.release();
  }

  /** @throws If the clipboard or a file fails. */
  private async attempt(effect: Effect): Promise<void> {
    if (effect.toast !== undefined) {
      this.toast(effect.toast);
    } else if (effect.copy !== undefined) {
      await copyText(effect.copy);
    } else if (this.context === undefined) {
      if (effect.pick !== undefined || effect.export !== undefined || effect.exportBytes !== undefined) {
        this.toast($r('app.string.no_files'));
      }
    } else if (effect.cue !== undefined) {
      feedback.cue(effect.cue);
    } else if (effect.announce !== undefined) {
      announce(this.context, effect.announce).catch(logFailure);
    } else if (effect.widget !== undefined) {
      widgetFeed.offer(this.context.filesDir, effect.widget);
    } else if (effect.export !== undefined) {
      await saveFile(this.context, effect.export.name, effect.export.text);
    } else if (effect.exportBytes !== undefined) {
      await saveFile(this.context, effect.exportBytes.name, bytesOf(effect.exportBytes.base64));
    } else if (effect.exportFile !== undefined) {
      await saveCopy(this.context, effect.exportFile.name, effect.exportFile.path);
    } else if (effect.pick !== undefined) {
      const uri = await pickFile(this.context);
      if (uri !== undefined) {
        await handOver(this.context, uri);
      }
    }
  }
}
