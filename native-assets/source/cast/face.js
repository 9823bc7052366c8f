// Features shared by the cast. Each takes the pose (see poses.js) and its own place on the head.
import { CREAM, INK, ROSE, SHADE } from '../draw/palette.js';
import { moved, oval, overlap } from '../draw/shapes.js';

export const THROAT = '#5c1f2b';

/** `side` is 1 for the eye on the right of the picture and -1 for the other. */
export function eye(pen, pose, { x, y, rx, ry, side, iris, lashes, droop = 0, lidColour = INK }) {
  pen.at({ x, y, flip: side, scale: pose.wide }, () => {
    if (pose.lid >= 1 || pose.beam) {
      const bow = pose.beam ? -ry * 0.95 : ry * 0.6;
      pen.mark([-rx - 2, 6, 0, bow, rx + 4, 6], 9, lidColour);
      if (lashes) pen.mark([rx - 6, 2, rx + 4, 4, rx + 13, -4], 5, lidColour);
      return;
    }
    const top = -ry + 2 * ry * Math.min(0.75, pose.lid + droop * (pose.wide > 1 ? 0 : 1));
    const tilt = pose.slant * ry * 0.5;
    const lid = `M${-rx - 4} ${top + tilt + 5}Q0 ${top - 9} ${rx + 4} ${top - tilt + 3}V${ry * 0.9}H${-rx - 4}Z`;
    const opening = overlap(oval(0, 0, rx, ry), lid);
    pen.flat(moved(opening, 1.5, -4), INK, 4);
    if (lashes) {
      const root = Math.max(top - tilt, -ry * 0.5);
      pen.mark([rx - 12, root - 3, rx + 4, root + 3, rx + 15, root - 11], 8);
    }
    pen.flat(opening, '#fffaf0', 3.5);
    pen.within(opening, () => pen.at({ flip: side }, () => eyeball(pen, pose, rx, ry, iris)));
    pen.within(opening, () => pen.line(moved(lid, 0, 1), 9, SHADE));
  });
}

function eyeball(pen, { gazeX, gazeY, pupil }, rx, ry, iris) {
  const [x, y] = [gazeX * rx * 0.3, gazeY * ry * 0.3 + 1];
  const [w, h] = [rx * 0.74 * pupil, ry * 0.8 * pupil];
  pen.flat(oval(x, y, w, h), pen.ramp([0, y - h * 1.3, 0, y + h], INK, iris, iris), 2);
  pen.fill(oval(x, y, w * 0.56, h * 0.6), INK);
  pen.fill(oval(x - w * 0.36, y - h * 0.2, w * 0.28), '#fff');
  pen.fill(oval(x + w * 0.38, y + h * 0.42, w * 0.14), '#fff');
}

export function brow(pen, pose, { x, y, half, side, colour, weight = 10 }) {
  const cocked = side * pose.quirk * 9;
  pen.at({ x, y: y - pose.lift * 13 - cocked, flip: side, turn: -pose.slant * 24 + 3 }, () =>
    pen.mark([-half, 3, 0, -13 + Math.max(0, pose.slant) * 12, half, 4], weight, colour),
  );
}

export function blush(pen, x, y) {
  pen.glow(x, y, 30, '#f0605a70');
}

export function whiskers(pen, x, y, length, colour = INK) {
  pen.both(() => {
    for (const fan of [-12, 3, 18]) {
      pen.mark([x, y + fan / 3, x + length / 2, y + fan / 2 - 7, x + length, y + fan], 2.2, colour);
    }
  });
}

/** A cleft lip seen from the front, with the nose's underside at the origin. */
export function mouth(pen, { smile, open, snarl }, { half, incisors }) {
  const corner = 20 - smile * 13;
  const dip = 20 + smile * 7;
  const lip = `M${-half} ${corner}Q${-half / 2} ${dip + 3} 0 13Q${half / 2} ${dip + 3} ${half} ${corner}`;
  const gape = Math.max(open, snarl * 0.22);
  if (gape > 0) {
    const floor = 26 + gape * 44;
    const cavity = `${lip}C${half * 0.8} ${floor} ${-half * 0.8} ${floor} ${-half} ${corner}Z`;
    pen.fill(cavity, open ? THROAT : '#fff');
    pen.within(cavity, () => {
      if (open) pen.fill(oval(2, floor - 8, half * 0.52, 15), ROSE);
      if (!open) pen.line('M-14 10v30M14 10v30', 1.5);
      if (open && !incisors) pen.both(() => pen.fill(`M${half * 0.42} 16l5 14l6 -14Z`, '#fff'));
    });
    pen.line(cavity, 3.5);
  }
  if (incisors) pen.flat('M0 13L-10 18V30Q0 34 10 30V18ZV31', CREAM, 2.5);
  pen.line(`M0 0V13${lip}`, 3.5);
  pen.both(() => pen.mark([half - 4, corner - 6, half + 3, corner - 3, half + 5, corner + 5], 3));
}

export function sweat(pen, x, y) {
  pen.at({ x, y, turn: 35 }, () => {
    pen.flat('M0 -20C6 -6 11 0 11 7A11 11 0 0 1 -11 7C-11 0 -6 -6 0 -20Z', '#b5e2f5', 3);
    pen.fill(oval(-3, 6, 3, 5), '#fff');
  });
}
