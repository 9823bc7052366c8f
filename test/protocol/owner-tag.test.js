import t from 'tap';
import { ownedBy, shownToAll, taggedSides, withoutOwner } from '#assize/protocol/owner-tag';
import { quietHost, TestClient } from '../support/host.js';
import { evidenceNames } from '../support/investigation.js';

const item = (description, name = 'Key') => ({ name, description, image: '' });

const READINGS = [
  ['A key.', undefined],
  ['<owner=all>', undefined],
  ['< Owner = ALL >', undefined],
  ['<owner=def,all>', undefined],
  ['<owner=Def, pro>', ['def', 'pro']],
  ['<owner=def, all>', ['def']],
  ['<owner=none>', []],
  ['<owner=>', []],
  ['<owner=all>\n<owner=def>', ['def']],
  ['<owner=def>\n<owner=all>', ['def']],
  ['<owner=def,pro> and <owner=pro,jud>', ['pro']],
  ['<owner=def><owner=pro>', []],
];

t.test('a side sees an item only if every tag lets it', async (t) => {
  for (const [description, sides] of READINGS) {
    t.strictSame(taggedSides(item(description)), sides, description);
    for (const open of [shownToAll, withoutOwner]) t.equal(taggedSides(open(item(description))), undefined);
    t.strictSame(taggedSides(ownedBy(item(description), ['wit'])), ['wit']);
  }
});

t.test('the host keeps a secret whose first tag is for all', async (t) => {
  const { address } = await quietHost(t);
  const [author, other] = [
    await TestClient.join(address, 'Vesper'),
    await TestClient.join(address, 'Corvin'),
  ];
  await author.command('/cm');
  await author.command('/evidence_mod hidden');
  author.send({ type: 'PE', item: item('<owner=all>\n<owner=def>') });
  author.send({ type: 'PE', item: item('', 'Map') });
  await other.next('LE', ({ items }) => items.length > 0 && items.at(-1).name === 'Map');
  t.strictSame(evidenceNames(other), ['Map']);
});
