import { join } from 'node:path';
import { rootFolders, homeFolder } from '../../../client/files/folders.js';
import { kindAt } from '../../../client/files/listing.js';
import type { ProfileFolders } from '../../../client/profile/profile.js';
import { t } from '../../../common/i18n.js';
import { box, icons, type Icon } from '../../../ui/icons.js';

export interface Place {
  readonly label: string;
  readonly path: string;
  readonly icon: Icon;
}

const HOME: Icon = 'M3.5 11.5 12 4l8.5 7.5M6 10v10h12V10M10 20v-5h4v5';
const DESKTOP: Icon = `${box(3, 4, 18, 12)}M8.5 20h7M12 16v4`;
const DRIVE: Icon = `${box(3, 8, 18, 8)}M16.5 12h1`;

function roots(): Place[] {
  return rootFolders().map((path) => ({
    label: path === '/' ? t('Computer') : path.slice(0, 2),
    path,
    icon: DRIVE,
  }));
}

/** The usual folders and drives that exist. One is tried at a time, since a dead network drive holds a thread. */
export async function* findPlaces({ logs }: ProfileFolders): AsyncGenerator<Place> {
  const home = homeFolder();
  const candidates = [
    { label: t('Home'), path: home, icon: HOME },
    { label: t('Desktop'), path: join(home, 'Desktop'), icon: DESKTOP },
    { label: t('Documents'), path: join(home, 'Documents'), icon: icons.file },
    { label: t('Downloads'), path: join(home, 'Downloads'), icon: icons.download },
    { label: t('Logs and demos'), path: logs, icon: icons.film },
    ...roots(),
  ];
  for (const place of candidates) if ((await kindAt(place.path)) === 'folder') yield place;
}
