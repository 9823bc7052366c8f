import type { Conversation, PrivateLine } from '../../../client/messages/conversation.js';
import { reply } from '../../../client/messages/reply.js';
import { schema } from '../../../client/settings/schema.js';
import { msg, t } from '../../../common/i18n.js';
import { shortened } from '../../../common/long-lines.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { fixed, flexible, paragraphItem } from '../../../ui/widgets/items.js';
import { layColumn } from '../../../ui/widgets/rows.js';
import { textField } from '../../../ui/widgets/text-field.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { HISTORY_KEYS } from '../../shared/fields/history-keys.js';
import { inputFont } from '../../shared/fields/input-font.js';
import { nameInk } from '../../shared/log/inks.js';
import type { LogLine, LogPart } from '../../shared/log/log-line.js';
import { LogView } from '../../shared/log/log-view.js';
import { pinItems } from '../../shared/log/pinning.js';
import { envelopeIcon } from './actions.js';

export type ThreadContext = ServerParts<'visit' | 'notebook' | 'desktop' | 'dialogs' | 'settings' | 'toasts'>;

let opened = 0;

export function shortName({ who }: Conversation): string {
  return shortened(who.character || who.oocName) || `[${who.id}]`;
}

export function titleOf({ who: { id, character, oocName } }: Conversation): string {
  const also = character === '' ? oocName : oocName !== '' && oocName !== character && `(${oocName})`;
  return shortened([id !== null && `[${id}]`, character, also].filter(Boolean).join(' '));
}

/** One conversation's lines, and the field that answers them. */
export class Thread {
  /** Tells its widgets from another's, so the keyboard never passes from one player to the next unasked. */
  readonly key = `thread ${(opened += 1)}`;
  readonly #view: LogView<PrivateLine>;
  readonly #message: TextEdit;

  constructor(
    private readonly context: ThreadContext,
    private readonly conversation: Conversation,
  ) {
    this.#message = new TextEdit(conversation.typed.restored);
    this.#view = new LogView(context.services, {
      label: msg('Private messages'),
      empty: msg('No private messages yet'),
      icon: envelopeIcon,
      entries: () => conversation.lines,
      describe: (line) => describe(line, shortName(conversation)),
      inputs: () => [conversation.revision, context.services.settings.get(schema.look.language)],
    });
    this.#view.lineItems = pinItems(context);
  }

  draw(ui: Ui, area: Rect, takesKeyboard: boolean): void {
    const { answerable, ended } = this.conversation;
    const { color, font } = ui.theme;
    const why = ended
      ? t('They may have left, and their id may be somebody else’s now. Nothing more is sent here.')
      : t('The server does not say enough of who this is. To answer, choose them under “Write to…”.');
    if (takesKeyboard) ui.focusOn(t('Private message'));
    const items = [
      flexible(0, (place) => this.#view.draw(ui, place)),
      !answerable && paragraphItem(ui, area.w, why, { font: font.small, color: color.muted }),
      // The field stays while it has the keyboard, or the rest of a private sentence would land in character.
      (answerable || this.#message.text !== '' || ui.hasFocus(t('Private message'))) &&
        fixed(size.control, (place) => this.#drawField(ui, place)),
    ];
    layColumn(area, items, space.xs);
  }

  #drawField(ui: Ui, area: Rect): void {
    const { conversation } = this;
    const message = this.#message;
    const label = t('Private message');
    const direction = ui.hasFocus(label) ? ui.keyAmong(HISTORY_KEYS) : undefined;
    const earlier = direction && conversation.typed.step(direction, message.text);
    if (earlier !== undefined) message.set(earlier);
    const { submitted } = textField(ui, area, label, message, {
      placeholder: t('Only to {name}', { name: shortName(conversation) }),
      invalid: !conversation.answerable,
      font: inputFont(ui, this.context.services.settings),
    });
    if (submitted && conversation.answerable && message.text.trim() !== '') void this.#send(message.text);
    conversation.typed.typed(message.text);
  }

  async #send(text: string): Promise<void> {
    this.#message.set('');
    this.conversation.typed.add(text);
    const taken = await reply(this.context.visit, this.conversation, text);
    if (!taken && this.#message.text === '') this.#message.set(text);
  }
}

function describe({ text: whole, fate, reason }: PrivateLine, name: string): LogLine {
  const text = shortened(whole);
  if (fate === 'received')
    return { parts: [{ text: `${name}: `, ink: nameInk(name), bold: true }, { text }] };
  const own = (...after: LogPart[]): LogPart[] => [
    { text: `${t('You')}: `, ink: 'accent', bold: true },
    { text },
    ...after,
  ];
  switch (fate) {
    case 'sent':
      return { parts: own() };
    case 'sending':
      return { parts: own({ text: `  ${t('Sending…')}`, ink: 'muted' }) };
    case 'unconfirmed':
      return { parts: own({ text: `\n${t('This server does not say whether it arrived.')}`, ink: 'muted' }) };
    case 'failed': {
      const why = `\n${t('Not sent.')} ${shortened(reason)}`.trimEnd();
      return { parts: own({ text: why, ink: 'danger' }), icon: icons.alert, tone: 'danger' };
    }
  }
}
