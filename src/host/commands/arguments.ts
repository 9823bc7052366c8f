import type { Area } from '../game/area.js';
import type { Court } from '../game/court.js';
import type { Player } from '../game/player.js';
import { refuse } from '../problems.js';

const UNIT_MS: Readonly<Record<string, number>> = {
  s: 1000,
  m: 60_000,
  h: 3_600_000,
  d: 86_400_000,
  w: 604_800_000,
};

/** Reads `90s`, `1h30m` or `5:00` as milliseconds. A bare number has no sure unit, and is not one. */
export function parseDuration(text: string): number | undefined {
  if (/^\d{1,4}(:\d\d){1,2}$/.test(text))
    return text.split(':').reduce((sum, part) => sum * 60 + Number(part), 0) * 1000;
  if (!/^(\d{1,6}[smhdw])+$/i.test(text)) return undefined;
  const parts = [...text.toLowerCase().matchAll(/(\d+)(\D)/g)];
  return parts.reduce((sum, [, count, unit = '']) => sum + Number(count) * (UNIT_MS[unit] ?? 0), 0);
}

/** What follows a command's name, read from the left. A read that fails refuses with the command's usage. */
export class Arguments {
  constructor(
    private text: string,
    private readonly usage: string,
    private readonly court: Court,
  ) {}

  get empty(): boolean {
    return this.text === '';
  }

  misused(): never {
    return refuse(`Usage: ${this.usage}`);
  }

  word(): string {
    const [, word = '', rest = ''] = /^(\S+)\s*(.*)$/s.exec(this.text) ?? this.misused();
    this.text = rest;
    return word;
  }

  /** All that is left, which may be nothing. */
  remainder(): string {
    return this.text;
  }

  /** All that comes before this word, which is then passed over; without the word, all that is left. */
  before(word: string): string {
    const [, first = this.text, rest = ''] =
      new RegExp(`^(.*?)\\s*\\b${word}\\s+(.+)$`, 'is').exec(this.text) ?? [];
    this.text = rest;
    return first;
  }

  sentence(): string {
    return this.text || this.misused();
  }

  number(): number {
    const word = this.word();
    return /^\d{1,9}$/.test(word) ? Number(word) : this.misused();
  }

  choice<T extends string>(options: readonly T[]): T {
    const word = this.word().toLowerCase();
    return options.find((option) => option.toLowerCase() === word) ?? this.misused();
  }

  area(): Area {
    const name = this.sentence();
    return this.court.findArea(name) ?? refuse(`There is no area "${name}".`);
  }

  player(): Player {
    const id = this.number();
    return this.court.players.get(id) ?? refuse(`No player has the id ${id}. /getareas lists them.`);
  }

  playerHere(asker: Player): Player {
    const player = this.player();
    return player.area === asker.area ? player : refuse(`${player.label} is not in this area.`);
  }
}
