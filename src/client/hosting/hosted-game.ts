import { createHash, randomBytes, randomInt } from 'node:crypto';
import { basename, join } from 'node:path';
import { messageOf } from '../../common/errors.js';
import { t } from '../../common/i18n.js';
import { parseAddress, type ServerAddress } from '../../net/server-address.js';
import { openCase } from '../cases/open-case.js';
import type { Profile } from '../profile/profile.js';
import type { Choices } from './choices.js';
import { layersOf, unpacked } from './content.js';
import { type Launch, type Report, ServerProcess } from './server-process.js';

/** Its name among the saved passwords. It lasts from game to game, so that friends keep what they have downloaded. */
const SAVED_INVITATION = 'invitation';
/** Without the letters and digits that look alike. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
const LINES_KEPT = 200;

function newInvitation(): string {
  const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return Array.from({ length: 4 }, group).join('-');
}

/** The server of "Host a game", from the window's side. It can be started again once it has stopped. */
export class HostedGame {
  starting = false;
  /** Where this computer reaches it, while it runs. */
  address: ServerAddress | undefined;
  players = 0;
  lines: readonly string[] = [];
  /** Why it did not start, or stopped by itself; or ''. */
  problem = '';
  #process: ServerProcess | undefined;
  #launch: Launch | undefined;
  /** The last server holds its port and its world until this resolves. */
  #gone: Promise<void> = Promise.resolve();
  #stops = 0;

  constructor(
    private readonly script: string,
    private readonly profile: Pick<Profile, 'folders' | 'passwords'>,
    private readonly changed: () => void,
  ) {}

  get invitation(): string | undefined {
    return this.#launch?.invitation;
  }

  get password(): string {
    return this.#launch?.password ?? '';
  }

  async start(choices: Choices): Promise<void> {
    const { listen, port } = choices;
    if (this.starting || this.address || listen === undefined || port === undefined) return;
    Object.assign(this, { starting: true, problem: '', lines: [], players: 0 });
    const stops = this.#stops;
    try {
      await this.#gone;
      const launch = { ...(await this.#prepare(choices)), listen, port };
      // The player may have closed the page meanwhile.
      if (stops === this.#stops) this.#spawn(launch);
    } catch (error) {
      await this.stop(messageOf(error));
    }
  }

  /** Resolves once the process has saved everything and gone. */
  async stop(problem = ''): Promise<void> {
    this.#gone = this.#process?.stop() ?? this.#gone;
    this.#process = undefined;
    this.#stops++;
    Object.assign(this, { starting: false, address: undefined, problem });
    this.changed();
    await this.#gone;
  }

  /** Those who are in stay in. Anyone else needs the new one. */
  renewInvitation(): void {
    if (!this.#launch) return;
    this.#launch = { ...this.#launch, invitation: this.#saveInvitation() };
    this.#process?.send(this.#launch);
  }

  #saveInvitation(): string {
    const invitation = newInvitation();
    this.profile.passwords.set(SAVED_INVITATION, invitation);
    return invitation;
  }

  async #prepare(choices: Choices): Promise<Omit<Launch, 'listen' | 'port'>> {
    const { folder, name, invites } = choices;
    // The case is read again, since it may have been edited since it was chosen.
    const chosen = choices.case && (await openCase(choices.case.path));
    const world = createHash('sha256').update(JSON.stringify([choices.get('folder'), chosen?.path]));
    const stateFolder = join(this.profile.folders.data, 'hosted', world.digest('hex').slice(0, 12));
    const hosted =
      chosen &&
      (await unpacked(chosen, join(this.profile.folders.cache, 'hosted-case', basename(stateFolder))));
    const saved = invites
      ? await this.profile.passwords.get(SAVED_INVITATION).catch(() => undefined)
      : undefined;
    return {
      folder,
      layers: layersOf(folder, hosted),
      stateFolder,
      name,
      password: randomBytes(18).toString('hex'),
      invitation: invites ? (saved ?? this.#saveInvitation()) : undefined,
      trial: hosted && { file: hosted.path, summary: hosted.value.summary },
    };
  }

  #spawn(launch: Launch): void {
    const spawned = new ServerProcess(this.script, launch, (report) => {
      if (this.#process === spawned) this.#hear(report, launch);
    });
    [this.#process, this.#launch] = [spawned, launch];
    void spawned.ended.then(async (cause) => {
      if (this.#process === spawned)
        await this.stop(t('The server stopped unexpectedly ({cause}).', { cause }));
    });
  }

  #hear(report: Report, { port }: Launch): void {
    switch (report.type) {
      case 'ready':
        [this.starting, this.address] = [false, parseAddress(report.address)];
        break;
      case 'failed':
        void this.stop(
          report.code === 'EADDRINUSE'
            ? t('Another program is using port {port}. Choose another.', { port })
            : report.cause,
        );
        break;
      case 'players':
        this.players = report.count;
        break;
      case 'log':
        this.lines = [...this.lines, report.line.replace(/\p{Cc}+/gu, ' ')].slice(-LINES_KEPT);
    }
    this.changed();
  }
}
