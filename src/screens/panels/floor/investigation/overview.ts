// A CM's view of an investigation: who has found what, and the means to move it along.
import type { CasePlay } from '../../../../client/visit/floor/case-play.js';
import { t } from '../../../../common/i18n.js';
import type { Rect } from '../../../../common/rect.js';
import { MAX_LABEL, MAX_LIMIT_SECONDS, MAX_PROSE, type Standing } from '../../../../room/case-messages.js';
import { icons } from '../../../../ui/icons.js';
import { Cut } from '../../../../ui/layout.js';
import { size, space } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import { dialog, dialogButtons } from '../../../../ui/widgets/dialog.js';
import { formNote } from '../../../../ui/widgets/form.js';
import { badgeItem, buttonItem, nameItem, spacer } from '../../../../ui/widgets/items.js';
import { layRow } from '../../../../ui/widgets/rows.js';
import { scrollArea } from '../../../../ui/widgets/scroll.js';
import { sideName } from '../../../shared/stage/names.js';
import type { Modal } from '../../../shared/window/dialogs.js';
import { type Prompt, promptForm } from '../../../shared/window/prompt.js';
import type { Context } from './card.js';
import { originOf } from './finds.js';

export function overviewDialog({ visit, services: { dialogs } }: Context): Modal {
  const play = visit.casePlay;
  const ask = (prompt: Prompt): void => dialogs.form(promptForm(visit.drafts, prompt));
  const end = (): void =>
    dialogs.confirm(
      t('End the investigation'),
      t('The case goes on, whatever is still to be found.'),
      t('End it'),
      () => play.ask({ type: 'proceed' }),
    );
  return (ui) =>
    dialog(ui, t('Overview'), { width: 560, height: 340 }, (area) => {
      const cut = new Cut(area);
      const sides = { ...area, h: area.h - size.control - space.l };
      scrollArea(ui, sides, t('Sides'), (page) => drawSides(ui, page, play, ask));
      dialogButtons(ui, cut, [
        { label: t('Time limit…'), icon: icons.clock, run: () => ask(limitPrompt(play)) },
        { label: t('End the investigation'), kind: 'danger', run: end },
      ]);
    }) ||
    play.overview.length === 0 ||
    !play.investigation;
}

function drawSides(ui: Ui, page: Rect, play: CasePlay, ask: (prompt: Prompt) => void): number {
  const { color, font } = ui.theme;
  const rows = new Cut(page, space.xs);
  for (const standing of play.overview) {
    const { side, players, missing, finds, withheld } = standing;
    const name = sideName(side);
    const left = missing === 0 ? t('Ready') : t('Still needed: {count}', { count: missing });
    ui.scope(side, () => {
      layRow(ui, rows.top(size.control), [
        nameItem(ui, name, { font: font.strong }),
        badgeItem(ui, left, missing === 0 ? color.success : color.info),
        spacer,
        buttonItem(ui, {
          label: t('Hint…'),
          icon: icons.sparkle,
          run: () => ask(hintPrompt(play, standing)),
        }),
        buttonItem(ui, { label: t('Grant…'), icon: icons.plus, run: () => ask(grantPrompt(play, standing)) }),
      ]);
      if (players.length > 0) formNote(ui, rows, players.join(', '));
      for (const find of finds) formNote(ui, rows, `${find.clue} · ${originOf(find)}`, color.text);
      if (withheld > 0) formNote(ui, rows, t('Finds kept from you: {count}', { count: withheld }));
    });
    rows.top(space.m);
  }
  return rows.rest.y - page.y;
}

function hintPrompt(play: CasePlay, { side }: Standing): Prompt {
  return {
    place: `hint ${side}`,
    title: t('Hint for: {side}', { side: sideName(side) }),
    field: t('Your hint'),
    note: t("Leave it blank to send the case's own hint."),
    button: t('Send the hint'),
    maxLength: MAX_PROSE,
    accepts: () => true,
    answer: (text) => play.ask({ type: 'hint', side, text: text || undefined }),
  };
}

function grantPrompt(play: CasePlay, { side }: Standing): Prompt {
  return {
    place: `grant ${side}`,
    title: t('Grant a clue to: {side}', { side: sideName(side) }),
    field: t('Name of the clue'),
    note: t('Leave it blank to grant the next clue that they need.'),
    button: t('Grant'),
    maxLength: MAX_LABEL,
    accepts: () => true,
    answer: (clue) => play.ask({ type: 'grant', side, clue: clue || undefined }),
  };
}

function limitPrompt(play: CasePlay): Prompt {
  const most = MAX_LIMIT_SECONDS / 60;
  return {
    place: 'time limit',
    title: t('Time limit'),
    field: t('Minutes from now'),
    note: t('A whole number up to {most}. Leave it blank for no limit.', { most }),
    button: t('Set the limit'),
    maxLength: String(most).length,
    accepts: (answer) => /^\d*$/.test(answer) && Number(answer) <= most,
    answer: (minutes) => play.ask({ type: 'limit', seconds: Number(minutes) * 60 }),
  };
}
