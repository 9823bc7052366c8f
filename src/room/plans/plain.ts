import { block, chambersPad, doorsTo, piece, spot, type Plan } from './parts.js';

/** A panelled room with a place for every usual side, and space to furnish. */
export function plainPlan(neighbours: readonly string[]): Plan {
  return {
    heightmap: '00000000000\n'.repeat(11),
    entry: { x: 5, y: 9 },
    doors: doorsTo(neighbours, [
      { x: 0, y: 8 },
      { x: 8, y: 0 },
      { x: 0, y: 2 },
      { x: 2, y: 0 },
    ]),
    spots: [
      spot('jud', 5, 1, 'south'),
      spot('wit', 5, 7, 'south'),
      spot('def', 3, 4, 'east'),
      spot('hld', 3, 5, 'east'),
      spot('pro', 7, 4, 'west'),
      spot('hlp', 7, 5, 'west'),
      spot('jur', 0, 4, 'east'),
      spot('jur', 0, 5, 'east'),
      spot('sea', 9, 2, 'south'),
    ],
    furniture: [
      ...block('rug', [3, 7], [3, 7]),
      piece('throne', 5, 1),
      piece('table', 5, 2),
      piece('books', 5, 2),
      piece('sofa', 0, 4, 'east'),
      piece('lamp', 0, 6, 'south', { state: 1 }),
      piece('bookcase', 4, 0),
      piece('bookcase', 6, 0),
      piece('plant', 0, 0),
      piece('plant', 10, 0),
      piece('plant', 0, 10),
      ...chambersPad(10, 9, 'west', neighbours[0]),
    ],
  };
}
