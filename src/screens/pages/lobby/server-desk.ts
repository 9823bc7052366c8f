import { PhoneBook, type Contact } from '../../../client/profile/phone-book.js';
import { t } from '../../../common/i18n.js';
import type { Reach } from '../../../net/address-rule.js';
import type { ServerAddress } from '../../../net/server-address.js';
import type { Services } from '../../shared/window/services.js';
import { joinServer } from '../courtroom/join-server.js';
import { contactForm } from './contact-form.js';
import { Directory } from './directory.js';
import { type ServerRow, withTwins } from './server-rows.js';

/** The servers that the lobby knows of, and what a player can do with one. */
export class ServerDesk {
  readonly directory: Directory;
  readonly phoneBook: PhoneBook;

  #joining = false;

  constructor(
    readonly services: Services,
    master: string | undefined,
  ) {
    this.directory = new Directory(services, master);
    this.phoneBook = new PhoneBook(services.profile.store('phone-book'));
  }

  join({ address, name, reach }: { address: ServerAddress | string; name: string; reach: Reach }): void {
    const { toasts } = this.services;
    if (typeof address === 'string') toasts.show(address, { tone: 'warning' });
    // The first tab takes a moment to load, and a second click meanwhile must not open another.
    if (typeof address === 'string' || this.#joining) return;
    this.#joining = true;
    joinServer(this.services, { address, name, reach })
      .catch(toasts.showError)
      .finally(() => (this.#joining = false));
  }

  toggleStar({ contact, key, name, description, reach }: ServerRow): void {
    const { phoneBook } = this;
    if (!contact) {
      phoneBook.save({ key, name, description, reach });
      return;
    }
    const removed = withTwins(contact, this.directory.servers, phoneBook.contacts);
    for (const it of removed) phoneBook.remove(it.key);
    this.services.toasts.show(t('{name} is no longer in your phone book.', { name }), {
      action: { label: t('Undo'), run: () => removed.forEach((it) => phoneBook.save(it)) },
    });
  }

  /** Without a contact, it adds one. */
  edit(contact?: Contact, address = contact?.key ?? ''): void {
    this.services.dialogs.form(contactForm(this.phoneBook, this.services.drafts, address, contact));
  }
}
