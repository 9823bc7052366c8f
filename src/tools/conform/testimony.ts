import { type Answers, blanksOf } from '../../client/visit/commands/command-line.js';
import type { Tool } from '../../protocol/dialects/dialect.js';
import { insist, type Check, type Trial } from './trial.js';

const [FIRST, SECOND, THIRD] = ['I left at nine.', 'It was raining.', 'I saw nobody.'] as const;
const [AMENDED, INSERTED, LATER] = ['It was snowing.', 'I had a lamp.', 'I went home.'] as const;

/** Uses a tool that should put a statement on the stage. */
async function step(trial: Trial, tool: Tool, statement: string, answers?: Answers): Promise<void> {
  trial.guest.forget();
  await trial.use(tool, answers);
  await trial.seeLine(statement);
}

async function state(trial: Trial, text: string): Promise<void> {
  if (trial.dialect.tools.addStatement) await trial.use('addStatement', { text });
  else await trial.say({ text });
}

function listing(trial: Trial): Promise<string> {
  return trial.host.ask(() => trial.use('listStatements'));
}

const goToSecond = (trial: Trial, text: string): Promise<void> =>
  step(trial, 'goToStatement', text, { number: '2' });

/** Each goes on from where the one before left the recorder. */
export const TESTIMONY: readonly Check[] = [
  {
    name: 'Recording a testimony',
    tools: ['record', 'addStatement', 'stopRecording', 'listStatements'],
    async run(trial) {
      trial.host.visit.speech.edit({ side: 'wit' });
      await trial.say();
      await trial.use('record', { text: 'That night' });
      if (!blanksOf(trial.dialect.tools.record ?? '').includes('text'))
        await trial.say({ text: 'That night' });
      for (const text of [FIRST, SECOND, THIRD]) await state(trial, text);
      await trial.use('stopRecording');
      insist((await listing(trial)).includes(THIRD), 'the statements were not listed');
    },
  },
  {
    name: 'Stepping through it',
    tools: ['nextStatement', 'examine', 'previousStatement', 'goToStatement'],
    async run(trial) {
      if (trial.dialect.tools.examine) await trial.use('examine');
      await step(trial, 'goToStatement', FIRST, { number: '1' });
      await step(trial, 'nextStatement', SECOND);
      await step(trial, 'previousStatement', FIRST);
    },
  },
  {
    name: 'Amending a statement',
    tools: ['amend', 'amendWithNext'],
    async run(trial) {
      await goToSecond(trial, SECOND);
      if (trial.dialect.tools.amend) {
        await trial.use('amend', { number: '2', text: AMENDED });
      } else {
        await trial.use('amendWithNext');
        await trial.say({ text: AMENDED });
      }
      await goToSecond(trial, AMENDED);
    },
  },
  {
    name: 'Inserting a statement',
    tools: ['insertNext'],
    async run(trial) {
      await goToSecond(trial, AMENDED);
      await trial.use('insertNext');
      await trial.say({ text: INSERTED });
      await step(trial, 'goToStatement', INSERTED, { number: '3' });
    },
  },
  {
    name: 'Removing a statement',
    tools: ['removeStatement'],
    async run(trial) {
      await goToSecond(trial, AMENDED);
      await trial.use('removeStatement', { number: '2' });
      const left = await listing(trial);
      insist(left.includes(FIRST) && !left.includes(AMENDED), 'the wrong statements are left');
    },
  },
  {
    name: 'Recording more',
    tools: ['recordMore'],
    async run(trial) {
      await trial.use('recordMore');
      await state(trial, LATER);
      await trial.use('stopRecording');
      insist((await listing(trial)).includes(LATER), 'the statement was not added');
    },
  },
  {
    name: 'Clearing the testimony',
    tools: ['clearTestimony'],
    async run(trial) {
      await trial.use('clearTestimony');
      insist(!(await listing(trial)).includes(FIRST), 'it is still there');
    },
  },
];
