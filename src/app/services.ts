import { AssetEngine } from '../assets/engine.js';
import { LiveOutput } from '../audio/live-output.js';
import { ArtStore } from '../client/media/art/art-store.js';
import { Voice } from '../client/media/voice.js';
import type { Keychain } from '../client/profile/passwords.js';
import { Profile, type ProfileFolders } from '../client/profile/profile.js';
import { schema } from '../client/settings/schema.js';
import { Settings } from '../client/settings/settings.js';
import { Drafts } from '../client/visit/drafts.js';
import { Alarm, systemClock } from '../common/clock.js';
import { t } from '../common/i18n.js';
import type { Urgency } from '../content/asset-ref.js';
import type { Graphics } from '../gfx/graphics.js';
import { VERSION } from '../host/version.js';
import { Network } from '../net/network.js';
import type { AudioDevices } from '../platform/audio-device.js';
import { Commands } from '../screens/shared/actions/commands.js';
import { Dialogs } from '../screens/shared/window/dialogs.js';
import type { Desktop, Services } from '../screens/shared/window/services.js';
import { Tabs } from '../screens/shared/window/tabs.js';
import { Toasts } from '../screens/shared/window/toasts.js';
import { catalogue } from './catalogue.js';

/** What differs between a real window and a test. */
export interface Surroundings {
  readonly folders: ProfileFolders;
  readonly desktop: Desktop;
  readonly graphics: Graphics;
  readonly audioDevices: AudioDevices;
  /** Without one, passwords stay in the profile. */
  readonly keychain?: Keychain;
  readonly redraw: () => void;
  /** As `redraw`, for a change that only an animation shows. */
  readonly repaint: () => void;
}

/** Nothing on screen waits for speculation: a thumbnail asks for its own frame, once it is decoded. */
const GATHER_MS: Record<Urgency, number> = { live: 4, speculative: 150 };

/** Files that were asked for together land together, and a frame drawn for the first would hold up the rest. */
function gathered(redraw: () => void): (urgency?: Urgency) => void {
  let due = Infinity;
  const alarm = new Alarm(systemClock, () => {
    due = Infinity;
    redraw();
  });
  return (urgency = 'live') => alarm.setAt((due = Math.min(due, systemClock.now() + GATHER_MS[urgency])));
}

export async function createServices(surroundings: Surroundings): Promise<Services> {
  const { folders, desktop, graphics, audioDevices, keychain, redraw, repaint } = surroundings;
  const toasts = new Toasts(redraw);
  const profile = new Profile(
    folders,
    {
      changed: () => {
        settings.announce();
        redraw();
      },
      problem: (text) => toasts.show(text, { tone: 'error' }),
    },
    keychain,
  );
  const settings: Settings = new Settings(profile.store('settings'));
  await settings.store.ready;
  void profile.passwords.catchUp();

  const mute = (tried: readonly string[]): void => {
    const names = tried.join(', ');
    const text = t('Speech is off, as no speech command works here. It needs one of these: {names}.', {
      names,
    });
    settings.set(schema.access.speech, false);
    toasts.show(text, { tone: 'error' });
    // A screen reader can read the terminal.
    console.error(text);
  };
  const drafts = new Drafts(profile.store('drafts'), 'lobby');
  void drafts.recover();
  const network = new Network({});
  const assets = new AssetEngine({ network, cacheDir: folders.cache, onChange: gathered(redraw) });
  const services: Services = {
    version: VERSION,
    desktop,
    profile,
    settings,
    commands: new Commands(settings.store, catalogue),
    tabs: new Tabs(redraw),
    dialogs: new Dialogs(redraw),
    toasts,
    drafts,
    network,
    assets,
    artStore: new ArtStore(graphics, assets, redraw, repaint),
    graphics,
    audio: new LiveOutput(audioDevices, (name, error) => console.error(JSON.stringify(name), String(error))),
    voice: new Voice(mute, { mostWaiting: 20, announce: (text, manner) => desktop.announce?.(text, manner) }),
    redraw,
    rehearse: async (rehearsal) => (await import('./rehearse.js')).rehearse(services, rehearsal),
  };
  return services;
}

export async function closeServices({
  dialogs,
  tabs,
  drafts,
  audio,
  voice,
  assets,
  network,
  profile,
}: Services): Promise<void> {
  dialogs.closeAll();
  await tabs.closeAll();
  drafts.close();
  audio.close();
  voice.stop();
  await Promise.all([profile.close(), assets.close()]);
  await network.close();
}
