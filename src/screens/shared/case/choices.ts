// Buttons for what a scripted trial is waiting for. They lie over the stage, in whichever layout shows it.
import { t } from '../../../common/i18n.js';
import { centered, inset, type Rect } from '../../../common/rect.js';
import type { Choice } from '../../../room/case-messages.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { buttonItem, hintItem } from '../../../ui/widgets/items.js';
import { layRow, rowWidth, type Item } from '../../../ui/widgets/rows.js';
import { floatingPanel } from '../../../ui/widgets/surfaces.js';
import type { Action } from '../actions/action.js';
import type { ServerParts } from '../courtroom/parts.js';
import { choiceActions } from './actions.js';
import { evidenceForm } from './evidence-form.js';

type Context = ServerParts<'visit' | 'art' | 'commands' | 'dialogs'>;

const ACTIONS: Record<Choice, Action> = { ...choiceActions, continue: choiceActions.next };

/** Call in every pass, so that the keys work while the stage is out of sight too. */
export function offerChoices(ui: Ui, context: Context): void {
  for (const choice of context.visit.casePlay.choices?.choices ?? []) {
    if (context.services.commands.invoked(ui, ACTIONS[choice])) choose(context, choice);
  }
}

export function drawChoices(ui: Ui, viewport: Rect, context: Context): void {
  const { choices = [], statement = 0, statements = 0 } = context.visit.casePlay.choices ?? {};
  // The buttons go while the cast speaks, and the one that had the keyboard gets it back.
  const kept = ui.state<{ label?: string }>('choice', () => ({}));
  if (choices.length === 0) return;
  const item = (choice: Choice, label: string): Item | false =>
    (choices.includes(choice) || (choice === 'back' && statement > 0)) &&
    buttonItem(ui, {
      label,
      icon: ACTIONS[choice].icon,
      kind: choice === 'continue' ? 'primary' : 'normal',
      tooltip: context.services.commands.hint(ACTIONS[choice]),
      disabled: !choices.includes(choice),
      run() {
        kept.label = ui.hasFocus(label) ? label : undefined;
        choose(context, choice);
      },
    });
  const items = [
    item('back', t('Back')),
    statement > 0 && hintItem(ui, t('{number} of {count}', { number: statement, count: statements })),
    item('next', t('Next')),
    item('continue', t('Continue')),
    item('press', t('Press')),
    item('present', t('Present…')),
  ];
  const strip = new Cut(inset(viewport, space.s)).top(size.control + 2 * space.xs);
  const bar = centered(strip, Math.min(strip.w, Math.ceil(rowWidth(items)) + 2 * space.xs), strip.h);
  ui.scope('choices', () => {
    if (ui.appeared('bar') && kept.label && ui.focus.id === undefined) ui.focusOn(kept.label);
    floatingPanel(ui, bar, t('Your turn'));
    layRow(ui, inset(bar, space.xs), items);
  });
}

function choose(context: Context, choice: Choice): void {
  const { casePlay, speech } = context.visit;
  if (choice === 'press') {
    speech.say({ text: t('Tell the court more about that.'), shout: { kind: 'holdit', file: '' } });
  } else if (choice === 'present') {
    const shout = { kind: 'objection', file: '' } as const;
    context.services.dialogs.form(
      evidenceForm(context, t('Present evidence'), t('Objection!'), ({ index }) =>
        speech.say({ text: t('The evidence says otherwise!'), shout, evidence: index }),
      ),
    );
  } else casePlay.ask({ type: 'choose', choice });
}
