import { fateOf } from '../../client/visit/link/delivery.js';
import { choosePartner } from '../../client/visit/speaking/pairing.js';
import type { Draft } from '../../court/compose/draft.js';
import { readPrivateMessage } from '../../protocol/dialects/dialect.js';
import { insist, type Check, type Pass, type Trial } from './trial.js';

const SIGNS = '#1: 5% of $8 & café 証拠 🎉';

/** A line that some families drop must either arrive, or never be sent. */
async function arrivesOrIsRefused(trial: Trial, line: Partial<Draft>): Promise<Pass> {
  try {
    await trial.say(line);
    return 'yes';
  } catch (error) {
    if (trial.host.notices.at(-1)?.kind !== 'not-sent') throw error;
    return 'refused';
  }
}

export const SPEAKING: readonly Check[] = [
  {
    name: 'A line with `# % $ &`, accents and emoji',
    async run(trial) {
      await trial.say({ text: SIGNS });
    },
  },
  {
    name: 'Six lines back to back',
    async run(trial) {
      await Promise.all(Array.from({ length: 6 }, () => trial.say()));
    },
  },
  {
    name: 'The longest line, showname and last colour',
    async run(trial) {
      const { icLimit, shownameLimit, lastColor } = trial.dialect;
      const showname = 'N'.repeat(shownameLimit);
      const line = await trial.say({
        text: trial.fresh('Long').padEnd(icLimit, ' ab').slice(0, -1) + '.',
        showname,
        color: lastColor,
      });
      insist(
        line.showname.includes(showname) && line.color === lastColor,
        'the showname or colour was changed',
      );
    },
  },
  {
    name: 'A longer line, in parts',
    async run(trial) {
      const words = Array.from({ length: trial.dialect.icLimit / 4 }, (_, index) => `w${index}é`);
      const { speech } = trial.host.visit;
      speech.edit({ text: words.join(' ') });
      speech.send();
      speech.send();
      await trial.host.until(() => speech.draft.text === '', 'some of it stayed in the input');
      await trial.seeLine(words.at(-1) ?? '');
      const parts = trial.guest.heard('MS').map(({ message }) => message);
      insist(parts.map(({ text }) => text.trim()).join(' ') === words.join(' '), 'words were lost');
      insist(
        parts.slice(1).every(({ additive }) => additive),
        'a later part was not additive',
      );
    },
  },
  {
    name: 'A blank post',
    async run(trial) {
      await trial.say({ text: '' });
    },
  },
  {
    name: 'The same line twice',
    async run(trial) {
      const { text } = await trial.say();
      trial.guest.forget();
      return arrivesOrIsRefused(trial, { text });
    },
  },
  {
    name: 'A narrator’s line',
    offered: ({ dialect }) => dialect.allowsNarrator,
    run: async (trial) => insist((await trial.say({ narrator: true })).emote === '', 'it had a sprite'),
  },
  {
    name: 'Shout, flip, shake, sound, effect and offset',
    async run(trial) {
      const effect = { name: 'hearts', sound: '', sticky: false };
      const shout = { kind: 'objection', file: '' } as const;
      const offset = { x: 20, y: -10 };
      const line = await trial.say({
        shout,
        flip: true,
        screenshake: true,
        sfx: 'sfx-gavel',
        effect,
        offset,
      });
      const got = [line.shout?.kind, line.flip, line.screenshake, line.sfx, line.effect?.name, line.offset];
      insist(
        JSON.stringify(got) === JSON.stringify([shout.kind, true, true, 'sfx-gavel', effect.name, offset]),
        `it came as ${JSON.stringify(got)}`,
      );
    },
  },
  {
    name: 'A named shout',
    run: (trial) => arrivesOrIsRefused(trial, { shout: { kind: 'custom', file: 'eureka.png' } }),
  },
  {
    name: 'Changing side',
    alsoUses: ['takeSide'],
    async run(trial) {
      for (const side of ['pro', 'def'])
        insist((await trial.say({ side })).side === side, `it was not on ${side}`);
      if (!trial.dialect.tools.takeSide) return;
      await trial.use('takeSide', { side: 'hld' });
      await trial.host.until(
        () => trial.host.visit.speech.side === 'hld',
        'the side control did not follow /pos',
      );
    },
  },
  {
    name: 'Pairing',
    async run(trial) {
      const { host, guest } = trial;
      for (const [{ visit }, other] of [
        [host, guest],
        [guest, host],
      ] as const) {
        visit.speech.edit({ side: 'def' });
        choosePartner(visit, other.session.charId);
      }
      await guest.visit.speech.deliver({ text: trial.fresh('Beside you') });
      const { partner } = await trial.say();
      for (const { visit } of [host, guest]) choosePartner(visit, null);
      insist(partner?.charId === guest.session.charId, 'the line had no partner');
    },
  },
  {
    name: 'Speaking as another character',
    async run(trial) {
      const { speech } = trial.host.visit;
      speech.wear('Somebody Else');
      const line = await trial.say().catch(() => undefined);
      speech.wear('');
      if (!line && /iniswap/i.test(trial.host.told)) return 'setting';
      insist(line?.character === 'Somebody Else', 'the line did not wear the other folder');
      return 'yes';
    },
  },
  {
    name: 'Eight OOC lines typed at once',
    async run(trial) {
      const { host, guest } = trial;
      const lines = Array.from({ length: 8 }, () => trial.fresh(SIGNS));
      const fates = lines.map((line) => fateOf((settle) => host.visit.ooc.say(line, settle)));
      insist(
        (await Promise.all(fates)).every(({ delivered }) => delivered),
        'not all came back',
      );
      await trial.see(
        () => lines.every((line) => guest.heard('CT').some(({ text }) => text === line)),
        'them all',
      );
    },
  },
  {
    name: 'A private message',
    tools: ['privateMessage'],
    async run(trial) {
      const text = trial.fresh('Between us (quietly): yes');
      await trial.use('privateMessage', { ...(await trial.aboutGuest()), text });
      const read = (): unknown =>
        trial.guest.heard('CT').some((line) => readPrivateMessage(line, trial.dialect)?.text === text);
      await trial.see(read, 'it as a private message');
    },
  },
];
