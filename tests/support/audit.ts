// The layout audit, from a test's side.
import type { App } from './app.ts';

/** What on the screen is clipped, overlapping, under a system bar, unlabelled or too small to tap. Empty if all is well. */
export function audit(app: App): Promise<string[]> {
  return app.page.evaluate(() => preview.audit());
}
