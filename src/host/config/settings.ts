import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { check, filledText, flag, list, oneOf, readToml, table, text, whole } from './toml.js';

export const SETTINGS_FILE = 'assize-host.toml';

/** Who may change evidence. With `hidden`, CMs also choose which sides see each item. */
export const EVIDENCE_MODES = ['everyone', 'cms', 'hidden'] as const;
export type EvidenceMode = (typeof EVIDENCE_MODES)[number];

const webAddress = v.pipe(
  text,
  v.check((url) => /^https?:\/\//i.test(url) && URL.canParse(url), 'must be an http:// or https:// address'),
);

const area = table({
  name: v.pipe(
    filledText,
    v.check(
      (name) => !/\.(wav|mp3|mp4|ogg|opus)$/i.test(name),
      'must not end like a sound file, or clients will list it as music',
    ),
  ),
  formerly: v.optional(filledText),
  description: v.optional(text, ''),
  password: v.optional(filledText),
  jukebox: v.optional(flag, false),
  background: v.optional(filledText),
  music: v.optional(filledText),
  ambience: v.optional(filledText),
  evidence: v.optional(oneOf(EVIDENCE_MODES), 'everyone'),
  iniswap: v.optional(flag, true),
  sides: v.optional(list(filledText)),
  floor: v.optional(filledText, 'courtroom'),
  trial: v.optional(filledText),
});

/** The name under which an area's evidence and furniture are stored. */
export const filedName = ({ name, formerly }: { name: string; formerly?: string }): string =>
  (formerly ?? name).toLowerCase();

const schema = table({
  name: v.optional(filledText, 'An Assize court'),
  description: v.optional(text, ''),
  motd: v.optional(text, 'Welcome. Type /help here for the commands.'),
  listen: v.optional(filledText, '127.0.0.1'),
  port: v.optional(whole(0, 65535), 27016),
  max_players: v.optional(whole(1, 10_000), 100),
  moderator_password: v.optional(text, ''),
  log_days: v.optional(whole(0, 3650), 30),
  filtered_words: v.optional(list(filledText), []),
  invitation: v.optional(
    v.pipe(
      text,
      v.regex(
        /^([a-z\d][ -]*){10,100}$/i,
        'must have 10 to 100 letters and digits, with only spaces or hyphens between',
      ),
    ),
  ),
  asset_url: v.optional(
    v.pipe(
      webAddress,
      v.transform((url) => (url.endsWith('/') ? url : `${url}/`)),
    ),
  ),
  behind_proxy: v.optional(flag, false),
  characters: v.optional(list(filledText)),
  backgrounds: v.optional(list(filledText)),
  music: v.optional(list(filledText)),
  limits: v.optional(
    table({
      connections_per_address: v.optional(whole(1, 10_000), 16),
      packets_per_second: v.optional(whole(5, 10_000), 30),
      messages_per_second: v.optional(whole(1, 10_000), 4),
      case_areas: v.optional(whole(0, 1000), 20),
    }),
    {},
  ),
  tls: v.optional(table({ certificate: filledText, key: filledText })),
  advertise: v.optional(
    table({ url: webAddress, hostname: v.optional(filledText), port: v.optional(whole(1, 65535)) }),
  ),
  metrics: v.optional(table({ listen: v.optional(filledText, '127.0.0.1'), port: whole(0, 65535) })),
  areas: v.optional(
    v.pipe(
      list(area),
      v.minLength(1, 'needs at least one area'),
      v.check(
        ([first]) => !first?.password,
        'everyone arrives in the first area, so it can have no password',
      ),
      v.checkItems(
        ({ name }, index, all) =>
          all.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) === index,
        (issue) => `another area is already named "${issue.input.name}"`,
      ),
      v.checkItems(
        (one, index, all) =>
          !one.formerly || all.every((other, at) => at === index || filedName(other) !== filedName(one)),
        (issue) => `another area already has what is stored for "${issue.input.formerly ?? ''}"`,
      ),
    ),
    [{ name: 'Lobby', floor: 'lobby' }, { name: 'Courtroom 1' }, { name: 'Courtroom 2' }],
  ),
});

export type Settings = v.InferOutput<typeof schema>;
export type SettingsInput = v.InferInput<typeof schema>;
export type AreaSettings = Settings['areas'][number];

/** An area with this name and every default. Throws a SetupError for a name that no area may have. */
export const plainArea = (name: string): AreaSettings => check(area, { name }, 'The area');

export const checkSettings = (written: SettingsInput, source: string): Settings =>
  check(schema, written, source);

/** The trial and room files that the areas name, relative to the base unless they are absolute. */
export function areaFiles({ areas }: Settings): string[] {
  return areas.flatMap(({ trial, floor }) => [trial ?? [], /\.toml$/i.test(floor) ? floor : []].flat());
}

/** A folder without a settings file gets the defaults. `overrides` replace top-level keys. */
export async function loadSettings(folder: string, overrides: SettingsInput = {}): Promise<Settings> {
  const file = join(folder, SETTINGS_FILE);
  const written = existsSync(file) ? await readToml(file) : {};
  return check(schema, Object.assign({}, written, overrides), file);
}
