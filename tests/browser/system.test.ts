// What the system does to the app: its settings, its failures, its backup, and the ways in which it opens the app.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { restoreBackup } from '../../harmony-app/tools/preview/backup.ts';
import { Project } from '../../harmony-app/tools/project/project.ts';
import { type App, audit, launch, PREVIEWER } from '../support/index.ts';
import { temporaryFolder } from '../tools/fixture.ts';

const skip = PREVIEWER;

async function picture(app: App): Promise<string> {
  await app.page.evaluate(() => preview.canvasesAtRest());
  return app
    .find('board')
    .locator('canvas')
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

test('the board looks the same after a change of display size', async (t) => {
  const app = await launch(t);
  const before = await picture(app);
  await app.page.evaluate(() => preview.setDensity(4));
  assert.ok((await picture(app)) === before, 'the pictures have changed their size');
});

test("the app speaks the language that was chosen for it, not the system's", { skip }, async (t) => {
  const app = await launch(t, { language: 'en-US' });
  await app.page.evaluate(() => preview.setAppLanguage('zh-Hant'));
  assert.equal(await app.text('tab-3'), '關於');
});

test('without its library the app says so, and does not crash', { skip }, async (t) => {
  const app = await launch(t, { withoutLibrary: true });
  assert.match(await app.text(), /libgamecore\.so[^]*cargo xtask harmony/);
  assert.deepEqual(await audit(app), []);
  await app.hide();
  await app.show();
  assert.equal(await app.back(), false);
});

test('work that the system rejects is reported and tried again, so that saving goes on', { skip }, async (t) => {
  const app = await launch(t, { size: [720, 780] });
  await app.tap('tab-1');
  await app.page.evaluate(() => preview.rejectWork(Infinity));
  await app.tap('board');
  await app.waitFor('preview-toast', /can't be saved/);
  await app.page.evaluate(() => preview.rejectWork(0));
  await app.hide();
  await app.restart();
  assert.equal(await app.label('board'), 'Gomoku board, last move h8');
});

test("a backup brings the games and the settings to a new phone, but not the old one's cards", { skip }, async (t) => {
  const old = await launch(t, { home: true, size: [720, 780] });
  for (const id of ['open-app', 'tab-3', 'setting-sound', 'tab-1', 'board']) await old.tap(id);
  await old.goHome();
  const cards = (folder: string) => readdirSync(folder).filter((name) => name.startsWith('widget-card'));
  assert.equal(cards(old.data).length, 2);

  const data = temporaryFolder(t);
  restoreBackup(new Project(), old.data, data);
  assert.deepEqual(cards(data), []);
  const app = await launch(t, { data });
  assert.equal(await app.label('board'), 'Gomoku board, last move h8');
  await app.tap('tab-3');
  assert.equal(await app.find('setting-sound').getAttribute('aria-checked'), 'false');
});

test('the privacy page is dated, and the app asks for no permission but the one that it names', async (t) => {
  const app = await launch(t);
  await app.tap('tab-3');
  assert.ok(await app.has('privacy'));
  await app.tap('privacy');
  assert.match(await app.text('body'), /\d{4}-\d\d-\d\d[^]*one permission, vibration[^]*Publisher/);
  assert.deepEqual(new Project().module().requestPermissions, [{ name: 'ohos.permission.VIBRATE' }]);
});
