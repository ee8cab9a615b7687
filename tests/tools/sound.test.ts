// Nobody listens here, so the rendered files are measured.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import wavefile from 'wavefile';
import { EFFECTS, renderEffect } from '../../harmony-app/tools/generate/sound/effects.ts';
import { PIECES, renderPiece } from '../../harmony-app/tools/generate/sound/music.ts';
import { loudness } from '../../harmony-app/tools/generate/sound/synth.ts';

function read(name, bytes) {
  const file = new wavefile.WaveFile(bytes);
  const samples = file.getSamples().map((sample) => sample / 32_768);
  const rate = file.fmt.sampleRate;
  return { name, size: bytes.length, samples, rate, level: loudness(samples, rate) };
}

function above300Hz({ samples, rate }) {
  const keep = 1 / (1 + (2 * Math.PI * 300) / rate);
  let output = 0;
  return samples.map((sample, index) => (output = keep * (output + sample - (samples[index - 1] ?? 0))));
}

const effects = Object.entries(EFFECTS).map(([name, effect]) => read(name, renderEffect(effect)));
const loops = Object.entries(PIECES).map(([name, piece]) => read(name, renderPiece(piece)));

test('the level of a full-scale sine is −3 dB', () => {
  const sine = Array.from({ length: 8000 }, (_, index) => Math.sin(index / 2));
  assert.equal(Math.round(loudness(sine, 8000)), -3);
});

test('every sound fits a SoundPool, does not clip, and carries on a small speaker', () => {
  for (const sound of [...effects, ...loops]) {
    assert.ok(sound.size < 1_000_000, sound.name);
    assert.ok(
      sound.samples.every((sample) => Math.abs(sample) < 0.89),
      sound.name,
    );
    const loss = sound.level - loudness(above300Hz(sound), sound.rate);
    assert.ok(loss < 8, `${sound.name} loses ${loss} dB`);
  }
});

test('effects are of like level, and begin and end without a click', () => {
  for (const { name, level, samples } of effects) {
    assert.ok(level > -25 && level < -12, `${name} is at ${level} dB`);
    assert.ok(Math.abs(samples[0]) < 0.01 && Math.abs(samples.at(-1)) < 0.01, name);
  }
});

test('a loop lies under every effect, and has no seam', () => {
  const quietest = Math.min(...effects.map(({ level }) => level));
  for (const { name, level, samples } of loops) {
    assert.ok(level < quietest - 2 && level > -35, `${name} is at ${level} dB`);
    const around = [...samples.slice(-40), ...samples.slice(0, 40)];
    const steps = around.slice(1).map((sample, index) => Math.abs(sample - around[index]));
    const [seam] = steps.splice(39, 1);
    assert.ok(seam <= Math.max(...steps), name);
    assert.ok(Math.max(...samples.slice(-400)) > 0.001, `${name} falls silent before it comes round`);
  }
});

const source = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const quoted = (text) => [...text.matchAll(/["']([a-z0-9-]+)["']/g)].map(([, name]) => name);

test('the app asks for exactly the sounds that there are', () => {
  const [cues] = /type Cue =[^;]*;/.exec(source('harmony-app/entry/src/main/cpp/types/libgamecore/index.d.ts'));
  const asked = quoted(cues + source('crates/app/src/arena/sound.rs'));
  assert.deepEqual(new Set(asked), new Set(Object.keys(EFFECTS)));
  assert.deepEqual(new Set(quoted(source('crates/app/src/frame/music.rs'))), new Set(Object.keys(PIECES)));
});
