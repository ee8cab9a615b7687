// The app's one window, and the system bars that lie over it.
import { uiContext } from './context.ts';
import { density, fontScale, NAVIGATION_BAR, part, STATUS_BAR } from './device.ts';
import { requestFrame } from './frame.ts';
import { manifest } from './host.ts';
import { setBounds, type Size } from './layout.ts';
import { color } from './resources.ts';
import { asynchronous, choose, Events, only, strict } from './strict.ts';

const events = new Events('window', 'avoidAreaChange', 'windowSizeChange');
const CARD_FONT_SCALE = 1.3;
let fullScreen = false;
let announced: Size = [innerWidth, innerHeight];

/** The window's size as of the last `windowSizeChange`. */
export function knownSize(): Size {
  return announced;
}

/** Between the bars, unless the app has asked for the whole screen. */
export function contentSize(): Size {
  return [innerWidth, fullScreen ? innerHeight : innerHeight - STATUS_BAR - NAVIGATION_BAR];
}

function place(): void {
  setBounds(part('window'), [0, fullScreen ? 0 : STATUS_BAR], contentSize());
  requestFrame();
}

function rectangle(top: number, height: number): object {
  return {
    left: 0,
    top: top * density.peek(),
    width: height && innerWidth * density.peek(),
    height: height * density.peek(),
  };
}

function avoidArea(type: string): object {
  const heights = {
    TYPE_SYSTEM: [STATUS_BAR, 0],
    TYPE_NAVIGATION_INDICATOR: [0, NAVIGATION_BAR],
    TYPE_CUTOUT: [0, 0],
    TYPE_KEYBOARD: [0, 0],
  };
  const [top, bottom] = choose('the AvoidAreaType', heights, type);
  const none = rectangle(0, 0);
  return {
    visible: true,
    topRect: rectangle(0, top),
    bottomRect: rectangle(innerHeight - bottom, bottom),
    leftRect: none,
    rightRect: none,
  };
}

export const mainWindow: object = strict('Window', {
  on: events.on,
  off: events.off,
  getUIContext: () => uiContext,
  getWindowAvoidArea: avoidArea,
  getWindowProperties: () => strict('WindowProperties', { windowRect: rectangle(0, innerHeight) }),
  setWindowBackgroundColor: (value: string) => (document.body.style.background = color(value)),
  setWindowLayoutFullScreen: asynchronous((whole: boolean) => {
    fullScreen = whole;
    place();
  }),
  setWindowSystemBarProperties: asynchronous((options: Record<string, string>) => {
    const { statusBarColor, statusBarContentColor } = only(
      'the system bars',
      options,
      'statusBarColor',
      'statusBarContentColor',
    );
    if (statusBarColor) part('status-bar').style.background = color(statusBarColor);
    if (statusBarContentColor) part('status-bar').style.color = color(statusBarContentColor);
  }),
});

function resized(): void {
  announced = [innerWidth, innerHeight];
  place();
  events.emit('windowSizeChange', rectangle(0, innerHeight));
  for (const type of ['TYPE_SYSTEM', 'TYPE_NAVIGATION_INDICATOR'])
    events.emit('avoidAreaChange', { type, area: avoidArea(type) });
}

/** Text in fp follows the system's size as far as `app.json5` allows. A card's follows it whatever that says. */
function scaleText(): void {
  const system = fontScale.peek();
  document.body.style.setProperty('--system-font-scale', String(system));
  document.body.style.setProperty('--font-scale', String(Math.min(system, manifest.maxFontScale)));
  part('home').style.setProperty('--font-scale', String(Math.min(system, CARD_FONT_SCALE)));
  requestFrame();
}

export function openWindow(): void {
  for (const [name, height] of [
    ['status-bar', STATUS_BAR],
    ['navigation-bar', NAVIGATION_BAR],
  ] as const) {
    part(name).style.height = `${height}px`;
    part(name).hidden = height === 0;
  }
  place();
  scaleText();
  addEventListener('resize', resized);
  density.watchers.add(resized);
  fontScale.watchers.add(scaleText);
}
