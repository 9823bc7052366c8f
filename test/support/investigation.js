import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { mock } from 'node:test';
import { TICK_MS } from '#assize/room/model';
import { parseFloorMessage } from '#assize/room/messages';
import { SHED_CASE } from './case.js';
import { scratch } from './files.js';

/** Makes every room tick fifty times as fast, for the rest of the test file. */
export function hurryTicks() {
  const real = setInterval;
  mock.method(globalThis, 'setInterval', (run, ms) => real(run, ms === TICK_MS ? ms / 50 : ms));
}

/** The options of a host that stages a case, and keeps its state. */
export async function staging(t, toml = SHED_CASE) {
  const folder = await scratch(t);
  const trial = join(folder, 'case.toml');
  await writeFile(trial, toml);
  const areas = [{ name: 'Court', trial }, { name: 'Foyer' }];
  return { stateFolder: join(folder, 'state'), settings: { areas, moderator_password: 'x' } };
}

export const told = async (client, pattern) =>
  (await client.next('CT', ({ text }) => pattern.test(text))).text;

export const type = (client, text) => client.send({ type: 'CT', name: `Player ${client.id}`, text });

/** Types a line in OOC, and waits for the answer that matches. */
export async function typed(client, text, pattern) {
  await client.drain();
  type(client, text);
  return told(client, pattern);
}

export const ask = (client, request) => client.send({ type: 'FLOOR', payload: JSON.stringify(request) });

/** The next floor message of a type that passes `test`, as a client reads it. */
export async function shown(client, type, test = () => true) {
  const wanted = (message) => message.type === type && test(message);
  const { payload } = await client.next('FLOOR', (packet) => wanted(parseFloorMessage(packet.payload)));
  return parseFloorMessage(payload);
}

export const evidenceNames = (client) =>
  client.received.findLast(({ type }) => type === 'LE').items.map(({ name }) => name);

export const allSent = (client) => client.received.map(({ raw }) => raw).join('\n');
