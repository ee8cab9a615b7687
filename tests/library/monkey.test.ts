// Seeded events through the bridge, valid and malformed. STONESTAIRS_EVENTS sets how many.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { test } from 'node:test';
import { dice, ENVIRONMENT, type Event, loadLibrary, Shell } from '../support/shell.ts';
import { listedAs, SCREENS } from '../support/screens.ts';
import { temporaryFolder } from '../tools/fixture.ts';

const COUNT = Number(process.env.STONESTAIRS_EVENTS ?? 20_000);
/** A run of so many events must meet every screen. */
const LONG_RUN = 200_000;
const RELEASED_SAVES = new URL('../../crates/app/fixtures/0.1.0-deep-adventure', import.meta.url);
const WAYS = ['up', 'down', 'left', 'right'] as const;
const KEYS = [...WAYS, 'enter', 'space', 'escape', ...'abcdefghijklmnopqrstuvwxyz0123456789', '', '长'];
const TEXTS = [
  '',
  ' ',
  '0',
  '7',
  '-1',
  '42',
  'h8 i9 h9 h7 g9',
  'Ｈ８',
  '(;GM[4];B[hh];W[ii])',
  '(;B[',
  'x'.repeat(5000),
  '\0<b>',
];

const roll = dice(Number(process.env.STONESTAIRS_SEED ?? 1));
const pick = <T>(all: readonly T[]): T => all[roll(all.length)];

function anyEvent(shell: Shell): Event {
  const chance = roll(200);
  const button = pick(shell.buttons());
  if (chance < 2) return { [pick(['tab', 'launch'])]: pick(['dungeon', 'gomoku', 'records', 'about']) };
  if (chance < 3) {
    const [locale, date] = [
      pick(['en', 'zh-CN', 'zh-TW', '']),
      pick(['2027-01-15', '2027-01-16', '0001-01-01', '9999-12-31']),
    ];
    return { environment: { locale, date, width: pick([0, 320, 800]), visible: roll(8) > 0 } };
  }
  if (chance < 4) return { file: Buffer.from(pick(TEXTS)).toString('base64') };
  if (chance < 5) return { done: roll(COUNT) };
  if (chance < (shell.view.screen.id === 'gomoku-race' ? 25 : 7)) return { elapsed: pick([0, 1000, 200_000]) };
  if (chance < 12) return { key: pick(KEYS) };
  if (chance < 40 || !shell.view.screen.board || shell.view.sheet) {
    return button.takesText ? { enter: { id: button.id, text: pick(TEXTS) } } : { press: button.id };
  }
  if (chance < 44) return { hold: [roll(13) - 1, roll(13) - 1] };
  return chance < 120 && shell.view.tab === 'dungeon' ? { swipe: pick(WAYS) } : { tap: [roll(13) - 1, roll(13) - 1] };
}

function damaged(text: string): string {
  const at = roll(text.length);
  return text.slice(0, at) + pick(['', '-', '9999999999', '"', '{', 'null', '\\']) + text.slice(at + roll(3));
}

test(`${COUNT} events cause no fault and no dead end`, async (context) => {
  let folder = temporaryFolder(context);
  const library = loadLibrary();
  let shell = new Shell(library, { folder });
  const screens = new Set<string>();
  let [malformed, largest] = [0, 0];

  for (let count = 1; count <= COUNT; count++) {
    // An import that has been cancelled has no button until its job has ended.
    while (shell.buttons().length === 0 && shell.jobs.length > 0) await shell.step();
    assert.ok(shell.buttons().length > 0, `nothing can be pressed on ${shell.view.screen.id}`);
    const valid = JSON.stringify(anyEvent(shell));
    const event = roll(8) === 0 ? damaged(valid) : valid;
    const answer = library.dispatch(event);
    const { error, view } = shell.receive(answer);
    assert.notEqual(error?.kind, 'fault', `event ${count}, ${event.slice(0, 200)}, on ${shell.view.screen.id}`);
    if (error?.kind === 'invalid') {
      malformed++;
      assert.equal(view, undefined, `${event} was invalid, yet changed the view`);
    }
    largest = Math.max(largest, Buffer.byteLength(answer));
    screens.add(listedAs(shell.view.screen.id));

    // Most jobs wait, so that later events overtake them. Most of gomoku's are then called off by hiding the app,
    // since a full search at every move would take hours. The dice decide, and never the clock.
    if (roll(25) === 0) {
      if (shell.view.tab === 'gomoku' && roll(6) > 0) shell.send({ environment: { ...ENVIRONMENT, visible: false } });
      for (let left = shell.jobs.length; left > 0; left--) {
        assert.notEqual((await shell.step()).error?.kind, 'fault', `a job after event ${count}`);
      }
      shell.send({ environment: ENVIRONMENT });
    }
    // The second half plays on from what release 0.1.0 saved.
    if (count === COUNT / 2) {
      folder = temporaryFolder(context);
      cpSync(RELEASED_SAVES, folder, { recursive: true });
    }
    if (count === COUNT / 2 || roll(5000) === 0) {
      shell = new Shell(library, { folder, entropy: count });
      assert.notEqual(shell.view.sheet?.title, 'About your saves');
    }
  }
  library.open(JSON.stringify({ entropy: 1, environment: ENVIRONMENT }));

  const missed = SCREENS.filter((screen) => !screens.has(screen));
  context.diagnostic(`${malformed} invalid; screens not met: ${missed.join(' ')}`);
  assert.deepEqual(
    [...screens].filter((screen) => !SCREENS.includes(screen)),
    [],
  );
  assert.ok(COUNT < LONG_RUN || missed.length === 0, missed.join(' '));
  context.diagnostic(`largest answer ${largest} bytes`);
  assert.ok(malformed > COUNT / 20 && screens.size >= 12, [...screens].join(' '));
  // No answer grows with the play so far. The largest lists all that stands on a crowded floor.
  assert.ok(largest < 24 * 1024, `${largest} bytes`);
});
