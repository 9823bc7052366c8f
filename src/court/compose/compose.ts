import { clamp } from '../../common/rect.js';
import { actingOf, emoteAt, wireText } from '../../content/acting.js';
import type { CharIni, Emote } from '../../content/char-ini.js';
import { graphemes } from '../../content/markup.js';
import type { IcRequest } from '../../protocol/ic-message.js';
import { nameLength, type Dialect } from '../../protocol/dialects/dialect.js';
import { SPECTATOR } from '../../protocol/shared-packets.js';
import type { SessionState } from '../session/state.js';
import type { Draft } from './draft.js';

function shorten(name: string, dialect: Dialect): string {
  let kept = '';
  for (const grapheme of graphemes(name)) {
    if (nameLength(kept + grapheme, dialect) > dialect.shownameLimit) break;
    kept += grapheme;
  }
  return kept;
}

/** Player lists show the name that was sent. An empty one has each receiver look up the slot's own. */
function shownameOf(draft: Draft, ini: CharIni, emote: Emote, session: SessionState): string {
  const name = shorten(draft.showname || emote.showname, session.dialect);
  if (draft.showname !== '') return name;
  const slot = session.characters[session.charId ?? SPECTATOR]?.name;
  const isSlots = slot?.toLowerCase() === ini.folder.toLowerCase() && emote.showname === ini.showname;
  if (isSlots) return name === ini.showname ? name : '';
  return name || ' ';
}

/** AO2-Client sends silence as `1`, but passes on the `0` that a char.ini may give as an emote's own sound. */
function silenceOf({ pre, sfx }: Draft, { ini }: CharIni, { number }: Emote): string {
  return pre && sfx === null && ini.get('SoundN', String(number)) === '0' ? '0' : '';
}

function clampPercent(value: number): number {
  return clamp(Math.round(value), -100, 100);
}

/** Builds the message for a draft, within what the session's server accepts. */
export function composeMessage(draft: Draft, ini: CharIni, session: SessionState): IcRequest {
  const { features, dialect } = session;
  const charId = session.charId ?? SPECTATOR;
  const emote = emoteAt(ini, draft.emote);
  const evidence = session.evidence.find(({ index }) => index === draft.evidence);
  const acting = actingOf(draft, emote, ini, features);
  return {
    ...acting,
    sfx: acting.sfx || silenceOf(draft, ini, emote),
    character: ini.folder,
    emote: draft.narrator ? '' : emote.sprite,
    text: wireText(draft.text),
    side: draft.side || ini.side || 'wit',
    charId,
    shout: draft.shout?.kind === 'custom' && !features.has('customobjections') ? null : draft.shout,
    evidence: evidence ? evidence.index + 1 : 0,
    flip: draft.flip,
    realization: draft.realization,
    color: draft.color <= dialect.lastColor ? draft.color : 0,
    showname: shownameOf(draft, ini, emote, session),
    pair: draft.pair?.charId === charId ? null : draft.pair,
    offset: { x: clampPercent(draft.offset.x), y: clampPercent(draft.offset.y) },
    screenshake: draft.screenshake,
    additive: draft.additive,
    blips: emote.blips,
    slide: draft.slide,
  };
}
