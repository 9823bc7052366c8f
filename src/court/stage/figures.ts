// The characters of a scene, back to front.
import { spriteFit } from '../../content/char-ini.js';
import { type Companion, NO_OFFSET, type Offset } from '../../protocol/ic-message.js';
import type { Cast, Take } from './cast.js';
import { zooms } from './line.js';
import type { Drift, Layer, Role } from './scene.js';
import { type View, layer } from './view.js';

type Stance = Pick<Companion, 'character' | 'emote' | 'flip' | 'offset'>;

/** Zooms, and desk mods 4 and 5 for their part of the message, show the speaker alone and centred. */
function standsAlone({ message, textAt }: Cast, { moment }: View): boolean {
  return moment.reached(textAt) ? zooms(message) || message.deskMod === 5 : message.deskMod === 4;
}

export function speakerOffset(cast: Cast, view: View): Offset {
  return standsAlone(cast, view) ? NO_OFFSET : cast.message.offset;
}

/** Loops the idle sprite from `since`, or without that holds its first frame. */
function standing(
  role: Role,
  stance: Stance,
  drift: Drift,
  { props, moment }: View,
  since?: number,
): Layer[] {
  const { character, emote, flip, offset } = stance;
  const picture = props.standing(character, emote);
  if (typeof picture === 'string') return [];
  const frame = since === undefined ? 0 : moment.looping(picture.clip, since);
  return [
    layer(role, picture, frame, { ...spriteFit(props.character(character), emote), flip, offset, drift }),
  ];
}

function withCompanions(
  { message }: Cast,
  speaker: Layer[],
  draw: (role: 'partner' | 'third', companion: Companion) => Layer[],
): Layer[] {
  const group = (inFront: boolean): Layer[] =>
    (['third', 'partner'] as const).flatMap((role) => {
      const companion = message[role];
      return companion?.speakerBehind === inFront ? draw(role, companion) : [];
    });
  return [...group(false), ...speaker, ...group(true)];
}

/** A cast as it rides along with the camera, frozen. */
export function frozenFigures(cast: Cast, role: 'speaker' | 'leaving', drift: Drift, view: View): Layer[] {
  const speaker = standing(role, cast.message, drift, view);
  if (zooms(cast.message)) return speaker;
  return withCompanions(cast, speaker, (own, other) =>
    standing(role === 'leaving' ? role : own, other, drift, view),
  );
}

export function figures(
  cast: Cast,
  takes: readonly Take[],
  shaken: (role: Role) => Drift,
  view: View,
): Layer[] {
  const { moment, props } = view;
  const { character, emote, preanim, flip } = cast.message;
  const take = takes.find(({ from, until }) => moment.reached(from) && !moment.reached(until));
  const speaker = take
    ? [
        layer('speaker', take, moment.looping(take.clip, take.origin), {
          ...spriteFit(props.character(character), take.pose === 'preanim' ? preanim : emote),
          flip,
          offset: speakerOffset(cast, view),
          drift: shaken('speaker'),
        }),
      ]
    : [];
  if (standsAlone(cast, view)) return speaker;
  return withCompanions(cast, speaker, (role, other) =>
    standing(role, other, shaken(role), view, cast.enterAt),
  );
}
