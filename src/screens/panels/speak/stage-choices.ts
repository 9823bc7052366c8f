import { schema } from '../../../client/settings/schema.js';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { effectIconRef, soundListRefs } from '../../../content/asset-names.js';
import { knownDesign, STANDARD_SIDES } from '../../../content/background.js';
import { withoutImageExtension } from '../../../content/base-path.js';
import { effectListRefs, offeredEffects, type EffectSpec } from '../../../content/effects.js';
import { parseSoundList, type ListedSound } from '../../../content/line-lists.js';
import { IniChain } from '../../../content/theme-chain.js';
import { Moment } from '../../../court/stage/moment.js';
import { layer } from '../../../court/stage/view.js';
import type { Ui } from '../../../ui/ui.js';
import { drawPose, drawSet, type Pose } from '../../shared/pictures/sprite-preview.js';
import { drawLayers } from '../../shared/stage/easel.js';
import { sideName } from '../../shared/stage/names.js';
import type { Choice, ChoiceList } from './choice-list.js';
import { buttonArt, emoteName } from './emote-grid.js';
import type { Controls } from './controls.js';
import { customShoutName } from './switches.js';

const SOUND_EXTENSION = /\.(opus|ogg|mp3|wav)$/i;

/** The player's character as their next message would show it. */
export function ownPose({ speech, draft, ini }: Controls): Pose {
  return {
    character: speech.folder,
    emote: ini.emotes[draft.emote]?.sprite,
    flip: draft.flip,
    offset: draft.offset,
  };
}

function drawSelf(ui: Ui, stage: Rect, speaker: Controls, side: string, pose?: Partial<Pose>): void {
  const { context } = speaker;
  drawSet(ui, stage, context, side, () => drawPose(ui, stage, context, { ...ownPose(speaker), ...pose }));
}

/** The server's list where it sends one, and otherwise the standard sides and the background's own. */
export function sideChoices(speaker: Controls): ChoiceList {
  const { session, library } = speaker.context.visit.court;
  const design = session.background === '' ? 'pending' : knownDesign(library, session.background, 'live');
  const ofBackground = [
    ...STANDARD_SIDES,
    ...(design === 'pending' ? [] : design.positions),
    speaker.ini.side,
  ];
  const sides = new Set([...(session.sides.length > 0 ? session.sides : ofBackground), speaker.speech.side]);
  const choice = (side: string): Choice => ({
    label: sideName(side),
    detail: sideName(side) === side ? '' : side,
    selected: side === speaker.speech.side,
    choose: () => speaker.chooseSide(side),
  });
  const choices = [...sides].map((side) => ({
    ...choice(side),
    show: (ui: Ui, stage: Rect) => drawSelf(ui, stage, speaker, side),
  }));
  return { title: t('Side'), search: t('Search, or type a side'), choices, typed: choice };
}

export function emoteChoices(speaker: Controls): ChoiceList {
  const choices = speaker.ini.emotes.map((emote, index): Choice => ({
    label: emoteName(emote),
    detail: emoteName(emote) === String(emote.number) ? '' : String(emote.number),
    selected: index === speaker.draft.emote,
    picture: buttonArt(speaker, emote).off,
    show: (ui, stage) =>
      drawSelf(ui, stage, speaker, speaker.speech.side, { emote: emote.sprite, talking: true }),
    choose: () => speaker.selectEmote(index),
  }));
  return { title: t('Emote'), search: t('Search by name or number'), choices };
}

export function shoutChoices(speaker: Controls): ChoiceList {
  const { speech, draft, context } = speaker;
  const choices = ['', ...speaker.namedShouts].map((name): Choice => {
    const { bubble, voice } = context.visit.court.props.shout({ kind: 'custom', file: name }, speech.folder);
    const found = typeof bubble === 'string' ? undefined : bubble;
    const stem = withoutImageExtension(name);
    // The char.ini names a shout without the extension that the packet should carry.
    const file = name !== '' && name === stem ? stem + (found?.clip.extension ?? '') : name;
    const selected = draft.shout?.kind === 'custom' && withoutImageExtension(draft.shout.file) === stem;
    const choose = (): void => speech.edit({ shout: selected ? null : { kind: 'custom', file } });
    return { label: customShoutName(speaker, name), selected, sound: voice, choose };
  });
  return { title: t('Custom shout'), choices };
}

