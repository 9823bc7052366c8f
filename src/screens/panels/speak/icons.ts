import { circle, type Icon } from '../../../ui/icons.js';

export const speakingIcons = {
  burst: 'M12 2.5l2.3 4.6 5-1.4-1.5 4.9 3.7 3-4.8 1.6.3 5.3-5-2.7-5 2.7.3-5.3-4.8-1.6 3.7-3-1.5-4.9 5 1.4z',
  drop: 'M12 3q6.5 7 6.5 11.5a6.5 6.5 0 0 1-13 0Q5.5 10 12 3z',
  face: `${circle(12, 12, 9)}M8.5 14.5q3.5 3 7 0M9 9.5v.5M15 9.5v.5`,
  hanger: 'M9.5 6.5a2.5 2.5 0 1 1 2.5 2.5v2L3 17.5q-.5 1.5 1 1.5h16q1.5 0 1-1.5L12 11',
  help: `${circle(12, 12, 9)}M9.3 9.5a2.7 2.7 0 1 1 2.7 2.8v1.2${circle(12, 16.8, 0.3)}`,
  pin: `M12 21q-7-7-7-11a7 7 0 0 1 14 0q0 4-7 11z${circle(12, 10, 2.3)}`,
  tag: `M3.5 3.5h8l9 9-8 8-9-9z${circle(8, 8, 0.6)}`,
} as const satisfies Record<string, Icon>;
