// Starts the page: installs ArkUI's globals, then launches the app, or shows the home screen for `/?home`.
import { launch, pressBack, setForeground } from './ability.ts';
import { holdFrames, stepFrame } from './animator.ts';
import { audit } from './audit.ts';
import { decodeBitmaps, ImageBitmap } from './bitmap.ts';
import {
  canvasCalls,
  canvasesAtRest,
  CanvasRenderingContext2D,
  OffscreenCanvas,
  OffscreenCanvasRenderingContext2D,
  Path2D,
} from './canvas.ts';
import { FieldController } from './controls.ts';
import { dark, density, effects, fontScale, locale, part } from './device.ts';
import { focus } from './focus.ts';
import { GestureGroup, LongPressGesture, PanGesture, TapGesture } from './gestures.ts';
import { goHome, postCardAction } from './home.ts';
import { awaited, idle, manifest, rejectWork } from './host.ts';
import { listenToKeys } from './keys.ts';
import { setHalfFolded } from './kits/display.ts';
import { setOtherMusic, setScreenReader } from './kits/feedback.ts';
import { systemModule } from './kits/index.ts';
import type { Size } from './layout.ts';
import { chain, node } from './node.ts';
import { $r, $rawfile, configText } from './resources.ts';
import { Scroller } from './scroll.ts';
import { addSoftKeyboard } from './soft-keyboard.ts';
import { AppStorage, LocalStorage } from './storage.ts';
import { enumeration, strict } from './strict.ts';
import { lazy, member, Struct } from './struct.ts';
import { TabsController } from './tabs.ts';
import { listenToMouse, listenToTouches } from './touch.ts';
import { TransitionEffect } from './transition.ts';
import { branch, forEach } from './tree.ts';
import { knownSize, openWindow } from './window.ts';

const ENUMS = `Alignment BarState BorderStyle ButtonType ClickEffectLevel Color CopyOptions Curve Edge EdgeEffect EnterKeyType
  FlexAlign FlexDirection FlexWrap FontStyle FontWeight GestureMode GradientDirection HitTestMode HorizontalAlign
  HoverEffect ImageFit ImageInterpolation ItemAlign KeyType MouseAction MouseButton PanDirection PasteButtonOnClickResult PasteDescription
  PasteIconStyle ProgressType ScrollDirection TextAlign TextOverflow ToggleType TouchType VerticalAlign Visibility
  WordBreak`;

/** The size and colour mode that the app has been told of. The browser's events come some frames after a change. */
function told(): { size: Size; dark: boolean } {
  return { size: knownSize(), dark: dark.get() };
}

/** What a test can do to the device, as `window.preview`. */
const controls = {
  idle,
  told,
  audit,
  canvasCalls,
  canvasesAtRest,
  holdFrames,
  stepFrame,
  effects,
  setForeground,
  setOtherMusic,
  setScreenReader,
  setHalfFolded,
  pressBack,
  goHome,
  addSoftKeyboard,
  rejectWork,
  setFontScale: (scale: number) => fontScale.set(scale),
  setDensity: (pixels: number) => density.set(pixels),
  setAppLanguage: (language: string) => locale.set(new Intl.Locale(language).maximize().baseName),
};
export type Controls = typeof controls;

Object.assign(globalThis, Object.fromEntries(ENUMS.split(/\s+/).map((name) => [name, enumeration()])), {
  __ui: { Struct, member, lazy, node, chain, branch, forEach, systemModule },
  preview: controls,
  $r,
  $rawfile,
  AppStorage,
  LocalStorage,
  CanvasRenderingContext2D,
  RenderingContextSettings: Object,
  ImageBitmap,
  OffscreenCanvas,
  OffscreenCanvasRenderingContext2D,
  Path2D,
  TransitionEffect,
  Scroller,
  TabsController,
  TextInputController: FieldController,
  TextAreaController: FieldController,
  TapGesture,
  LongPressGesture,
  PanGesture,
  GestureGroup,
  postCardAction,
  focusControl: strict('focusControl', { requestFocus: (id: string) => focus(document.getElementById(id)) }),
});

/** An uncaught exception ends an app on a device, so it covers the screen here. */
function crash(error: unknown): void {
  part('crash').hidden = false;
  part('crash').textContent ||= error instanceof Error ? `${error.message}\n\n${error.stack}` : String(error);
}
addEventListener('error', (event) => crash(event.error));
addEventListener('unhandledrejection', (event) => crash(event.reason));

const { label, bundleName } = manifest.app;
document.title = label ? configText(label) : bundleName;
document.documentElement.lang = locale.get();
// The timer never fires in a page that is closing: as on a device, no hook runs before a kill.
document.addEventListener('visibilitychange', () =>
  setTimeout(() => setForeground(!document.hidden && Boolean(part('home').hidden))),
);
part('navigation-bar').addEventListener('click', goHome);
const query = new URLSearchParams(location.search);
fontScale.set(Number(query.get('font-scale') ?? 1));
openWindow();
listenToTouches();
listenToMouse();
listenToKeys(pressBack);
void awaited(decodeBitmaps().then(() => (query.has('home') ? goHome() : launch())));
