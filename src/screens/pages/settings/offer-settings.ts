import { t } from '../../../common/i18n.js';
import { settingsActions } from '../../shared/actions/settings-actions.js';
import type { WindowFeature } from '../../shared/window/feature.js';
import type { Services } from '../../shared/window/services.js';
import type { PageId } from './pages.js';
import { reviewEntries } from './review.js';

/** Offers the settings screen, which is loaded when first asked for, and names what is wrong in the file. */
export function offerSettings(services: Services): WindowFeature {
  const { commands, desktop, dialogs, settings } = services;
  const fault = (error: unknown): void => desktop.fault(error);
  let loading: Promise<unknown> | undefined;
  const open = (page: PageId): void => {
    loading ??= import('./settings-screen.js')
      .then(({ openSettings }) => openSettings(services, page), fault)
      .finally(() => (loading = undefined));
  };

  const { problems } = reviewEntries(settings.store.entries, commands.all);
  if (problems.length > 0) {
    const intro = t('These entries of settings.json have no effect until they are corrected:');
    dialogs.message(t('Some settings were not understood'), [intro, '', ...problems].join('\n'));
  }

  return (ui) => {
    if (commands.invoked(ui, settingsActions.open)) open('player');
    if (commands.invoked(ui, settingsActions.keys)) open('keys');
    if (commands.invoked(ui, settingsActions.mount))
      import('./mount-setup.js').then(({ addMount }) => addMount(services)).catch(fault);
  };
}
