import { isSpoken } from '../../../case/case.js';
import { characterOf } from '../../../case/names.js';
import type { CaseRun } from '../../../client/cases/live/case-run.js';
import { type LiveCue, sceneStarts, sceneTitle, turnsOf } from '../../../client/cases/live/running-order.js';
import { t } from '../../../common/i18n.js';
import { clamp, inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { describeChord } from '../../../ui/input.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import {
  badgeItem,
  buttonItem,
  fixed,
  flexible,
  hintItem,
  nameItem,
  spacer,
  toolItem,
} from '../../../ui/widgets/items.js';
import { contextMenu, type MenuItem } from '../../../ui/widgets/menu.js';
import { type Item, layColumn, layRow } from '../../../ui/widgets/rows.js';
import { scrollArea } from '../../../ui/widgets/scroll.js';
import { well } from '../../../ui/widgets/surfaces.js';
import { emptyState, paragraph, type TextStyle } from '../../../ui/widgets/text.js';
import type { Action } from '../../shared/actions/action.js';
import { typeInCharacter } from '../../shared/actions/type-in-character.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { KeptLine } from '../../shared/fields/kept-line.js';
import { drawPortrait } from '../../shared/pictures/portrait.js';
import { caseActions } from './actions.js';
import { CUE_ROW, cueList } from './cue-list.js';
import { effectsOf, partOf, saidIn, speakerOf } from './cue-words.js';

type Context = ServerParts<'visit' | 'art' | 'commands'>;

const CARD = { height: 112, least: 84, most: 200, share: 0.3 };
const HEAD = 24;

/** The next cue, the buttons that send it or leave it, and the cues around it. */
export class CuePage {
  #editing: { readonly cue: string; readonly line: KeptLine } | undefined;

  constructor(
    private readonly context: Context,
    private readonly run: CaseRun,
    private readonly reveal: () => void,
  ) {}

  /** The keys work whichever panel is in front. */
  offer(ui: Ui): void {
    const { run } = this;
    const { commands } = this.context.services;
    const { next, index } = run;
    if (this.#editing && this.#editing.cue !== next?.id) this.#stopEditing(ui, 'leave');
    if (commands.invoked(ui, caseActions.back) && !run.busy) run.moveTo(index - 1);
    if (!next) return;
    if (commands.invoked(ui, caseActions.skip) && !run.busy) run.moveTo(index + 1);
    const held = ui.keyEvent?.repeat;
    if (commands.invoked(ui, caseActions.send) && !held) this.#send();
    if (!isSpoken(next.line) || !commands.invoked(ui, caseActions.edit)) return;
    if (this.#editing) {
      this.#stopEditing(ui, 'discard');
      return;
    }
    const line = new KeptLine(this.context.visit.drafts, `cue ${next.id}`, next.line.says);
    this.#editing = { cue: next.id, line };
    this.reveal();
  }

  draw(ui: Ui, area: Rect): void {
    const { next } = this.run;
    const card = (place: Rect): void => {
      well(ui, place);
      if (next) this.#drawCue(ui, inset(place, space.s), next);
      else emptyState(ui, place, icons.check, t('That was the last cue'));
    };
    layColumn(area, [
      fixed(clamp(area.h * CARD.share, CARD.height, CARD.most), card, { least: CARD.least }),
      fixed(size.control, (place) => this.#drawButtons(ui, place)),
      flexible(CUE_ROW, (place) => cueList(ui, place, this.run), { priority: 'low', leaves: 'quietly' }),
    ]);
  }

  #send(): void {
    const line = this.#editing?.line;
    void this.run.send(line?.text).then((sent) => {
      if (sent) line?.discard();
      else if (this.run.voices.forbidden.length > 0) this.reveal();
    });
  }

  #stopEditing(ui: Ui, how: 'discard' | 'leave'): void {
    this.#editing?.line[how]();
    this.#editing = undefined;
    this.context.services.commands.choose(ui, typeInCharacter);
  }

