import type { Services } from '../screens/shared/window/services.js';
import type { Clipboard } from '../ui/ui.js';
import { applySettings } from './apply-settings.js';
import { addFeatures } from './features.js';
import { PracticeCourt } from './practice.js';
import { Screen } from './screen.js';
import { createServices, type Surroundings } from './services.js';

export interface AppOptions {
  /** Folders and zips mounted for this run alone. */
  readonly bases: readonly string[];
  /** Replaces the server list in the settings for this run. */
  readonly master?: string;
}

export interface App {
  readonly services: Services;
  readonly screen: Screen;
  readonly practice: PracticeCourt;
}

/** The whole client, ready to be given input and drawn. */
export async function createApp(
  surroundings: Surroundings,
  clipboard: Clipboard,
  options: AppOptions,
): Promise<App> {
  const services = await createServices(surroundings);
  const practice = new PracticeCourt(services);
  const screen = new Screen(services, clipboard, addFeatures(services, practice, options.master));
  applySettings(services, screen.ui, options.bases);
  return { services, screen, practice };
}
