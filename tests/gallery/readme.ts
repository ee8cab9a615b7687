// The pictures that open the READMEs: `cargo xtask gallery readme`.
import path from 'node:path';
import sharp from 'sharp';
import type { Scenes } from '../support/scenes.ts';
import { placeStones } from './screens.ts';
import { inStudio, named, type Studio } from './studio.ts';

const IMAGES = path.resolve(import.meta.dirname, '../../docs/images');
const LANGUAGES = { en: 'en-US', zh: 'zh-CN' };
/** The scenes of the animation, and the milliseconds that each plays for. */
const TURNS = { blast: 760, fall: 640, lightning: 1280 };
const FRAME_MS = 40;
/** How long a board stands still, before its turn and after. */
const PAUSE_MS = 800;

async function screenshots(studio: Studio, scenes: Scenes): Promise<Buffer[]> {
  const pictures = [];
  for (const scene of [named(scenes.dialogs, 'offer'), named(scenes.fights, 'garden')]) {
    await studio.open(scene);
    pictures.unshift(await studio.screen());
  }
  await studio.app.tap('tab-1');
  await placeStones(studio, 'h8 h9 i9 g7 i7 i8 j7 g10 f11 g9 g8 j6 k7 f9 e9');
  pictures.push(await studio.screen());
  await studio.app.tap('home-daily');
  return [...pictures, await studio.screen()];
}

async function animation(studio: Studio, scenes: Scenes): Promise<void> {
  const [frames, delay]: [Buffer[], number[]] = [[], []];
  const shoot = async (shown: number): Promise<void> => {
    frames.push(
      await sharp(await studio.board())
        .resize(360)
        .toBuffer(),
    );
    delay.push(shown);
  };
  for (const [name, length] of Object.entries(TURNS)) {
    const scene = named(scenes.turns, name);
    await studio.open(scene, { practice: true });
    await studio.step(60_000);
    await shoot(PAUSE_MS);
    await studio.play(scene);
    for (let age = FRAME_MS; age <= length; age += FRAME_MS) {
      await studio.step(FRAME_MS);
      await shoot(age < length ? FRAME_MS : PAUSE_MS);
    }
  }
  await sharp(frames, { join: { animated: true } })
    .webp({ delay, loop: 0, quality: 50 })
    .toFile(path.join(IMAGES, 'turns.webp'));
}

export async function writeReadmeImages(scenes: Scenes): Promise<void> {
  for (const [name, language] of Object.entries(LANGUAGES)) {
    const pictures = await inStudio({ language, scale: 1.5 }, (studio) => screenshots(studio, scenes));
    await sharp(pictures, { join: { across: pictures.length, shim: 18, background: '#ffffff' } })
      .webp({ quality: 82 })
      .toFile(path.join(IMAGES, `${name}.webp`));
  }
  await inStudio({ scale: 2 }, (studio) => animation(studio, scenes));
}
