/** Sending a role's brief to its player, and to nobody else. */
import { t } from '../../../common/i18n.js';
import { splitLine } from '../../../court/compose/parts.js';
import { countedLength, type Dialect, readPrivateReceipt } from '../../../protocol/dialects/dialect.js';
import { commandLines } from '../../visit/commands/command-line.js';
import { answersTo } from '../../visit/link/answers.js';
import { type Person, peopleOf } from '../../visit/people.js';
import type { Visit } from '../../visit/visit.js';

/** Room for the command, the player's id and a part's number. */
const FRAME = '/pm 00000 (000/000) ';

/** A private message is one line, so each paragraph starts a part of its own where two do not fit in one. */
function briefParts(text: string, dialect: Dialect): string[] {
  const fits = (part: string): boolean => countedLength(FRAME + part, dialect) <= dialect.oocLimit;
  const parts: string[] = [];
  for (const paragraph of text.split('\n').map((line) => line.trim())) {
    const last = parts.at(-1);
    if (paragraph === '') continue;
    if (last !== undefined && fits(`${last} ${paragraph}`)) parts[parts.length - 1] = `${last} ${paragraph}`;
    else parts.push(...(splitLine(paragraph, fits, false, Infinity) ?? []).map((part) => part.text));
  }
  return parts;
}

/**
 * Rejects with a message fit to show. A line that gives nothing away goes first, and each part follows only if the
 * server took the one before for a private message.
 */
export async function sendBrief(
  visit: Visit,
  to: Person,
  id: number,
  role: string,
  brief: string,
): Promise<void> {
  const { dialect } = visit.court.session;
  const { privateMessage: syntax } = dialect.tools;
  if (typeof syntax !== 'string')
    throw new Error(t('This server has no private messages, so the brief was not sent.'));
  const parts = briefParts(brief, dialect);
  const lines = [
    t('Your brief as {role} follows.', { role }),
    ...parts.map((part, at) => (parts.length > 1 ? `(${at + 1}/${parts.length}) ${part}` : part)),
  ];
  // A leaver's id goes to the next to arrive.
  const seen = { gone: false, aloud: false };
  const isThere = (): boolean =>
    peopleOf(visit.court.session).some((it) => it.id === to.id && it.character === to.character);
  const stops = [
    visit.court.events.on('link', () => (seen.gone = true)),
    visit.court.events.on('packet', (packet) => {
      if (packet.type === 'PR' || packet.type === 'CharsCheck') seen.gone ||= !isThere();
      if (packet.type === 'CT' && !packet.fromServer) seen.aloud ||= packet.text.startsWith(`/pm ${id} `);
    }),
  ];
  try {
    for (const text of lines) {
      if (seen.gone || !isThere()) throw new Error(t('The brief was stopped, because its player has left.'));
      const [line = ''] = commandLines(syntax, { id: String(id), text }) ?? [];
      const told = await answersTo(visit, () => visit.ooc.deliver(line));
      const confirmed = told?.some(
        (it) => it.text.includes(text) || readPrivateReceipt(it, dialect)?.id === id,
      );
      // Only a server that is known to give no receipts may take one in silence.
      const silent = told?.length === 0 && dialect.privateMessage !== null && !dialect.privateMessage.receipt;
      if (seen.aloud || !(confirmed || silent)) {
        const why = t('The brief was stopped, because the server did not take a private message.');
        throw new Error([why, ...(told ?? []).map((it) => it.text)].join(' '));
      }
    }
  } finally {
    for (const stop of stops) stop();
  }
}
