import { inventoryOf } from '../../../client/evidence/inventory.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import type { ListedEvidence } from '../../../court/session/evidence.js';
import { fade } from '../../../gfx/color.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { lengthOf } from '../../../ui/share.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import type { RowButton } from '../../../ui/widgets/button.js';
import { buttonItem, fixed, flexible, spacer, toolItem } from '../../../ui/widgets/items.js';
import { layColumn, layRow } from '../../../ui/widgets/rows.js';
import { scrollArea } from '../../../ui/widgets/scroll.js';
import { paragraph } from '../../../ui/widgets/text.js';
import { textField } from '../../../ui/widgets/text-field.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { evidenceTile, pickImage } from '../../shared/pictures/evidence-pictures.js';
import type { EvidenceEditor } from './editor.js';

type Context = ServerParts<'visit' | 'art' | 'dialogs' | 'profile' | 'redraw' | 'toasts'>;

/** From this width, the name and the image share a row. */
const ONE_ROW = 440;
const LEAST_DESCRIPTION = 48;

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

/** Edits an item inside the panel, so the trial stays in view. `putAside` goes back to the record meanwhile. */
export function editorForm(
  ui: Ui,
  area: Rect,
  context: Context,
  editor: EvidenceEditor,
  putAside: () => void,
): void {
  const cut = new Cut(area, space.s);
  const footer = cut.bottom(size.tool);
  const { conflict } = editor;
  const disabled = editor.status === 'saving' || editor.name.text.trim() === '';
  const save = (asNew = false): void => void editor.save(asNew).then(context.services.redraw);
  const cancel = (): void => leaveEditor(context, editor);
  const hasKeys = ui.focus.id?.startsWith(ui.idOf('')) === true;
  // Somebody else's work is overwritten only by the button that says so.
  if (hasKeys && ui.key('ctrl+enter') && !disabled && !conflict) save();
  scrollArea(ui, cut.rest, editor.isNew ? t('New evidence') : t('Edit evidence'), (page) =>
    drawFields(ui, { ...page, h: cut.rest.h }, context, editor),
  );
  const saveLabel = conflict === 'removed' ? t('Save as new') : conflict ? t('Overwrite') : t('Save');
  const buttons: RowButton[] = [
    { label: t('Cancel'), run: cancel },
    ...waysOut(context, editor, () => save(true)),
    { label: saveLabel, kind: 'primary', disabled, run: () => save() },
  ];
  const back = toolItem(ui, { label: t('Back to the record'), icon: icons.back, run: putAside });
  layRow(ui, footer, [back, spacer, ...buttons.map((it) => buttonItem(ui, it))], { gap: space.xs });
  if (hasKeys && ui.key('escape')) cancel();
  editor.keep(context.visit.drafts);
}

/** Returns the height that they take, which is more than the area's if that is too little. */
function drawFields(ui: Ui, area: Rect, context: Context, editor: EvidenceEditor): number {
  const name = (place: Rect): void => {
    const { submitted } = textField(ui, place, t('Name'), editor.name, { autoFocus: true });
    if (submitted) ui.focusOn(t('Description'));
  };
  const naming = [
    fixed(size.tool, (place) => evidenceTile(ui, place, context.art, editor.item.image)),
    flexible(100, name, { grow: 3 }),
  ];
  const picturing = [
    flexible(80, (place) => textField(ui, place, t('Image'), editor.image)),
    toolItem(ui, {
      label: t('Browse'),
      icon: icons.image,
      run: () => pickImage(context, editor.image.text, (name) => editor.image.set(name)),
    }),
  ];
  const rows = area.w >= ONE_ROW ? [[...naming, ...picturing]] : [naming, picturing];
  const { conflict } = editor;
  const theirs = typeof conflict === 'object' ? conflict : undefined;
  const warning = warningOf(editor);
  const items = [
    ...(warning ? [fixed(theirs ? 72 : 52, (place) => drawWarning(ui, place, warning, theirs))] : []),
    ...rows.map((row) => fixed(size.tool, (place) => layRow(ui, place, row, { gap: space.xs }))),
    flexible(LEAST_DESCRIPTION, (place) =>
      textField(ui, place, t('Description'), editor.description, { multiline: true }),
    ),
  ];
  const height = Math.max(area.h, lengthOf(items, space.xs));
  layColumn({ ...area, h: height }, items, space.xs);
  return height;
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
