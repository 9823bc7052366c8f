import type { Art } from '../../../client/media/art/art.js';
import type { CourtSound } from '../../../client/media/sound/court-sound.js';
import type { Conversations } from '../../../client/messages/conversations.js';
import type { Notebook } from '../../../client/notebook/notebook.js';
import type { Visit } from '../../../client/visit/visit.js';
import type { Services } from '../window/services.js';

/** What one server's tab adds to the window's services. Each lives as long as the tab. */
interface TabParts {
  readonly visit: Visit;
  readonly art: Art;
  readonly sound: CourtSound;
  readonly conversations: Conversations;
  readonly notebook: Notebook;
  /** Whether this is the tab that the window shows. */
  readonly isActive: () => boolean;
  /** Brings a panel of the courtroom to the front, such as before focusing a field in it. */
  readonly reveal: (panel: string) => void;
}

type PartName = keyof TabParts | keyof Services;

/** The named parts of a server's tab and of the window. A feature names what it uses, and is given no more. */
export type ServerParts<Name extends PartName> = Pick<TabParts, Name & keyof TabParts> & {
  readonly services: Pick<Services, Name & keyof Services>;
};

/** Enough of a visit to find art and pose characters. The casebook has this much with no server. */
export interface CourtView {
  readonly visit: { readonly court: Pick<Visit['court'], 'library' | 'props' | 'session'> };
}

/** Every part. Only the code that builds a courtroom holds them all. */
export type ServerContext = ServerParts<PartName>;
