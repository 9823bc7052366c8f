/** What akashi and KFO-Server, which have one ancestor, say in the same way. */
import * as v from 'valibot';
import type { EvidenceMode, SettingsInput } from '../config/settings.js';
import type { Source, Table } from './source.js';

export type ImportedArea = NonNullable<SettingsInput['areas']>[number];

const EVIDENCE_MODES = new Map<string, EvidenceMode>([
  ['ffa', 'everyone'],
  ['cm', 'cms'],
  ['hiddencm', 'hidden'],
  ['hidden_cm', 'hidden'],
]);

export function areaOf(source: Source, file: string, name: string, table: Table): ImportedArea {
  const mode = table.text('evidence_mod');
  const evidence = mode === undefined ? undefined : EVIDENCE_MODES.get(mode.toLowerCase());
  if (mode && !evidence)
    source.lose(file, `the evidence mode "${mode}" of ${name}; its CMs and moderators may edit evidence`);
  return {
    name,
    background: table.text('background'),
    evidence: evidence ?? (mode ? 'cms' : undefined),
    iniswap: table.flag('iniswap_allowed'),
  };
}

/** Both servers let areas share a name, and Assize does not. */
export function withDistinctNames(
  source: Source,
  file: string,
  areas: readonly ImportedArea[],
): ImportedArea[] {
  const used = new Set<string>();
  return areas.map((area) => {
    let { name } = area;
    for (let count = 2; used.has(name.toLowerCase()); count++) name = `${area.name} (${count})`;
    if (name !== area.name) source.lose(file, `a second area named ${area.name}; it is now ${name}`);
    used.add(name.toLowerCase());
    return { ...area, name };
  });
}

export const assetUrlOf = (table: Table): string | undefined =>
  table.take('asset_url', v.pipe(v.string(), v.trim(), v.regex(/^https?:\/\//i), v.url()));

/** The password that the server ships with is known to everyone, so it is not carried. */
export function ownPassword(
  source: Source,
  file: string,
  password: string | undefined,
  sample: string,
): string | undefined {
  if (password !== sample) return password;
  source.lose(file, 'the moderator password, which is still the sample one');
  return undefined;
}

const filled = v.nullish(v.pipe(v.string(), v.trim()), '');
export const musicFile = v.array(
  v.object({
    category: filled,
    songs: v.nullish(v.array(v.object({ name: filled, realname: filled, path: filled })), []),
  }),
);

export function musicOf(source: Source, file: string, groups: v.InferOutput<typeof musicFile>): string[] {
  const renamed: string[] = [];
  const music = groups.flatMap(({ category, songs }) => [
    // With a dot or a slash, clients would take a heading for a track.
    category.replace(/[./]/g, ' ').trim(),
    ...songs.map(({ name, realname, path }) => {
      const played = realname || path || name;
      if (played !== name) renamed.push(name);
      return played;
    }),
  ]);
  if (renamed.length > 0)
    source.lose(
      file,
      `these names of tracks, now listed by the file or address that they play: ${renamed.join(', ')}`,
    );
  return music.filter(Boolean);
}
