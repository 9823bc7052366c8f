// Name, colour, markers, whether the markers are hidden, and whether the speaker's mouth moves.
const COLOURS = [
  ['White', '247, 247, 247', '', 0, 1],
  ['Green', '0, 247, 0', '``', 1, 1],
  ['Red', '247, 0, 57', '~~', 1, 1],
  ['Orange', '247, 115, 57', '||', 1, 0],
  ['Blue', '107, 198, 247', '()', 0, 0],
  ['Yellow', '247, 247, 0', 'ºº', 1, 1],
  ['Magenta', '247, 115, 247', '№№', 1, 1],
  ['Cyan', '128, 247, 247', '√√', 1, 1],
  ['Gray', '160, 181, 205', '[]', 0, 1],
];

function colourKeys([name, rgb, [start, end], remove, talking], i) {
  const details = { name, ...(start && { start, end }), remove, talking };
  return [[`c${i}`, rgb], ...Object.entries(details).map(([key, value]) => [`c${i}_${key}`, value])];
}

export const CONFIG = {
  'chat_config.ini': Object.fromEntries(COLOURS.flatMap(colourKeys)),
  'courtroom_sounds.ini': {
    realization: 'sfx-realization',
    witness_testimony: 'testimony-begins',
    cross_examination: 'cross-examination',
    not_guilty: 'not-guilty',
    guilty: 'verdict-guilty',
    evidence_present: 'evidence',
    word_call: 'word-call',
    mod_call: 'mod-call',
  },
  'penalty/penalty.ini': {
    hp_increased_sfx: 'penalty-lifted',
    hp_decreased_sfx: 'penalty',
    hp_decreased_effect: 'screenshake',
  },
};
