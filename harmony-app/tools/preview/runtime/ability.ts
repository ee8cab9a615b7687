// The app's life cycle: launch, foreground, background and the back key.
import { abilityContext, configuration } from './context.ts';
import { dark, density, fontScale, locale, part } from './device.ts';
import { manifest } from './host.ts';
import { type Loaders, loadProcess, mount } from './page.ts';
import { asynchronous, choose, Events, strict } from './strict.ts';
import type { Struct } from './struct.ts';
import { contentSize, mainWindow } from './window.ts';

export class UIAbility {
  readonly context: object = abilityContext;
  onCreate?(want: object, launch: object): void;
  onNewWant?(want: object, launch: object): void;
  onWindowStageCreate?(stage: object): void;
  onForeground?(): void;
  onBackground?(): void;
  onConfigurationUpdate?(configuration: object): void;
}

const stageEvents = new Events('WindowStage', 'windowStageEvent');
let ability: UIAbility | undefined;
let page: Struct | undefined;
let inForeground = false;

function showPage(loaders: Loaders, name: string): void {
  page = mount(choose('the page', loaders, name)(), part('window'), contentSize);
  page.onPageShow?.();
}

/** Starts the app, or brings it forward. `asked` is what the Want holds besides the app's name. */
export async function launch(asked: object = {}): Promise<void> {
  const want = { bundleName: manifest.app.bundleName, abilityName: manifest.mainAbility, parameters: {}, ...asked };
  if (ability || page) {
    ability?.onNewWant?.(want, {});
    return setForeground(true);
  }
  const loaders = await loadProcess('app');
  inForeground = true;
  if (manifest.previewer) return showPage(loaders, Object.keys(loaders)[0]);
  const created = (ability = new (loaders.ability().default!)() as UIAbility);
  for (const setting of [dark, locale, density, fontScale])
    setting.watchers.add(() => created.onConfigurationUpdate?.(configuration()));
  created.onCreate?.(want, {});
  created.onWindowStageCreate?.(
    strict('WindowStage', {
      on: stageEvents.on,
      off: stageEvents.off,
      getMainWindowSync: () => mainWindow,
      getMainWindow: asynchronous(() => mainWindow),
      // A page that throws ends the app; the callback does not get to hear of it.
      loadContent: asynchronous((name: string) => {
        try {
          showPage(loaders, name);
        } catch (error) {
          reportError(error);
        }
      }),
    }),
  );
  created.onForeground?.();
}

export function setForeground(shown: boolean): void {
  if (shown === inForeground) return;
  inForeground = shown;
  stageEvents.emit('windowStageEvent', shown ? 'SHOWN' : 'HIDDEN');
  if (shown) {
    ability?.onForeground?.();
    page?.onPageShow?.();
  } else {
    page?.onPageHide?.();
    ability?.onBackground?.();
  }
}

/** Says whether the page took the back key. If not, a device would leave the app. */
export function pressBack(): boolean {
  return page?.onBackPress?.() === true;
}
