import { schema } from '../../../client/settings/schema.js';
import type { IcEntry } from '../../../client/visit/log/log-entries.js';
import { endingText } from '../../../client/visit/notice.js';
import { t } from '../../../common/i18n.js';
import { shortened } from '../../../common/long-lines.js';
import { sentences } from '../../../ui/reading/describe.js';
import type { Ui } from '../../../ui/ui.js';
import type { Action } from '../../shared/actions/action.js';
import { speechActions } from '../../shared/actions/speech-actions.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { icWords, spokenEntries } from '../../shared/log/ic-log.js';
import { oocWords } from '../../shared/log/ooc-log.js';

type Context = ServerParts<'visit' | 'isActive' | 'commands' | 'settings' | 'voice'>;

/** Steps through a log. It stays on its line while new ones come, until it is sent to the newest. */
class Review<Entry> {
  #at: Entry | undefined;

  constructor(
    private readonly entries: () => readonly Entry[],
    private readonly words: (entry: Entry) => string,
  ) {}

  step(by: number): string {
    const entries = this.entries();
    const last = entries.length - 1;
    const wanted = (this.#at ? entries.lastIndexOf(this.#at) : entries.length) + by;
    const entry = entries[Math.max(0, Math.min(last, wanted))];
    this.#at = wanted > last ? undefined : entry;
    if (!entry) return t('Nobody has spoken yet');
    const edge = wanted < 0 ? t('First line') : wanted > last ? t('Newest line') : '';
    return sentences([edge, this.words(entry)]);
  }
}

/** While everything is spoken, says what happens in a court, and steps through both its logs. */
export class SpokenLog {
  readonly #keys: readonly (readonly [Action, Pick<Review<unknown>, 'step'>, number])[];
  /** The lines that the stage has yet to reach, and what was logged after them. */
  #waiting: { readonly entry: IcEntry; readonly staged: boolean }[] = [];

  constructor(private readonly context: Context) {
    const { visit, isActive, services } = context;
    const { events, logs } = visit.court;
    const [ic, ooc] = [new Review(() => logs.ic, icWords), new Review(() => logs.ooc, oocWords)];
    const { older, newer, newest, olderOoc, newerOoc, newestOoc } = speechActions;
    this.#keys = [
      [older, ic, -1],
      [newer, ic, 1],
      [newest, ic, Infinity],
      [olderOoc, ooc, -1],
      [newerOoc, ooc, 1],
      [newestOoc, ooc, Infinity],
    ];
    events.on('icEntry', (entry) => {
      if (this.#on) this.#waiting.push({ entry, staged: entry.queued });
      this.#sayReached();
    });
    events.on('staged', () => this.#sayReached());
    events.on('oocEntry', (entry) => this.#say(oocWords(entry)));
    events.on('link', (status) => {
      if ('ending' in status) this.#say(shortened(endingText(status.ending)));
      else if (status.state === 'online') this.#say(t('Connected'));
      else if (status.state === 'left') this.#say(t('You are disconnected.'));
    });
    events.on('callword', ({ speaker, text }) => {
      if (this.#on && !isActive()) services.voice.say(`${visit.name}, ${speaker}: ${text}`);
    });
  }

  get #on(): boolean {
    return this.context.services.settings.get(schema.access.speech);
  }

  offer(ui: Ui): void {
    const { commands, voice } = this.context.services;
    if (!this.#on) return;
    for (const [action, review, by] of this.#keys)
      if (commands.invoked(ui, action)) voice.answer(review.step(by));
  }

  #say(words: string): void {
    if (this.#on && this.context.isActive()) this.context.services.voice.say(words);
  }

  /** A verdict waits for the lines before it, and a line that the stage has dropped holds up nothing after. */
  #sayReached(): void {
    const waiting = this.#waiting;
    const reached = waiting.findLastIndex(({ entry, staged }) => staged && !entry.queued);
    const held = waiting.findIndex(({ entry }, index) => index > reached && entry.queued);
    const due = waiting.splice(0, held < 0 ? waiting.length : held).map(({ entry }) => entry);
    const words = spokenEntries(due);
    if (words !== '') this.#say(words);
  }
}
