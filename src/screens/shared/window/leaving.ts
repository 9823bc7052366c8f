import { t } from '../../../common/i18n.js';
import type { Dialogs } from './dialogs.js';
import type { Services } from './services.js';
import type { Tab } from './tabs.js';

function afterAsking(
  dialogs: Dialogs,
  tabs: readonly Tab[],
  title: string,
  label: string,
  run: () => void,
): void {
  const losses = tabs.flatMap((tab) => tab.losses?.() ?? []);
  if (losses.length === 0) run();
  else dialogs.confirm(title, [...new Set(losses)].join('\n'), label, run);
}

/** Closes a tab, after asking if that would lose anything. */
export function leaveTab({ dialogs, tabs }: Pick<Services, 'dialogs' | 'tabs'>, tab: Tab): void {
  const { title, label } = tab.leaving ?? { title: t('Leave this server?'), label: t('Leave') };
  afterAsking(dialogs, [tab], title, label, () => tabs.close(tab));
}

/** Quits, after asking if that would lose anything. */
export function askToQuit({ desktop, dialogs, tabs }: Pick<Services, 'desktop' | 'dialogs' | 'tabs'>): void {
  afterAsking(dialogs, tabs.all, t('Quit Assize?'), t('Quit'), () => desktop.quit());
}
