// Which of the speaker's animations plays when, and the effects on their frames.
import { Memo } from '../../common/memo.js';
import type { ClipInfo, Known } from '../../content/asset-ref.js';
import type { FoundPicture } from '../../content/background.js';
import { withoutImageExtension } from '../../content/base-path.js';
import type { FrameMarks, IcMessage } from '../../protocol/ic-message.js';
import type { Crawl } from './crawl.js';
import { Moment, durationOf } from './moment.js';
import type { Props } from './props.js';

/** The characters that a message puts on stage. They stay through any narration that follows. */
export interface Cast {
  readonly message: IcMessage;
  readonly enterAt: number;
  /** Equal to `enterAt` when there is no preanim. */
  readonly preanimEnd: number;
  readonly textAt: number;
  readonly textEnd: number;
  readonly mouth: Crawl['mouth'];
  /** When a later message took over, if one has. */
  readonly cutAt: number;
}

type Pose = keyof FrameMarks | 'outro';

/** A stretch of time in which one animation plays. */
export interface Take extends FoundPicture {
  readonly pose: Pose;
  readonly from: number;
  readonly until: number;
  /** When its first frame showed, or would have. */
  readonly origin: number;
}

function poseChanges(cast: Cast, outro: Known<FoundPicture>): { at: number; pose: Pose }[] {
  const { enterAt, cutAt, mouth } = cast;
  const free = Math.min(cast.preanimEnd, cutAt);
  const silent = Math.max(free, Math.min(cast.textEnd, cutAt));
  const poseAt = (at: number): Pose => (mouth.findLast((change) => change.at <= at)?.talks ? 'talk' : 'idle');
  const changes: { at: number; pose: Pose }[] = [
    { at: enterAt, pose: 'preanim' },
    { at: free, pose: poseAt(free) },
  ];
  for (const { at, talks } of mouth)
    if (at > free && at < silent) changes.push({ at, pose: talks ? 'talk' : 'idle' });
  const signsOff = silent > free && silent === cast.textEnd && poseAt(silent) === 'talk';
  if (!signsOff || typeof outro === 'string') return [...changes, { at: silent, pose: 'idle' }];
  return [...changes, { at: silent, pose: 'outro' }, { at: silent + durationOf(outro.clip), pose: 'idle' }];
}

function startOfFrame({ delays }: ClipInfo, frame: number): number {
  return delays.slice(0, frame).reduce((sum, delay) => sum + delay, 0);
}

/** Talking and idling carry on from the same frame when they have as many. */
function originAfter(previous: Take | undefined, clip: ClipInfo, pose: Pose, at: number): number {
  const loops = (it: Pose): boolean => it === 'talk' || it === 'idle';
  if (!previous || !loops(previous.pose) || !loops(pose)) return at;
  if (previous.clip.path === clip.path) return previous.origin;
  if (previous.clip.delays.length !== clip.delays.length) return at;
  return at - startOfFrame(clip, new Moment(at).looping(previous.clip, previous.origin));
}

const knownTakes = new WeakMap<Cast, Memo<readonly Take[]>>();

/** The speaker's animations in order, from the sprites that have landed. One stands in for the other until it does. */
export function takesOf(cast: Cast, props: Props): readonly Take[] {
  const { revision } = props.facts;
  if (revision === undefined) return findTakes(cast, props);
  let memo = knownTakes.get(cast);
  if (!memo) knownTakes.set(cast, (memo = new Memo()));
  return memo.get([props, revision], () => findTakes(cast, props));
}

function findTakes(cast: Cast, props: Props): Take[] {
  const { character, emote, preanim } = cast.message;
  const idle = props.standing(character, emote);
  const talk = cast.mouth.length > 0 ? props.sprite(character, emote, 'talking') : 'missing';
  const outro = typeof talk === 'string' ? undefined : props.outro(character, emote, talk.clip);
  const pictures = {
    preanim: cast.preanimEnd > cast.enterAt ? props.preanim(character, preanim) : 'missing',
    talk: typeof talk === 'string' ? idle : talk,
    idle: idle === 'pending' ? talk : idle,
    outro: outro ? props.picture(outro) : 'missing',
  } as const;

  const takes: Take[] = [];
  const changes = poseChanges(cast, pictures.outro);
  changes.forEach(({ at, pose }, index) => {
    const until = changes[index + 1]?.at ?? Infinity;
    const picture = pictures[pose];
    if (until <= at || typeof picture === 'string') return;
    takes.push({
      ...picture,
      pose,
      from: at,
      until,
      origin: originAfter(takes.at(-1), picture.clip, pose, at),
    });
  });
  return takes;
}

/** A loop shorter than this would fire its marks as a buzz, so they fire once. */
const SHORTEST_MARKED_LOOP_MS = 20;

export function hasMarks({ preanim, talk, idle }: FrameMarks): boolean {
  return preanim.length + talk.length + idle.length > 0;
}

/** Marks are written for `(a)name` and `(b)name`, and apply to no other spelling of the sprite. */
function isMarkedFile({ ref, clip, pose }: Take): boolean {
  const path = withoutImageExtension(ref.spellings[0]?.path ?? '').toLowerCase();
  const prefix = pose === 'preanim' ? '' : pose === 'talk' ? '/(b)' : '/(a)';
  return clip.path.toLowerCase() === path && path.includes(prefix);
}

/** Each time from `from` until `to` that a marked frame comes up, and then for each mark the next time after. */
export function markTimes(
  takes: readonly Take[],
  marks: FrameMarks,
  from: number,
  to: number,
): { at: number; value: string }[] {
  const times: { at: number; value: string }[] = [];
  for (const take of takes) {
    if (take.pose === 'outro' || take.until <= from || !isMarkedFile(take)) continue;
    const period = durationOf(take.clip);
    const repeats =
      take.pose !== 'preanim' && take.clip.delays.length > 1 && period >= SHORTEST_MARKED_LOOP_MS;
    const earliest = Math.max(from, take.from);
    for (const { frame, value } of marks[take.pose]) {
      if (frame >= take.clip.delays.length) continue;
      const first = take.origin + startOfFrame(take.clip, frame);
      for (let pass = repeats ? Math.max(0, Math.floor((earliest - first) / period)) : 0; ; pass++) {
        const at = first + pass * period;
        if (at >= earliest && at < take.until) times.push({ at, value });
        if (!repeats || at >= Math.min(to, take.until)) break;
      }
    }
  }
  return times.sort((a, b) => a.at - b.at);
}
