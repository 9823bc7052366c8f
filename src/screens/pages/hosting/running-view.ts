import type { Choices } from '../../../client/hosting/choices.js';
import { friendsAddress } from '../../../client/hosting/friends-address.js';
import type { HostedGame } from '../../../client/hosting/hosted-game.js';
import { t } from '../../../common/i18n.js';
import { shortened } from '../../../common/long-lines.js';
import { icons } from '../../../ui/icons.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { buttonItem, flexible, nameItem, spacer, toolItem } from '../../../ui/widgets/items.js';
import { textField } from '../../../ui/widgets/text-field.js';
import type { Toasts } from '../../shared/window/toasts.js';
import type { Page } from './page.js';

const LINES_SHOWN = 30;
const LINE_LENGTH = 400;

/** A running game: how friends get in, and what has happened. */
export class RunningView {
  readonly #outside = new TextEdit();

  constructor(
    private readonly toasts: Toasts,
    private readonly choices: Choices,
    private readonly game: HostedGame,
  ) {
    this.#outside.set(choices.get('outside'));
  }

  draw(page: Page, port: number): void {
    if (this.choices.get('audience') === 'internet') this.#drawWayIn(page, port);
    this.#drawAddress(page);
    this.#drawInvitation(page);
    page.section(t('What has happened'));
    if (this.game.lines.length === 0) page.note(t('Nobody has joined yet.'));
    for (const line of this.game.lines.slice(-LINES_SHOWN).reverse()) page.note(shortened(line, LINE_LENGTH));
  }

  #drawWayIn(page: Page, port: number): void {
    const address = this.choices.network?.address ?? t('this computer');
    page.section(t('The way in from the internet'));
    page.note(
      t(
        'Port forwarding: in your router’s settings, forward TCP port {port} to {address}. Then enter the public address that the router shows.',
        { port, address },
      ),
    );
    page.note(
      t(
        'A tunnel: if you cannot change the router, or your provider shares one address among customers, run a TCP tunnel such as playit.gg, ngrok or bore to 127.0.0.1:{port}. Then enter the address that it gives.',
        { port },
      ),
    );
    page.row(
      flexible(120, (place) =>
        textField(page.ui, place, t('Public or tunnel address'), this.#outside, { icon: icons.globe }),
      ),
    );
    this.choices.set('outside', this.#outside.text);
  }

  #drawAddress(page: Page): void {
    const { ui } = page;
    const found = friendsAddress(this.choices, this.game);
    page.section(t('Address for friends'));
    if ('problem' in found) {
      page.note(found.problem, ui.theme.color.accent);
      return;
    }
    page.row(
      nameItem(ui, found.address),
      spacer,
      buttonItem(ui, {
        label: t('Copy the address'),
        icon: icons.copy,
        run: () => this.#copy(page, found.address),
      }),
    );
    page.note(
      t(
        'They paste it into Direct connect. Assize downloads your content as it plays; AO2-Client needs its own copy.',
      ),
    );
    if (this.choices.get('audience') === 'computer')
      page.note(
        t(
          'This address works only on this computer. To let others in, stop hosting and change who can join.',
        ),
        ui.theme.color.accent,
      );
    if (found.address.startsWith('wss:'))
      page.note(
        t('AO2-Client’s Direct connect takes no wss:// address. Use a TCP tunnel for it.'),
        ui.theme.color.accent,
      );
  }

  #drawInvitation(page: Page): void {
    const { ui } = page;
    const { invitation } = this.game;
    if (invitation === undefined) return;
    page.section(t('Invitation'));
    page.row(
      nameItem(ui, invitation),
      spacer,
      toolItem(ui, {
        label: t('Make a new invitation'),
        icon: icons.refresh,
        run: () => this.game.renewInvitation(),
      }),
      buttonItem(ui, {
        label: t('Copy the invitation'),
        icon: icons.copy,
        run: () => this.#copy(page, invitation),
      }),
    );
    page.note(
      t(
        'Assize takes it from the address. Other clients are asked for it: it goes in the Password box of character select.',
      ),
    );
  }

  #copy({ ui }: Page, text: string): void {
    ui.clipboard.write(text);
    this.toasts.show(t('Copied.'), { tone: 'success' });
  }
}
