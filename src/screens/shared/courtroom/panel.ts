import type { Rect } from '../../../common/rect.js';
import type { Icon } from '../../../ui/icons.js';
import type { Ui } from '../../../ui/ui.js';
import type { ActionGroup, Action } from '../actions/action.js';
import type { ServerContext } from './parts.js';

/** Part of a courtroom. It lives as long as the server's tab. */
export interface Feature {
  /** Called every pass, whether or not the feature is in view, to offer its actions. */
  offer?(ui: Ui): void;
  close?(): Promise<void> | void;
}

/** A feature that the dock can place. */
export interface Panel extends Feature {
  /** Stored with the player's layout, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly icon: Icon;
  /** False while the server has nothing for it. */
  readonly available?: boolean;
  /** Asks for the main place, as the floor does in an investigation. */
  readonly leading?: boolean;
  /** Has no tab while it is alone in its place. */
  readonly bare?: boolean;
  /** Draws to the edge of its card, without padding. */
  readonly flush?: boolean;
  /** Has something new that the player has not seen. */
  readonly marked?: boolean;
  /** Is worked while watching the stage, so it never lies over an AO2 theme, however small the window. */
  readonly besideStage?: boolean;
  readonly least?: { readonly width: number; readonly height: number };
  /** The player has asked for it by its key, so it may take the keyboard when it is next drawn. */
  focus?(): void;
  draw(ui: Ui, area: Rect): void;
}

/** The groups of the default layout. */
export type Home = 'stage' | 'speak' | 'log' | 'record' | 'chat' | 'lists';

/** What the window knows of a panel from launch. The panel's own code loads with the first courtroom. */
export interface PanelEntry {
  readonly home: Home;
  /** Brings it to the front. */
  readonly show: Action;
  readonly actions: readonly ActionGroup[];
  readonly load: () => Promise<new (context: ServerContext) => Panel>;
}
