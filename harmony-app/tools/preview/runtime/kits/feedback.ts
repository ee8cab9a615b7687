// Sound, vibration and the screen reader.
import { record } from '../device.ts';
import { manifest } from '../host.ts';
import { asynchronous, businessError, enumeration, Events, lacks, only, strict } from '../strict.ts';

const readerEvents = new Events('accessibility', 'touchGuideStateChange');
// A browser does not tell whether a screen reader is on, so one is until a test says otherwise.
let readerIsOn = true;

export function setScreenReader(isOn: boolean): void {
  readerIsOn = isOn;
  readerEvents.emit('touchGuideStateChange', isOn);
}

function sendAccessibilityEvent(event: Record<string, string>): void {
  const {
    type,
    bundleName,
    triggerAction,
    textAnnouncedForAccessibility: words,
  } = only('an accessibility event', event, 'type', 'bundleName', 'triggerAction', 'textAnnouncedForAccessibility');
  if (type !== 'announceForAccessibility') lacks(`the accessibility event ${type}`);
  if (bundleName !== manifest.app.bundleName || !triggerAction || !words) throw businessError(401, 'Parameter error');
  if (readerIsOn) record(`announce ${words}`);
}

export const accessibility = {
  isOpenTouchGuideSync: () => readerIsOn,
  sendAccessibilityEvent: asynchronous(sendAccessibilityEvent),
  on: readerEvents.on,
  off: readerEvents.off,
};

export const vibrator = {
  startVibration: asynchronous((effect: { duration?: number; effectId?: string }) => {
    if (!manifest.permissions.includes('ohos.permission.VIBRATE')) throw businessError(201, 'Permission denied');
    record(`vibrate ${effect.duration ?? effect.effectId}`);
  }),
  isSupportEffectSync: () => true,
};

let isOtherAppPlaying = false;
let loops = 0;

/** Starts or stops the player's own music, in another app. */
export function setOtherMusic(isOn: boolean): void {
  isOtherAppPlaying = isOn;
}

export const audio = {
  StreamUsage: enumeration(),
  AudioVolumeType: enumeration(),
  // As on a device, the app's own streams count too.
  getAudioManager: () => ({ getStreamManager: () => ({ isActiveSync: () => isOtherAppPlaying || loops > 0 }) }),
};

function createSoundPool(): object {
  const events = new Events('SoundPool', 'loadComplete', 'playFinished', 'error');
  const sounds: string[] = [];
  const looping: [name: string, player: HTMLAudioElement][] = [];
  return strict('SoundPool', {
    on: events.on,
    off: events.off,
    // A raw file's descriptor is its address here.
    load: asynchronous((address: string) => {
      const id = sounds.push(address);
      setTimeout(() => events.emit('loadComplete', id));
      return id;
    }),
    play: asynchronous((id: number, options: { loop?: number } = {}) => {
      const address = sounds[id - 1];
      if (!address) throw businessError(5400102, 'No such sound');
      const name = address.slice(address.lastIndexOf('/') + 1);
      const player = Object.assign(new Audio(), { loop: only('a sound', options, 'loop').loop === -1 });
      record(`${player.loop ? 'loop' : 'sound'} ${name}`);
      if (player.loop) {
        looping.push([name, player]);
        loops += 1;
      }
      // A browser refuses sound before the first tap, and a test has no one to hear it.
      if (!navigator.webdriver)
        Object.assign(player, { src: address })
          .play()
          .catch(() => {});
      return id;
    }),
    release: asynchronous(() => {
      sounds.length = 0;
      for (const [name, player] of looping.splice(0)) {
        player.pause();
        loops -= 1;
        record(`silence ${name}`);
      }
    }),
  });
}

export const media = { createSoundPool: asynchronous(createSoundPool) };
