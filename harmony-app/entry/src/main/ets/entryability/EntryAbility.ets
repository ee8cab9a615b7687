import { Configuration, UIAbility } from '@kit.AbilityKit';
import { window } from '@kit.ArkUI';
import { core } from '../shell/Core';
import { logFailure } from '../shell/Log';
import { systemBars } from '../shell/SystemBars';

export default class EntryAbility extends UIAbility {
  onWindowStageCreate(stage: window.WindowStage): void {
    systemBars.attach(stage.getMainWindowSync());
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
  }
}
