import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { createSettings } from '../config/init.js';
import { checkSettings, type Settings } from '../config/settings.js';
import { SetupError } from '../problems.js';
import { readAkashi } from './akashi.js';
import { readKfo } from './kfo.js';
import { Source } from './source.js';

const SERVERS = [
  { software: 'akashi', mark: 'areas.ini', read: readAkashi },
  { software: 'KFO-Server', mark: 'areas.yaml', read: readKfo },
];
const PLACES = ['', 'config', 'bin/config'];

export interface Imported {
  readonly software: string;
  readonly file: string;
  readonly settings: Settings;
  /** What could not be carried over, a line for each. */
  readonly losses: readonly string[];
}

/** Writes a settings file into `folder` from another server's. `from` is that server's folder, or its config folder. */
export async function importSettings(from: string, folder: string): Promise<Imported> {
  const found = PLACES.flatMap((place) =>
    SERVERS.map((server) => ({ ...server, place: join(from, place) })),
  ).find(({ place, mark }) => existsSync(join(place, mark)));
  if (!found) {
    throw new SetupError(
      `${from} has neither akashi's areas.ini nor KFO-Server's areas.yaml. Name the server's config folder.`,
    );
  }
  const source = new Source(found.place);
  const written = await found.read(source);
  const settings = checkSettings(written, found.place);
  const losses = await source.losses();
  const text = [
    `# Settings for \`assize host\`, imported from ${found.software}. This file is never served to players.`,
    '',
    '# "127.0.0.1" admits this computer only. "0.0.0.0" admits anyone who can reach it.',
    'listen = "127.0.0.1"',
    oneItemALine(stringify(written)),
  ].join('\n');
  return { software: found.software, file: await createSettings(folder, text), settings, losses };
}

/** A roster of hundreds cannot be edited on one line. */
function oneItemALine(toml: string): string {
  return toml.replace(
    /^(characters|backgrounds|music) = \[ (.+) \]$/gm,
    (_, key: string, items: string) =>
      `${key} = [\n${items.replace(/("(?:[^"\\]|\\.)*")(?:, )?/g, '  $1,\n')}]`,
  );
}
