import { type PanelId, PANEL_IDS, PANELS } from '../../panels/list.js';
import type { Feature, Panel } from '../../shared/courtroom/panel.js';
import type { ServerContext } from '../../shared/courtroom/parts.js';
import { CharacterSelect } from '../characters/character-select.js';
import { Moderation } from './moderation.js';

type PanelClass<Id extends PanelId> = Awaited<ReturnType<(typeof PANELS)[Id]['load']>>;

export type PanelClasses = { readonly [Id in PanelId]: PanelClass<Id> };

export type Panels = { readonly [Id in PanelId]: InstanceType<PanelClass<Id>> };

export async function loadPanels(): Promise<PanelClasses> {
  const loaded = await Promise.all(PANEL_IDS.map(async (id) => [id, await PANELS[id].load()] as const));
  return Object.fromEntries(loaded) as PanelClasses;
}

/** Everything in one server's courtroom. Both Assize's layout and an AO2 theme draw from these. */
export class CourtFeatures {
  readonly characters: CharacterSelect;
  readonly panels: Panels;
  /** In the order that they are offered a key. A later panel has it first, so OOC's search comes before the log's. */
  readonly all: readonly Feature[];

  constructor(context: ServerContext, classes: PanelClasses) {
    this.characters = new CharacterSelect(context);
    this.panels = Object.fromEntries(PANEL_IDS.map((id) => [id, new classes[id](context)])) as Panels;
    this.all = [this.characters, ...Object.values<Panel>(this.panels).reverse(), new Moderation(context)];
  }

  /** The panels that this server has a use for. */
  get available(): Panel[] {
    return Object.values<Panel>(this.panels).filter((panel) => panel.available !== false);
  }
}
