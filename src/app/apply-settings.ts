import { MIB } from '../assets/asset-types.js';
import type { Services } from '../screens/services.js';
import { schema } from '../screens/settings/schema.js';
import { createTheme, palettes } from '../ui/theme.js';
import type { Ui } from '../ui/ui.js';

/** Keeps the window's shared parts as the settings say. `bases` are mounted over the player's own. */
export function applySettings({ settings, network, assets, audio }: Services, ui: Ui, bases: readonly string[]): void {
  const { look, access, sound, content, network: net } = schema;

  settings.follow(
    (it) => ({ palette: it.get(look.palette), dyslexic: it.get(access.dyslexicFont) }),
    ({ palette, dyslexic }) => (ui.theme = createTheme(palettes[palette], dyslexic ? 'dyslexic' : undefined)),
  );

  settings.follow(
    (it) => ({ mode: it.get(net.proxyMode), url: it.get(net.proxyUrl), bypass: it.get(net.proxyBypass) }),
    (proxy) => {
      network.setProxy(proxy);
      assets.retry();
    },
  );

  settings.follow(
    (it) => ({
      mounts: [...it.get(content.mounts), ...bases],
      localOnly: it.get(content.localOnly),
      diskBytes: it.get(content.cacheSize) * MIB,
      allowedHosts: [...it.get(content.trackHosts)],
    }),
    (changes) => assets.configure(changes),
  );

  const volumes = [
    ['music', sound.music],
    ['ambience', sound.ambience],
    ['effects', sound.effects],
    ['blips', sound.blips],
    ['interface', sound.alerts],
  ] as const;
  for (const [bus, setting] of volumes) {
    settings.follow(
      (it) => (it.get(sound.muted) ? 0 : it.get(setting) / 100),
      (volume) => audio.mixer.setVolume(bus, volume),
    );
  }
  settings.follow(
    (it) => it.get(sound.device),
    (device) => audio.chooseDevice(device || undefined),
  );
}
