import { inventoryOf } from '../../../client/evidence/inventory.js';
import type { Shelf } from '../../../client/evidence/shelves.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import type { ListedEvidence } from '../../../court/session/evidence.js';
import { fade } from '../../../gfx/color.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import type { RowButton } from '../../../ui/widgets/button.js';
import { dialog, dialogButtons } from '../../../ui/widgets/dialog.js';
import { buttonItem, flexible } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { scrollArea } from '../../../ui/widgets/scroll.js';
import { paragraph } from '../../../ui/widgets/text.js';
import { textField } from '../../../ui/widgets/text-field.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { knownNames } from '../../shared/pictures/name-list.js';
import { openPicturePicker } from '../../shared/pictures/picture-picker.js';
import { EvidenceEditor } from './editor.js';
import { evidenceTile } from './tiles.js';

type Context = ServerParts<'visit' | 'art' | 'dialogs' | 'profile' | 'redraw' | 'toasts'>;

const HEAD = 2 * size.control + space.s;
const PICTURE_FILE = /\.(png|apng|gif|webp|jpe?g|avif)$/i;

/** Edits `item`, or writes a new one. */
export function openEditor(context: Context, shelf: Shelf, item?: ListedEvidence): void {
  showEditor(context, new EvidenceEditor(shelf, item));
}

export function showEditor(context: Context, editor: EvidenceEditor): void {
  const title = editor.isNew ? t('New evidence') : t('Edit evidence');
  context.services.dialogs.open((ui) => {
    if (dialog(ui, title, { width: 540, height: 390 }, (area) => drawForm(ui, area, context, editor)))
      leaveEditor(context, editor);
    editor.keep(context.visit.drafts);
    return editor.status === 'closed';
  });
}

/** Closes the editor, after asking if that would lose anything. */
export function leaveEditor({ services }: Context, editor: EvidenceEditor): void {
  const close = (): void => editor.close();
  if (!editor.edited) {
    close();
    return;
  }
  services.dialogs.message(t('Discard your changes?'), t('What you wrote has not been saved.'), [
    { label: t('Keep editing'), run: () => undefined },
    { label: t('Discard'), kind: 'danger', run: close },
  ]);
}

function drawForm(ui: Ui, area: Rect, context: Context, editor: EvidenceEditor): void {
  const cut = new Cut(area, space.s);
  const footer = new Cut(cut.bottom(size.control, space.l));
  const busy = editor.status === 'saving';
  const head = new Cut(cut.top(HEAD), space.s);
  evidenceTile(ui, head.left(HEAD), context.art, editor.item.image);
  const name = textField(ui, head.top(size.control), t('Name'), editor.name, { autoFocus: true });
  layRow(ui, head.rest, [
    flexible(80, (place) => textField(ui, place, t('Image'), editor.image)),
    buttonItem(ui, { label: t('Browse'), icon: icons.image, run: () => pickImage(context, editor) }),
  ]);
  const { conflict } = editor;
  const warning = warningOf(editor);
  const banner = warning && cut.bottom(typeof conflict === 'object' ? 104 : 56);
  const description = textField(ui, cut.rest, t('Description'), editor.description, { multiline: true });
  if (banner) drawWarning(ui, banner, warning, typeof conflict === 'object' ? conflict : undefined);

  const disabled = busy || editor.name.text.trim() === '';
  const save = (asNew = false): void => void editor.save(asNew).then(context.services.redraw);
  const saveLabel = conflict === 'removed' ? t('Save as new') : conflict ? t('Overwrite') : t('Save');
  dialogButtons(ui, footer, [
    { label: t('Cancel'), run: () => leaveEditor(context, editor) },
    ...waysOut(context, editor, () => save(true)),
    { label: saveLabel, kind: 'primary', disabled, run: () => save() },
  ]);
  if (name.submitted) ui.focusOn(t('Description'));
  // Somebody else's work is overwritten only by the button that says so.
  if ((description.submitted || ui.key('ctrl+enter')) && !disabled && !conflict) save();
}

function waysOut({ services }: Context, editor: EvidenceEditor, saveAsNew: () => void): RowButton[] {
  const { conflict } = editor;
  const keep = (): void => {
    inventoryOf(services).add([editor.item]);
    editor.close();
  };
  if (editor.status === 'refused') return [{ label: t('Keep privately'), run: keep }];
  if (typeof conflict !== 'object') return [];
  return [
    { label: t('Use theirs'), run: () => editor.adopt(conflict) },
    { label: t('Keep both'), run: saveAsNew },
  ];
}

function warningOf({ conflict, status }: EvidenceEditor): string {
  if (status === 'refused')
    return t('The server did not take it. Evidence here may be kept by a CM, or the text may be too long.');
  if (conflict === 'removed') return t('Somebody has removed or renamed this item. Your text is still here.');
  return conflict ? t('Somebody has changed this item. It now reads:') : '';
}

function drawWarning(ui: Ui, area: Rect, text: string, theirs: ListedEvidence | undefined): void {
  const { color, font, radius } = ui.theme;
  ui.painter.fill(area, fade(color.accent, 0.12), radius);
  const cut = new Cut(inset(area, space.m, space.s), space.s);
  drawIcon(ui.painter, icons.alert, new Cut(cut.left(18)).top(18), color.accent, { size: 16 });
  scrollArea(ui, cut.rest, t('Warning'), (page) => {
    const lines = new Cut(page, space.xs);
    lines.top(paragraph(ui, lines.rest, text, { font: font.smallStrong }));
    const style = { font: font.small, color: color.muted };
    if (theirs)
      lines.top(paragraph(ui, lines.rest, `${theirs.name} (${theirs.image})\n${theirs.description}`, style));
    return lines.rest.y - page.y - space.xs;
  });
}

export function pickImage(context: Context, editor: EvidenceEditor): void {
  const { art, services, visit } = context;
  const { library, session } = visit.court;
  const listed = library
    .list('evidence')
    .then(({ files }) => files.filter((file) => PICTURE_FILE.test(file)));
  const inUse = session.evidence.map(({ image }) => image);
  openPicturePicker(services, {
    title: t('Choose an image'),
    names: knownNames(context, 'evidence.json', [listed, Promise.resolve(inUse)]),
    current: editor.image.text,
    cell: { width: 84, aspect: 1 },
    preview: (ui, area, name) => evidenceTile(ui, area, art, name),
    choose: (name) => editor.image.set(name),
  });
}
