import { t } from '../../../common/i18n.js';
import type { Ui } from '../../../ui/ui.js';
import { oocActions } from '../../panels/ooc/actions.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { moderationActions } from '../../shared/moderation/actions.js';
import { Login } from '../../shared/moderation/login.js';
import { openModCall } from '../../shared/moderation/message-dialogs.js';
import { maySanction, openSanction } from '../../shared/moderation/sanction-dialog.js';
import { openTools } from '../../shared/moderation/tools-dialog.js';

type Context = ServerParts<'visit' | 'commands' | 'dialogs' | 'profile' | 'redraw' | 'toasts'>;

/** Offers the dialogs for calling a moderator, and for being one or a CM. */
export class Moderation {
  readonly #login: Login;

  constructor(private readonly context: Context) {
    this.#login = new Login(context);
    const { toasts } = context.services;
    context.visit.court.events.on('auth', ({ state }) => {
      if (state === 'logged-in') toasts.show(t('You are logged in as a moderator.'), { tone: 'success' });
      if (state === 'failed') toasts.show(t('The server refused the login.'), { tone: 'warning' });
    });
  }

  offer(ui: Ui): void {
    const { context } = this;
    const { commands } = context.services;
    if (commands.invoked(ui, moderationActions.call)) openModCall(context);
    if (commands.invoked(ui, moderationActions.tools)) openTools(context, this.#login);
    if (commands.invoked(ui, oocActions.savedLogin)) this.#login.editSaved();
    const { session } = context.visit.court;
    if (session.auth !== 'logged-in' && commands.invoked(ui, moderationActions.login)) this.#login.ask();
    if (!maySanction(session)) return;
    if (commands.invoked(ui, moderationActions.kick)) openSanction(context, 'kick');
    if (commands.invoked(ui, moderationActions.ban)) openSanction(context, 'ban');
  }
}
