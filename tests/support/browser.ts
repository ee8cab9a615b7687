// One headless Chromium for the process.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { type Browser, chromium } from 'playwright-core';

/** The headless shell comes first, since it builds no browser window around each page. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? [...onPath, ...USUAL_PLACES].find((file) => existsSync(file));
  if (!found) throw new Error('Install Chromium or Chrome, or set CHROMIUM to its path.');
  return found;
}

let running: Promise<Browser> | undefined;

export function browser(): Promise<Browser> {
  return (running ??= chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic'],
    handleSIGTERM: false,
  }));
}

export async function closeBrowser(): Promise<void> {
  const closing = running;
  running = undefined;
  await (await closing?.catch(() => undefined))?.close();
}
