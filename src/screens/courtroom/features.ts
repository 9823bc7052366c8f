import type { Ui } from '../../ui/ui.js';
import type { Panel } from '../dock/panel.js';
import type { ServerContext } from '../server/context.js';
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

  constructor(context: ServerContext) {
    this.judge = new JudgeControls(context);
    this.stage = new StagePanel(context, this.judge, () => undefined);
    this.floor = new FloorTab(context);
  }

  get panels(): Panel[] {
    return [this.stage, ...(this.floor.available ? [this.floor] : [])];
  }

  get all(): Feature[] {
    return [this.judge];
  }
}
