import { preferences } from '@kit.ArkData';
import { common } from '@kit.AbilityKit';
import { logFailure } from './Log';

/** The choices that are published through `AppStorage`, each as `chosen-KEY`. */
const CHOICES: string[] = ['board', 'stones'];

/** The shell's own choices, and its switches, which start on. Without a context they last until the app closes. */
class Settings {
  private stored?: preferences.Preferences;
  private changed: Map<string, boolean> = new Map();

  attach(context: common.Context): void {
    try {
      this.stored = preferences.getPreferencesSync(context, { name: 'settings' });
      for (const key of CHOICES) {
        AppStorage.setOrCreate(`chosen-${key}`, `${this.stored.getSync(key, '')}`);
      }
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
    this.store(key, on);
  }

  choose(key: string, value: string): void {
    AppStorage.setOrCreate(`chosen-${key}`, value);
    this.store(key, value);
  }

  private store(key: string, value: boolean | string): void {
    this.stored?.put(key, value).then(() => this.stored?.flush()).catch(logFailure);
  }
}

export const settings = new Settings();
