import { join } from 'node:path';
import { parseAddress } from '../net/server-address.js';
import { joinServer } from '../screens/pages/courtroom/join-server.js';
import type { Services } from '../screens/shared/window/services.js';
import type { Tab } from '../screens/shared/window/tabs.js';

/** The defence, whose part the scripted trial gives the player. */
const PLAYER = 'Vesper';

/** The practice court: a host in this process, joined over a real socket, that lives as long as its tab. */
export class PracticeCourt {
  #tab: Promise<Tab> | undefined;

  constructor(private readonly services: Services) {}

  /** Goes back to its tab if that is open. */
  async open(): Promise<void> {
    this.#tab ??= this.#start().catch((error: unknown) => {
      this.#tab = undefined;
      throw error;
    });
    this.services.tabs.activate(await this.#tab);
  }

  async #start(): Promise<Tab> {
    const { network, profile } = this.services;
    const { startHost } = await import('../host/host.js');
    const host = await startHost({
      port: 0,
      stateFolder: join(profile.folders.data, 'practice'),
      settings: { log_days: 0 },
    });
    network.allowDirect(host.address);
    return joinServer(this.services, {
      address: parseAddress(host.address),
      // It names the log folder too, so only the tab translates it.
      name: 'Practice Court',
      identity: 'practice',
      reach: 'any',
      character: PLAYER,
      afterwards: () => {
        this.#tab = undefined;
        return host.close();
      },
    });
  }
}
