import type { Ui } from '../../../ui/ui.js';
import { AreasPanel } from '../../panels/areas/areas-panel.js';
import { EvidencePanel } from '../../panels/evidence/evidence-panel.js';
import { FloorTab } from '../../panels/floor/floor-tab.js';
import { LogPanel } from '../../panels/log/log-panel.js';
import { MusicPanel } from '../../panels/music/music-panel.js';
import { OocPanel } from '../../panels/ooc/ooc-panel.js';
import { PlayersPanel } from '../../panels/players/players-panel.js';
import { SpeakingPanel } from '../../panels/speak/speaking-panel.js';
import { Downloads } from '../../panels/stage/downloads/downloads.js';
import { JudgeControls } from '../../panels/stage/judge.js';
import { StagePanel } from '../../panels/stage/stage-panel.js';
import type { Panel } from '../../shared/courtroom/panel.js';
import type { ServerContext } from '../../shared/courtroom/parts.js';
import { CharacterSelect } from '../characters/character-select.js';
import { Moderation } from './moderation.js';

export interface Feature {
  /** Called every pass, whether or not the feature is in view, to offer its actions. */
  offer?(ui: Ui): void;
  close?(): Promise<void> | void;
}

/** Everything in one server's courtroom. Both Assize's layout and an AO2 theme draw from these. */
export class CourtFeatures {
  readonly judge: JudgeControls;
  readonly downloads: Downloads;
  readonly stage: StagePanel;
  readonly floor: FloorTab;
  readonly characters: CharacterSelect;
  readonly speaking: SpeakingPanel;
  readonly log: LogPanel;
  readonly ooc: OocPanel;
  readonly evidence: EvidencePanel;
  readonly areas: AreasPanel;
  readonly music: MusicPanel;
  readonly players: PlayersPanel;
  readonly moderation: Moderation;

  constructor(context: ServerContext) {
    this.judge = new JudgeControls(context);
    this.downloads = new Downloads(context.services, context.visit.court.library);
    this.stage = new StagePanel(context, this.judge, this.downloads);
    this.floor = new FloorTab(context);
    this.characters = new CharacterSelect(context);
    this.speaking = new SpeakingPanel(context);
    this.log = new LogPanel(context);
    this.ooc = new OocPanel(context);
    this.evidence = new EvidencePanel(context);
    this.areas = new AreasPanel(context);
    this.music = new MusicPanel(context);
    this.players = new PlayersPanel(context);
    this.moderation = new Moderation(context);
  }

  get panels(): Panel[] {
    const { stage, speaking, log, ooc, evidence, floor, areas, music, players } = this;
    return [stage, speaking, log, ooc, evidence, areas, music, players, ...(floor.available ? [floor] : [])];
  }

  get all(): Feature[] {
    const { judge, characters, speaking, log, ooc, evidence, areas, music, moderation, downloads } = this;
    // OOC comes before the log, so that it takes the search key while it has the focus.
    return [judge, characters, speaking, ooc, log, evidence, areas, music, moderation, downloads];
  }
}
