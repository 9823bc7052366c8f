import { DEFAULT_STAGE_SETTINGS, type StageSettings } from '../../court/stage/settings.js';
import { schema } from '../settings/schema.js';
import type { Settings } from '../settings/settings.js';

export function stageSettings(settings: Settings): StageSettings {
  const { stage, access } = schema;
  const moving = !settings.get(access.reducedMotion);
  return {
    ...DEFAULT_STAGE_SETTINGS,
    crawlMs: settings.get(stage.textDelay),
    stayMs: settings.get(stage.stayTime),
    blipRate: settings.get(stage.blipRate),
    blipOnSpaces: settings.get(stage.blankBlips),
    instantObjection: settings.get(stage.instantShouts),
    effects: settings.get(stage.effects),
    loopingSfx: settings.get(stage.loopingSounds),
    characterChatboxes: settings.get(stage.characterChatboxes),
    shake: moving,
    slides: moving,
    flash: !settings.get(access.noFlashes),
  };
}
