import { join } from 'node:path';
import type { Network } from '../../net/network.js';
import { AppendedFile } from '../../storage/appended-file.js';
import type { Profile } from '../profile/profile.js';
import { schema } from '../settings/schema.js';
import type { Settings } from '../settings/settings.js';
import type { Visit } from '../visit/visit.js';
import { Recorder } from './recorder.js';
import { holdName } from './saved-demo.js';

interface DemoServices {
  readonly network: Network;
  readonly profile: Profile;
  readonly settings: Settings;
}

export interface VisitDemo {
  readonly path: string;
  readonly recorder: Recorder;
  /** Resolves once the demo is on disk. */
  readonly close: () => Promise<void>;
}

/** Writes a visit's demo beside its log. Call it before the visit connects. */
export function writeDemo(visit: Visit, { network, profile, settings }: DemoServices): VisitDemo {
  const path = join(profile.folders.logs, `${visit.fileStem}.demo`);
  const file = new AppendedFile(path, ({ message }) => profile.cannotSave('logs', message), { fresh: true });
  // A demo that began halfway would lack its cast, so only a visit that starts with recording on gets one.
  let recording = settings.get(schema.player.recordDemos);
  const recorder = new Recorder({
    write: (text) => {
      recording &&= settings.get(schema.player.recordDemos);
      if (recording) file.append(text);
    },
    isLocalServer: () => network.reachOf(visit.address.url) === 'any',
  });
  const { events } = visit.court;
  const stops = [
    holdName(path),
    events.on('packet', (_packet, raw) => recorder.hear(raw, performance.now())),
    events.on('area', ({ name }) => recorder.enterArea(name, performance.now())),
  ];
  return {
    path,
    recorder,
    close() {
      for (const stop of stops) stop();
      return file.flushed();
    },
  };
}
