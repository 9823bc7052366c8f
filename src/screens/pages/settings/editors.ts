import type { Library } from '../../../assets/library.js';
import { proxySetting } from '../../../client/settings/proxy-setting.js';
import { schema } from '../../../client/settings/schema.js';
import type { Setting } from '../../../client/settings/setting.js';
import { messageOf } from '../../../common/errors.js';
import { t } from '../../../common/i18n.js';
import { loadProxyRules, proxyFor, type ProxySetting } from '../../../net/proxy-policy.js';
import type { Ui } from '../../../ui/ui.js';
import { dropdown, type Option } from '../../../ui/widgets/dropdown.js';
import { listSubthemes, listThemes } from '../../shared/ao2-theme/theme-list.js';
import type { Services } from '../../shared/window/services.js';
import { mountsEditor } from './content-rows.js';
import { editorFor, type Editor, type Sitting } from './controls.js';
import { loaded, note } from './row.js';

/** The settings whose editors are not those of their kind. */
export function customEditors(sitting: Sitting): Map<Setting<unknown>, Editor> {
  const { services } = sitting;
  return new Map<Setting<unknown>, Editor>([
    [schema.look.theme, themeEditor(services)],
    [schema.look.subtheme, subthemeEditor(services)],
    [schema.sound.device, deviceEditor(services)],
    [schema.content.mounts, mountsEditor(services)],
    [schema.network.proxyUrl, proxyEditor(sitting)],
  ]);
}

/** A dropdown of what this computer has. A stored name that it lacks stays chosen, and is marked. */
function picker(
  { settings }: Pick<Services, 'settings'>,
  setting: Setting<string>,
  optionsOf: (ui: Ui) => readonly Option<string>[] | undefined,
): Editor {
  return {
    control(ui, area) {
      const current = settings.get(setting);
      const options = optionsOf(ui);
      const placeholder = options ? t('{name} (not found)', { name: current }) : current;
      const chosen = dropdown(ui, area, t(setting.label), options ?? [], current, { placeholder });
      if (chosen !== current) settings.set(setting, chosen);
    },
  };
}

const named = (names: readonly string[]): Option<string>[] =>
  names.map((name) => ({ value: name, label: name }));

/** Lists names in the mounts, and again when `key` or the mounts change. */
function mounted(
  ui: Ui,
  { assets, redraw }: Pick<Services, 'assets' | 'redraw'>,
  key: string,
  list: (library: Library) => Promise<readonly string[]>,
): readonly string[] | undefined {
  return loaded(ui, [key, ...assets.mounts].join('\n'), redraw, () => {
    const library = assets.library();
    return list(library).finally(() => library.close());
  });
}

function themeEditor(services: Pick<Services, 'assets' | 'redraw' | 'settings'>): Editor {
  return picker(services, schema.look.theme, (ui) => {
    const themes = mounted(ui, services, '', listThemes);
    return themes && [{ value: '', label: t('Assize’s own layout') }, ...named(themes)];
  });
}

function subthemeEditor(services: Pick<Services, 'assets' | 'redraw' | 'settings'>): Editor {
  return picker(services, schema.look.subtheme, (ui) => {
    const theme = services.settings.get(schema.look.theme);
    const names =
      theme === '' ? [] : mounted(ui, services, theme, (library) => listSubthemes(library, theme));
    return (
      names && [
        { value: 'server', label: t('As the server asks') },
        { value: 'default', label: t('None') },
        ...named(names),
      ]
    );
  });
}

function deviceEditor(services: Pick<Services, 'audio' | 'settings'>): Editor {
  return picker(services, schema.sound.device, (ui) => [
    { value: '', label: t('System default') },
    ...named(ui.state('devices', () => services.audio.deviceNames())),
  ]);
}

/** Only reads the rules: nothing is contacted. */
async function describeProxy(setting: ProxySetting): Promise<{ text: string; usable: boolean }> {
  try {
    const rules = await loadProxyRules(setting);
    const proxy = proxyFor({ ...rules, bypass: '' }, new URL('https://server.invalid'));
    const text = proxy
      ? t('Connections go through {host}:{port}.', { host: proxy.host, port: proxy.port })
      : t('Connections go direct.');
    return { text, usable: true };
  } catch (error) {
    return { text: t('Nothing can connect: {cause}.', { cause: messageOf(error) }), usable: false };
  }
}

function proxyEditor(sitting: Sitting): Editor {
  const { redraw, settings } = sitting.services;
  return {
    ...editorFor(sitting, schema.network.proxyUrl),
    below(ui, area) {
      const proxy = proxySetting(settings);
      const status = loaded(ui, JSON.stringify(proxy), redraw, () => describeProxy(proxy));
      return note(
        ui,
        area,
        status?.text ?? '…',
        status?.usable === false ? ui.theme.color.danger : undefined,
      );
    },
  };
}
