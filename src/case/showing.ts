/** A case as the packets that a spectator would get: no brief, note, tip or unpresented secret is in them. */
import { type CharIni, parseCharIni } from '../content/char-ini.js';
import { STANDARD_FEATURES } from '../protocol/features.js';
import { withoutOwner } from '../protocol/owner-tag.js';
import type { ServerPacket } from '../protocol/server-packets.js';
import { BANNERS } from '../protocol/shared-packets.js';
import { trackPacket } from '../protocol/track-packet.js';
import { type Case, isSpoken, type Item, lastCue, type Line } from './case.js';
import { linesBefore } from './cues.js';
import { broughtOutBy, recordAfter } from './evidence.js';
import { counselName, lineMessage } from './message.js';
import { charactersIn, itemNamed } from './names.js';

/** What a case needs to know of its art. */
export interface Staging {
  /** By folder. */
  readonly inis: ReadonlyMap<string, CharIni>;
  /** For a case that names none. */
  readonly background: string;
}

export class Showing {
  /** They set the court as it stands before the first of the lines. */
  readonly opening: readonly ServerPacket[];
  readonly #folders: readonly string[];
  readonly #record: Item[];

  /** `lines` are those that will be played, and `before` those that are taken to have been. */
  constructor(
    private readonly value: Case,
    private readonly staging: Staging,
    lines: readonly Line[],
    before: readonly Line[] = [],
  ) {
    this.#folders = charactersIn(value, lines);
    this.#record = recordAfter(value, before);
    const background =
      lastCue([...before, ...lines.slice(0, 1)], 'background') || value.background || staging.background;
    const music = lastCue(before, 'music');
    this.opening = [
      { type: 'SC', characters: this.#folders.map((name) => ({ name, description: '' })) },
      { type: 'FL', flags: STANDARD_FEATURES },
      { type: 'BN', background, side: '' },
      this.#evidencePacket(),
      ...(music === '' ? [] : [trackPacket(music)]),
    ];
  }

  /** The packets of a line's cues. Give it the lines in order. */
  cues(line: Line): ServerPacket[] {
    const { background, music, banner } = line;
    const added = broughtOutBy(this.value, line).filter((item) => !this.#record.includes(item));
    this.#record.push(...added);
    return [
      ...(background === '' ? [] : [{ type: 'BN', background, side: isSpoken(line) ? null : '' } as const]),
      ...(music === '' ? [] : [trackPacket(music)]),
      ...(banner === '' ? [] : [{ type: 'RT', ...BANNERS[banner] } as const]),
      ...(added.length === 0 ? [] : [this.#evidencePacket()]),
    ];
  }

  /** Its message, if it has one. That comes after its cues. */
  speech(line: Line): ServerPacket[] {
    if (!isSpoken(line)) return [];
    const message = lineMessage(this.value, line, {
      ini: (folder) => this.staging.inis.get(folder) ?? parseCharIni('', folder),
      charId: (folder) => this.#folders.indexOf(folder),
      evidence: (name) => this.#record.findIndex((item) => item === itemNamed(this.value, name)) + 1,
      counsel: counselName(this.value),
    });
    return [{ type: 'MS', message }];
  }

  #evidencePacket(): ServerPacket {
    return { type: 'LE', items: this.#record.map(withoutOwner) };
  }
}

/** All that a new stage needs in order to show one line. */
export function stagePackets(value: Case, line: Line, staging: Staging): ServerPacket[] {
  const showing = new Showing(value, staging, [line], linesBefore(value, line.id));
  return [...showing.opening, ...showing.cues(line), ...showing.speech(line)];
}
