// Shouts and banners: pictures that play once over everything.
import type { AssetRef, Known } from '../../content/asset-ref.js';
import { type FoundPicture, knownDesign } from '../../content/background.js';
import type { ServerPacketOf } from '../../protocol/server-packets.js';
import { durationOf } from './moment.js';
import type { Props } from './props.js';

/** The longest that one frame may last, and how long a picture of one frame stays up. */
const FRAME_CAP_MS = { shout: 1500, banner: 4000 };
const STILL_MS = { shout: 724, banner: 1500, verdict: 3000 };

export interface Splash {
  readonly picture: FoundPicture | null;
  readonly at: number;
  readonly end: number;
  readonly frameCap: number;
}

function splash(picture: Known<FoundPicture>, at: number, frameCap: number, stillMs: number): Splash {
  if (typeof picture === 'string') return { picture: null, at, end: at, frameCap };
  const length = picture.clip.delays.length > 1 ? durationOf(picture.clip, frameCap) : stillMs;
  return { picture, at, end: at + length, frameCap };
}

export function shoutSplash(bubble: Known<FoundPicture>, at: number): Splash {
  return splash(bubble, at, FRAME_CAP_MS.shout, STILL_MS.shout);
}

/** A banner that has been called for. */
export interface Banner {
  readonly image: string;
  /** Its key in courtroom_sounds.ini; a custom banner has none, and plays the sound of its own name. */
  readonly soundKey: string | null;
  readonly stillMs: number;
  readonly calledAt: number;
}

export interface BannerCall {
  readonly banner: Banner | null;
  readonly badge: 'start' | 'stop' | 'keep';
}

export function readBanner({ name, variant }: ServerPacketOf<'RT'>, calledAt: number): BannerCall {
  const stock = (soundKey: string, stillMs: number): Banner => ({
    image: `${soundKey.replace('_', '')}_bubble`,
    soundKey,
    stillMs,
    calledAt,
  });
  if (name === 'testimony1' && variant === 1) return { banner: null, badge: 'stop' };
  if (name === 'testimony1') return { banner: stock('witness_testimony', STILL_MS.banner), badge: 'start' };
  if (name === 'testimony2') return { banner: stock('cross_examination', STILL_MS.banner), badge: 'stop' };
  if (name === 'judgeruling')
    return { banner: stock(variant === 1 ? 'guilty' : 'not_guilty', STILL_MS.verdict), badge: 'stop' };
  return { banner: { image: name, soundKey: null, stillMs: STILL_MS.banner, calledAt }, badge: 'keep' };
}

/** The misc pack that a background names for its banners and badge. */
export function bannerPack(background: string, props: Props): string {
  const design = background === '' ? 'pending' : knownDesign(props.facts, background, props.urgency);
  return design === 'pending' ? '' : design.misc;
}

export function findBanner(
  { image, soundKey, stillMs }: Banner,
  misc: string,
  at: number,
  props: Props,
): { splash: Splash; sound: AssetRef | undefined; pending: boolean } {
  const picture = props.themeImage(image, { misc });
  return {
    splash: splash(picture, at, FRAME_CAP_MS.banner, stillMs),
    sound: soundKey === null ? props.sfx(image, { misc }) : props.themeSound(soundKey, misc),
    pending: picture === 'pending' || props.themeIni('courtroom_sounds.ini', misc).pending,
  };
}
