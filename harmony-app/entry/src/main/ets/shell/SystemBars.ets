import { window } from '@kit.ArkUI';
import { resourceManager } from '@kit.LocalizationKit';
import { logFailure } from './Log';

/** Makes the window immersive, and publishes the insets, in px, through `AppStorage`. */
class SystemBars {
  private main?: window.Window;
  private resources?: resourceManager.ResourceManager;
  private night: boolean = false;

  /** @throws If the window has gone. */
  attach(main: window.Window): void {
    this.main = main;
    main
      .setWindowLayoutFullScreen(true)
      .then(() => this.measure(main))
      .catch(logFailure);
    main.on('avoidAreaChange', () => this.measure(main));
  }

  /** Says whether the page under the status bar is dark whatever the system's mode. */
  setNight(night: boolean, resources?: resourceManager.ResourceManager): void {
    if (night !== this.night || this.resources === undefined) {
      this.night = night;
      this.resources = resources;
      this.recolor();
    }
  }

  recolor(): void {
    if (this.main === undefined) {
      return;
    }
    const dark = this.night || this.resources?.getConfigurationSync().colorMode === resourceManager.ColorMode.DARK;
    this.main
      .setWindowSystemBarProperties({ statusBarColor: '#00000000', statusBarContentColor: dark ? '#FFFFFF' : '#000000' })
      .catch(logFailure);
  }

  private measure(main: window.Window): void {
    try {
      const system = main.getWindowAvoidArea(window.AvoidAreaType.TYPE_SYSTEM);
      const indicator = main.getWindowAvoidArea(window.AvoidAreaType.TYPE_NAVIGATION_INDICATOR);
      const cutout = main.getWindowAvoidArea(window.AvoidAreaType.TYPE_CUTOUT);
      AppStorage.setOrCreate('statusBarHeight', system.topRect.height);
      AppStorage.setOrCreate('navigationBarHeight', Math.max(system.bottomRect.height, indicator.bottomRect.height));
      AppStorage.setOrCreate('cutoutWidth', Math.max(cutout.leftRect.width, cutout.rightRect.width));
    } catch (error) {
      logFailure(error as Error);
    }
  }
}

export const systemBars = new SystemBars();
