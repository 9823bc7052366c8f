import { tryAddress } from '../../../client/profile/phone-book.js';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button } from '../../../ui/widgets/button.js';
import { textField } from '../../../ui/widgets/text-field.js';
import { caption, paragraph } from '../../../ui/widgets/text.js';
import type { ServerDesk } from './server-desk.js';

const CAPTION = 24;
/** Without a problem to report. */
export const DIRECT_CONNECT_HEIGHT = CAPTION + 2 * (size.control + space.s);

/** A field for an address as people paste it. */
export class DirectConnect {
  readonly #address = new TextEdit();
  #problem = '';
  #wantsFocus = false;

  constructor(private readonly desk: ServerDesk) {}

  focus(): void {
    this.#wantsFocus = true;
    this.#address.selectAll();
  }

  /** Returns the height that it takes. */
  draw(ui: Ui, area: Rect): number {
    const cut = new Cut(area, space.s);
    caption(ui, cut.top(CAPTION - 6, 6), t('Direct connect'));
    if (this.#wantsFocus) ui.focusOn(t('Server address'));
    this.#wantsFocus = false;
    const options = { placeholder: 'host:port', icon: icons.link, invalid: this.#problem !== '' };
    const field = textField(ui, cut.top(size.control), t('Server address'), this.#address, options);
    if (field.changed) this.#problem = '';
    const row = new Cut(cut.top(size.control), space.s);
    const save = row.right(size.control);
    if (button(ui, row.rest, t('Connect')) || field.submitted) this.#connect();
    if (button(ui, save, t('Save this address'), { icon: icons.star, iconOnly: true }))
      this.desk.edit(undefined, this.#address.text.trim());

    const style = { font: ui.theme.font.small, color: ui.theme.color.danger };
    return cut.rest.y - area.y + (this.#problem ? paragraph(ui, cut.rest, this.#problem, style) : 0);
  }

  #connect(): void {
    const address = tryAddress(this.#address.text);
    if (typeof address === 'string') this.#problem = address;
    else {
      const name = this.desk.phoneBook.contacts.find(({ key }) => key === address.url)?.name ?? '';
      this.desk.join({ address, name, reach: 'any' });
    }
  }
}
