/** The one filter behind every export, bundle and clip. A packet that is not named here never gets through. */
import { isAside } from '../protocol/aside.js';
import { blankedAnswer } from '../protocol/dialects/secrets.js';
import { ALL_FEATURES } from '../protocol/features.js';
import { decodeServerFrame } from '../protocol/server-decode.js';
import { encodeServerPacket } from '../protocol/server-encode.js';
import type { ServerPacket } from '../protocol/server-packets.js';
import { isInventorySwitch, PublicEvidence } from './demo-evidence.js';
import { headerOf, markedArea, type Recording } from './demo.js';

/** The cast, how to read and draw it, music, scenery, banners, penalties and timers. */
const SAME_FOR_ALL = new Set('SC ASS DONE ST MC BN RT HP TI'.split(' '));

/** Joins the FL of a filtered demo, so that filtering it again takes no more evidence away. */
const FILTERED_FLAG = 'assize_public_evidence';

/** Places in an MS that is split at `#`, header included. */
const EVIDENCE_FIELD = 12;
const TSUSERVER_MESSAGE_FIELDS = 30;

/**
 * KFO-Server's `}}}[W1,2] {{{` on a whisper, and `}}}[3] {{{` on a line from another area. Its joke
 * commands shuffle the words and colour each letter, so the mark can be anywhere and have signs in it.
 */
const KFO_ASIDE = /\}\}\}\[(?:W[\d, ]*|\d[\d, ]*)\]/;
const COLOUR_SIGNS = /[`~|º№√]/g;

/**
 * tsuserver3 relays a line to its area's absent managers with the area's abbreviation in front, as `[CR1]text`.
 * A private call on tsuserverCC comes the same way, marked with `C` and a caller's number.
 */
const TSUSERVER_ASIDE = /^\[(?:C\d+\]|[^\p{Ll}\s\]]+\](?!\s+\S))/u;

function decoded(raw: string): ServerPacket | undefined {
  const [result] = decodeServerFrame(raw, ALL_FEATURES);
  return result?.ok ? result.packet : undefined;
}

function flagsOf(packets: readonly string[]): string[] | undefined {
  return packets.find((raw) => headerOf(raw) === 'FL')?.split('#');
}

/**
 * tsuserver3 and its forks take the `<owner=…>` tag off what they send to a side, so a secret looks like any
 * item. A demo does not name its server, but they differ from akashi and Assize in having no custom blips.
 */
function mayBeTsuserver(packets: readonly string[]): boolean {
  const first = (header: string): string => packets.find((raw) => headerOf(raw) === header) ?? '';
  const list = decoded(first('LE'));
  if (list?.type === 'LE' && isInventorySwitch(list.items[0])) return true;
  const flags = flagsOf(packets);
  if (flags) return !flags.includes('custom_blips');
  // AO2-Client records no FL. Blips make a message two fields longer, and KFO-Server's extras more than that.
  const lengths = packets.filter((raw) => headerOf(raw) === 'MS').map((raw) => raw.split('#').length - 2);
  return (
    !lengths.includes(TSUSERVER_MESSAGE_FIELDS + 2) &&
    lengths.some((length) => length >= TSUSERVER_MESSAGE_FIELDS)
  );
}

/** All of a demo but the passwords in a server's answers, which another client's recording may hold. */
export function withPrivatePart({ packets, times }: Recording): Recording {
  const safe = (raw: string): string => {
    const packet = headerOf(raw) === 'CT' ? decoded(raw) : undefined;
    const blanked = packet && blankedAnswer(packet);
    return blanked ? encodeServerPacket(blanked.packet) : raw;
  };
  return { packets: packets.map(safe), times };
}

/** What the whole room saw in character, each packet at the time that it had. */
export function publicPart(demo: Recording): Recording {
  const filtered = flagsOf(demo.packets)?.includes(FILTERED_FLAG) === true;
  const tsuserver = mayBeTsuserver(demo.packets);
  const evidence = new PublicEvidence(filtered || !tsuserver);
  let lastList = encodeServerPacket({ type: 'LE', items: [] });

  /** A change to a secret alone gives no packet, since even its moment would tell something. */
  function changedList(): string[] {
    const before = lastList;
    lastList = encodeServerPacket({ type: 'LE', items: evidence.items });
    return lastList === before ? [] : [lastList];
  }

  function shared(raw: string): string[] {
    const header = headerOf(raw);
    if (SAME_FOR_ALL.has(header)) return [raw];
    if (header === 'FL') return [filtered ? raw : `${raw.slice(0, -1)}${FILTERED_FLAG}#%`];
    const packet = ['LE', 'MS', 'FA'].includes(header) ? decoded(raw) : undefined;
    if (packet && markedArea(packet) !== undefined) return [raw];
    if (packet?.type === 'LE') {
      evidence.receive(packet.items);
      return changedList();
    }
    if (packet?.type !== 'MS' || isAside(packet.message)) return [];
    const { text, evidence: presented } = packet.message;
    if (KFO_ASIDE.test(text.replace(COLOUR_SIGNS, '')) || (tsuserver && TSUSERVER_ASIDE.test(text)))
      return [];
    if (presented === 0) return [raw];
    // Edited in place, since encoding it afresh would lose a server's own fields.
    const renumbered = raw.split('#').with(EVIDENCE_FIELD, String(evidence.present(presented)));
    return [...changedList(), renumbered.join('#')];
  }

  const packets: string[] = [];
  const times: number[] = [];
  for (const [index, raw] of demo.packets.entries()) {
    for (const packet of shared(raw)) {
      packets.push(packet);
      times.push(demo.times[index] ?? 0);
    }
  }
  return { packets, times };
}
