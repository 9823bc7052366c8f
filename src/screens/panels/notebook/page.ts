import type { Jotting } from '../../../client/notebook/notebook.js';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { paragraphLayout } from '../../../gfx/text/draw.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { nameItem, toolItem } from '../../../ui/widgets/items.js';
import { linkedText } from '../../../ui/widgets/linked-text.js';
import type { MenuItem } from '../../../ui/widgets/menu.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { scrollArea } from '../../../ui/widgets/scroll.js';
import { textField } from '../../../ui/widgets/text-field.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { openLink } from '../../shared/window/links.js';
import { pictureItem, whenItem } from './rows.js';

type Context = ServerParts<'art' | 'notebook' | 'desktop' | 'dialogs' | 'toasts'>;

/** One note, or one pin with room to write under it. It saves as the player types. */
export class NotePage {
  readonly key: string;
  readonly #note: TextEdit;

  constructor(
    private readonly context: Context,
    public jotting: Jotting,
  ) {
    this.key = jotting.key;
    this.#note = new TextEdit(jotting.note);
  }

  /** Returns true when the player leaves it. */
  draw(ui: Ui, area: Rect, items: () => MenuItem[]): boolean {
    const { art, notebook, services } = this.context;
    const { jotting } = this;
    const { font } = ui.theme;
    const leaving = { asked: false };
    const cut = new Cut(area, space.s);
    const head = [
      toolItem(ui, { label: t('Back to the notes'), icon: icons.back, run: () => (leaving.asked = true) }),
      jotting.image !== '' && pictureItem(ui, art, jotting),
      nameItem(ui, jotting.title, { font: font.strong }, { grow: 1 }),
      whenItem(ui, jotting),
    ];
    layRow(ui, cut.top(size.tool), head, { gap: space.xs, menu: { label: t('Note menu'), items } });
    if (jotting.text !== '') {
      const height = Math.min(cut.rest.h * 0.6, paragraphLayout(jotting.text, font.body, area.w).height);
      scrollArea(ui, cut.top(Math.ceil(height)), t('What was pinned'), (page) =>
        linkedText(ui, page, jotting.text, { follow: (url) => openLink(services, url) }),
      );
    }
    const options = { multiline: true, autoFocus: true };
    const { changed, submitted, focused } = textField(ui, cut.rest, t('Your note'), this.#note, options);
    if (changed) this.jotting = notebook.write(jotting, this.#note.text);
    return leaving.asked || submitted || (focused && ui.key('escape'));
  }
}
