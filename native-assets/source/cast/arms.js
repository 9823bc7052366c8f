import { BRASS, CREAM, OAK, SHADE, WALNUT } from '../draw/palette.js';
import { box, capsule, oval, path, union, without } from '../draw/shapes.js';

const SHOULDER = [100, 76];
const INSIDE_SEAM = 'M40 10H86Q108 84 90 160H40Z';

// Hands start at the wrist and reach along +x, thumb towards -y.
const PALM = oval(28, 0, 30, 27);
const curled = (y, reach = 54) => capsule([34, y], 10, [reach, y + 1], 9.5);
const HANDS = {
  fist: {
    shape: union(PALM, curled(-18), curled(-5, 57), curled(8, 56), curled(19, 50)),
    creases: 'M48 -11H63M48 2H65M46 14H60M16 -14Q32 -6 42 -17',
  },
  point: {
    shape: union(PALM, capsule([36, -16], 11, [100, -19], 8), curled(-1, 57), curled(10, 55), curled(20, 48)),
    creases: 'M44 -8H62M46 5H64M44 16H59M14 -13Q28 4 44 -8',
  },
  open: {
    shape: union(
      PALM,
      capsule([18, -14], 12, [34, -47], 9),
      capsule([38, -12], 11, [78, -25], 9),
      capsule([40, 2], 11, [86, 1], 9),
      capsule([36, 14], 11, [74, 27], 9),
    ),
    creases: 'M18 -10Q32 -4 28 12',
  },
};

function gavel(pen) {
  pen.form(capsule([42, 44], 8, [42, -100], 6), OAK, { depth: 4 });
  pen.form(box(-6, -140, 96, 50, 12), WALNUT, {
    depth: 8,
    inside: () => pen.line('M14 -145v60M70 -145v60', 9, BRASS),
  });
}

function hand(pen, kind, colour) {
  if (kind === 'gavel') gavel(pen);
  const { shape, creases } = HANDS[kind === 'gavel' ? 'fist' : kind];
  pen.form(shape, colour, { depth: 6 });
  pen.line(creases, 2.5);
}

/** The arm on the right of the picture. `bend` turns the hand at the wrist, in degrees. */
export function arm(pen, { elbow, wrist, grip, bend }, { sleeve, cuff, paw }) {
  const [dx, dy] = [wrist[0] - elbow[0], wrist[1] - elbow[1]];
  const length = Math.hypot(dx, dy);
  const atWrist = { x: wrist[0], y: wrist[1], turn: (Math.atan2(dy, dx) * 180) / Math.PI };
  const forearm = `M-8 -36Q0 2 -8 40Q${-length / 2} 38 ${-length} 37A37 37 0 0 1 ${-length} -37Q${-length / 2} -32 -8 -36Z`;
  const upperArm = without(capsule(SHOULDER, 42, elbow, 37.5), INSIDE_SEAM);
  const [cos, sin] = [dx / length, dy / length];
  const placed = path(forearm).transform({ a: cos, b: sin, c: -sin, d: cos, e: wrist[0], f: wrist[1] });
  pen.form(union(upperArm, placed), sleeve, { depth: 15 });
  pen.at(atWrist, () => {
    // The forearm's edges fade out before the elbow, as a fold in cloth does.
    for (const y of [-35, 39]) pen.mark([4, y, -length * 0.35, y * 0.97, -length * 0.78, y * 0.94], 4);
    pen.mark([-length * 0.95, -18, -length * 0.75, -6, -length * 0.45, -10], 7, SHADE);
    pen.at({ turn: bend, x: 2 }, () => hand(pen, grip, paw));
    pen.form(box(-16, -27, 24, 54, 7), CREAM, { depth: 4, outline: 3 });
    pen.form('M-28 -38Q-19 2 -28 42L-6 42Q2 2 -6 -38Z', cuff, { depth: 5, outline: 3 });
  });
}
