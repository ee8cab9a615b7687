import type { Cue } from 'libgamecore.so';
import { common } from '@kit.AbilityKit';
import { audio } from '@kit.AudioKit';
import { media } from '@kit.MediaKit';
import { vibrator } from '@kit.SensorServiceKit';
import { logFailure } from './Log';
import { settings } from './Settings';

/** How long each cue vibrates, in milliseconds. */
const PULSES: Record<string, number> = {
  'stone': 10,
  'blow': 15,
  'hurt': 35,
  'pickup': 10,
  'descend': 25,
  'win': 80,
  'loss': 140,
};

/** Sound and vibration. */
export class Feedback {
  private pool?: media.SoundPool;
  private sounds: Map<string, number> = new Map();

  /** @throws If the system has no audio to give. */
  async load(context: common.Context): Promise<void> {
    // With the music usage a pool mixes with other apps' audio, rather than interrupting it.
    const pool = await media.createSoundPool(3, { usage: audio.StreamUsage.STREAM_USAGE_MUSIC, rendererFlags: 0 });
    this.pool = pool;
    for (const cue of Object.keys(PULSES)) {
      const file = await context.resourceManager.getRawFd(`sounds/${cue}.wav`);
      this.sounds.set(cue, await pool.load(file.fd, file.offset, file.length));
    }
  }

  play(cue: Cue): void {
    const sound = this.sounds.get(cue);
    if (sound !== undefined && settings.isOn('sound')) {
      this.pool?.play(sound).catch(logFailure);
    }
    if (settings.isOn('haptics')) {
      try {
        vibrator.startVibration({ type: 'time', duration: PULSES[cue] }, { usage: 'touch' }).catch(logFailure);
      } catch (error) {
        logFailure(error as Error);
      }
    }
  }

  release(): void {
    this.pool?.release().catch(logFailure);
  }
}
