import { t } from '../../../../common/i18n.js';
import type { ListedEvidence } from '../../../../court/session/evidence.js';
import { drawIcon, icons } from '../../../../ui/icons.js';
import type { Cell } from '../../../../ui/widgets/collection.js';
import { contextMenu } from '../../../../ui/widgets/menu.js';
import { textField } from '../../../../ui/widgets/text-field.js';
import { label } from '../../../../ui/widgets/text.js';
import type { EvidenceDesk } from '../../../panels/evidence/desk.js';
import { leaveEditor } from '../../../panels/evidence/editor-form.js';
import { EvidenceEditor } from '../../../panels/evidence/editor.js';
import type { EvidencePanel } from '../../../panels/evidence/evidence-panel.js';
import { itemMenu } from '../../../panels/evidence/menus.js';
import type { Slot } from '../../../shared/ao2-theme/skin.js';
import { evidenceTile, pickImage } from '../../../shared/pictures/evidence-pictures.js';
import type { Canvas } from './canvas.js';
import { pagedButtons } from './pages.js';
import { artButton } from './widgets.js';

const EVIDENCE_BUTTON = { w: 70, h: 70 };
const NAME: Slot = { kind: 'field', key: 'evidence_name', font: 'evidence_name' };

/** The theme's evidence panel, and the overlay in which an item is read and edited. */
export class EvidenceWidgets {
  #open = false;
  /** The item in the overlay. */
  #editor: EvidenceEditor | undefined;
  readonly #desk: EvidenceDesk;

  constructor(private readonly panel: EvidencePanel) {
    this.#desk = panel.desk;
  }

  show(): void {
    this.#open = true;
  }

