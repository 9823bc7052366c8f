import { networkInterfaces } from 'node:os';
import type { Cancel } from '../common/clock.js';

const LOOK_EVERY_MS = 3000;
/** A look that comes this late means that the machine slept. The monotonic clock may not count that. */
const SLEPT_MS = 15_000;

function ownAddresses(): string {
  try {
    const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
    return all
      .map(({ address }) => address)
      .sort()
      .join();
  } catch {
    // Some sandboxes forbid the question.
    return '';
  }
}

/** Calls back when the machine wakes or its addresses change, either of which can kill a socket in silence. */
export function onNetworkChange(changed: () => void, addresses = ownAddresses): Cancel {
  let last = { at: Date.now(), addresses: addresses() };
  const timer = setInterval(() => {
    const before = last;
    last = { at: Date.now(), addresses: addresses() };
    if (last.at - before.at > SLEPT_MS || last.addresses !== before.addresses) changed();
  }, LOOK_EVERY_MS).unref();
  return () => clearInterval(timer);
}
