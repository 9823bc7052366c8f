import { t } from '../../../common/i18n.js';

export function blockNotice(host: string): string {
  return t('Downloads from {host} are blocked. Trying again…', { host });
}
