import { basename, dirname } from 'node:path';
import { folderUrl } from '../../../client/files/folders.js';
import { messageOf } from '../../../common/errors.js';
import { t } from '../../../common/i18n.js';
import type { Services } from './services.js';

/** Opens a link that somebody else wrote, after showing where it really goes. */
export function openLink(services: Pick<Services, 'dialogs' | 'desktop' | 'toasts'>, url: URL): void {
  const open = (): void => {
    services.desktop
      .open(url)
      .catch(() => services.toasts.show(t('No browser was found to open the link.'), { tone: 'warning' }));
  };
  services.dialogs.message(t('Open {host} in your browser?', { host: url.hostname }), url.href, [
    { label: t('Open'), kind: 'primary', run: open },
    { label: t('Cancel'), run: () => undefined },
  ]);
}

/** Opens a folder in the system's file manager, or else says where it is. */
export function showFolder({ desktop, toasts }: Pick<Services, 'desktop' | 'toasts'>, path: string): void {
  folderUrl(path)
    .then((url) => desktop.open(url))
    .catch((error: unknown) =>
      toasts.show(t('{path} could not be opened: {cause}', { path, cause: messageOf(error) }), {
        tone: 'warning',
      }),
    );
}

/** Says that a file was saved, with a way to it. */
export function tellOfSaved(services: Pick<Services, 'desktop' | 'toasts'>, path: string): void {
  const action = { label: t('Show the folder'), run: () => showFolder(services, dirname(path)) };
  services.toasts.show(t('Saved {name}', { name: basename(path) }), { tone: 'success', action });
}
