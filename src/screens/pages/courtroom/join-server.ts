import type { Library } from '../../../assets/library.js';
import type { Reach } from '../../../net/address-rule.js';
import type { ServerAddress } from '../../../net/server-address.js';
import type { Services } from '../../shared/window/services.js';
import type { ServerTab } from './server-tab.js';

export interface JoinTarget {
  readonly address: ServerAddress;
  /** As the list or the phone book gives it, or ''. */
  readonly name: string;
  /** `public` for an address from a public list, and `any` for one that the player gave. */
  readonly reach: Reach;
  /** What its drafts are kept under, for a server whose address changes. */
  readonly identity?: string;
  /** Skips character select. */
  readonly character?: string;
  /** Its art, in place of the server's. The tab closes it. */
  readonly library?: Library;
  /** Runs once the tab has closed. */
  readonly afterwards?: () => Promise<void>;
}

/** Opens a tab on a server. The courtroom's code loads only now, which keeps it out of the launch. */
export async function joinServer(services: Services, target: JoinTarget): Promise<ServerTab> {
  services.assets.decoders.warm();
  const { ServerTab } = await import('./server-tab.js');
  const tab = await ServerTab.create(services, target);
  services.tabs.open(tab);
  tab.context.visit.link.connect();
  return tab;
}
