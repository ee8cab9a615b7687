// The preview's server answers its own page, and gives out nothing else.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import type { Reply } from '../../harmony-app/tools/preview/protocol.ts';
import { startPreview } from '../../harmony-app/tools/preview/server.ts';
import { LIBRARY } from '../support/app.ts';
import { ENVIRONMENT } from '../support/shell.ts';
import { fixture, MAIN, PAGE, temporaryFolder } from './fixture.ts';

test('the server', async (t) => {
  const project = fixture(t);
  const outside = temporaryFolder(t);
  const data = path.join(outside, 'data');
  const server = await startPreview({ project, data, library: LIBRARY });
  t.after(() => server.close());
  const { port } = new URL(server.url);

  // `fetch` would tidy the path and refuse to set Host. Whatever the headers say, this only ever connects to the server.
  const ask = (target: string, headers: Record<string, string> = {}, body?: string): Promise<[number, string]> =>
    new Promise((resolve, reject) => {
      const method = body === undefined ? 'GET' : 'POST';
      request({ host: '127.0.0.1', port, path: target, method, headers, agent: false }, async (response) =>
        resolve([response.statusCode!, await text(response)]),
      )
        .on('error', reject)
        .end(body);
    });
  const status = async (...args: Parameters<typeof ask>): Promise<number> => (await ask(...args))[0];
  const json = { 'Content-Type': 'application/json' };
  const call = async (launch: unknown, body: unknown): Promise<Reply> =>
    JSON.parse((await ask('/call', { ...json, 'X-Launch': String(launch) }, JSON.stringify(body)))[1]);
  const launch = async (): Promise<unknown> => (await call(0, { service: 'launch' })).value;

  await t.test('listens on the loopback address, and answers to its own names', async () => {
    assert.equal(new URL(server.url).hostname, '127.0.0.1');
    assert.equal(await status('/'), 200);
    assert.equal(await status('/app.js', { Host: `localhost:${port}`, Origin: `http://localhost:${port}` }), 200);
  });

  await t.test("refuses other host names and other sites' requests", async () => {
    const foreign: Record<string, string>[] = [
      { Host: `example.test:${port}` },
      { Host: `localhost.example.test:${port}` },
      { Host: '127.0.0.1:1' },
      { Origin: 'http://example.test' },
      { Origin: 'http://127.0.0.1:1' },
      { Origin: 'null' },
      { 'Sec-Fetch-Site': 'cross-site' },
      { 'Sec-Fetch-Site': 'same-site' },
    ];
    for (const headers of foreign) {
      assert.equal(await status('/manifest.json', headers), 403, JSON.stringify(headers));
      assert.equal(await status('/call', { ...json, ...headers }, '{"service":"launch"}'), 403);
    }
    assert.equal(await status('/call', { 'Content-Type': 'text/plain' }, '{"service":"launch"}'), 415);
  });

  await t.test('serves only its own files', async () => {
    assert.equal(await status('/rawfile/dot.svg'), 200);
    for (const target of [
      `/${MAIN}/module.json5`,
      '/rawfile/../../module.json5',
      '/rawfile/..%2f..%2fmodule.json5',
      `/${project}/oh-package.json5`,
    ]) {
      assert.equal(await status(target), 404, target);
    }
    assert.equal(await status('/%'), 400);
  });

  await t.test("keeps the app's files inside its folder", async () => {
    const id = await launch();
    const files = (name: string, ...args: string[]): Promise<Reply> => call(id, { service: 'files', name, args });
    writeFileSync(path.join(outside, 'private'), 'kept');
    symlinkSync(outside, path.join(data, 'link'), 'junction');
    assert.deepEqual(await files('write', path.join(data, 'own'), btoa('mine')), {});
    assert.equal(readFileSync(path.join(data, 'own'), 'utf8'), 'mine');
    for (const file of ['../private', path.join(outside, 'private'), 'link/private', 'link/new', `${data}-twin`]) {
      for (const reply of [
        await files('read', file),
        await files('write', file, ''),
        await files('rename', 'own', file),
      ]) {
        assert.match(reply.error!, /outside the app's folder/, file);
      }
    }
    assert.equal(readFileSync(path.join(outside, 'private'), 'utf8'), 'kept');
    assert.equal(existsSync(path.join(outside, 'new')), false);
  });

  await t.test('answers a bad call with an error, and goes on', async () => {
    const id = await launch();
    const library = { service: 'library', process: 'app' };
    for (const body of [
      null,
      [],
      {},
      { ...library, name: 'constructor', args: [] },
      { ...library, name: 'open', args: [1] },
      { service: 'files' },
    ]) {
      assert.equal(typeof (await call(id, body)).error, 'string', JSON.stringify(body));
    }
    assert.match((await ask('/call', json, '{'))[1], /"error"/);
    assert.equal(await status('/call', { ...json, 'Content-Length': String(2 ** 30) }, ''), 413);
    const { promise } = await call(id, { ...library, name: 'work', args: ['0'] });
    assert.equal(typeof (await call(id, { service: 'promise', process: 'app', promise })).value, 'string');
  });

  await t.test('a new launch ends the old process, and the old page is told', async () => {
    const library = { service: 'library', process: 'app' };
    const dispatch = { ...library, name: 'dispatch', args: ['{"tab":"about"}'] };
    const errorIn = async (id: number) => JSON.parse(String((await call(id, dispatch)).value)).error;
    const first = await launch();
    await call(first, { ...library, name: 'open', args: [JSON.stringify({ entropy: 1, environment: ENVIRONMENT })] });
    assert.equal(await errorIn(first), undefined);
    const second = await launch();
    assert.match((await call(first, dispatch)).error!, /another tab/);
    assert.match((await errorIn(second)).message, /not open/);
  });

  await t.test('a reload builds the sources again, and says where they are wrong', async () => {
    const refused = {
      '@Entry @Component struct Index {\n build() { let a = 1 } }': /Index.ets:2:\d+: the preview lacks this statement/,
      '@Entry @ComponentV2 struct Index { build() { Row() } }': /lacks @ComponentV2/,
      'const a = ;': /Index.ets:1: Expression expected/,
    };
    for (const [source, message] of Object.entries(refused)) {
      writeFileSync(path.join(project, PAGE), source);
      const [code, body] = await ask('/');
      assert.equal(code, 500);
      assert.match(body, message);
    }
  });
});
