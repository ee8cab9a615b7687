// What a browser test imports.
import { after, type TestContext } from 'node:test';
import { App, type LaunchOptions } from './app.ts';
import { closeBrowser } from './browser.ts';

export { App, type Direction, type LaunchOptions, LIBRARY, PREVIEWER, type Size } from './app.ts';
export { audit } from './audit.ts';

after(closeBrowser);

/** Starts the app for one test, which fails if the page throws at any time. */
export async function launch(test: TestContext, options?: LaunchOptions): Promise<App> {
  const app = await App.launch(options);
  test.after(() => app.close());
  return app;
}
