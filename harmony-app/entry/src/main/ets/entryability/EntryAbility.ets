import { Configuration, UIAbility, Want } from '@kit.AbilityKit';
import { window } from '@kit.ArkUI';
import { core } from '../shell/Core';
import { followFold } from '../shell/Fold';
import { logFailure } from '../shell/Log';
import { followScreenReader } from '../shell/ScreenReader';
import { systemBars } from '../shell/SystemBars';
import { followWant } from '../shell/Wants';
import { publishTextScale } from '../theme/TextScale';
import { widgetFeed } from '../widget/WidgetFeed';

export default class EntryAbility extends UIAbility {
  onCreate(want: Want): void {
    publishTextScale(this.context.config.fontSizeScale);
    followWant(this.context, want);
  }

  onNewWant(want: Want): void {
    followWant(this.context, want);
  }

  onWindowStageCreate(stage: window.WindowStage): void {
    try {
      systemBars.attach(stage.getMainWindowSync());
    } catch (error) {
      logFailure(error as Error);
    }
    followScreenReader();
    followFold();
    stage.loadContent('pages/Index').catch(logFailure);
  }

  onConfigurationUpdate(configuration: Configuration): void {
    publishTextScale(configuration.fontSizeScale);
    core.tellEnvironment();
    systemBars.recolor();
  }

  onForeground(): void {
    core.setVisible(true);
  }

  onBackground(): void {
    core.setVisible(false);
    widgetFeed.flush();
  }
}
