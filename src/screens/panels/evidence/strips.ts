// The reminders along the bottom of the panel.
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import type { ListedEvidence } from '../../../court/session/evidence.js';
import { fade } from '../../../gfx/color.js';
import { icons, type Icon } from '../../../ui/icons.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import type { RowButton } from '../../../ui/widgets/button.js';
import { iconItem, sentenceItem, toolItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import type { EvidenceDesk } from './desk.js';
import type { EvidenceEditor } from './editor.js';

interface Strip {
  readonly icon: Icon;
  readonly sentence: string;
  readonly name: string;
  readonly tool: RowButton & { readonly icon: Icon };
}

export function presentingStrip(ui: Ui, area: Rect, desk: EvidenceDesk, item: ListedEvidence): void {
  drawStrip(ui, area, {
    icon: icons.chat,
    sentence: t('Send a line to present {name}', { name: item.name }),
    name: item.name,
    tool: { label: t('Do not present'), icon: icons.close, run: () => desk.togglePresent(ui, item) },
  });
}

export function editingStrip(ui: Ui, area: Rect, desk: EvidenceDesk, editor: EvidenceEditor): void {
  const name = editor.name.text || t('New evidence');
  drawStrip(ui, area, {
    icon: icons.edit,
    sentence: t('Still editing {name}', { name }),
    name,
    tool: { label: t('Keep editing'), icon: icons.right, run: () => desk.open(editor) },
  });
}

function drawStrip(ui: Ui, area: Rect, { icon, sentence, name, tool }: Strip): void {
  const { color, font, radius } = ui.theme;
  ui.painter.fill(area, fade(color.accent, 0.16), radius);
  layRow(ui, inset(area, space.s, 2), [
    iconItem(ui, icon, color.accent, 14),
    sentenceItem(ui, sentence, name, { font: font.smallStrong, color: color.accent }),
    toolItem(ui, tool, { size: 22, brief: undefined, leaves: undefined }),
  ]);
}
