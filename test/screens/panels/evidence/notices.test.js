import t from 'tap';
import { changeNotice } from '#assize/screens/panels/evidence/notices';
import { inCourt } from '../../../support/courtroom.js';

const change = (kind, name) => ({ kind, item: { name, description: '', image: '' } });

t.test('items that arrive together share one line of the notice', async (t) => {
  const changes = [change('added', 'Tin'), change('removed', 'Badge'), change('added', 'Watch')];
  t.equal(changeNotice(changes), 'Evidence added: Tin, Watch\nEvidence removed: Badge');
  const many = [...'ABCDEF'].map((name) => change('added', name));
  t.equal(changeNotice(many), 'Evidence added: A, B, C, D\nOther changes: 2');
});

t.test('an item that comes out is not said to have a new description', async (t) => {
  const item = { name: 'Key', description: 'Brass.', image: '' };
  const before = { ...item, description: '<owner=def>\nBrass.' };
  t.equal(changeNotice([{ kind: 'changed', before, item }]), 'Who can see Key has changed');
});

t.test('a run of changes leaves one notice, so the stage keeps its size', async (t) => {
  const { app, context } = await inCourt(t);
  for (const name of ['Knife', 'Rope']) {
    const item = { name, description: '', image: '' };
    context.visit.court.events.emit('evidence', { changes: [{ kind: 'added', item }] });
  }
  t.same(
    app.all(/^Evidence added/).map(({ label }) => label),
    ['Evidence added: Rope'],
  );
});
