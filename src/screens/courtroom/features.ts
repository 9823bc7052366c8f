import type { Ui } from '../../ui/ui.js';
import { CharacterSelect } from '../characters/character-select.js';
import type { Panel } from '../dock/panel.js';
import { LogPanel } from '../logs/log-panel.js';
import type { ServerContext } from '../server/context.js';
import { SpeakingPanel } from '../speaking/speaking-panel.js';
import { FloorTab } from './floor-tab.js';
import { JudgeControls } from './judge.js';
import { StagePanel } from './stage-panel.js';

/** Something that offers its actions in every pass, whether or not it is in view. */
export interface Feature {
  offer?(ui: Ui): void;
  close?(): void;
}

/** Everything in one server's courtroom. Both Assize's layout and an AO2 theme draw from these. */
export class CourtFeatures {
  readonly judge: JudgeControls;
  readonly stage: StagePanel;
  readonly floor: FloorTab;
  readonly characters: CharacterSelect;
  readonly speaking: SpeakingPanel;
  readonly log: LogPanel;

  constructor(context: ServerContext) {
    this.judge = new JudgeControls(context);
    this.stage = new StagePanel(context, this.judge, () => undefined);
    this.floor = new FloorTab(context);
    this.characters = new CharacterSelect(context);
    this.speaking = new SpeakingPanel(context);
    this.log = new LogPanel(context);
  }

  get panels(): Panel[] {
    return [this.stage, this.speaking, this.log, ...(this.floor.available ? [this.floor] : [])];
  }

  get all(): Feature[] {
    return [this.judge, this.characters, this.speaking, this.log];
  }
}