  draw(canvas: Canvas): void {
    const button = { label: t('Evidence'), art: ['evidence_button'] };
    if (artButton(canvas, 'evidence_button', button)) this.#open = !this.#open;
    if (this.#editor?.status === 'closed') this.#editor = undefined;
    if (this.#open) canvas.within('evidence_background', (panel) => this.#drawPanel(panel));
    this.#editor?.keep(canvas.context.visit.drafts);
  }

  /** Private evidence has its own art, where the theme draws any. */
  #art(name: string): string[] {
    return this.#desk.shown === 'private' ? [`${name}_private`, name] : [name];
  }

  #drawPanel(canvas: Canvas): void {
    const { ui, area } = canvas;
    const editor = this.#editor;
    this.panel.marked = false;
    ui.widget(area, { role: 'surface', label: t('Court record') });
    if (!canvas.picture(area, ...this.#art('evidence_background')))
      ui.painter.fill(area, ui.theme.color.faint);
    const hovered = ui.scope('items', () => this.#drawItems(canvas), !editor);
    this.#drawPresent(canvas);
    if (!editor) this.#drawShelfButtons(canvas);
    if (editor) canvas.within('evidence_overlay', (overlay) => this.#drawOverlay(overlay, editor));
    canvas.control(NAME, (place) => {
      if (editor) textField(ui, place, t('Evidence name'), editor.name);
      else label(ui, place, hovered ?? this.#desk.selected?.name ?? '', { align: 'center' });
    });
    if (editor && ui.key('ctrl+enter')) this.#submit(editor);
    if (!ui.key('escape')) return;
    if (editor) leaveEditor(canvas.context, editor);
    else this.#open = false;
  }

  /** Returns the name of the one under the pointer. The last button adds an item. */
  #drawItems(canvas: Canvas): string | undefined {
    const desk = this.#desk;
    const { ui, skin } = canvas;
    const { items } = desk.shelf;
    const labelOf = (index: number): string => items[index]?.name ?? t('Add evidence');
    let hovered: string | undefined;
    const { clicked, opened, menu } = pagedButtons(canvas, {
      label: t('Evidence items'),
      keys: {
        area: 'evidence_buttons',
        spacing: 'evidence_button_spacing',
        previous: 'evidence_left',
        next: 'evidence_right',
      },
      arrowLabels: { previous: t('Previous evidence'), next: t('More evidence') },
      button: skin.design.size('evidence_button_size') ?? EVIDENCE_BUTTON,
      count: items.length + 1,
      selected: desk.selected ? items.indexOf(desk.selected) : -1,
      revision: desk.shown,
      labelOf,
      draw: (cell) => {
        drawItem(canvas, cell, items[cell.index]);
        if (cell.hovered) hovered = labelOf(cell.index);
      },
    });
    // The overlay may leave buttons uncovered, and a click on one must not lose what has been typed.
    if (this.#editor?.edited) return undefined;
    const item = items[clicked ?? -1];
    if (clicked === items.length) desk.add();
    if (item) {
      desk.selection.select(item);
      if (opened !== undefined || this.#editor) this.#editor = new EvidenceEditor(desk.shelf, item);
    }
    const asked = items[menu ?? -1];
    contextMenu(ui, t('Item menu'), asked && itemMenu(ui, desk, asked));
    return hovered;
  }

  #drawPresent(canvas: Canvas): void {
    const desk = this.#desk;
    const item = desk.selected ?? desk.presented;
    if (desk.shown !== 'court') return;
    const selected = item !== undefined && item === desk.presented;
    const button = { label: t('Present'), art: ['present'], selectedArt: 'present_disabled', selected };
    if (artButton(canvas, 'evidence_present', button) && item) desk.togglePresent(canvas.ui, item);
  }

  #drawShelfButtons(canvas: Canvas): void {
    const desk = this.#desk;
    const inCourt = desk.shown === 'court';
    const tool = (key: string, name: string, art = [key]): boolean =>
      artButton(canvas, key, { label: name, art });
    const other = inCourt ? t('Show your private evidence') : t('Show the court’s evidence');
    if (tool('evidence_switch', other, [inCourt ? 'evidence_global' : 'evidence_private']))
      desk.show(inCourt ? 'private' : 'court');
    const copy = inCourt ? t('Copy to your private evidence') : t('Copy to court');
    if (tool('evidence_transfer', copy, this.#art('evidence_transfer')) && desk.selected)
      desk.copyAcross([desk.selected]);
    if (inCourt) return;
    if (tool('evidence_save', t('Save private evidence'))) desk.save();
    if (tool('evidence_load', t('Load private evidence'))) desk.load();
  }

  #drawOverlay(canvas: Canvas, editor: EvidenceEditor): void {
    const { ui, context, area } = canvas;
    const { conflict, edited } = editor;
    if (!edited && conflict === 'removed') this.#editor = undefined;
    else if (!edited && typeof conflict === 'object') editor.adopt(conflict);

    ui.widget(area, { role: 'surface', label: t('Open evidence') });
    if (!canvas.picture(area, ...this.#art('evidence_overlay'))) ui.painter.fill(area, ui.theme.color.faint);
    const { selected } = this.#desk;
    if (artButton(canvas, 'evidence_delete', { label: t('Delete'), art: ['evidence_delete'] }) && selected) {
      this.#desk.remove(selected);
    }
    canvas.control({ kind: 'field', key: 'evidence_image_name', font: 'evidence_image_name' }, (place) =>
      textField(ui, place, t('Image'), editor.image),
    );
    if (artButton(canvas, 'evidence_image_button', { label: t('Choose an image'), text: t('Choose…') }))
      pickImage(context, editor.image.text, (name) => editor.image.set(name));
    canvas.control({ kind: 'editor', key: 'evidence_description', font: 'evidence_description' }, (place) => {
      const { submitted } = textField(ui, place, t('Description'), editor.description, { multiline: true });
      if (submitted) this.#submit(editor);
    });
    if (artButton(canvas, 'evidence_x', { label: t('Close the item'), art: ['evidence_x'], text: '×' }))
      leaveEditor(context, editor);
    const ok = { label: t('Save'), art: ['evidence_ok'], disabled: editor.status === 'saving' };
    if (edited && artButton(canvas, 'evidence_ok', ok)) void this.#save(editor);
  }

  #submit(editor: EvidenceEditor): void {
    if (editor.edited && editor.status !== 'saving') void this.#save(editor);
  }

  /** A theme has no place to show a clash or a refusal, so Assize's own editor takes those over. */
  async #save(editor: EvidenceEditor): Promise<void> {
    const { context } = this.#desk;
    if (!editor.conflict) await editor.save();
    if (this.#editor === editor) this.#editor = undefined;
    if (editor.status !== 'closed') this.#desk.open(editor);
    context.services.redraw();
  }
}

function drawItem(canvas: Canvas, { area, selected, hovered }: Cell, item: ListedEvidence | undefined): void {
  const { ui, context, skin } = canvas;
  if (item)
    ui.themed(canvas.kit(skin.style({ kind: 'label', key: 'evidence' })), () =>
      evidenceTile(ui, area, context.art, item.image),
    );
  else if (!canvas.picture(area, 'addevidence')) drawIcon(ui.painter, icons.plus, area, ui.theme.color.text);
  if (selected && !canvas.picture(area, 'evidence_selected'))
    ui.painter.stroke(area, ui.theme.color.accent, 0, 2);
  if (hovered) canvas.picture(area, 'evidence_selector');
}
