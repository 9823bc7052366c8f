import { block, chambersPad, doorsTo, piece, spot, type Plan } from './parts.js';

const bartender = {
  name: 'Barkeep',
  x: 10,
  y: 0,
  lines: ['Tea, coffee or water? Just say the word.', 'The lever opens the paddock.'],
  seconds: 90,
  answers: [
    { keywords: ['tea'], reply: 'One tea for {name}.', give: 'tea' },
    { keywords: ['coffee'], reply: 'Black as a cold case, {name}.', give: 'coffee' },
    { keywords: ['water'], reply: 'Water, for the witness.', give: 'water' },
  ],
};

const usher = {
  name: 'Usher',
  x: 2,
  y: 7,
  mode: 'patrol',
  route: [
    { x: 2, y: 4 },
    { x: 8, y: 4 },
    { x: 8, y: 8 },
    { x: 2, y: 8 },
  ],
  answers: [
    { keywords: ['follow me'], reply: 'Right behind you, {name}.', action: 'follow' },
    { keywords: ['dismissed'], reply: 'Back to my rounds.', action: 'stay' },
  ],
};

/** A bar, a lounge, a belt of rollers, a paddock behind a gate and a loft reached by teleport. */
export function lobbyPlan(neighbours: readonly string[]): Plan {
  return {
    heightmap: ['22200000000000', '22200000000000', '22200000000000', '00000000000000\n'.repeat(11)].join(
      '\n',
    ),
    entry: { x: 6, y: 7 },
    doors: doorsTo(neighbours, [
      { x: 6, y: 0 },
      { x: 0, y: 6 },
      { x: 0, y: 8 },
      { x: 4, y: 0 },
    ]),
    spots: [
      spot('jud', 5, 3, 'south'),
      spot('wit', 5, 7, 'south'),
      spot('def', 3, 5, 'east'),
      spot('hld', 3, 6, 'east'),
      spot('pro', 7, 5, 'west'),
      spot('hlp', 7, 6, 'west'),
    ],
    furniture: [
      piece('bed', 0, 0),
      piece('lamp', 2, 0, 'south', { state: 1 }),
      piece('teleport', 2, 1, 'south', { label: 'loft' }),
      piece('teleport', 1, 4, 'east', { label: 'loft' }),
      ...chambersPad(13, 6, 'west', neighbours[0]),

      ...block('counter', [9, 12], [1, 1]),
      piece('urn', 12, 1, 'south', { value: 'coffee' }),
      piece('dice', 9, 1, 'south', { state: 5 }),
      ...block('stool', [9, 12], [2, 2], 'north'),
      piece('bookcase', 13, 0),
      piece('tray', 13, 2, 'south', { value: 'tea' }),
      piece('plant', 8, 0),

      ...block('rug', [3, 7], [3, 7]),
      piece('throne', 5, 3),
      piece('sofa', 3, 5, 'east'),
      piece('sofa', 7, 5, 'west'),
      piece('table', 5, 5),
      piece('scales', 5, 5),
      ...block('colour_plate', [10, 12], [4, 6]).map((plate, index) => ({
        ...plate,
        state: 1 + (index % 5),
      })),

      ...block('roller', [1, 3], [10, 10], 'east'),
      ...block('roller', [4, 4], [10, 11], 'south'),
      ...block('roller', [2, 4], [12, 12], 'west'),
      ...block('roller', [1, 1], [11, 12], 'north'),
      piece('pressure_plate', 6, 11, 'south', { label: 'mat' }),
      piece('lamp', 6, 12, 'south', { label: 'signal' }),
      piece('crate', 0, 13),
      piece('plant', 0, 10),

      ...block('rail', [9, 10], [9, 9]),
      piece('gate', 11, 9, 'south', { label: 'paddock' }),
      ...block('rail', [12, 13], [9, 9]),
      ...block('rail', [8, 8], [10, 13], 'east'),
      piece('plant', 8, 9),
      piece('lever', 13, 8, 'south', { label: 'lever' }),
    ],
    bots: [bartender, usher],
    pets: [
      { name: 'Habeas', species: 'horse', x: 11, y: 11, saddle: true, public_ride: true },
      { name: 'Alibi', species: 'cat', x: 9, y: 6 },
    ],
    wired: [
      { trigger: { type: 'state', item: 'lever' }, effects: [{ type: 'toggle', item: 'paddock' }] },
      { trigger: { type: 'step_on', item: 'mat' }, effects: [{ type: 'set', item: 'signal', state: 1 }] },
      {
        trigger: { type: 'step_off', item: 'mat' },
        effects: [{ type: 'set', item: 'signal', state: 0, delay: 1 }],
      },
    ],
  };
}
