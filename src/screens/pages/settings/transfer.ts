import { basename } from 'node:path';
import { withoutKeptPassword } from '../../../client/settings/proxy-password.js';
import { withoutLogin } from '../../../client/settings/proxy-setting.js';
import { allSettings, schema } from '../../../client/settings/schema.js';
import type { Setting } from '../../../client/settings/setting.js';
import { readSettingsFile, writeSettingsFile } from '../../../client/settings/settings-file.js';
import { messageOf } from '../../../common/errors.js';
import { t } from '../../../common/i18n.js';
import type { RowButton } from '../../../ui/widgets/button.js';
import { pickFile, pickSavePath, type PickServices } from '../../shared/files/pick.js';
import type { Services } from '../../shared/window/services.js';
import { bindingKey, reviewEntries, type Review } from './review.js';

type TransferServices = PickServices & Pick<Services, 'commands' | 'settings' | 'toasts'>;
type Change = readonly [Setting<unknown>, unknown];

function shareable(setting: Setting<unknown>, value: unknown): unknown {
  if (setting === schema.network.proxyUrl) return withoutLogin(String(value));
  return setting.control.kind === 'url' ? String(value).replace(/^(\w+:\/\/)[^/?#]*@/, '$1') : value;
}

/** Defaults are written too, so that importing the file gives the same result over any settings. */
export async function exportSettings(services: TransferServices): Promise<void> {
  const { commands, settings, toasts } = services;
  const title = t('Export settings');
  const path = await pickSavePath(services, { title, name: 'assize-settings.json', extensions: ['.json'] });
  if (path === undefined) return;
  const entries = new Map<string, unknown>([
    ...allSettings.map((it) => [it.key, shareable(it, settings.get(it))] as const),
    ...commands.all.map((it) => [bindingKey(it), commands.chordOf(it)] as const),
  ]);
  try {
    await writeSettingsFile(path, entries);
    toasts.show(t('Settings exported to {path}.', { path }), { tone: 'success' });
  } catch (error) {
    toasts.show(t('{path} could not be written: {cause}', { path, cause: messageOf(error) }), {
      tone: 'error',
    });
  }
}

export async function pickAndImport(services: TransferServices): Promise<void> {
  const path = await pickFile(services, { title: t('Import settings'), extensions: ['.json'] });
  if (path !== undefined) await importSettings(services, path);
}

/** Says what the file would change, and changes nothing until the player agrees. */
export async function importSettings(services: TransferServices, path: string): Promise<void> {
  const name = basename(path);
  try {
    offerImport(services, name, reviewEntries(await readSettingsFile(path), services.commands.all));
  } catch (error) {
    const values = { name, cause: messageOf(error) };
    services.toasts.show(t('{name} is not a settings file: {cause}', values), { tone: 'error' });
  }
}

function offerImport(
  { commands, dialogs, settings, toasts }: TransferServices,
  name: string,
  review: Review,
): void {
  // An address that differs only by its missing login is the player's own export, and keeps the password.
  const differs = ([setting, value]: Change): boolean =>
    [settings.get(setting), shareable(setting, settings.get(setting))].every(
      (current) => JSON.stringify(current) !== JSON.stringify(value),
    );
  const changes = [...review.values].filter(differs);
  const chords = [...review.chords].filter(([action, chord]) => commands.chordOf(action) !== chord);
  const guarded = changes.filter(([setting]) => setting.guarded);
  const plain = changes.filter(([setting]) => !setting.guarded);

  const importing = (label: string, chosen: readonly Change[]): RowButton => ({
    label,
    run(): void {
      for (const [setting, value] of chosen)
        settings.set(
          setting,
          setting === schema.network.proxyUrl ? withoutKeptPassword(String(value)) : value,
        );
      for (const [action, chord] of chords) commands.bind(action, chord);
      toasts.show(t('Settings imported.'), { tone: 'success' });
    },
  });
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ['', heading, ...lines.map((line) => `• ${line}`)] : [];
  const text = [
    t('Settings that {name} changes: {count}. Keys: {keys}.', {
      name,
      count: plain.length,
      keys: chords.length,
    }),
    ...section(
      t('It also changes what Assize connects to or reads. “Import” leaves these as they are:'),
      guarded.map(([it, value]) => `${t(it.label)}: ${JSON.stringify(value)}`),
    ),
    ...section(t('These entries cannot be used:'), review.problems),
  ];
  dialogs.message(t('Import settings?'), text.join('\n'), [
    { label: t('Cancel'), run: () => undefined },
    ...(guarded.length > 0 ? [importing(t('Import with these'), changes)] : []),
    { ...importing(t('Import'), plain), kind: 'primary' },
  ]);
}
