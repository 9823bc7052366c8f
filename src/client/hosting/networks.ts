import { networkInterfaces } from 'node:os';

export interface LocalNetwork {
  /** As the system calls the adapter. */
  readonly name: string;
  readonly address: string;
}

/** What containers and virtual machines add, which no friend is on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|VirtualBox|VMware)/i;

/** This computer's IPv4 address on each network, the likeliest first. */
export function localNetworks(): LocalNetwork[] {
  const all = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses.flatMap(({ family, internal, address }) =>
      family === 'IPv4' && !internal ? { name, address } : [],
    ),
  );
  const rank = ({ name, address }: LocalNetwork): number =>
    VIRTUAL.test(name) || address.startsWith('169.254.') ? 2 : Number(!address.startsWith('192.168.'));
  return all.sort((a, b) => rank(a) - rank(b));
}
