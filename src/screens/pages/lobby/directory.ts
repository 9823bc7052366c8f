import { schema } from '../../../client/settings/schema.js';
import { t } from '../../../common/i18n.js';
import { fetchServerList, type ListedServer } from '../../../net/server-list.js';
import type { Services } from '../../shared/window/services.js';

/** Coming back to the lobby after this long asks for the head counts again. */
const STALE_MS = 60_000;

function causeOf(error: unknown): string {
  const { code, name, message } = error as NodeJS.ErrnoException;
  if (name === 'TimeoutError') return t('It did not answer in time.');
  if (code === 'ECONNREFUSED') return t('It refused the connection.');
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return t('Its name was not found. Are you online?');
  return message;
}

/** The public server list. A failed refresh keeps the servers of the last good one. */
export class Directory {
  servers: readonly ListedServer[] = [];
  loading = true;
  problem = '';
  #asked: { readonly url: string; readonly at: number } | undefined;

  constructor(
    private readonly services: Pick<Services, 'network' | 'settings' | 'redraw'>,
    private readonly master: string | undefined,
  ) {}

  /** Call while the list is on screen. It is fetched at first, when its address changes, and if stale on return. */
  follow(returned: boolean): void {
    const asked = this.#asked;
    if (asked?.url !== this.#url || (returned && performance.now() - asked.at > STALE_MS)) this.refresh();
  }

  refresh(): void {
    if (this.#asked?.url !== this.#url) this.servers = [];
    const asked = (this.#asked = { url: this.#url, at: performance.now() });
    const settle = (servers: readonly ListedServer[], problem: string): void => {
      if (this.#asked !== asked) return;
      [this.servers, this.problem, this.loading] = [servers, problem, false];
      this.services.redraw();
    };
    this.loading = true;
    // The frame that asked is shown before the HTTP client starts to load.
    setImmediate(() => {
      fetchServerList(this.services.network, asked.url).then(
        (servers) => settle(servers, ''),
        (error: unknown) => settle(this.servers, causeOf(error)),
      );
    });
  }

  get #url(): string {
    const { serverList } = schema.network;
    return this.master ?? (this.services.settings.get(serverList).trim() || serverList.fallback);
  }
}
