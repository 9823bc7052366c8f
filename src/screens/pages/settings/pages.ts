import { schema } from '../../../client/settings/schema.js';
import type { Setting } from '../../../client/settings/setting.js';
import { msg } from '../../../common/i18n.js';
import { icons, type Icon } from '../../../ui/icons.js';
import { cacheRow } from './content-rows.js';
import { settingRow, type Sitting } from './controls.js';
import { customEditors } from './editors.js';
import { keyRows } from './key-rows.js';
import { profileRows } from './profile-rows.js';
import type { Row } from './row.js';

export type PageId = keyof typeof schema | 'keys' | 'profile';

export interface Page {
  readonly id: PageId;
  readonly title: string;
  readonly icon: Icon;
  readonly intro?: string;
  readonly rows: readonly Row[];
}

const HEADINGS: Record<PageId, Omit<Page, 'id' | 'rows'>> = {
  player: { title: msg('Player'), icon: icons.user },
  look: { title: msg('Appearance'), icon: icons.layout },
  stage: { title: msg('Courtroom'), icon: icons.scales },
  sound: { title: msg('Sound'), icon: icons.volume },
  access: { title: msg('Accessibility'), icon: icons.eye },
  keys: { title: msg('Keys'), icon: icons.keyboard },
  content: { title: msg('Content'), icon: icons.folder },
  formats: {
    title: msg('Formats'),
    icon: icons.image,
    intro: msg(
      'Assize learns which formats each server uses. To have some tried first, click them in that order.',
    ),
  },
  network: { title: msg('Network'), icon: icons.globe },
  speed: {
    title: msg('Performance'),
    icon: icons.bolt,
    intro: msg('Frame rates are ceilings. A still screen draws nothing.'),
  },
  profile: { title: msg('Files and about'), icon: icons.info },
};

/** Each page holds its part of the schema, then any rows that are not settings. */
export function buildPages(sitting: Sitting): Page[] {
  const { services } = sitting;
  const editors = customEditors(sitting);
  const groups: Partial<Record<PageId, Readonly<Record<string, Setting<unknown>>>>> = schema;
  const extras: Partial<Record<PageId, Row[]>> = {
    content: [cacheRow(services)],
    keys: keyRows(services),
    profile: profileRows(services),
  };
  return (Object.keys(HEADINGS) as PageId[]).map((id) => {
    const rows = Object.values(groups[id] ?? {}).map((setting) =>
      settingRow(sitting, setting, editors.get(setting)),
    );
    return { id, ...HEADINGS[id], rows: [...rows, ...(extras[id] ?? [])] };
  });
}
