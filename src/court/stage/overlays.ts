// Shakes, flashes, effects, evidence and splashes.
import { type EffectLayer, REALIZATION } from '../../content/effects.js';
import { parseScaling } from '../../content/scaling.js';
import { type FrameMarks, NO_OFFSET } from '../../protocol/ic-message.js';
import type { Act } from './act.js';
import { type Take, markTimes } from './cast.js';
import { speakerOffset } from './figures.js';
import { lasting } from './lasting.js';
import { effectOf, exhibitOf } from './line.js';
import { durationOf } from './moment.js';
import type { Layer, Role, Scene } from './scene.js';
import { type Splash, bannerPack } from './splash.js';
import { type View, layer } from './view.js';

/** A frame's shake or flash is over long before this. */
const MARK_MEMORY_MS = 2000;
const FLASH_MS = 60;

/** When the latest shake or flash began, whether the message, a frame or a penalty set it off. */
function latest(
  fromAct: readonly number[] | undefined,
  marks: FrameMarks | undefined,
  joltName: string,
  takes: readonly Take[],
  { state: { act, jolt }, settings, moment }: View,
): number | undefined {
  const { now } = moment;
  const fromFrames =
    marks && settings.frameEffects ? markTimes(takes, marks, now - MARK_MEMORY_MS, now + 1) : [];
  const times = [
    ...(fromAct ?? []).filter((at) => at <= (act?.cutAt ?? Infinity)),
    ...fromFrames.map(({ at }) => at),
    ...(jolt?.name === joltName ? [jolt.at] : []),
  ].sort((a, b) => a - b);
  return times[moment.lastReached(times)];
}

export function shakeStart(takes: readonly Take[], view: View): number | undefined {
  const { act, cast } = view.state;
  return view.settings.shake
    ? latest(act?.shakes, cast?.message.frameShakes, 'screenshake', takes, view)
    : undefined;
}

export interface PlacedEffect {
  readonly depth: EffectLayer;
  readonly layer: Layer;
}

function effect(role: Role, name: string, misc: string, start: number, view: View): PlacedEffect[] {
  const { props, moment, settings } = view;
  const { cast } = view.state;
  const isFlash = name.toLowerCase() === REALIZATION;
  if (!(isFlash ? settings.flash : settings.effects)) return [];
  const picture = props.effectPicture(name, misc);
  if (typeof picture === 'string') return [];
  const { layer: depth, loop, cull, frameCap, scaling, stretch, ...follows } = props.effectSpec(name, misc);
  // A still has no length of its own, and would be culled unseen.
  const clip =
    durationOf(picture.clip) > 0
      ? picture.clip
      : { ...picture.clip, delays: [isFlash ? FLASH_MS : Infinity] };
  const held = cull ? null : clip.delays.length - 1;
  const frame = loop ? moment.looping(clip, start, frameCap) : (moment.once(clip, start, frameCap) ?? held);
  if (frame === null) return [];
  const flip = follows.respectFlip && cast?.message.flip === true;
  const offset = follows.respectOffset && cast ? speakerOffset(cast, view) : NO_OFFSET;
  return [{ depth, layer: layer(role, picture, frame, { scaling, stretch, flip, offset }) }];
}

export function hasSpoken(act: Act, { moment }: View): boolean {
  return act.textAt <= act.cutAt && moment.reached(act.textAt);
}

export function effects(takes: readonly Take[], view: View): PlacedEffect[] {
  const { act, cast, jolt } = view.state;
  const owner = lasting(view.state, 'effect');
  const own = owner && hasSpoken(owner, view) ? effectOf(owner.line.message, view.props) : undefined;
  const flashAt = latest(act?.crawl.flashes, cast?.message.frameFlashes, 'flash', takes, view);
  const named =
    jolt && !['flash', 'screenshake'].includes(jolt.name) && jolt.at >= (owner?.enterAt ?? -Infinity);
  const pack = (): string => view.props.character(act?.line.message.character ?? '').effects;
  return [
    ...(owner && own ? effect('effect', own.name, own.misc, owner.textAt, view) : []),
    ...(named ? effect('effect', jolt.name, '', jolt.at, view) : []),
    ...(flashAt === undefined ? [] : effect('flash', REALIZATION, pack(), flashAt, view)),
  ];
}

/** The presented evidence: first its entrance, then its icon. */
export function evidence(view: View): { entrance: Layer[]; icon: Scene['evidence'] } {
  const { act } = view.state;
  const exhibit =
    act?.cutAt === Infinity && hasSpoken(act, view) ? exhibitOf(act.line, view.props) : undefined;
  if (!act || !exhibit) return { entrance: [], icon: null };
  const { entrance, icon, side } = exhibit;
  if (typeof entrance !== 'string' && !act.repeatsEvidence) {
    const frame = view.moment.once(entrance.clip, act.textAt);
    if (frame !== null) return { entrance: [layer('evidence', entrance, frame)], icon: null };
  }
  return { entrance: [], icon: typeof icon === 'string' ? null : { ref: icon.ref, side } };
}

export function splashLayers(role: Role, splash: Splash | null, { moment, props }: View): Layer[] {
  if (!splash?.picture || moment.reached(splash.end)) return [];
  const { clip } = splash.picture;
  const pack = /^misc\/([^/]+)\//.exec(clip.path)?.[1];
  const scaling = parseScaling(pack && props.themeIni('config.ini', pack).get('scaling'));
  return [layer(role, splash.picture, moment.once(clip, splash.at, splash.frameCap) ?? 0, { scaling })];
}

export function badge({ state, props, moment }: View): Layer[] {
  if (state.badgeSince === null) return [];
  const picture = props.themeImage('testimony', { misc: bannerPack(state.background, props) });
  return typeof picture === 'string'
    ? []
    : [layer('badge', picture, moment.looping(picture.clip, state.badgeSince))];
}
