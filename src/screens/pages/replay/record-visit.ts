import { dirname, join } from 'node:path';
import { saveDemo } from '../../../client/replay/saved-demo.js';
import { writeDemo } from '../../../client/replay/visit-demo.js';
import { visitFileName } from '../../../client/visit/log/log-format.js';
import type { Visit } from '../../../client/visit/visit.js';
import { messageOf } from '../../../common/errors.js';
import { t } from '../../../common/i18n.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { dropdown } from '../../../ui/widgets/dropdown.js';
import type { Form } from '../../../ui/widgets/form.js';
import type { Services } from '../../shared/window/services.js';
import { replayActions } from './actions.js';
import { openReplay } from './open-replay.js';
import { privateBox } from './private-box.js';

const CLIP_MINUTES = [1, 5, 15, 30];

export interface VisitRecording {
  /** Call every pass while the visit's tab is drawn, to offer "Clip the last minutes". */
  offerActions(ui: Ui): void;
  /** Resolves once the demo is on disk. */
  close(): Promise<void>;
}

function clipForm(save: (minutes: number, withPrivate: boolean) => void): Form {
  const lengths = CLIP_MINUTES.map((minutes) => ({ value: minutes, label: t('{minutes} min', { minutes }) }));
  let minutes = 5;
  let withPrivate = false;
  return {
    title: t('Clip the last minutes'),
    button: t('Save the clip'),
    draw(ui, rows) {
      minutes = dropdown(ui, rows.top(size.control, space.m), t('Length of the clip'), lengths, minutes);
      withPrivate = privateBox(ui, rows, withPrivate);
      return false;
    },
    submit() {
      save(minutes, withPrivate);
      return true;
    },
  };
}

/** Records a visit, and offers clips of it. Call it before the visit connects. */
export function recordVisit(visit: Visit, services: Services): VisitRecording {
  const { commands, dialogs, toasts } = services;
  const { path, recorder, close } = writeDemo(visit, services);

  async function saveClip(minutes: number, withPrivate: boolean): Promise<void> {
    const clip = recorder.clip(minutes * 60_000, performance.now(), withPrivate);
    const stem = join(dirname(path), `${visitFileName(Date.now())} clip ${minutes} min`);
    try {
      const clipPath = await saveDemo(stem, clip, withPrivate);
      const action = { label: t('Watch or export'), run: () => void openReplay(services, clipPath) };
      toasts.show(t('The clip is saved with your replays.'), { tone: 'success', action });
    } catch (error) {
      toasts.show(t('The clip cannot be saved: {reason}', { reason: messageOf(error) }), { tone: 'error' });
    }
  }

  return {
    offerActions(ui) {
      if (!recorder.started || !commands.invoked(ui, replayActions.clip)) return;
      dialogs.form(clipForm((minutes, withPrivate) => void saveClip(minutes, withPrivate)));
    },
    close,
  };
}
