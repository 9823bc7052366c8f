import { scanBase, type BaseScan } from '../../../assets/mounts/base-scan.js';
import { BASE_FOLDERS } from '../../../assets/mounts/mount.js';
import { schema } from '../../../client/settings/schema.js';
import { messageOf } from '../../../common/errors.js';
import { t } from '../../../common/i18n.js';
import type { RowButton } from '../../../ui/widgets/button.js';
import { pickFolder, type PickServices } from '../../shared/files/pick.js';
import type { Services } from '../../shared/window/services.js';

export async function addMount(
  services: PickServices & Pick<Services, 'assets' | 'settings'>,
): Promise<void> {
  const { dialogs } = services;
  const path = await pickFolder(services, {
    title: t('Choose a base folder or a zip pack'),
    extensions: ['.zip'],
  });
  if (path === undefined) return;
  const title = t('Nothing to mount');
  try {
    const scan = await scanBase(path);
    const folders = BASE_FOLDERS.join(', ');
    if (scan.folders.length > 0) offerMount(services, scan);
    else
      dialogs.message(title, t('{path} holds none of the folders of a base: {folders}.', { path, folders }));
  } catch (error) {
    dialogs.message(title, t('{path} could not be read: {cause}', { path, cause: messageOf(error) }));
  }
}

/** The set-up step: what a scan found, to be agreed before the settings change. */
export function offerMount(
  { assets, dialogs, settings }: Pick<Services, 'assets' | 'dialogs' | 'settings'>,
  scan: BaseScan,
): void {
  const { mounts } = schema.content;
  const accept: RowButton = settings.get(mounts).includes(scan.path)
    ? { label: t('Rescan'), run: () => assets.rescan() }
    : { label: t('Mount'), run: () => settings.set(mounts, [...settings.get(mounts), scan.path]) };
  dialogs.message(t('Use this content?'), report(scan), [
    { ...accept, kind: 'primary' },
    { label: t('Cancel'), run: () => undefined },
  ]);
}

function report({ path, correction, counts, sampled, withoutIni }: BaseScan): string {
  const place = {
    none: path,
    up: t('You chose a folder inside the base. The base itself is {path}', { path }),
    down: t('The base is inside the folder that you chose, at {path}', { path }),
  }[correction];
  const found = [
    t('Characters: {characters}', counts),
    t('Backgrounds: {backgrounds}', counts),
    t('Evidence pictures: {evidence}', counts),
    t('Tracks: {music}', counts),
    t('Themes: {themes}', counts),
  ].join('\n');
  const broken = t('Without a char.ini, of {sampled} checked: {names}', {
    sampled,
    names: withoutIni.join(', '),
  });
  const promise = t('It is read where it lies. Nothing is copied or changed.');
  return [place, found, ...(withoutIni.length > 0 ? [broken] : []), promise].join('\n\n');
}
