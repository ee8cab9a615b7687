import { common } from '@kit.AbilityKit';
import { audio } from '@kit.AudioKit';
import { media } from '@kit.MediaKit';

/**
 * With the music usage a pool mixes with other apps' audio, rather than interrupting it.
 * @throws If the system has no audio to give.
 */
export function createPool(streams: number): Promise<media.SoundPool> {
  return media.createSoundPool(streams, { usage: audio.StreamUsage.STREAM_USAGE_MUSIC, rendererFlags: 0 });
}

/** @throws If the file can't be read. */
export async function loadSound(pool: media.SoundPool, context: common.Context, path: string): Promise<number> {
  const file = await context.resourceManager.getRawFd(path);
  return await pool.load(file.fd, file.offset, file.length);
}
