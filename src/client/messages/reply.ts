import { t } from '../../common/i18n.js';
import { argument, commandLines } from '../visit/commands/command-line.js';
import { numberOf } from '../visit/commands/roll-call.js';
import { whileLinked } from '../visit/link/answers.js';
import { fateOf } from '../visit/link/delivery.js';
import type { Visit } from '../visit/visit.js';
import type { Conversation, PrivateLine } from './conversation.js';

/** Sends a private message. Resolves to false if it failed, and then the text is still kept as a draft. */
export async function reply(visit: Visit, conversation: Conversation, typed: string): Promise<boolean> {
  const { privateMessage } = visit.court.session.dialect;
  const text = argument('text', privateMessage?.unescaped ? widened(typed) : typed);
  if (text === undefined) return false;
  const kept = conversation.typed.sending(typed);
  const line = conversation.add(text, 'sending');
  const failure = await deliver(visit, conversation, line);
  if (line.fate === 'sending')
    conversation.settle(line, failure === undefined ? 'unconfirmed' : 'failed', failure);
  kept(line.fate !== 'failed');
  visit.court.events.emit('changed');
  return line.fate !== 'failed';
}

/** The full-width signs read the same, and mean nothing in a packet. */
function widened(text: string): string {
  return text.replaceAll('#', '＃').replaceAll('%', '％');
}

/** Resolves once a receipt would have come, to why the line failed if none did. */
async function deliver(
  visit: Visit,
  conversation: Conversation,
  line: PrivateLine,
): Promise<string | undefined> {
  const { tools, privateMessage } = visit.court.session.dialect;
  const id = conversation.listed ? conversation.who.id : await checkedId(visit, conversation);
  const gone = (): string => (conversation.answerable ? '' : t('That player has left.'));
  if (gone()) return gone();
  if (id === null)
    return t('The server does not list them in this area, so their id may be somebody else’s now.');
  const [command] =
    (tools.privateMessage && commandLines(tools.privateMessage, { id: String(id), text: line.text })) || [];
  if (command === undefined) return '';
  line.command = command;
  const { delivered, told } = await fateOf((settle) => visit.ooc.command([command], settle));
  if (!delivered) return gone();
  if (!privateMessage?.receipt) return undefined;
  // What came first may have been news for everybody, with the receipt behind it.
  if (line.fate === 'sending')
    await whileLinked(visit, (finish) => visit.link.afterAnswers(() => finish(true)));
  return told;
}

/** With no player list to say who leaves, the server is asked each time who has the character. */
async function checkedId(visit: Visit, conversation: Conversation): Promise<number | null> {
  if (!conversation.answerable) return null;
  const { area } = visit.court.session;
  const person = { ...conversation.who, id: null, charId: -1, showname: '', area, own: false };
  const id = await numberOf(visit, person, 'id');
  if (id === undefined) return null;
  if (id === (conversation.who.id ?? id)) conversation.who = { ...conversation.who, id };
  else conversation.ended = true;
  return id;
}
