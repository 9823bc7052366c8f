import type { Conversation } from '../../../client/messages/conversation.js';
import { fullNameOf, peopleOf } from '../../../client/visit/people.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button } from '../../../ui/widgets/button.js';
import { list } from '../../../ui/widgets/collection.js';
import { badgeItem, nameItem, toolItem } from '../../../ui/widgets/items.js';
import { contextMenu, type MenuItem } from '../../../ui/widgets/menu.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { emptyState } from '../../../ui/widgets/text.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { titleItem } from '../../shared/lists/row-items.js';
import { envelopeIcon, showMessages } from './actions.js';
import { shortName, Thread, titleOf, type ThreadContext } from './thread.js';

type Context = ThreadContext & ServerParts<'conversations' | 'isActive' | 'reveal' | 'commands'>;

/** From this width, the conversations are listed beside the open one. */
const SIDE_BY_SIDE = 460;
const LIST_WIDTH = 150;

/** Private messages, a conversation for each player. It has no tab until there is a use for one. */
export class MessagesPanel implements Panel {
  readonly id = 'messages';
  readonly icon = envelopeIcon;
  readonly least = { width: 220, height: 180 };
  readonly #threads = new WeakMap<Conversation, Thread>();
  #used = false;
  /** The conversation that the last pass showed. */
  #inView: Conversation | undefined;

  constructor(private readonly context: Context) {
    context.conversations.events.on('received', (conversation) => this.#announce(conversation));
  }

  get title(): string {
    return t('Messages');
  }

  get available(): boolean {
    return (this.#used ||= this.context.conversations.all.length > 0);
  }

  get marked(): boolean {
    return this.context.conversations.all.some(({ unread }) => unread > 0);
  }

  offer(ui: Ui): void {
    const { services, visit, reveal } = this.context;
    this.#inView = undefined;
    if (this.available || !visit.court.session.dialect.tools.privateMessage) return;
    if (!services.commands.invoked(ui, showMessages)) return;
    this.#used = true;
    reveal(this.id);
  }

  /** Its key goes to what is unread. */
  focus(): void {
    const { conversations } = this.context;
    const { all, current } = conversations;
    conversations.current = all.find(({ unread }) => unread > 0) ?? current;
    conversations.wantsKeyboard = true;
  }

  draw(ui: Ui, area: Rect): void {
    const { conversations } = this.context;
    const { all, current } = conversations;
    const beside = area.w >= SIDE_BY_SIDE && all.length > 0;
    const cut = new Cut(area, space.s);
    if (beside || !current) this.#drawList(ui, beside ? cut.left(LIST_WIDTH) : area);
    if (beside) ui.painter.fill(cut.left(1), ui.theme.color.border);
    if (current !== conversations.current) ui.unsettled = true;
    else if (current) this.#drawThread(ui, cut.rest, current, beside);
    else if (beside) emptyState(ui, cut.rest, envelopeIcon, t('Pick a conversation'));
  }

  #open(conversation: Conversation | undefined): void {
    this.context.conversations.current = conversation;
    this.context.conversations.wantsKeyboard = true;
  }

  #announce(conversation: Conversation): void {
    const { services, isActive, reveal } = this.context;
    if (!isActive() || conversation.unread > 1 || conversation === this.#inView) return;
    const run = (): void => {
      this.#open(conversation);
      reveal(this.id);
    };
    const text = t('A private message from {name}', { name: shortName(conversation) });
    services.toasts.show(text, { action: { label: t('Read'), run } });
  }

  #drawList(ui: Ui, area: Rect): void {
    const { conversations } = this.context;
    const { all, current } = conversations;
    const cut = new Cut(area, space.s);
    const top = cut.top(size.tool);
    const starting = button(ui, top, t('Write to…'), { icon: icons.plus });
    contextMenu(ui, t('Players'), starting && this.#people(), top);
    if (all.length === 0) {
      emptyState(ui, cut.rest, envelopeIcon, t('No private messages yet'));
      return;
    }
    const { clicked, menu } = list(ui, cut.rest, t('Conversations'), {
      count: all.length,
      selected: current ? all.indexOf(current) : -1,
      rowHeight: size.tool,
      labelOf: (index) => (all[index] ? titleOf(all[index]) : ''),
      tooltipOf: (index) => all[index] && titleOf(all[index]),
      draw: ({ index, area: row }) => all[index] && drawRow(ui, inset(row, space.s, 0), all[index]),
    });
    if (clicked !== undefined) this.#open(all[clicked]);
    const asked = all[menu ?? -1];
    contextMenu(ui, t('Conversation menu'), asked && [this.#closing(asked)]);
  }

  #closing(conversation: Conversation): { label: string; icon: string; run(): void } {
    const run = (): void => this.context.conversations.close(conversation);
    return { label: t('Close the conversation'), icon: icons.close, run };
  }

  #people(): MenuItem[] {
    const { visit, conversations } = this.context;
    const others = peopleOf(visit.court.session).filter(({ own }) => !own);
    if (others.length === 0)
      return [{ label: t('Nobody else is here'), disabled: true, run: () => undefined }];
    return others.map((person) => ({ label: fullNameOf(person), run: () => conversations.open(person) }));
  }

  #drawThread(ui: Ui, area: Rect, conversation: Conversation, beside: boolean): void {
    const { conversations } = this.context;
    const { color, font } = ui.theme;
    const thread = this.#threads.get(conversation) ?? new Thread(this.context, conversation);
    this.#threads.set(conversation, thread);
    this.#inView = conversation;
    // The list and the tab were drawn before this, with their marks.
    if (conversation.unread > 0) ui.unsettled = true;
    conversation.unread = 0;
    const elsewhere = conversations.all.reduce((sum, { unread }) => sum + unread, 0);
    const back = { label: t('All conversations'), icon: icons.back, run: () => this.#open(undefined) };
    const cut = new Cut(area, space.xs);
    const head = [
      !beside && toolItem(ui, back),
      !beside && elsewhere > 0 && badgeItem(ui, String(elsewhere), color.accent),
      nameItem(ui, titleOf(conversation), { font: font.strong }, { grow: 1 }),
      toolItem(ui, this.#closing(conversation)),
    ];
    const takesKeyboard = conversations.wantsKeyboard;
    conversations.wantsKeyboard = false;
    layRow(ui, cut.top(size.tool), head, { gap: space.xs });
    ui.scope(thread.key, () => thread.draw(ui, cut.rest, takesKeyboard));
  }
}

function drawRow(ui: Ui, area: Rect, conversation: Conversation): void {
  const { color, font } = ui.theme;
  const { unread, ended } = conversation;
  const style = { font: unread > 0 ? font.strong : font.body, color: ended ? color.faint : color.text };
  layRow(ui, area, [
    titleItem(ui, shortName(conversation), style),
    unread > 0 && badgeItem(ui, String(unread), color.accent),
  ]);
}
