import { schema } from '../../../client/settings/schema.js';
import type { Settings } from '../../../client/settings/settings.js';
import type { StageSettings } from '../../../court/stage/settings.js';
import type { StageOptions } from './draw-stage.js';
import type { StageLook } from './look.js';

/** How the player wants a stage played. */
export function stageSettings(settings: Settings): StageSettings {
  const { stage, access } = schema;
  const moving = !settings.get(access.reducedMotion);
  return {
    crawlMs: settings.get(stage.textDelay),
    stayMs: settings.get(stage.stayTime),
    blipRate: settings.get(stage.blipRate),
    blipOnSpaces: settings.get(stage.blankBlips),
    instantObjection: settings.get(stage.instantShouts),
    effects: settings.get(stage.effects),
    loopingSfx: settings.get(stage.loopingSounds),
    characterChatboxes: settings.get(stage.characterChatboxes),
    backlogLimit: settings.get(stage.backlog),
    frameEffects: settings.get(stage.frameEffects),
    stickers: settings.get(stage.stickers),
    customShownames: settings.get(stage.shownames),
    shake: moving && settings.get(stage.shake),
    slides: moving && settings.get(stage.slides),
    flash: !settings.get(access.noFlashes),
  };
}

/** How the player wants a stage drawn. `look` is an AO2 theme's chatbox. */
export function stageOptions(settings: Settings, look: StageLook | undefined): StageOptions {
  return {
    look,
    scaling: settings.get(schema.stage.scaling),
    fontFamily: settings.get(schema.access.dyslexicFont) ? 'dyslexic' : undefined,
    textScale: settings.get(schema.look.chatboxZoom) / 100,
  };
}
