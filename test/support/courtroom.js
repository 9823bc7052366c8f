import { parseAddress } from '#assize/net/server-address';
import { joinServer } from '#assize/screens/pages/courtroom/join-server';
import { startApp } from './app.js';
import { quietHost } from './host.js';

/**
 * A client in the courtroom of an embedded host with no trial running. `character: null` stops at character
 * select, `address` joins another server instead, and the other options go to `startApp`.
 */
export async function inCourt(t, { character = 'Vesper', address, hostOptions, ...options } = {}) {
  const host = address ? undefined : await quietHost(t, hostOptions);
  const app = await startApp(t, options);
  const target = { address: parseAddress(address ?? host.address), name: 'Test Court', reach: 'any' };
  const tab = await joinServer(app.services, { ...target, character: character ?? undefined });
  const { context } = tab;
  const { seat, court } = context.visit;
  await app.until(() => (character === null ? seat.choosing : court.session.charId !== null));
  return { app, host, tab, context, features: tab.courtroom.features };
}
