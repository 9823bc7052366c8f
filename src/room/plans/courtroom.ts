import { block, chambersPad, doorsTo, piece, spot, type Plan } from './parts.js';

/** The bench on a dais at the north wall, the jury along the west wall, and the gallery behind the bar. */
export function courtroomPlan(neighbours: readonly string[]): Plan {
  return {
    heightmap: [
      '00000111110000',
      '00000111110000',
      '00000111110000',
      ...Array.from({ length: 12 }, () => '00000000000000'),
      '',
    ].join('\n'),
    entry: { x: 7, y: 13 },
    doors: doorsTo(neighbours, [
      { x: 0, y: 12 },
      { x: 12, y: 0 },
      { x: 2, y: 0 },
      { x: 0, y: 14 },
    ]),
    spots: [
      spot('jud', 7, 1, 'south'),
      spot('wit', 7, 7, 'south'),
      spot('def', 4, 7, 'east'),
      spot('hld', 4, 8, 'east'),
      spot('pro', 10, 7, 'west'),
      spot('hlp', 10, 8, 'west'),
      spot('sea', 11, 3, 'south'),
      ...[2, 3, 4, 5, 6, 7].map((y) => spot('jur', 0, y, 'east')),
    ],
    furniture: [
      piece('throne', 7, 1),
      piece('bench', 6, 2),
      piece('books', 8, 2),
      piece('scales', 6, 2),
      piece('column', 5, 0),
      piece('column', 9, 0),
      piece('bookcase', 4, 0),
      piece('bookcase', 10, 0),
      piece('plant', 0, 0),
      piece('lamp', 0, 8, 'south', { state: 1 }),
      piece('lamp', 13, 3, 'south', { state: 1 }),
      piece('stool', 11, 3),
      piece('table', 11, 4),
      piece('books', 11, 4, 'east'),

      ...block('rug', [6, 8], [4, 14]),
      piece('stand', 7, 8),
      piece('desk', 5, 7, 'east'),
      piece('books', 5, 7),
      piece('desk', 9, 7, 'west'),
      piece('books', 9, 8, 'east'),

      ...block('chair', [0, 0], [2, 7], 'east'),
      ...block('guilty_plate', [1, 2], [2, 4]),
      ...block('not_guilty_plate', [1, 2], [5, 7]),

      ...block('rail', [0, 5], [10, 10]),
      ...block('rail', [9, 13], [10, 10]),
      ...[2, 4, 9, 11].flatMap((x) => [piece('pew', x, 12, 'north'), piece('pew', x, 14, 'north')]),
      piece('plant', 13, 9),
      piece('plant', 0, 9),
      ...chambersPad(13, 6, 'west', neighbours[0]),
    ],
  };
}
