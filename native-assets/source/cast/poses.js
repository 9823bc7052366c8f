// Poses face right. `lead` is the arm on the right of the picture; `rear` is the other, given mirrored.
const limb = (elbow, wrist, grip, bend = 0) => ({ elbow, wrist, grip, bend });

const HANGING = limb([140, 205], [142, 330], 'fist');
const ON_LAPEL = limb([150, 200], [92, 142], 'fist', -8);
const ON_HIP = limb([196, 172], [132, 252], 'fist');
const ON_DESK = limb([192, 158], [92, 168], 'fist');

const CALM = {
  ...{ lean: 0, sink: 0, tilt: 0, ears: 0, lead: HANGING, rear: ON_LAPEL },
  ...{ lid: 0.16, slant: 0.2, wide: 1, pupil: 1, gazeX: 0.5, gazeY: 0, lift: 0, quirk: 0 },
  ...{ smile: 0.6, open: 0, snarl: 0 },
};

const FIERCE = { ...CALM, lid: 0.3, slant: 1, lift: -0.9, pupil: 0.82, smile: -0.6, snarl: 1, ears: 14 };

/** Each way of making a point: the raised pose it starts from, and the pose it lands in. */
export const GESTURES = {
  point: {
    sound: 'whoosh',
    raised: {
      ...FIERCE,
      lid: 1,
      lean: -6,
      tilt: -6,
      rear: ON_HIP,
      lead: limb([188, 132], [212, 26], 'fist', -10),
    },
    landed: { ...FIERCE, lean: 4, tilt: 1, rear: ON_HIP, lead: limb([192, 62], [284, 24], 'point', 2) },
  },
  slam: {
    sound: 'desk-slam',
    raised: {
      ...{ ...FIERCE, lid: 1, sink: -10, tilt: -6 },
      ...{ lead: limb([196, 70], [200, -34], 'fist'), rear: limb([196, 70], [200, -34], 'fist') },
    },
    landed: { ...FIERCE, sink: 22, tilt: 3, lead: ON_DESK, rear: ON_DESK },
  },
  gavel: {
    sound: 'gavel',
    raised: { ...FIERCE, lean: -3, tilt: -5, lead: limb([200, 120], [250, 20], 'gavel', 50) },
    landed: { ...FIERCE, lean: 2, sink: 10, lead: limb([150, 190], [214, 128], 'gavel', 112) },
  },
};

/** `manner` is how an actor's resting face differs from the others'. */
export function emotes({ gesture, manner }) {
  return {
    normal: { ...CALM, ...manner },
    happy: {
      ...{
        ...CALM,
        beam: true,
        smile: 1.3,
        open: 0.45,
        lift: 0.5,
        slant: -0.2,
        tilt: -7,
        lean: -1,
        ears: -4,
      },
      ...{ lead: limb([158, 190], [228, 124], 'open', -8), rear: ON_HIP },
    },
    thinking: {
      ...{
        ...CALM,
        lid: 0.2,
        pupil: 0.88,
        gazeX: -1.2,
        gazeY: -0.8,
        quirk: 1,
        smile: -0.1,
        tilt: 6,
        ears: 5,
      },
      ...{ lead: limb([124, 196], [74, 102], 'point', 2), rear: limb([138, 186], [10, 192], 'fist') },
    },
    shocked: {
      ...{
        ...CALM,
        lid: 0,
        wide: 1.16,
        pupil: 0.48,
        gazeX: 0,
        slant: -0.5,
        lift: 1.3,
        smile: -0.7,
        open: 0.8,
      },
      ...{ lean: -5, tilt: -4, ears: 24, sweat: true },
      ...{ lead: limb([160, 176], [204, 84], 'open', 4), rear: limb([156, 184], [190, 92], 'open', 6) },
    },
    angry: GESTURES[gesture].landed,
  };
}

/** The pose a fraction `t` of the way from one to another; what cannot be mixed switches half way. */
export function between(from, to, t) {
  if (typeof to === 'number') return from + (to - from) * t;
  if (Array.isArray(to)) return to.map((value, i) => between(from[i], value, t));
  if (typeof to !== 'object') return t < 0.5 ? from : to;
  return Object.fromEntries(Object.keys(to).map((key) => [key, between(from[key], to[key], t)]));
}
