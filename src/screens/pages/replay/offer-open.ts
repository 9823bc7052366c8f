import { t } from '../../../common/i18n.js';
import { pickFile } from '../../shared/files/pick.js';
import type { WindowFeature } from '../../shared/window/feature.js';
import type { Services } from '../../shared/window/services.js';
import { replayActions } from './actions.js';
import { openReplay } from './open-replay.js';

async function pickReplay(services: Services): Promise<void> {
  const path = await pickFile(services, { title: t('Open a demo'), extensions: ['.demo', '.zip'] });
  if (path !== undefined) await openReplay(services, path);
}

/** Offers "Open a demo" in every tab. */
export function offerOpenReplay(services: Services): WindowFeature {
  return (ui) => {
    if (services.commands.invoked(ui, replayActions.open)) void pickReplay(services);
  };
}
