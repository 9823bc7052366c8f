import * as v from 'valibot';
import { messageOf } from '../../common/errors.js';
import { t } from '../../common/i18n.js';
import { openCase, type OpenedCase } from '../cases/open-case.js';
import { PRACTICE_PACK } from '../files/shipped.js';
import type { StoredMap } from '../profile/stored-map.js';
import { baseIn, layersOf, type Served, survey } from './content.js';
import { type LocalNetwork, localNetworks } from './networks.js';

export const AUDIENCES = ['computer', 'network', 'internet'] as const;
export type Audience = (typeof AUDIENCES)[number];

const text = (fallback: string): v.GenericSchema<unknown, string> => v.fallback(v.string(), fallback);
const remembered = v.object({
  name: text(''),
  /** '' is the practice pack, whose path changes with each release. */
  folder: text(''),
  audience: v.fallback(v.picklist(AUDIENCES), 'computer'),
  port: text('27016'),
  /** The public address of the router or the tunnel. */
  outside: text(''),
});
type Remembered = v.InferOutput<typeof remembered>;

/** What the player has chosen for a game. Most of it is there again next time. */
export class Choices {
  /** It is on for each new game, whatever it was for the last. */
  byInvitation = true;
  case: OpenedCase | undefined;
  served: readonly Served[] = [];
  /** Why the content or the case cannot be used, or ''. */
  problem = '';
  network: LocalNetwork | undefined;

  /** The store must be ready. */
  constructor(
    private readonly store: StoredMap,
    private readonly changed: () => void,
    readonly networks: readonly LocalNetwork[] = localNetworks(),
  ) {
    [this.network] = networks;
  }

  get<Key extends keyof Remembered>(key: Key): Remembered[Key] {
    return v.parse(remembered, { [key]: this.store.get(key) })[key];
  }

  set<Key extends keyof Remembered>(key: Key, value: Remembered[Key]): void {
    if (value !== this.get(key)) this.store.set(key, value);
  }

  get folder(): string {
    return this.get('folder') || PRACTICE_PACK;
  }

  get name(): string {
    return this.get('name').trim() || this.case?.value.title.trim() || t('My game');
  }

  /** Undefined if what was typed is no port. 0 takes any free one. */
  get port(): number | undefined {
    const typed = this.get('port').trim();
    return /^\d{1,5}$/.test(typed) && Number(typed) <= 65535 ? Number(typed) : undefined;
  }

  /** A game for one network listens on that network alone. Undefined if there is none. */
  get listen(): string | undefined {
    return { computer: '127.0.0.1', network: this.network?.address, internet: '0.0.0.0' }[
      this.get('audience')
    ];
  }

  get invites(): boolean {
    return this.byInvitation && this.get('audience') !== 'computer';
  }

  /** '' is the practice pack. */
  chooseFolder(folder: string): Promise<void> {
    return this.#afterwardsSurvey(async () => this.set('folder', folder && (await baseIn(folder))));
  }

  chooseCase(path: string | undefined): Promise<void> {
    return this.#afterwardsSurvey(async () => {
      this.case = path === undefined ? undefined : await openCase(path);
    });
  }

  async #afterwardsSurvey(change: () => Promise<void>): Promise<void> {
    try {
      await change();
      this.served = await Promise.all(layersOf(this.folder, this.case).map(survey));
      this.problem = '';
    } catch (error) {
      this.problem = messageOf(error);
    }
    this.changed();
  }
}
