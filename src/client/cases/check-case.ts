import type { Library } from '../../assets/library.js';
import { BLANK_LINE, type Case, isSpoken, type Line } from '../../case/case.js';
import { checkCase, type Problem, problem, type Subject } from '../../case/checks.js';
import { allLines } from '../../case/edit.js';
import { choicesOf, emoteOf } from '../../case/message.js';
import { characterOf, findEmote, folderOf } from '../../case/names.js';
import { type CasePlace, thingsOf } from '../../case/places.js';
import { t } from '../../common/i18n.js';
import {
  backgroundRef,
  designIniRef,
  evidenceRef,
  isTrackUrl,
  musicRef,
  preanimRef,
  sfxRef,
  spriteRef,
} from '../../content/asset-names.js';
import type { AssetRef } from '../../content/asset-ref.js';
import type { CharIni } from '../../content/char-ini.js';
import { BUILT_IN_THEME } from '../../content/theme-chain.js';
import type { Dialect } from '../../protocol/dialects/dialect.js';
import { STOP_TRACK } from '../../protocol/shared-packets.js';
import { loadCast } from './case-art.js';

/** Something that a key of the case names, and where it may be. Any one of `refs` will do. */
interface Need {
  readonly about: Subject;
  readonly key: string;
  readonly name: string;
  readonly refs: readonly AssetRef[];
}

function* needsOfLine(value: Case, line: Line, inis: ReadonlyMap<string, CharIni>): Generator<Need> {
  const need = (key: string, name: string, ...refs: AssetRef[]): Need => ({ about: line, key, name, refs });
  const { background, music, sfx } = line;
  if (background !== '') yield need('background', background, ...sceneRefs(background));
  // A track at an address is not asked for, since that would tell its host who is checking.
  if (music !== '' && music !== STOP_TRACK && !isTrackUrl(music)) yield need('music', music, musicRef(music));
  if (sfx) yield need('sfx', sfx, sfxRef(BUILT_IN_THEME, sfx));
  const ini = inis.get(characterOf(value, line.who));
  if (!ini || !isSpoken(line) || line.narrator || findEmote(ini, line.emote) === undefined) return;
  const emote = emoteOf(ini, line.emote);
  yield need('emote', `${ini.folder}/${emote.sprite}`, spriteRef(ini.folder, emote.sprite, 'idle'));
  if (emote.preanim !== '' && choicesOf(line, emote).pre)
    yield need('emote', `${ini.folder}/${emote.preanim}`, preanimRef(ini.folder, emote.preanim));
}

function* needsOfPlace(value: Case, place: CasePlace): Generator<Need> {
  const { source, id, background, music } = place;
  yield* needsOfLine(value, { ...BLANK_LINE, ...(source && { source }), id, background, music }, new Map());
  const pictures = [
    ...place.furniture.map((about) => ({ about, key: 'picture', name: about.picture })),
    ...thingsOf(place).map((about) => ({ about, key: 'close_up', name: about.closeUp })),
  ];
  for (const picture of pictures)
    if (picture.name !== '') yield { ...picture, refs: [evidenceRef(picture.name)] };
}

const sceneRefs = (background: string): AssetRef[] => [
  designIniRef(background),
  ...['witnessempty', 'wit', 'defenseempty', 'def'].map((image) => backgroundRef(background, image)),
];

/** Every problem of a case, with its art looked for in `library`, in the order of its file. */
export async function checkWithArt(library: Library, value: Case, dialect?: Dialect): Promise<Problem[]> {
  const inis = await loadCast(library, value);
  const needs: Need[] = [
    ...(value.background === ''
      ? []
      : [{ about: value, key: 'background', name: value.background, refs: sceneRefs(value.background) }]),
    ...value.evidence
      .filter(({ image }) => image !== '')
      .map((item) => ({ about: item, key: 'image', name: item.image, refs: [evidenceRef(item.image)] })),
    ...value.places.flatMap((place) => [...needsOfPlace(value, place)]),
    ...allLines(value).flatMap(({ line }) => [...needsOfLine(value, line, inis)]),
  ];
  // A file is asked for once, and its first use is the one that is named.
  const firsts = [...new Map(needs.toReversed().map((need) => [`${need.key} ${need.name}`, need])).values()];
  const missing = await Promise.all(
    firsts.map(async ({ about, key, name, refs }) => {
      for (const ref of refs) if (await library.load(ref)) return [];
      const reason =
        key === 'music' && !/\.\w+$/.test(name)
          ? t('"{name}" needs its extension', { name })
          : t('"{name}" is not found', { name });
      return problem('missing-art', about, `${key}: ${reason}`, key);
    }),
  );
  const uncast = value.cast
    .filter((role) => role.name !== '' && !inis.has(folderOf(role)))
    .map((role) =>
      problem(
        'missing-art',
        role,
        t('no character "{name}" is found', { name: folderOf(role) }),
        'character',
      ),
    );
  return [...checkCase(value, { inis, dialect }), ...uncast, ...missing.flat()].sort(
    (a, b) => a.fileLine - b.fileLine,
  );
}
