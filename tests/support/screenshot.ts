// `npm run screenshot`: starts the app, takes some steps, and saves what the screen shows.
import { parseArgs } from 'node:util';
import { App, type Direction, type Size } from './app.ts';
import { audit } from './audit.ts';
import { closeBrowser } from './browser.ts';

const USAGE = `Usage: npm run screenshot -- [--size 360x780] [--language zh-CN] [--dark] [--scale 2] [--data DIR]
         [--font-scale 1.75] [--entropy N] [--time 2026-03-14T09:41] [--previewer] [--home] STEP...
Steps: ID (a tap), ID@0.2,0.7 (a tap at that fraction of it), hold:ID[@X,Y], swipe:ID:up, key:ArrowUp, type:ID:TEXT,
       wait:ID, sleep:MS, size:720x780, dark, light, back, home, keyboard, fold, restart, ids, text, FILE.png (a screenshot and an audit)`;

function sizeOf(text: string): Size {
  if (!/^\d+x\d+$/.test(text)) throw new Error(USAGE);
  return text.split('x').map(Number) as Size;
}

function target(text: string): [string, { at?: [number, number] }] {
  const [id, at] = text.split('@');
  return [id, { at: at?.split(',').map(Number) as [number, number] | undefined }];
}

const STEPS: Record<string, (app: App, first: string, rest: string) => Promise<unknown>> = {
  hold: (app, id) => app.hold(...target(id)),
  swipe: (app, id, direction) => app.swipe(id, direction as Direction),
  key: (app, key) => app.press(key),
  type: (app, id, text) => app.type(id, text),
  wait: (app, id) => app.waitFor(id),
  sleep: (app, time) => app.page.waitForTimeout(Number(time)),
  size: (app, size) => app.resize(sizeOf(size)),
  dark: (app) => app.setDark(true),
  light: (app) => app.setDark(false),
  back: (app) => app.back(),
  home: (app) => app.goHome(),
  keyboard: (app) => app.page.evaluate(() => preview.addSoftKeyboard()),
  fold: (app) => app.page.evaluate(() => preview.setHalfFolded(true)),
  restart: (app) => app.restart(),
  ids: async (app) => console.log((await app.ids()).join(' ')),
  text: async (app) => console.log(await app.text()),
};

async function take(app: App, step: string): Promise<void> {
  const [name, first, ...rest] = step.split(':');
  if (step.endsWith('.png')) return console.log([await app.screenshot(step), ...(await audit(app))].join('\n  '));
  if (Object.hasOwn(STEPS, name)) return void (await STEPS[name](app, first, rest.join(':')));
  const [id, options] = target(step);
  if (!(await app.has(id))) throw new Error(`"${id}" is not on the screen, which has: ${(await app.ids()).join(' ')}`);
  await app.tap(id, options);
}

function report({ message, cause }: Error): void {
  console.error((cause as Error | undefined)?.stack ?? message);
  process.exitCode = 1;
}

let app: App | undefined;
try {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      size: text,
      language: text,
      scale: text,
      'font-scale': text,
      data: text,
      entropy: text,
      time: text,
      dark: flag,
      previewer: flag,
      home: flag,
    },
  });
  if (positionals.length === 0) throw new Error(USAGE);
  const { size = '360x780', scale = '2', entropy = '1' } = values;
  app = await App.launch({
    ...values,
    size: sizeOf(size),
    scale: Number(scale),
    entropy: Number(entropy),
    fontScale: Number(values['font-scale'] ?? 1),
  });
  app.page.on('console', (message) => console.log(message.text()));
  for (const step of positionals) await take(app, step);
} catch (error) {
  report(error as Error);
} finally {
  await app?.close().catch(report);
  await closeBrowser();
}
