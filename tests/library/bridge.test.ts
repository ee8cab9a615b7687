// The built library, loaded in Node: its exports, and what it does with bad input.
import assert from 'node:assert/strict';
import { createHook } from 'node:async_hooks';
import { test } from 'node:test';
import { ENVIRONMENT, loadLibrary, Shell } from '../support/shell.ts';

const library = loadLibrary();

async function gomoku(...taps: number[][]) {
  const shell = new Shell(library);
  await shell.act(
    { tab: 'gomoku' },
    { press: 'gomoku-new' },
    { press: 'gomoku-with-friend' },
    { press: 'gomoku-start' },
  );
  await shell.act(...taps.map((tap) => ({ tap })));
  return shell;
}

function assertUnchanged(update, kind: string, message: RegExp) {
  assert.equal(update.error?.kind, kind);
  assert.match(update.error.message, message);
  assert.equal(update.view, undefined);
  assert.deepEqual(update.effects, []);
}

test('an event before opening is an error', () => {
  assertUnchanged(JSON.parse(library.dispatch('{"tab":"about"}')), 'invalid', /not open/);
});

test('it exports three functions, which take only text', () => {
  assert.deepEqual(Object.keys(library).toSorted(), ['dispatch', 'open', 'work']);
  for (const value of [undefined, null, 7, {}]) assert.throws(() => library.dispatch(value as never));
});

test('a bad setup leaves the open app as it was', async () => {
  const shell = await gomoku([7, 7]);
  const badDate = JSON.stringify({ entropy: 1, environment: { ...ENVIRONMENT, date: '2027-02-30' } });
  for (const setup of ['', '{}', badDate])
    assertUnchanged(JSON.parse(library.open(setup)), 'invalid', /unreadable setup/);
  assertUnchanged(shell.send({ tap: [7, 7] }), 'refused', /h8 is taken/);
});

test('a malformed event is an error, and changes nothing', async () => {
  const shell = await gomoku([7, 7]);
  const events = ['', 'null', '[]', '{}', '{"tap":[1]}', '{"tap":[1.5,2]}', '{"tap":[1e99,0]}', '{"tab":"nowhere"}'];
  events.push(
    '{"done":-1}',
    '{"tap":[1,1],"tab":"about"}',
    '['.repeat(100_000),
    `{"${'长'.repeat(9999)}":1}`,
    '"\ud800"',
  );
  for (const event of events) assertUnchanged(shell.send(event), 'invalid', /^unreadable event: .{1,200}$/);
  assertUnchanged(shell.send({ key: 'a'.repeat(17 << 20) }), 'refused', /the limit is 8 MB/);
});

test('a point off the board and a move after the end are refused', async () => {
  const shell = await gomoku();
  for (const tap of [
    [-1, 0],
    [15, 0],
    [0, 15],
    [2 ** 31 - 1, -(2 ** 31)],
  ]) {
    assertUnchanged(shell.send({ tap }), 'refused', /off the board/);
  }
  await shell.act(...[0, 0, 1, 1, 2, 2, 3, 3, 4].map((x, move) => ({ tap: [x, move % 2] })));
  assert.equal(shell.view.sheet?.title, 'Black wins');
  await shell.act({ key: 'escape' });
  assertUnchanged(shell.send({ tap: [9, 9] }), 'refused', /over/);
});

// Given anything but a string, Ark 5.0.0 to 5.0.2 writes outside the buffer that it keeps for the name.
test('a job is queued under a name', async () => {
  const names: string[] = [];
  const hook = createHook({ init: (_, name) => names.push(name) }).enable();
  const done = library.work('0');
  hook.disable();
  await done;
  assert.deepEqual(
    names.filter((name) => name !== 'PROMISE'),
    ['gamecore.work'],
  );
});

test('a job that nobody asked for does nothing', async () => {
  const shell = await gomoku([7, 7]);
  for (const job of ['', 'x', '-1', '4000000000'])
    assert.deepEqual(shell.send(await library.work(job)), { effects: [] });
});
