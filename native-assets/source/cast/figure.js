import { arm } from './arms.js';
import { coat } from './dress.js';
import { sweat } from './face.js';

const HIPS = { x: 480, y: 700 };
const NECK_ABOVE_HIPS = 338;

/** Draws the head with the base of the neck at the origin. */
function head(pen, actor, pose) {
  pen.at({ turn: pose.tilt }, () =>
    pen.at({ y: -80 }, () => {
      actor.head(pen, pose);
      if (!pose.sweat) return;
      sweat(pen, 150, -76);
      sweat(pen, 176, -36);
    }),
  );
}

export function figure(pen, actor, pose) {
  const { facing = 1, build = 1, drop = 0, outfit } = actor;
  pen.at({ x: HIPS.x, y: HIPS.y + drop + pose.sink, flip: facing, turn: pose.lean }, () =>
    pen.at({ y: -NECK_ABOVE_HIPS }, () => {
      pen.at({ scale: build }, () => {
        actor.tail?.(pen, pose);
        coat(pen, outfit);
        actor.trimmings(pen);
        pen.at({ flip: -1 }, () => arm(pen, pose.rear, outfit));
      });
      head(pen, actor, pose);
      pen.at({ scale: build }, () => arm(pen, pose.lead, outfit));
    }),
  );
}
