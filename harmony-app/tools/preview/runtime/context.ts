// The contexts that the system hands to an app: the Ability's, and `UIContext`.
import { createAnimator } from './animator.ts';
import { dark, density, fontScale, locale, part, record } from './device.ts';
import { requestFocus } from './focus.ts';
import { manifest } from './host.ts';
import { $r, $rawfile, color, resolve, type Resource, text, type Value } from './resources.ts';
import { lacks, only, strict, withAsync } from './strict.ts';
import { animateTo } from './transition.ts';

export const ColorMode = { COLOR_MODE_NOT_SET: -1, COLOR_MODE_DARK: 0, COLOR_MODE_LIGHT: 1 };

export function configuration(): object {
  const colorMode = dark.get() ? ColorMode.COLOR_MODE_DARK : ColorMode.COLOR_MODE_LIGHT;
  return { language: locale.get(), colorMode, fontSizeScale: fontScale.get() };
}

/** As 0xAARRGGBB. */
function colorNumber(resource: Resource): number {
  const digits = color(resource).slice(1);
  const [, rgb, alpha = 'ff'] = /^(.{6})(..)?$/.exec(digits.length > 4 ? digits : digits.replace(/./g, '$&$&'))!;
  return parseInt(alpha + rgb, 16);
}

const resourceManager = strict(
  'resourceManager',
  withAsync({
    getStringSync: (resource: Resource) => text(resource),
    getStringByNameSync: (name: string, ...args: unknown[]) => text($r(`app.string.${name}`, ...args)),
    getColorSync: colorNumber,
    getColorByNameSync: (name: string) => colorNumber($r(`app.color.${name}`)),
    getRawFdSync: (name: string) => ({ fd: resolve($rawfile(name)), offset: 0, length: 0 }),
    closeRawFdSync: () => {},
    getConfigurationSync: () => strict('Configuration', { colorMode: dark.get() ? 'DARK' : 'LIGHT' }),
  }),
);

const applicationContext: object = strict('ApplicationContext', {
  filesDir: manifest.filesDir,
  resourceManager,
  setColorMode: (mode: number) => mode === ColorMode.COLOR_MODE_NOT_SET || lacks('a fixed colour mode'),
});

export const abilityContext: object = strict('Context', {
  filesDir: manifest.filesDir,
  cacheDir: manifest.filesDir,
  resourceManager,
  abilityInfo: strict('abilityInfo', { bundleName: manifest.app.bundleName, name: manifest.mainAbility }),
  applicationInfo: strict('applicationInfo', { name: manifest.app.bundleName }),
  getApplicationContext: () => applicationContext,
  get config(): object {
    return configuration();
  },
});

let toastTimer: number | undefined;

function showToast(options: { message: Value; duration: number; bottom: Value }): void {
  const { message, duration = 0 } = only('showToast', options, 'message', 'duration', 'bottom');
  const toast = part('toast');
  toast.textContent = text(message);
  toast.hidden = false;
  record(`toast ${toast.textContent}`);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (toast.hidden = true), Math.min(Math.max(duration, 1500), 10_000));
}

export const uiContext: object = strict('UIContext', {
  px2vp: (value: number) => value / density.peek(),
  vp2px: (value: number) => value * density.peek(),
  animateTo,
  createAnimator,
  getPromptAction: () => strict('PromptAction', { showToast }),
  getHostContext: () => (manifest.previewer ? undefined : abilityContext),
  getFocusController: () => strict('FocusController', { requestFocus }),
});