/** The soundlist.ini files, then the sounds of the character's emotes, then those in `sounds/general`. */
function listedSounds({ context, ini, listings, draft }: Controls): ListedSound[] {
  const listed = soundListRefs(ini.folder).flatMap((ref) => {
    const file = context.visit.court.library.text(ref, 'live');
    return typeof file === 'string' ? [] : parseSoundList(file.text);
  });
  const held = listings.files('sounds/general').filter((file) => SOUND_EXTENSION.test(file));
  const unlabelled = [...ini.emotes.map(({ sfx }) => sfx), ...held, draft.sfx ?? '']
    .map((file) => file.replace(SOUND_EXTENSION, ''))
    .map((file) => ({ file, label: file }));
  const sounds = new Map<string, ListedSound>();
  for (const sound of [...listed, ...unlabelled]) {
    const key = sound.file.replace(SOUND_EXTENSION, '').toLowerCase();
    if (key !== '' && !sounds.has(key)) sounds.set(key, sound);
  }
  return [...sounds.values()];
}

export function soundChoices(speaker: Controls): ChoiceList {
  const { speech, draft, ini, context } = speaker;
  const props = context.visit.court.props;
  const choice = (label: string, sfx: string | null, heard = sfx ?? ''): Choice => ({
    label,
    detail: heard === label ? '' : heard,
    selected: sfx === draft.sfx,
    sound: heard === '' ? undefined : props.sfx(heard),
    choose: () => speech.edit({ sfx }),
  });
  const choices = [
    choice(t('The emote’s own'), null, ini.emotes[draft.emote]?.sfx ?? ''),
    choice(t('Silence'), ''),
    ...listedSounds(speaker).map(({ file, label }) => choice(label, file)),
  ];
  return {
    title: t('Sound'),
    search: t('Search, or type a file name'),
    choices,
    typed: (name) => choice(name, name),
  };
}

function drawEffect(ui: Ui, stage: Rect, speaker: Controls, spec: EffectSpec): void {
  const { art, visit, services } = speaker.context;
  const found = visit.court.props.effectPicture(spec.name, speaker.ini.effects);
  if (typeof found === 'string') return;

  const start = ui.state(`effect ${spec.name}`, () => ui.now);
  const last = found.clip.delays.length - 1;
  // Any effect may flash, so a player who asked for none gets a still.
  const still = services.settings.get(schema.access.noFlashes);
  const easel = { painter: ui.painter, art, facts: visit.court.library };
  const fit = { scaling: spec.scaling, stretch: spec.stretch };
  ui.animate(() => {
    const moment = new Moment(ui.now);
    const frame = still
      ? Math.floor(last / 2)
      : (moment[spec.loop ? 'looping' : 'once'](found.clip, start, spec.frameCap) ??
        (spec.cull ? null : last));
    if (frame !== null) drawLayers(easel, [layer('effect', found, frame, fit)], stage, 'auto');
    return moment.changesAt;
  });
}

export function effectChoices(speaker: Controls): ChoiceList {
  const { draft, ini, speech, context } = speaker;
  const { court } = context.visit;
  const { theme } = court.props;
  const specs = offeredEffects(
    IniChain.read(court.library, effectListRefs(theme, ini.effects), 'live').files,
  );
  const choice = (spec: EffectSpec): Choice => ({
    label: spec.name,
    selected: spec.name === draft.effect?.name,
    picture: effectIconRef(theme, spec.name, ini.effects),
    sound: speaker.soundOf(spec) === '' ? undefined : court.props.sfx(speaker.soundOf(spec)),
    show: (ui, stage) => {
      drawSet(ui, stage, context, speech.side, () => {
        if (spec.layer === 'behind') drawEffect(ui, stage, speaker, spec);
        drawPose(ui, stage, context, ownPose(speaker));
      });
      if (spec.layer !== 'behind') drawEffect(ui, stage, speaker, spec);
    },
    choose: () => speaker.chooseEffect(spec),
  });
  const none: Choice = {
    label: t('No effect'),
    selected: draft.effect === null,
    show: (ui, stage) => drawSelf(ui, stage, speaker, speech.side),
    choose: () => speaker.chooseEffect(null),
  };
  return {
    title: t('Effect'),
    search: t('Search effects'),
    choices: [none, ...specs.map(choice)],
  };
}
