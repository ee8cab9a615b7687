// What an `import` from the system gives. One row for each kit, one entry for each name that it exports.
import type { ProcessName } from '../../protocol.ts';
import { UIAbility } from '../ability.ts';
import { ColorMode } from '../context.ts';
import { locale, systemLocale } from '../device.ts';
import { FormExtensionAbility, formBindingData, formInfo, formProvider } from '../home.ts';
import { callLibrary, manifest } from '../host.ts';
import { KeyCode } from '../keys.ts';
import { asynchronous, choose, enumeration, lacks, strict, withAsync } from '../strict.ts';
import { AtomicServiceTabs, TabBarOptions, TabBarPosition } from '../tabs.ts';
import { mainWindow } from '../window.ts';
import { display } from './display.ts';
import { accessibility, audio, media, vibrator } from './feedback.ts';
import { fileIo, fromBase64, picker, toBase64 } from './files.ts';
import { pasteboard } from './pasteboard.ts';
import { preferences } from './preferences.ts';

function logger(
  level: 'debug' | 'info' | 'warn' | 'error',
): (domain: number, tag: string, format: string, ...args: unknown[]) => void {
  return (_, tag, format, ...args) =>
    console[level](
      `${tag}: ${format.replace(/%(\{\w+\})?[sdi]/g, (_mark, scope) => {
        const value = String(args.shift());
        return scope === '{public}' ? value : '<private>';
      })}`,
    );
}

function kits(): Record<string, Record<string, object>> {
  return {
    '@kit.AbilityKit': {
      UIAbility,
      ConfigurationConstant: { ColorMode },
      bundleManager: withAsync({ BundleFlag: enumeration(), getBundleInfoForSelfSync: () => manifest.app }),
    },
    '@kit.AccessibilityKit': { accessibility },
    '@kit.ArkData': { preferences: preferences() },
    '@kit.ArkTS': {
      util: {
        Base64Helper: class {
          readonly encodeToStringSync = toBase64;
          readonly encodeToString = asynchronous(toBase64);
          readonly decodeSync = fromBase64;
        },
      },
    },
    '@kit.ArkUI': {
      AtomicServiceTabs,
      TabBarOptions,
      TabBarPosition,
      display,
      LengthMetrics: { vp: (value: number) => ({ value }) },
      window: {
        AvoidAreaType: enumeration(),
        WindowStageEventType: enumeration(),
        getLastWindow: asynchronous(() => mainWindow),
      },
    },
    '@kit.AudioKit': { audio },
    '@kit.BasicServicesKit': { pasteboard },
    '@kit.CoreFileKit': { fileIo, picker },
    '@kit.FormKit': { FormExtensionAbility, formBindingData, formInfo, formProvider },
    '@kit.InputKit': { KeyCode },
    '@kit.LocalizationKit': {
      resourceManager: { ColorMode: enumeration() },
      i18n: {
        System: strict('i18n.System', {
          getSystemLocale: systemLocale,
          getAppPreferredLanguage: () => locale.get(),
        }),
      },
    },
    '@kit.MediaKit': { media },
    '@kit.PerformanceAnalysisKit': {
      hilog: { debug: logger('debug'), info: logger('info'), warn: logger('warn'), error: logger('error') },
    },
    '@kit.SensorServiceKit': { vibrator },
  };
}

const KITS_OF = { app: kits(), form: kits() };
/** Importing one of these ends a widget's ability. */
const NOT_IN_FORMS = ['@kit.AudioKit', '@kit.MediaKit'];

/** The Previewer is sure to have these. What any other kit exports may be `undefined` there, so here it is. */
const IN_PREVIEWER = ['@kit.ArkUI', '@kit.ArkData', '@kit.PerformanceAnalysisKit'];

function library(process: ProcessName): object {
  // A HAP without its library installs and starts, and the import is then `undefined`.
  if (!manifest.hasLibrary) return { __esModule: true, default: undefined };
  return new Proxy(
    {},
    {
      get: (_, name) =>
        name === '__esModule' ? undefined : (...args: unknown[]) => callLibrary(process, String(name), args),
    },
  );
}

export function systemModule(name: string, process: ProcessName | 'card'): object {
  if (process === 'card' || (process === 'form' && NOT_IN_FORMS.includes(name)))
    lacks(`${name} in a widget, as a device does`);
  const isMissing = manifest.previewer && !IN_PREVIEWER.includes(name);
  const members = (): [string, object | undefined][] =>
    Object.entries(choose('the module', KITS_OF[process], name)).map(([key, value]) => [
      key,
      isMissing ? undefined : typeof value === 'function' ? value : strict(key, value),
    ]);
  // The bundler copies a module's own properties and keeps its prototype, so the proxy goes there.
  return Object.create(name.endsWith('.so') ? library(process) : strict(name, Object.fromEntries(members())));
}
