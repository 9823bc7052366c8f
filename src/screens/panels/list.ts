import { areas } from './areas/entry.js';
import { liveCase } from './case/entry.js';
import { evidence } from './evidence/entry.js';
import { floor } from './floor/entry.js';
import { log } from './log/entry.js';
import { messages } from './messages/entry.js';
import { music } from './music/entry.js';
import { notebook } from './notebook/entry.js';
import { ooc } from './ooc/entry.js';
import { players } from './players/entry.js';
import { speak } from './speak/entry.js';
import { stage } from './stage/entry.js';
import { testimony } from './testimony/entry.js';

/** The courtroom's panels by id, in the order of their tabs. */
export const PANELS = {
  stage,
  speak,
  log,
  ooc,
  messages,
  evidence,
  areas,
  music,
  players,
  floor,
  case: liveCase,
  testimony,
  notebook,
};

export type PanelId = keyof typeof PANELS;

export const PANEL_IDS = Object.keys(PANELS) as readonly PanelId[];
