import { Configuration, UIAbility, Want } from '@kit.AbilityKit';
import { window } from '@kit.ArkUI';
import { core } from '../shell/Core';
import { logFailure } from '../shell/Log';
import { followScreenReader } from '../shell/ScreenReader';
import { systemBars } from '../shell/SystemBars';
import { tappedGame, widgetFeed } from '../widget/WidgetFeed';

export default class EntryAbility extends UIAbility {
  onCreate(want: Want): void {
    this.onNewWant(want);
  }

  onNewWant(want: Want): void {
    const game = tappedGame(want);
    if (game !== undefined) {
      core.launch(game);
    }
  }

  onWindowStageCreate(stage: window.WindowStage): void {
    try {
      systemBars.attach(stage.getMainWindowSync());
    } catch (error) {
      logFailure(error as Error);
    }
    followScreenReader();
    stage.loadContent('pages/Index').catch(logFailure);
  }

  onConfigurationUpdate(_configuration: Configuration): void {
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
