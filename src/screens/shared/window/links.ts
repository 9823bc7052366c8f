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
