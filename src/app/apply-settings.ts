import { mkdirSync, readFileSync } from 'node:fs';
import { installedBase } from '../client/profile/installed-base.js';
import { assetSettings } from '../client/settings/asset-settings.js';
import { followProxy } from '../client/settings/proxy-password.js';
import { schema } from '../client/settings/schema.js';
import { useCatalogue, type Catalogue } from '../common/i18n.js';
import type { Services } from '../screens/shared/window/services.js';
import { createTheme, palettes } from '../ui/theme.js';
import type { Ui } from '../ui/ui.js';

/** Made before the first frame, so that the first lookup already sees it. A read-only profile goes without. */
function ensureFolder(path: string): string[] {
  try {
    mkdirSync(path, { recursive: true });
    return [path];
  } catch {
    return [];
  }
}

/** Read in one go, like a module of the program, so that no frame mixes languages. English has no file. */
function readCatalogue(language: string): Catalogue {
  if (language === 'en') return {};
  const file = new URL(`../../native-assets/languages/${language}.json`, import.meta.url);
  return (JSON.parse(readFileSync(file, 'utf8')) as { strings: Catalogue }).strings;
}

/** Keeps the window's shared parts as the settings say. `bases` are mounted over the player's own. */
export function applySettings(
  { settings, profile, network, assets, audio }: Services,
  ui: Ui,
  bases: readonly string[],
): void {
  const { look, access, sound } = schema;
  const installed = ensureFolder(installedBase(profile.folders));

  settings.follow(
    (it) => ({ palette: it.get(look.palette), dyslexic: it.get(access.dyslexicFont) }),
    ({ palette, dyslexic }) => (ui.theme = createTheme(palettes[palette], dyslexic ? 'dyslexic' : undefined)),
  );

  settings.follow(
    (it) => it.get(look.language),
    (language) => {
      useCatalogue(readCatalogue(language));
      ui.unsettled = true;
    },
  );

  followProxy(settings, profile.passwords, (proxy) => {
    network.setProxy(proxy);
    assets.retry();
  });

  settings.follow(
    (it) => assetSettings(it, [...installed, ...bases]),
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
