import { t } from '../../common/i18n.js';
import type { PhoneBook } from '../profile/phone-book.js';
import { schema } from '../settings/schema.js';
import type { Setting } from '../settings/setting.js';
import type { Settings } from '../settings/settings.js';
import type { Install } from './install.js';

/** One thing that an import can bring over. */
export interface Part {
  readonly label: string;
  /** What was found. Empty if nothing was. */
  readonly found: string;
  apply(): void;
}

/** Lists are added to, and nothing that the phone book already has is replaced. */
export function partsOf(install: Install, settings: Settings, book: PhoneBook): Part[] {
  const { contacts, callwords, oocName, showname, mounts, theme, subtheme } = install;
  const extend = (setting: Setting<readonly string[]>, items: readonly string[]): void =>
    settings.set(setting, [...new Set([...settings.get(setting), ...items])]);
  const volumes = (['music', 'effects', 'blips'] as const).flatMap((channel) => {
    const level = install.volumes[channel];
    return level === undefined ? [] : { setting: schema.sound[channel], level };
  });

  const parts: Part[] = [
    {
      label: t('Favourite servers'),
      found: contacts.map(({ name, key }) => name || key).join(', '),
      apply: () => contacts.filter(({ key }) => !book.has(key)).forEach((contact) => book.save(contact)),
    },
    {
      label: t('Callwords'),
      found: callwords.join(', '),
      apply: () => extend(schema.player.callwords, callwords),
    },
    { label: t('OOC name'), found: oocName, apply: () => settings.set(schema.player.oocName, oocName) },
    { label: t('Showname'), found: showname, apply: () => settings.set(schema.player.showname, showname) },
    {
      label: t('Volumes'),
      found: volumes.map(({ setting, level }) => `${t(setting.label)} ${level}%`).join(', '),
      apply: () => volumes.forEach(({ setting, level }) => settings.set(setting, level)),
    },
    {
      label: t('Base and mounts'),
      found: mounts.join(', '),
      apply: () => extend(schema.content.mounts, mounts),
    },
    {
      label: t('AO2 theme'),
      found: theme,
      apply: () => {
        // A theme is read from the mounts, so it cannot come without them.
        extend(schema.content.mounts, mounts);
        settings.set(schema.look.theme, theme);
        settings.set(schema.look.subtheme, subtheme || schema.look.subtheme.fallback);
      },
    },
  ];
  return parts.filter(({ found }) => found !== '');
}