  #drawCue(ui: Ui, area: Rect, cue: LiveCue): void {
    const { run } = this;
    const { font, color } = ui.theme;
    const cut = new Cut(area, space.xs);
    const folder = characterOf(run.value, cue.line.who);
    const muted = { font: font.small, color: color.muted };
    const part = run.aside?.title ?? partOf(cue);
    const place = `${run.index + 1} / ${run.cues.length}`;
    layRow(ui, cut.top(HEAD), [
      folder !== '' && fixed(HEAD, (square) => drawPortrait(ui, this.context.art, square, folder)),
      nameItem(ui, speakerOf(cue), { font: font.strong }, { priority: 'high', least: 40 }),
      part !== '' && badgeItem(ui, part, run.aside ? color.danger : color.success, { leaves: 'quietly' }),
      spacer,
      cue.scene !== '' && hintItem(ui, sceneTitle(run.value, cue.scene), muted, { least: 80 }),
      hintItem(ui, place, muted),
    ]);
    if (this.#editing) {
      const asked = this.#editing.line.draw(ui, cut.rest, t('The cue’s words'), true);
      if (asked === 'submitted') this.#send();
      else if (asked) this.#stopEditing(ui, 'discard');
      return;
    }
    const waits = this.#waitsForPlayer(cue);
    const texts: [string, TextStyle][] = [
      [saidIn(run.value, cue), { color: waits ? color.muted : color.text }],
      [effectsOf(cue), isSpoken(cue.line) ? { font: font.small, color: color.info } : { color: color.info }],
      [waits ? t('A player has this role, so its words are not sent.') : '', muted],
      [this.#warning(folder), { font: font.small, color: color.accent }],
      [this.#pairing(cue), { font: font.small, color: color.accent }],
      [cue.line.note && t('Note: {text}', { text: cue.line.note }), muted],
    ];
    ui.scope(cue.id, () =>
      scrollArea(ui, cut.rest, t('The next cue'), (page) => {
        const rows = new Cut(page, 2);
        for (const [text, style] of texts) if (text !== '') rows.top(paragraph(ui, rows.rest, text, style));
        return rows.rest.y - page.y - 2;
      }),
    );
  }

  #waitsForPlayer({ kind, line }: LiveCue): boolean {
    return kind !== 'statement' && this.run.cast.isPlayed(line.who);
  }

  /** Before the trial it speaks of the whole cast, and afterwards of this speaker. */
  #warning(folder: string): string {
    const { voices, placeInPath } = this.run;
    if (voices.untried)
      return t('This area may forbid speaking as another character. That is tested before the first line.');
    const names = voices.forbidden.filter((one) => placeInPath === 0 || one === folder).join(', ');
    return (
      names && t('Here you may not speak as {names}. Those lines go with a name and no sprite.', { names })
    );
  }

  #pairing({ line }: LiveCue): string {
    const names = this.run.unpaired.join(', ');
    const missing =
      names &&
      t('No other player here has {names}, so lines that pair with them are sent unpaired.', { names });
    return `${missing} ${this.run.voices.pairingAdvice(line)}`.trim();
  }

  #drawButtons(ui: Ui, area: Rect): void {
    const { run } = this;
    const { commands } = this.context.services;
    const { next, busy } = run;
    const tool = (action: Action & { icon: string }, disabled: boolean, selected?: boolean): Item =>
      toolItem(ui, { ...commands.button(ui, action), disabled: busy || disabled, selected });
    const asked = { jumps: false };
    const chord = commands.chordOf(caseActions.send);
    const waits = next && !this.#editing && this.#waitsForPlayer(next);
    layRow(ui, area, [
      tool(caseActions.back, run.index === 0 && !run.aside),
      tool(caseActions.skip, !next),
      tool(caseActions.edit, !next || !isSpoken(next.line), this.#editing !== undefined),
      buttonItem(ui, {
        label: t('Jump to'),
        icon: icons.down,
        disabled: busy,
        run: () => (asked.jumps = true),
      }),
      spacer,
      chord !== '' &&
        hintItem(ui, describeChord(chord), { font: ui.theme.font.small, color: ui.theme.color.faint }),
      buttonItem(ui, {
        label: waits ? t('Move on') : t('Send the cue'),
        icon: icons.send,
        kind: 'primary',
        tooltip: commands.hint(caseActions.send),
        disabled: busy || !next,
        run: () => this.#send(),
      }),
    ]);
    contextMenu(ui, t('Jump to'), asked.jumps && this.#jumps(), area);
  }

  /** First what the players can bring about from here, then every scene. */
  #jumps(): MenuItem[] {
    const { run } = this;
    const { path, asides } = run.order;
    const scene = path[run.placeInPath]?.scene ?? '';
    const jump = ({ title, index }: { title: string; index: number }): MenuItem => ({
      label: title,
      run: () => run.jumpTo(index),
    });
    const groups = [
      turnsOf(path, scene).map(jump),
      asides
        .filter((aside) => (aside.scene ?? scene) === scene)
        .map((aside) => ({ label: aside.title, run: () => run.turnTo(aside) })),
      sceneStarts(run.value, path).map(jump),
    ];
    return groups.flatMap((items) => items.map((item, at) => ({ ...item, separated: at === 0 })));
  }
}
