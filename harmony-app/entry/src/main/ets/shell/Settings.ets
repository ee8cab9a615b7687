import { preferences } from '@kit.ArkData';
import { common } from '@kit.AbilityKit';
import { logFailure } from './Log';

/** The shell's own switches, which start on. Without a context they last until the app closes. */
class Settings {
  private stored?: preferences.Preferences;
  private changed: Map<string, boolean> = new Map();

  attach(context: common.Context): void {
    try {
      this.stored = preferences.getPreferencesSync(context, { name: 'settings' });
    } catch (error) {
      logFailure(error as Error);
    }
  }

  isOn(key: string): boolean {
    try {
      return this.changed.get(key) ?? this.stored?.getSync(key, true) !== false;
    } catch (error) {
      logFailure(error as Error);
      return true;
    }
  }

  set(key: string, on: boolean): void {
    this.changed.set(key, on);
    this.stored?.put(key, on).then(() => this.stored?.flush()).catch(logFailure);
  }
}

export const settings = new Settings();
