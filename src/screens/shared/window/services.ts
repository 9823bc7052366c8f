import type { AssetEngine } from '../../../assets/engine.js';
import type { LiveOutput } from '../../../audio/live-output.js';
import type { Rehearsal } from '../../../client/cases/rehearsal.js';
import type { ArtStore } from '../../../client/media/art/art-store.js';
import type { Voice, VoiceOptions } from '../../../client/media/voice.js';
import type { Profile } from '../../../client/profile/profile.js';
import type { Settings } from '../../../client/settings/settings.js';
import type { Drafts } from '../../../client/visit/drafts.js';
import type { Graphics } from '../../../gfx/graphics.js';
import type { Network } from '../../../net/network.js';
import type { Commands } from '../actions/commands.js';
import type { Dialogs } from './dialogs.js';
import type { Tabs } from './tabs.js';
import type { Toasts } from './toasts.js';

/** What screens may ask of the window and the system around it. */
export interface Desktop {
  readonly focused: boolean;
  readonly fullscreen: boolean;
  /** Frames shown since launch. */
  readonly frames: number;
  setFullscreen(fullscreen: boolean): void;
  /** Flashes the taskbar until the window has the focus. */
  flash(): void;
  /** Hands a URL, or a folder as a file URL, to the system. Links from players go through `openLink`. */
  open(url: URL): Promise<void>;
  /** Reports an error that should not have happened. */
  fault(error: unknown): void;
  readonly announce?: VoiceOptions['announce'];
  quit(): void;
}

/** What the whole window shares. A feature takes the parts that it needs with `Pick`, and keeps its own state. */
export interface Services {
  readonly version: string;
  readonly desktop: Desktop;
  readonly profile: Profile;
  readonly settings: Settings;
  readonly commands: Commands;
  readonly tabs: Tabs;
  readonly dialogs: Dialogs;
  readonly toasts: Toasts;
  /** What is typed for no one server. Each visit has drafts of its own. */
  readonly drafts: Drafts;
  readonly network: Network;
  readonly assets: AssetEngine;
  readonly artStore: ArtStore;
  readonly graphics: Graphics;
  readonly audio: LiveOutput;
  /** For a player who has everything spoken. */
  readonly voice: Voice;
  /** Something on screen changed outside a pass. */
  readonly redraw: () => void;
  /** Plays a case in a new tab. Rejects with a message fit to show. */
  readonly rehearse: (rehearsal: Rehearsal) => Promise<void>;
}
