import type { FoundPicture, Scenery } from '../../content/background.js';
import type { EffectLayer } from '../../content/effects.js';
import { type Act, paletteOf, spansOf } from './act.js';
import { takesOf } from './cast.js';
import { figures, frozenFigures } from './figures.js';
import { lasting } from './lasting.js';
import { shownameOf, speedlinesOf, zooms } from './line.js';
import { badge, effects, evidence, hasSpoken, shakeStart, splashLayers } from './overlays.js';
import { type Chat, type Drift, type Layer, NO_DRIFT, type Role, type Scene } from './scene.js';
import { shakeDrift } from './shake.js';
import { type View, layer } from './view.js';

/** The things that a shake moves, each its own way. */
const SHAKEN: readonly (Role | 'chat')[] = ['scene', 'speaker', 'partner', 'third', 'chat'];
const MODS_WITH_DESK = { inPreanim: [1, 3, 5], withText: [1, 2, 4] };

function easeInOutCubic(t: number): number {
  return t < 0.5 ? 4 * t ** 3 : 1 - (2 - 2 * t) ** 3 / 2;
}

/** Where the camera points, in the scene's pixels; during a slide, also the characters that pass it. */
function camera(scenery: Scenery | null, view: View): { origin: number | undefined; riders?: Layer[] } {
  const { act, cast } = view.state;
  const to = scenery?.view.origin;
  if (!scenery || to === undefined || !act?.slide) return { origin: to };
  const { from: place, leaving, panAt, duration } = act.slide;
  const old = view.props.scenery(place);
  const from = typeof old === 'string' ? undefined : old.view.origin;
  if (from === undefined || view.moment.reached(Math.min(act.enterAt, act.cutAt))) return { origin: to };

  const origin = from + (to - from) * easeInOutCubic(view.moment.progress(panAt, duration));
  const standingAt = (x: number): Drift => ({ x: (x - origin) / scenery.scene.clip.height, y: 0 });
  const riders = [
    ...(leaving ? frozenFigures(leaving, 'leaving', standingAt(from), view) : []),
    ...(cast ? frozenFigures(cast, 'speaker', standingAt(to), view) : []),
  ];
  return { origin, riders };
}

function sceneryLayer(
  role: Role,
  picture: FoundPicture,
  { design, scene }: Scenery,
  origin: number | undefined,
  shake: Drift,
  { moment, state }: View,
): Layer {
  const { clip } = picture;
  const pan = origin === undefined ? 0 : clip.width / clip.height / 2 - origin / scene.clip.height;
  return layer(role, picture, moment.looping(clip, state.placeSince), {
    scaling: design.scaling,
    stretch: design.stretch && origin === undefined,
    drift: { x: pan + shake.x, y: shake.y },
  });
}

function showsDesk(view: View): boolean {
  const act = lasting(view.state, 'shot');
  return (
    !act || MODS_WITH_DESK[hasSpoken(act, view) ? 'withText' : 'inPreanim'].includes(act.line.message.deskMod)
  );
}

function speedlines(view: View): Layer[] {
  const act = lasting(view.state, 'shot');
  if (!act || !zooms(act.line.message) || !hasSpoken(act, view)) return [];
  const picture = speedlinesOf(act.line.message, view.props);
  if (typeof picture === 'string') return [];
  return [layer('speedlines', picture, view.moment.looping(picture.clip, act.textAt), { stretch: true })];
}

function chatOf(act: Act, drift: Drift, view: View): Chat {
  const { props, settings, moment } = view;
  const { line, crawl, carried, runs, cutAt } = act;
  const { character } = line.message;
  const own = settings.characterChatboxes ? props.character(character) : undefined;
  const open = hasSpoken(act, view) && runs.length + carried.length > 0;
  const times = cutAt === Infinity ? crawl.times : crawl.times.filter((at) => at <= cutAt);
  const before = carried.reduce((length, { text }) => length + text.length, 0);
  const sticker = open && settings.stickers ? props.sticker(character, own?.chat ?? '') : 'missing';
  const box = props.packChatbox(own?.chat ?? '');
  return {
    open,
    showname: shownameOf(line, props, settings),
    spans: spansOf(act, paletteOf(line, props, settings)),
    align: act.align,
    revealed: before + (crawl.lengths[moment.lastReached(times)] ?? 0),
    arrowSince: runs.length > 0 && cutAt === Infinity && moment.reached(crawl.end) ? crawl.end : null,
    misc: own?.chat ?? '',
    font: own?.chatFont,
    fontSize: own?.chatSize,
    box: typeof box === 'string' ? null : box.ref,
    sticker:
      typeof sticker === 'string'
        ? null
        : layer('sticker', sticker, moment.looping(sticker.clip, act.textAt)),
    drift,
  };
}

/** `scenery` is that of the stage's place, or the last one while that is loading. */
export function composeScene(view: View, scenery: Scenery | null): Omit<Scene, 'upcoming'> {
  const { state, props, moment } = view;
  const { act, cast } = state;
  const takes = cast ? takesOf(cast, props) : [];
  const shakeAt = shakeStart(takes, view);
  const shaken = (role: Role | 'chat'): Drift => shakeDrift(moment, shakeAt, SHAKEN.indexOf(role));
  const { origin, riders } = camera(scenery, view);
  const desk = scenery && typeof scenery.desk !== 'string' && showsDesk(view) ? scenery.desk : null;
  const placed = effects(takes, view);
  const effectsAt = (wanted: EffectLayer): Layer[] =>
    placed.filter(({ depth }) => depth === wanted).map((effect) => effect.layer);
  const { entrance, icon } = evidence(view);

  const parts = {
    back: [
      ...(scenery ? [sceneryLayer('scene', scenery.scene, scenery, origin, shaken('scene'), view)] : []),
      ...speedlines(view),
      ...effectsAt('behind'),
      ...(riders ?? (cast ? figures(cast, takes, shaken, view) : [])),
      ...effectsAt('character'),
      ...(scenery && desk ? [sceneryLayer('desk', desk, scenery, origin, NO_DRIFT, view)] : []),
      ...entrance,
    ],
    evidence: icon,
    over: effectsAt('over'),
    chat: act && !state.shout ? chatOf(act, shaken('chat'), view) : null,
    front: [
      ...badge(view),
      ...splashLayers('banner', state.banner, view),
      ...effectsAt('chat'),
      ...splashLayers('shout', state.shout, view),
    ],
  };
  return { ...parts, theme: props.theme, time: moment.now, changesAt: moment.changesAt };
}
