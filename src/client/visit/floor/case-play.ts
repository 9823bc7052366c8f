import { Alarm, type Clock } from '../../../common/clock.js';
import type { CaseMessage, CaseRequest, InvestigationState, Standing } from '../../../room/case-messages.js';
import type { FloorMessage } from '../../../room/messages.js';

/** An investigation that goes on is sent again after each snapshot, well within this time. */
export const RENEWAL_MS = 1500;

type Message<Type extends CaseMessage['type']> = Extract<CaseMessage, { type: Type }>;

/** What the player has in front of them to read or to answer. */
export type Card = Message<'result' | 'topics' | 'hint'> | { type: 'place'; name: string; text: string };

/** The player's part in a case that an Assize server is running: its investigations, and the choices of its trial. */
export class CasePlay {
  investigation: InvestigationState | undefined;
  /** When the time limit is up, on the clock that `take` is given. */
  endsAt: number | undefined;
  /** Empty for all but a CM. */
  overview: readonly Standing[] = [];
  choices: Message<'choices'> | undefined;
  card: Card | undefined;
  /** Topics come again after each answer, and must not reopen a talk that the player has left. */
  #witness: string | undefined;
  #described: string | undefined;
  readonly #lapse: Alarm;

  constructor(
    clock: Clock,
    changed: () => void,
    private readonly send: (request: CaseRequest) => void,
  ) {
    this.#lapse = new Alarm(clock, () => {
      this.#update(undefined, 0);
      changed();
    });
  }

  take(message: FloorMessage, now: number): void {
    switch (message.type) {
      case 'snapshot':
        // It is kept for a moment, or the window's layout would jump at each change of place.
        this.investigation &&= { ...this.investigation, things: [], witnesses: [], exits: [] };
        if (this.investigation) this.#lapse.setIn(RENEWAL_MS);
        this.choices = undefined;
        this.overview = [];
        this.#keepOnlyCloseUp();
        break;
      case 'investigation':
        this.#update(message.state ?? undefined, now);
        break;
      case 'topics':
        if (message.witness === this.#witness) this.card = message;
        break;
      case 'result':
      case 'hint':
        this.card = message;
        break;
      case 'overview':
        this.overview = message.sides;
        break;
      case 'choices':
        this.choices = message;
        if (!this.investigation && message.choices.length > 0) this.dismiss();
        break;
      default:
    }
  }

  ask(request: CaseRequest): void {
    if (request.type === 'search' || request.type === 'go') this.dismiss();
    if (request.type === 'talk') this.#witness = request.witness;
    this.send(request);
  }

  dismiss(): void {
    this.card = this.#witness = undefined;
  }

  #update(state: InvestigationState | undefined, now: number): void {
    this.#lapse.clear();
    this.investigation = state;
    this.endsAt = typeof state?.msLeft === 'number' ? now + state.msLeft : undefined;
    if (state?.description && state.place !== this.#described)
      this.card = { type: 'place', name: state.place, text: state.description };
    if (!state) this.#keepOnlyCloseUp();
    this.#described = state?.place;
  }

  /** The close-up of the find that ends an investigation stays until the trial needs the player. */
  #keepOnlyCloseUp(): void {
    const { card } = this;
    if (card?.type !== 'result' || card.clue === '' || card.closeUp === '') this.dismiss();
  }
}
