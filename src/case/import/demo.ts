/** A stretch of a demo as a case. */
import { soundName } from '../../content/char-ini.js';
import { publicPart } from '../../content/demo-sharing.js';
import { clipDemo } from '../../content/demo-writer.js';
import type { Recording } from '../../content/demo.js';
import { REALIZATION } from '../../content/effects.js';
import { ALL_FEATURES } from '../../protocol/features.js';
import { blocksOnPreanim, type IcMessage } from '../../protocol/ic-message.js';
import { decodeServerFrame } from '../../protocol/server-decode.js';
import { BANNERS, type Evidence } from '../../protocol/shared-packets.js';
import {
  type Banner,
  type Case,
  type Item,
  type Line,
  newCase,
  newItem,
  newLine,
  newRole,
  newScene,
  type Role,
} from '../case.js';
import { folded } from '../names.js';

const percent = (value: number): number => Math.max(-100, Math.min(100, Math.round(value)));

/** All that a message says of itself, where that is not what a line means by default. */
function fieldsOf(message: IcMessage): Partial<Line> {
  const { flip, additive, screenshake, slide, color, shout, effect, partner, offset, immediate } = message;
  const hasPreanim = message.preanim !== '' && message.preanim !== '-';
  const opens = blocksOnPreanim(message) || immediate;
  const flashes = effect?.name === REALIZATION;
  return {
    ...{ flip, additive, screenshake, slide, color, x: percent(offset.x), y: percent(offset.y) },
    says: message.text.trim(),
    emote: message.emote,
    narrator: message.emote === '',
    showname: message.showname.trim(),
    shout: shout?.kind ?? '',
    shoutFile: shout?.file ?? '',
    pre: hasPreanim ? opens : null,
    immediate: hasPreanim && immediate,
    sfx: opens ? soundName(message.sfx) : null,
    desk: message.deskMod === 1 ? null : message.deskMod,
    realization: message.realization || flashes,
    ...(effect && !flashes && { effect: effect.name, effectSound: effect.sound }),
    ...(partner && {
      withEmote: partner.emote,
      withX: percent(partner.offset.x),
      withY: percent(partner.offset.y),
      withFlip: partner.flip,
      behind: partner.speakerBehind,
    }),
  };
}

class Transcriber {
  readonly lines: Line[] = [];
  readonly roles = new Map<string, Role>();
  /** By name. An item that is edited later keeps its first description. */
  readonly items = new Map<string, Item>();
  background = '';
  #record: readonly Evidence[] = [];
  #cues: Partial<Line> = {};

  /** A line has one cue of each kind, so a second puts the first on a line of its own. */
  cue<K extends 'background' | 'music' | 'banner' | 'enters'>(key: K, value: Line[K]): void {
    if (key in this.#cues && (key === 'enters' || key === 'banner')) this.flush();
    this.#cues = { ...this.#cues, [key]: value };
  }

  flush(set: Partial<Line> = {}): void {
    const line = { ...this.#cues, ...set };
    if (Object.keys(line).length > 0) this.lines.push(newLine(line));
    this.#cues = {};
  }

  evidence(record: readonly Evidence[]): void {
    this.#record = record;
    const later = this.lines.length > 0;
    for (const { name: typed, description, image } of record) {
      const name = typed.trim();
      if (name === '' || this.items.has(name)) continue;
      this.items.set(name, newItem({ name, description: description.trim(), image, later }));
      if (later) this.cue('enters', name);
    }
  }

  speech(message: IcMessage): void {
    const { character, side, partner, evidence } = message;
    const role = this.#role(character, side);
    this.flush({
      ...fieldsOf(message),
      who: role?.name ?? '',
      side: side === role?.side ? '' : side,
      with: (partner && this.#role(partner.character, side)?.name) ?? '',
      shows: this.#record[evidence - 1]?.name.trim() ?? '',
    });
  }

  #role(name: string, side: string): Role | undefined {
    if (name.trim() !== '' && !this.roles.has(folded(name)))
      this.roles.set(folded(name), newRole({ name, side }));
    return this.roles.get(folded(name));
  }
}

/** Takes only what the whole room saw, since a case is made to be shared. Times are the demo's. */
export function importDemo(demo: Recording, { from = 0, to = Infinity, title = '' } = {}): Case {
  const scribe = new Transcriber();
  for (const raw of clipDemo(publicPart(demo), from, to).packets) {
    for (const decoded of decodeServerFrame(raw, ALL_FEATURES)) {
      if (!decoded.ok) continue;
      const { packet } = decoded;
      if (packet.type === 'MS') scribe.speech(packet.message);
      else if (packet.type === 'LE') scribe.evidence(packet.items);
      else if (packet.type === 'MC' && packet.channel === 0) scribe.cue('music', packet.track);
      else if (packet.type === 'BN' && scribe.lines.length === 0) scribe.background = packet.background;
      else if (packet.type === 'BN') scribe.cue('background', packet.background);
      else if (packet.type === 'RT') {
        const [banner] =
          Object.entries(BANNERS).find(
            ([, { name, variant }]) => name === packet.name && variant === packet.variant,
          ) ?? [];
        if (banner) scribe.cue('banner', banner as Banner);
      }
    }
  }
  scribe.flush();
  const { background, roles, items, lines } = scribe;
  return newCase({
    title,
    background,
    cast: [...roles.values()],
    evidence: [...items.values()],
    scenes: [newScene({ lines })],
  });
}
