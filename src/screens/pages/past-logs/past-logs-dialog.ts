import {
  linesAround,
  MOST_HITS,
  PastSearch,
  type PastHit,
  type PastLine,
} from '../../../client/files/past-logs.js';
import { msg, t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list, type Cell } from '../../../ui/widgets/collection.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { buttonItem, buttonRow, nameItem, noteItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { searchField } from '../../../ui/widgets/text-field.js';
import { titledItem } from '../../shared/lists/row-items.js';
import { nameInk } from '../../shared/log/inks.js';
import { clockTime, phrasePattern, type LogLine } from '../../shared/log/log-line.js';
import { LogView, type LogServices } from '../../shared/log/log-view.js';
import { showFolder } from '../../shared/window/links.js';
import type { Services } from '../../shared/window/services.js';

const ROW = 48;
/** A result starts at most this many letters before its match, so that the match is in view. */
const LEAD_IN = 50;

/** Searches the logs on disk, and shows a result among the lines around it. */
export class PastLogsDialog {
  readonly #query = new TextEdit();
  #search: PastSearch | undefined;
  #chosen = -1;
  #reading: { readonly hit: PastHit; readonly view: LogView<PastLine> } | undefined;

  constructor(private readonly services: LogServices & Pick<Services, 'profile' | 'redraw'>) {}

  /** Returns true when it closes. */
  draw(ui: Ui): boolean {
    const closed = dialog(ui, t('Past logs'), { width: 720, height: 520 }, (area) => {
      if (this.#reading) this.#drawReading(ui, area, this.#reading.hit, this.#reading.view);
      else this.#drawSearch(ui, area);
    });
    if (closed) this.#search?.cancel();
    return closed;
  }

  #drawSearch(ui: Ui, area: Rect): void {
    const cut = new Cut(area, space.s);
    const before = this.#query.text;
    searchField(ui, cut.top(size.large), t('Search every server'), this.#query, {
      autoFocus: true,
      maxLength: 200,
    });
    if (this.#query.text !== before) this.#restart();
    const footer = cut.bottom(size.control);
    const search = this.#search;
    if (!search) {
      emptyState(ui, cut.rest, icons.clock, t('Find what was said'), t('Type a name or a few words.'));
    } else if (search.hits.length === 0) {
      emptyState(ui, cut.rest, icons.search, search.finished ? t('No log has those words') : t('Searching…'));
    } else {
      const { clicked = -1 } = list(ui, cut.rest, t('Results'), {
        count: search.hits.length,
        rowHeight: ROW,
        revision: this.#query.text,
        selected: this.#chosen,
        steered: true,
        labelOf: (index) => search.hits[index]?.text ?? '',
        draw: (cell) => drawHit(ui, cell, search),
      });
      if (clicked >= 0) void this.#open(search, clicked);
    }
    this.#drawFooter(ui, footer);
  }

  #drawFooter(ui: Ui, area: Rect): void {
    const run = (): void => showFolder(this.services, this.services.profile.folders.logs);
    const note = this.#search && noteItem(ui, summary(this.#search));
    buttonRow(ui, area, [{ label: t('Open the log folder'), icon: icons.folder, run }], 0, note);
  }

  #drawReading(ui: Ui, area: Rect, hit: PastHit, view: LogView<PastLine>): void {
    const cut = new Cut(area, space.s);
    const back = (): void => void (this.#reading = undefined);
    layRow(ui, cut.top(size.control), [
      buttonItem(ui, { label: t('Back to results'), icon: icons.back, run: back }),
      nameItem(ui, provenance(hit), { color: ui.theme.color.muted }),
    ]);
    if (ui.appeared('reading')) ui.scope(msg('Past log'), () => ui.focusOn(t('Past log')));
    if (ui.key('ctrl+f')) view.openSearch();
    view.draw(ui, cut.rest);
    if (ui.key('escape')) back();
  }

  #restart(): void {
    const { profile, redraw } = this.services;
    const pattern = phrasePattern(this.#query.text);
    this.#search?.cancel();
    this.#search = pattern && new PastSearch(profile.folders.logs, pattern, redraw);
    this.#chosen = -1;
  }

  async #open(search: PastSearch, chosen: number): Promise<void> {
    const hit = search.hits[chosen];
    if (!hit) return;
    this.#chosen = chosen;
    try {
      const { lines, index } = await linesAround(hit);
      if (this.#chosen !== chosen) return;
      const view = new LogView(this.services, {
        label: msg('Past log'),
        empty: msg('This log is now empty'),
        icon: icons.clock,
        entries: () => lines,
        describe,
        inputs: () => [],
      });
      view.pointOut(Math.min(index, lines.length - 1), search.pattern);
      this.#reading = { hit, view };
      this.services.redraw();
    } catch {
      this.services.toasts.show(t('{path} could not be read.', { path: hit.path }), { tone: 'warning' });
    }
  }
}

function summary({ hits, finished, unreadable }: PastSearch): string {
  const count = hits.length;
  if (!finished) return t('Found so far: {count}', { count });
  if (count === MOST_HITS) return t('The first {count} results. Add words to narrow them.', { count });
  if (unreadable > 0)
    return t('Found: {count}. Files that could not be read: {unreadable}', { count, unreadable });
  return t('Found: {count}', { count });
}

function provenance({ server, at, ooc }: PastHit): string {
  const when = Number.isNaN(at) ? '' : `${new Date(at).toLocaleDateString()} ${clockTime(at)}`;
  return [server, when, ooc ? t('OOC') : ''].filter(Boolean).join('  ·  ');
}

function drawHit(ui: Ui, { area, index }: Cell, { hits, pattern }: PastSearch): void {
  const hit = hits[index];
  if (!hit) return;

  const start = hit.text.search(pattern) - LEAD_IN;
  const words = start > 0 ? `…${hit.text.slice(start)}` : hit.text;
  layRow(ui, inset(area, space.s, 0), [titledItem(ui, words, provenance(hit), { font: ui.theme.font.body })]);
}

function describe({ at, ooc, text }: PastLine): LogLine {
  const name = Number.isNaN(at) ? '' : text.slice(0, text.indexOf(': ') + 1);
  const parts = [{ text: name, ink: nameInk(name), bold: true }, { text: text.slice(name.length) }];
  return { parts, icon: ooc ? icons.chat : undefined };
}
