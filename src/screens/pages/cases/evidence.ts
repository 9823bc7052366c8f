import { type Item, newItem } from '../../../case/case.js';
import { changed, renameItem } from '../../../case/edit.js';
import { isSecret } from '../../../case/evidence.js';
import { sameName } from '../../../case/names.js';
import { t } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import { evidenceTile, pickImage } from '../../shared/pictures/evidence-pictures.js';
import type { Desk } from './desk.js';
import { rosterPage, unusedName } from './roster.js';
import type { Section } from './section.js';
import type { Sheet } from './sheet.js';

function add(desk: Desk): void {
  const { evidence } = desk.editor.value;
  const item = newItem({ name: unusedName(evidence, t('New item')) });
  desk.editor.change({ evidence: [...evidence, item] });
  desk.go(item.id);
}

function fill(sheet: Sheet, desk: Desk, item: Item): void {
  const { editor } = desk;
  const { secret } = item;
  const set = (change: Partial<Item>): void =>
    editor.change({ evidence: changed(editor.value.evidence, item.id, change) });
  const setImage = (image: string): void => set({ image });
  sheet.file(t('Image'), item.image, setImage, () => pickImage(desk, item.image, setImage));
  sheet.prose(t('Description'), item.description, (description) => set({ description }), t('Description'), 7);
  sheet.flag(t('Comes later, when a line enters it'), item.later, (later) => set({ later }));
  sheet.flag(t('Secret until it is presented'), secret !== null, (on) => set({ secret: on ? [] : null }));
  if (!secret) return;
  for (const { name } of editor.value.cast) {
    const others = secret.filter((holder) => !sameName(holder, name));
    sheet.flag(t('Known to {name}', { name }), others.length < secret.length, (on) =>
      set({ secret: on ? [...others, name] : others }),
    );
  }
}

const standingOf = (item: Item): string =>
  [isSecret(item) && t('Secret'), item.later && t('Comes later')].filter(Boolean).join(' · ') || t('Public');

export const evidenceSection: Section = (desk) => () => [
  rosterPage(desk, {
    id: '#evidence',
    label: t('Evidence'),
    icon: icons.briefcase,
    all: desk.editor.value.evidence,
    hint: t('An item is public, secret, or entered later by a line.'),
    add: { label: t('Add an item'), run: () => add(desk) },
    set: (evidence, at) => desk.editor.change({ evidence }, at),
    rename: (item, name) => desk.editor.apply({ value: renameItem(desk.editor.value, item, name) }),
    detailOf: standingOf,
    drawPicture: (ui, area, { image }) => evidenceTile(ui, area, desk.art, image),
    fill: (sheet, item) => fill(sheet, desk, item),
  }),
];
