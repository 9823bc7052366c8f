// What lies over the foot of the floor: a place's description, a search's result, a hint, or a witness's topics.
import type { Card } from '../../../../client/visit/floor/case-play.js';
import { t } from '../../../../common/i18n.js';
import { centered, inset, type Rect } from '../../../../common/rect.js';
import { evidenceRef } from '../../../../content/asset-names.js';
import { paragraphLayout } from '../../../../gfx/text/draw.js';
import { icons } from '../../../../ui/icons.js';
import { Cut } from '../../../../ui/layout.js';
import { sentences } from '../../../../ui/reading/describe.js';
import { size, space } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import { buttonItem, iconItem, nameItem, spacer, toolItem } from '../../../../ui/widgets/items.js';
import { layRow, wrapped, type Item } from '../../../../ui/widgets/rows.js';
import { scrollArea, SCROLLBAR_WIDTH } from '../../../../ui/widgets/scroll.js';
import { floatingPanel, focusRing } from '../../../../ui/widgets/surfaces.js';
import { paragraph } from '../../../../ui/widgets/text.js';
import { evidenceForm } from '../../../shared/case/evidence-form.js';
import type { ServerParts } from '../../../shared/courtroom/parts.js';
import { drawThumbnail } from '../../../shared/pictures/thumbnail.js';
import { thingName } from '../names.js';

export type Context = ServerParts<'visit' | 'art' | 'commands' | 'dialogs'>;

const WIDEST = 560;
const CLOSE_UP = 260;
const ICONS = { place: icons.door, result: icons.search, hint: icons.sparkle, topics: icons.chat };

/** With `takesFocus`, a new card takes the keyboard, so that a screen reader speaks it. */
export function drawCard(ui: Ui, floor: Rect, card: Card, context: Context, takesFocus: boolean): void {
  const play = context.visit.casePlay;
  const { color, font } = ui.theme;
  const room = inset(floor, space.s);
  const inner = Math.min(room.w, WIDEST) - 2 * space.m;
  const title =
    card.type === 'topics' ? card.witness : card.type === 'hint' ? t('Hint') : thingName(card.name);
  const found = card.type === 'result' && card.clue !== '' ? t('Found: {clue}', { clue: card.clue }) : '';
  const closeUp = card.type === 'result' ? card.closeUp : '';
  const body = bodyOf(ui, inner - SCROLLBAR_WIDTH - space.xs, card, context);
  const bodyHeight = Math.min(body.size, room.h * 0.4);
  const frame = 2 * space.m + size.small + space.s + (found ? size.small + space.xs : 0);
  const picture = closeUp ? Math.max(0, Math.min(CLOSE_UP, room.h - frame - bodyHeight)) : 0;
  const strip = new Cut(room).bottom(frame + bodyHeight + picture);
  const area = centered(strip, inner + 2 * space.m, strip.h);

  floatingPanel(ui, area, '');
  const spoken = sentences([title, card.type !== 'topics' && card.text, found]);
  const response = ui.widget(area, { role: 'surface', label: spoken, key: 'card', focusable: true });
  if (ui.appeared(`card ${spoken}`) && takesFocus) ui.focusOn('card');
  focusRing(ui, area, response, ui.theme.radius * 1.5);
  const cut = new Cut(inset(area, space.m));
  const head = cut.top(size.small, space.s);
  if (picture > 0)
    drawThumbnail(ui, cut.top(Math.max(0, picture - space.s), space.s), context.art, evidenceRef(closeUp));
  if (found) {
    const parts = [
      iconItem(ui, icons.star, color.accent),
      nameItem(ui, found, { font: font.strong, color: color.accent }),
    ];
    layRow(ui, cut.bottom(size.small, space.xs), parts);
  }
  scrollArea(ui, cut.rest, title, (page) => (body.draw(page, false), body.size));
  const close = card.type === 'topics' ? t('End the talk') : t('Put away');
  layRow(ui, head, [
    iconItem(ui, ICONS[card.type], color.muted),
    nameItem(ui, title, { font: font.title }),
    spacer,
    toolItem(ui, { label: close, icon: icons.close, run: () => play.dismiss() }),
  ]);
  const within = ui.focus.id?.startsWith(ui.idOf('')) === true;
  const done = response.focused && card.type !== 'topics' && ui.key('enter');
  if (done || (within && ui.key('escape'))) play.dismiss();
}

function bodyOf(ui: Ui, width: number, card: Card, context: Context): Item {
  if (card.type === 'topics') return wrapped(ui, width, size.control, topicButtons(ui, card, context));
  const { height } = paragraphLayout(card.text, ui.theme.font.body, width);
  return { size: height, draw: (page) => paragraph(ui, { ...page, w: width }, card.text) };
}

function topicButtons(ui: Ui, { witness, topics }: Card & { type: 'topics' }, context: Context): Item[] {
  const play = context.visit.casePlay;
  const show = (): void =>
    context.services.dialogs.form(
      evidenceForm(context, t('Show evidence to {name}', { name: witness }), t('Show it'), ({ name }) =>
        play.ask({ type: 'show', witness, evidence: name }),
      ),
    );
  return [
    ...topics.map(({ name, heard }, index) =>
      buttonItem(
        ui,
        {
          label: name,
          key: index,
          kind: heard ? 'normal' : 'primary',
          icon: heard ? icons.check : undefined,
          tooltip: heard ? t('Already asked') : undefined,
          run: () => play.ask({ type: 'talk', witness, topic: name }),
        },
        { least: size.large, brief: undefined },
      ),
    ),
    buttonItem(ui, { label: t('Show evidence…'), icon: icons.briefcase, run: show }),
  ];
}
