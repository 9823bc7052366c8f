import { TOOL_MENU } from '../../../client/visit/commands/tool-menu.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { drawLine } from '../../../gfx/text/draw.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list } from '../../../ui/widgets/collection.js';
import { dialog, dialogButtons } from '../../../ui/widgets/dialog.js';
import { buttonItem, nameItem, noteItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { scrollArea } from '../../../ui/widgets/scroll.js';
import { tabs } from '../../../ui/widgets/tabs.js';
import { label, paragraph } from '../../../ui/widgets/text.js';
import type { ServerParts } from '../courtroom/parts.js';
import { CommandForm } from './command-form.js';
import type { Login } from './login.js';
import { maySanction, openSanction } from './sanction-dialog.js';
import { Target } from './target.js';

type Context = ServerParts<'visit' | 'dialogs' | 'redraw'>;

interface Page {
  readonly label: string;
  readonly forms: readonly CommandForm[];
  selected: number;
}

const MOST_REPLIES = 8;

export function openTools(context: Context, login: Login): void {
  const tools = new Tools(context, login);
  context.services.dialogs.open((ui) => {
    const closed = dialog(ui, t('CM and moderator tools'), { width: 640, height: 440 }, (area) =>
      tools.draw(ui, area),
    );
    if (closed) tools.close();
    return closed;
  });
}

/** The commands that this server has, by topic, with what it answers, since the dialog covers OOC chat. */
class Tools {
  readonly #targets: Record<'id' | 'ipid', Target>;
  readonly #pages: readonly Page[];
  readonly #stopListening: () => void;
  #page = 0;
  #replies: readonly string[] = [];

  constructor(
    private readonly context: Context,
    private readonly login: Login,
  ) {
    const { session, events } = context.visit.court;
    this.#targets = { id: new Target(context, 'id'), ipid: new Target(context, 'ipid') };
    this.#pages = TOOL_MENU.map((group) => ({
      label: group.label,
      selected: 0,
      forms: group.tools.flatMap((command) => {
        const syntax = session.dialect.tools[command.tool];
        return syntax === undefined ? [] : [new CommandForm(context, command, syntax, this.#targets)];
      }),
    })).filter(({ forms }) => forms.length > 0);
    this.#stopListening = events.on('oocEntry', ({ text, fromServer }) => {
      if (fromServer)
        this.#replies = [...this.#replies, text.replaceAll('\r', '').trim()].slice(-MOST_REPLIES);
    });
  }

  draw(ui: Ui, area: Rect): void {
    const cut = new Cut(area, space.m);
    const footer = cut.bottom(size.control);
    const choices = this.#pages.map((page, value) => ({ value, label: t(page.label) }));
    this.#page = tabs(ui, cut.top(size.control), choices, this.#page);
    const page = this.#pages[this.#page];
    if (page) ui.scope(page.label, () => this.#drawPage(ui, cut, page));
    this.#drawFooter(ui, footer);
  }

  close(): void {
    this.#stopListening();
    for (const form of this.#pages.flatMap(({ forms }) => forms)) form.close();
    for (const target of Object.values(this.#targets)) target.close();
  }

  #drawPage(ui: Ui, cut: Cut, page: Page): void {
    const { color, font } = ui.theme;
    const { forms } = page;
    const labelOf = (index: number): string => t(forms[index]?.command.label ?? '');
    if (ui.appeared('commands') && !ui.focus.byKeyboard) ui.focusOn(t('Commands'));
    const events = list(ui, cut.left(220, space.l), t('Commands'), {
      count: forms.length,
      rowHeight: 30,
      selected: page.selected,
      labelOf,
      draw: ({ area, index }) =>
        drawLine(ui.painter, labelOf(index), inset(area, space.s, 0), font.body, color.text),
    });
    page.selected = events.clicked ?? events.moved ?? page.selected;
    const form = forms[page.selected];
    if (!form) return;
    if (events.opened !== undefined && !form.hasBlanks) this.#send(form);
    ui.scope(form.command.label, () => this.#drawForm(ui, cut.rest, form));
  }

  #drawForm(ui: Ui, area: Rect, form: CommandForm): void {
    const { color, font } = ui.theme;
    const rows = new Cut(area, space.s);
    label(ui, rows.top(30), t(form.command.label), { font: font.strong });
    const submitted = form.draw(ui, rows);
    const { lines } = form;
    const send = (): void => this.#send(form);
    layRow(ui, rows.top(size.control, space.m), [
      nameItem(ui, lines?.join('  ') ?? '', { font: font.small, color: color.muted }, { grow: 1 }),
      buttonItem(ui, { label: t('Send'), kind: 'primary', icon: icons.send, disabled: !lines, run: send }),
    ]);
    if (lines && submitted) send();
    this.#drawReplies(ui, rows.rest);
  }

  #send(form: CommandForm): void {
    if (form.send()) this.#replies = [];
  }

  #drawReplies(ui: Ui, area: Rect): void {
    const { color, font, radius } = ui.theme;
    ui.painter.fill(area, color.field, radius);
    const text = this.#replies.join('\n');
    const style = { font: font.small, color: text ? color.text : color.faint };
    scrollArea(ui, inset(area, space.m, space.s), t('Replies'), (page) =>
      paragraph(ui, page, text || t('The server’s replies show here.'), style),
    );
  }

  #drawFooter(ui: Ui, area: Rect): void {
    const { context } = this;
    const { session } = context.visit.court;
    const { auth, areas, area: here } = session;
    const names = areas[here]?.manager ?? '';
    const standing = names ? t('CM: {names}', { names }) : t('This area has no CM.');
    const sanctions = [
      { label: t('Kick…'), run: () => openSanction(context, 'kick') },
      { label: t('Ban…'), run: () => openSanction(context, 'ban') },
    ];
    const login = { label: t('Log in as a moderator'), icon: icons.lock, run: () => this.login.ask() };
    dialogButtons(
      ui,
      new Cut(area),
      maySanction(session) ? sanctions : auth === 'logged-in' ? [] : [login],
      noteItem(ui, standing),
    );
  }
}
