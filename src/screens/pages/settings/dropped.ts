import { basename, extname, resolve } from 'node:path';
import { scanBase } from '../../../assets/mounts/base-scan.js';
import { openMount } from '../../../assets/mounts/mount-stack.js';
import { looksLikeCase, openCase } from '../../../client/cases/open-case.js';
import { findLoneItem, install, installedCopies, type LoneItem } from '../../../client/files/install.js';
import { holdsFolder } from '../../../client/files/listing.js';
import { installedBase } from '../../../client/profile/installed-base.js';
import { schema } from '../../../client/settings/schema.js';
import { messageOf } from '../../../common/errors.js';
import { t } from '../../../common/i18n.js';
import { messageDialog } from '../../../ui/widgets/dialog.js';
import type { Services } from '../../shared/window/services.js';
import { openReplay } from '../replay/open-replay.js';
import { offerMount } from './mount-setup.js';
import { importSettings } from './transfer.js';

/** Does what fits a file or folder dropped on the window. Whatever goes wrong is shown there. */
export async function openDropped(services: Services, dropped: string): Promise<void> {
  const path = resolve(dropped);
  const name = basename(path);
  try {
    const type = (await holdsFolder(path)) ? 'folder' : extname(path).toLowerCase();
    if (type === '.demo') await openReplay(services, path);
    else if (await looksLikeCase(path)) await services.rehearse(await openCase(path));
    else if (type === '.json') await importSettings(services, path);
    else if (type === '.zip' || type === 'folder') await openContent(services, path, type === '.zip');
    else decline(services, name);
  } catch (error) {
    const values = { name, cause: messageOf(error) };
    services.toasts.show(t('{name} could not be used: {cause}', values), { tone: 'error' });
  }
}

function decline({ toasts }: Pick<Services, 'toasts'>, name: string): void {
  const text = t(
    '{name} is not a demo, a case, a base, a theme, a character or a settings file. Packs must be folders or zips.',
    { name },
  );
  toasts.show(text, { tone: 'warning' });
}

async function openContent(services: Services, path: string, zipped: boolean): Promise<void> {
  const mount = await openMount(path);
  try {
    const item = await findLoneItem(path, mount.root);
    if (item) {
      await installItem(services, item);
    } else if (zipped && [...mount.root.files.keys()].some((name) => name.endsWith('.demo'))) {
      await openReplay(services, path);
    } else {
      const scan = await scanBase(path);
      if (scan.folders.length > 0) offerMount(services, scan);
      else decline(services, basename(path));
    }
  } finally {
    mount.close();
  }
}

async function installItem(
  services: Pick<Services, 'assets' | 'dialogs' | 'profile' | 'settings' | 'toasts'>,
  item: LoneItem,
): Promise<void> {
  const { assets, profile, settings, toasts } = services;
  const { name } = item;
  const base = installedBase(profile.folders);
  const copies = await installedCopies(base, item);
  if (copies.length > 0 && !(await mayReplace(services, name))) return;
  await install(base, item, copies);
  assets.rescan();
  if (item.shelf === 'characters') {
    toasts.show(t('The character {name} is installed. Wear it from the wardrobe.', { name }), {
      tone: 'success',
    });
  } else {
    const action = { label: t('Use this theme'), run: () => settings.set(schema.look.theme, name) };
    toasts.show(t('The theme {name} is installed.', { name }), { tone: 'success', action });
  }
}

function mayReplace({ dialogs }: Pick<Services, 'dialogs'>, name: string): Promise<boolean> {
  const text = t(
    '{name} is already installed. The installed copy, with any changes made to it, will be lost.',
    { name },
  );
  return new Promise((answer) => {
    dialogs.open((ui) => {
      const closed = messageDialog(ui, t('Replace the installed copy?'), text, [
        { label: t('Cancel'), run: () => answer(false) },
        { label: t('Replace'), kind: 'danger', run: () => answer(true) },
      ]);
      if (closed) answer(false);
      return closed;
    });
  });
}
