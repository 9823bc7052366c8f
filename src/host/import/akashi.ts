import { type IniSection, parseIni } from '../../content/ini.js';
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

const tableOf = ({ entries }: IniSection): Table =>
  new Table([...entries.values()].map(({ key, value }) => [key, value]));

async function sectionsOf(source: Source, file: string): Promise<IniSection[]> {
  return [...parseIni((await source.text(file)) ?? '').sections.values()].filter(({ name }) => name !== '');
}

export async function readAkashi(source: Source): Promise<SettingsInput> {
  const tables = new Map(
    (await sectionsOf(source, 'config.ini')).map((it) => [it.name.toLowerCase(), tableOf(it)]),
  );
  const options = tables.get('options') ?? new Table([]);
  const accounts = options.text('auth')?.toLowerCase() === 'advanced';
  const music = await source.data('music.json', JSON.parse, musicFile);
  const settings = {
    name: options.text('server_name'),
    description: options.text('server_description'),
    motd: options.text('motd'),
    port: options.number('port', 65535),
    max_players: options.number('max_players', 10_000),
    // With accounts, akashi ignores its password.
    moderator_password: accounts
      ? undefined
      : ownPassword(source, 'config.ini', options.text('modpass'), 'changeme'),
    asset_url: assetUrlOf(options),
    characters: await source.lines('characters.txt'),
    backgrounds: await source.lines('backgrounds.txt'),
    music: music && musicOf(source, 'music.json', music),
    limits: { connections_per_address: options.number('multiclient_limit', 10_000) },
    areas: await readAreas(source),
  };
  source.loseKeys('config.ini', [...tables.values()]);
  return settings;
}

/** A section is named `NUMBER:NAME`, and the numbers give the order. */
async function readAreas(source: Source): Promise<ImportedArea[]> {
  const sections = (await sectionsOf(source, 'areas.ini'))
    .sort((a, b) => (parseInt(a.name) || 0) - (parseInt(b.name) || 0))
    .map((section) => ({ name: section.name.replace(/^\s*\d+\s*:/, '').trim(), table: tableOf(section) }));
  const areas = sections.map(({ name, table }) => ({
    ...areaOf(source, 'areas.ini', name, table),
    description: table.text('area_message'),
    jukebox: table.flag('jukebox_enabled'),
  }));
  source.loseKeys(
    'areas.ini',
    sections.map(({ table }) => table),
  );
  return withDistinctNames(source, 'areas.ini', areas);
}
