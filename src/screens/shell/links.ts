import { t } from '../../ui/i18n.js';
import type { Services } from '../services.js';

export interface TextPart {
  readonly text: string;
  readonly url?: URL;
}

/** Closing punctuation belongs to the sentence, unless the link opened the bracket itself. */
const LINK = /(\bhttps?:\/\/(?:[^\s<>"()]|\([^\s<>"()]*\))+(?<![.,;:!?'\]]))/i;

/** Cuts text into plain parts and web links. No other scheme ever becomes a link. */
export function splitLinks(text: string): TextPart[] {
  return text
    .split(LINK)
    .map((part, index) =>
      index % 2 && URL.canParse(part) ? { text: part, url: new URL(part) } : { text: part },
    )
    .filter((part) => part.text !== '');
}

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
