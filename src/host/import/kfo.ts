import * as v from 'valibot';
import { parse } from 'yaml';
import type { SettingsInput } from '../config/settings.js';
import {
  areaOf,
  assetUrlOf,
  type ImportedArea,
  musicFile,
  musicOf,
  ownPassword,
  withDistinctNames,
} from './shared.js';
import { type Source, Table } from './source.js';

/** Every value is read as text, so that a character named 007 or No keeps its name. */
const parseYaml = (text: string): unknown =>
  parse(text, {
    schema: 'failsafe',
    customTags: ['null'],
    merge: true,
    uniqueKeys: false,
    logLevel: 'error',
  });

const table = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((record) => new Table(Object.entries(record))),
);
const names = v.pipe(
  v.nullish(v.array(v.nullable(v.string())), []),
  v.transform((all) => all.flatMap((name) => name?.trim() || [])),
);
const backgroundsFile = v.union([
  names,
  v.pipe(
    v.record(v.string(), names),
    v.transform((groups) => Object.values(groups).flat()),
  ),
]);
const passwords = v.union([
  v.pipe(
    v.string(),
    v.transform((password) => [password]),
  ),
  v.pipe(
    v.record(v.string(), v.object({ password: v.string() })),
    v.transform((profiles) => Object.values(profiles).map(({ password }) => password)),
  ),
]);

export async function readKfo(source: Source): Promise<SettingsInput> {
  const config = (await source.data('config.yaml', parseYaml, table)) ?? new Table([]);
  const [password, ...others] = config.take('modpass', passwords) ?? [];
  if (others.length > 0) source.lose('config.yaml', 'every moderator password after the first');
  const music = await source.data('music.yaml', parseYaml, musicFile);
  const censors = await source.data('censors.yaml', parseYaml, v.object({ whole: names, partial: names }));
  const settings = {
    name: config.text('masterserver_name'),
    description: config.text('masterserver_description'),
    motd: config.text('motd')?.replaceAll('\\n', '\n'),
    port: config.number('websocket_port', 65535),
    max_players: config.number('playerlimit', 10_000),
    moderator_password: ownPassword(source, 'config.yaml', password, 'mod'),
    asset_url: assetUrlOf(config),
    filtered_words: censors && [...censors.whole, ...censors.partial.map((part) => `*${part}*`)],
    characters: await source.data('characters.yaml', parseYaml, names),
    backgrounds: await source.data('backgrounds.yaml', parseYaml, backgroundsFile),
    music: music && musicOf(source, 'music.yaml', music),
    limits: { connections_per_address: config.number('multiclient_limit', 10_000) },
    areas: await readAreas(source),
  };
  source.loseKeys('config.yaml', [config]);
  return settings;
}

/** The file lists hubs of areas or, in its older form, areas alone. */
async function readAreas(source: Source): Promise<ImportedArea[]> {
  const entries = (await source.data('areas.yaml', parseYaml, v.array(table))) ?? [];
  const tables = entries.flatMap((entry) => entry.take('areas', v.array(table)) ?? entry);
  const hubs = entries.flatMap((entry) => entry.text('hub') ?? []);
  if (hubs.length > 1) source.lose('areas.yaml', `the hubs ${hubs.join(', ')}; their areas are now one list`);
  const areas = tables.flatMap((area) => {
    const name = area.text('area');
    if (name === undefined) return [];
    const sides = area
      .text('pos_lock')
      ?.toLowerCase()
      .split(/\s+/)
      .filter((side) => side !== 'none');
    return {
      ...areaOf(source, 'areas.yaml', name, area),
      description: area.text('desc'),
      // Everyone arrives in the first area.
      password: area === tables[0] ? undefined : area.text('password'),
      jukebox: area.flag('jukebox'),
      music: area.text('music'),
      ambience: area.text('ambience'),
      sides: sides?.length ? sides : undefined,
    };
  });
  source.loseKeys('areas.yaml', [...entries, ...tables]);
  return withDistinctNames(source, 'areas.yaml', areas);
}
