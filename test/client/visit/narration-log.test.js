import t from 'tap';
import { newCase, newItem, newLine } from '#assize/case/case';
import { foundLine } from '#assize/case/search-lines';
import { stagePackets } from '#assize/case/showing';
import { icRecord } from '#assize/client/visit/log/log-format';
import { encodeServerPacket } from '#assize/protocol/server-encode';
import { scriptedVisit } from '../../support/visit.js';

t.test('nobody is logged as presenting a find, or what narration shows', async (t) => {
  const { visit, server, clock } = await scriptedVisit();
  t.teardown(() => visit.close());
  const key = newItem({ name: 'Key' });
  const value = newCase({ evidence: [key] });
  for (const line of [foundLine('desk', key), newLine({ says: 'It glints.', shows: 'Key' })]) {
    const packets = stagePackets(value, line, { inis: new Map(), background: '' });
    for (const packet of packets.slice(-2)) server.send(encodeServerPacket(packet));
  }
  clock.advance(100);
  const [find, shown, ...rest] = visit.court.logs.ic;
  t.match(find, { action: 'says', showname: 'Investigation', text: 'Found: Key.' });
  t.match(icRecord(shown), '] The court records: Evidence: Key');
  t.match(rest, { length: 1, 0: { text: 'It glints.' } });
});
