import { Pairing } from '../../../client/visit/speaking/pairing.js';
import type { Speech } from '../../../client/visit/speaking/speech.js';
import { SPECTATOR } from '../../../protocol/shared-packets.js';
import { TextEdit } from '../../../ui/text-edit.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { Controls } from './controls.js';
import { Listings } from './listings.js';
import { MessageLine } from './message-line.js';

type Context = ServerParts<'visit' | 'art' | 'sound' | 'commands' | 'redraw' | 'settings'>;

/** The speaking controls of a player on a server. */
export class Speaker extends Controls {
  readonly speech: Speech;
  readonly line: MessageLine;
  readonly pairing: Pairing;
  readonly listings: Listings;
  readonly showname = new TextEdit();

  constructor(readonly context: Context) {
    super();
    const { visit, services } = context;
    this.speech = visit.speech;
    this.line = new MessageLine(visit.speech);
    this.pairing = new Pairing(visit);
    this.listings = new Listings(visit.court.library, services.redraw);
  }

  /** A dropped connection does not count, so that the draft can be worked on until it is back. */
  get spectating(): boolean {
    return this.context.visit.court.session.charId === SPECTATOR || this.speech.folder === '';
  }

  get partnerName(): string | undefined {
    return this.pairing.partner?.name;
  }

  override chooseSide(side: string): void {
    const { court, ooc } = this.context.visit;
    const { messageSetsSide, sideShowsAtOnce } = court.session.dialect;
    super.chooseSide(side);
    if (!messageSetsSide || sideShowsAtOnce) ooc.say(`/pos ${this.speech.side}`);
  }
}
