import { CourtShelf } from '../../client/evidence/shelves.js';
import type { ListedEvidence } from '../../court/session/evidence.js';
import type { Evidence } from '../../protocol/shared-packets.js';
import type { Player } from './player.js';
import { insist, type Check, type Trial } from './trial.js';

function itemOf({ session }: Player, name: string): ListedEvidence | undefined {
  return session.evidence.find((item) => item.name === name);
}

function newItem(trial: Trial, description = 'Chipped.\n5% & more'): Evidence {
  return { name: trial.fresh('Teacup #'), description, image: 'teacup.png' };
}

/** The host's own view of an item that it has just added. */
async function add({ host }: Trial, item: Evidence): Promise<ListedEvidence> {
  await new CourtShelf(host.visit).add(item);
  const listed = itemOf(host, item.name);
  insist(listed, 'the item was not taken');
  return listed;
}

async function remove(trial: Trial, name: string): Promise<void> {
  const item = itemOf(trial.host, name);
  if (item) trial.host.visit.actions.deleteEvidence(item);
  await trial.host.until(() => !itemOf(trial.host, name), 'the item was not deleted');
  await trial.see(() => !itemOf(trial.guest, name), 'the item go');
}

export const EVIDENCE: readonly Check[] = [
  {
    name: 'Adding, presenting, editing and deleting evidence',
    async run(trial) {
      const { host, guest } = trial;
      const item = newItem(trial);
      const { index } = await add(trial, item);
      const { evidence } = await trial.say({ evidence: index });
      await trial.see(() => itemOf(guest, item.name)?.index === evidence - 1, 'the item presented');
      await new CourtShelf(host.visit).edit(itemOf(host, item.name) as ListedEvidence, {
        ...item,
        description: 'Cold.',
      });
      await trial.see(() => itemOf(guest, item.name)?.description.includes('Cold.'), 'the edit');
      await remove(trial, item.name);
    },
  },
  {
    name: 'Reordering evidence',
    tools: ['swapEvidence'],
    async run(trial) {
      const [one, other] = [newItem(trial), newItem(trial)];
      await add(trial, one);
      const second = await add(trial, other);
      new CourtShelf(trial.host.visit).swap(itemOf(trial.host, one.name) as ListedEvidence, second);
      await trial.see(
        () => trial.guest.session.evidence.at(-1)?.name === one.name && itemOf(trial.guest, other.name),
        'the new order',
      );
      await trial.host.until(
        () => trial.host.session.evidence.at(-1)?.name === one.name,
        'the new order did not come',
      );
      for (const { name } of [one, other]) await remove(trial, name);
    },
  },
  {
    name: 'Who may edit evidence',
    tools: ['evidenceMode'],
    async run(trial) {
      for (const mode of ['moderators', 'cms', 'everybody'] as const) {
        const choice = trial.dialect.choices[mode];
        if (choice === undefined || (mode === 'moderators' && trial.login === undefined)) continue;
        await trial.use('evidenceMode', { choice });
        const item = newItem(trial);
        const taken = await new CourtShelf(trial.guest.visit).add(item);
        insist(
          taken === (mode === 'everybody'),
          `under ${choice}, a player could${taken ? '' : ' not'} add an item`,
        );
        if (taken) await trial.host.until(() => itemOf(trial.host, item.name), 'the item was not shared');
        if (taken) await remove(trial, item.name);
      }
    },
  },
  {
    name: 'Hiding evidence',
    offered: ({ dialect }) => dialect.hidesEvidence,
    async run(trial) {
      const { host, guest, dialect } = trial;
      await trial.use('evidenceMode', { choice: dialect.choices.hidden });
      const shelf = new CourtShelf(host.visit);
      const [secret, open] = [newItem(trial), newItem(trial)];
      for (const [item, owner] of [
        [secret, 'sea'],
        [open, 'all'],
      ] as const) {
        // Some servers hide whatever is added, and read the tag only from an edit.
        await shelf.edit(await add(trial, item), { ...item, description: `<owner=${owner}>\nChanged.` });
      }
      await trial.see(() => itemOf(guest, open.name), 'the item that is for all');
      const leaked = itemOf(guest, secret.name);
      for (const { name } of [secret, open]) await remove(trial, name);
      await trial.use('evidenceMode', { choice: dialect.choices.everybody });
      insist(!leaked, 'the second player saw the hidden item');
    },
  },
  {
    name: 'Dropping carried evidence',
    tools: ['dropEvidence'],
    async run(trial) {
      const { host } = trial;
      const show = async (source: string): Promise<void> => {
        host.visit.actions.switchEvidenceSource();
        await host.until(() => host.session.evidenceSource === source, `the ${source} list did not come`);
      };
      const item = newItem(trial);
      await show('inventory');
      new CourtShelf(host.visit).drop(await add(trial, item));
      await trial.see(() => itemOf(trial.guest, item.name), 'the dropped item');
      await show('area');
      await remove(trial, item.name);
    },
  },
];
