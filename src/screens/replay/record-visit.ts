import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf } from '../../assets/asset-types.js';
import { writeDemo } from '../../content/demo-writer.js';
import { t } from '../../ui/i18n.js';
import type { Ui } from '../../ui/ui.js';
import { AppendedFile } from '../../storage/appended-file.js';
import type { Services } from '../services.js';
import { schema } from '../settings/schema.js';
import { visitFileName } from '../visit/log-format.js';
import type { Visit } from '../visit/visit.js';
import { replayActions } from './actions.js';
import { openReplay } from './open-replay.js';
import { Recorder } from './recorder.js';

const CLIP_MINUTES = [1, 5, 15, 30];

export interface VisitRecording {
  /** Call every pass while the visit's tab is drawn, to offer "Clip the last minutes". */
  offerActions(ui: Ui): void;
  /** Resolves once the demo is on disk. */
  close(): Promise<void>;
}

/** Records a visit beside its log. Call it before the visit connects. */
export function recordVisit(visit: Visit, services: Services): VisitRecording {
  const { commands, dialogs, network, profile, settings, toasts } = services;
  const path = join(profile.folders.logs, `${visit.fileStem}.demo`);
  const file = new AppendedFile(path, ({ message }) => profile.cannotSave('logs', message));
  // A demo that began halfway would lack its cast, so only a visit that starts with recording on gets one.
  let recording = settings.get(schema.player.recordDemos);
  const recorder = new Recorder({
    write: (text) => {
      recording &&= settings.get(schema.player.recordDemos);
      if (recording) file.append(text);
    },
    isLocalServer: () => network.reachOf(visit.address.url) === 'any',
  });
  const stop = visit.court.events.on('packet', (_packet, raw) => recorder.hear(raw, performance.now()));

  async function saveClip(minutes: number): Promise<void> {
    const clip = recorder.clip(minutes * 60_000, performance.now());
    const clipPath = join(dirname(path), `${visitFileName(Date.now())} clip ${minutes} min.demo`);
    try {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFile(clipPath, [...writeDemo(clip)].join(''), { mode: 0o600 });
      const action = { label: t('Watch or export'), run: () => void openReplay(services, clipPath) };
      toasts.show(t('The clip is saved with your replays.'), { tone: 'success', action });
    } catch (error) {
      toasts.show(t('The clip cannot be saved: {reason}', { reason: messageOf(error) }), { tone: 'error' });
    }
  }

  return {
    offerActions(ui) {
      if (!recorder.started || !commands.invoked(ui, replayActions.clip)) return;
      dialogs.message(
        t('Clip the last minutes'),
        t('Saves what has just happened as a demo, to watch again or export.'),
        CLIP_MINUTES.map((minutes) => ({
          label: t('{minutes} min', { minutes }),
          run: () => void saveClip(minutes),
        })),
      );
    },
    close() {
      stop();
      return file.flushed();
    },
  };
}
