// A part has either a `tune` (see notation.js) or a `figure` played over the score's chords.
import {
  bass,
  celesta,
  clarinet,
  flute,
  harp,
  horn,
  pizzicato,
  snare,
  spiccato,
  strings,
  timpani,
} from './instruments.js';

const _ = null;
const PAD = { instrument: strings, figure: [[0, 1, 2]], lowest: 'F3', gain: 0.13, pan: 0.3 };

const OVERTURE_TUNE = `
  C5 F5:1.5 G5:.5 A5 | G5:1.5 E5:.5 C5:2 | D5 F5 A5:1.5 G5:.5 | E5:3 C5 |
  D5 F5:.5 G5:.5 Bb5 A5:.5 G5:.5 | A5:1.5 F5:.5 C5:2 | Bb4 D5 G5 F5 | E5:3 r |
  C5 F5:1.5 G5:.5 A5 | A5 G5:.5 F5:.5 E5 C#5 | D5 F5 A5 C6 | Bb5:1.5 A5:.5 G5 F5 |
  A5:1.5 F5:.5 C5 F5 | G5:1.5 A5:.5 G5 E5 | F5:4 | r:2 G4 Bb4`;

const PURSUIT_TURN = 'B4:.5 r:.5 B4:.5 C#5:.5 D#5 F#5';
const PURSUIT_TUNE = `
  r:4 | r:4 | ${PURSUIT_TURN} |
  E5:1.5 B4:.5 E5:.5 F#5:.5 G5 | F#5:.5 E5:.5 D5:.5 E5:.5 B4:2 | C5:1.5 E5:.5 G5 A5 | F#5:1.5 E5:.5 D5:2 |
  E5:1.5 B4:.5 E5:.5 F#5:.5 G5 | B5:1.5 A5:.5 G5 D5 | E5 A5 G5:.5 F#5:.5 E5 | F#5:3 r |
  G5:1.5 E5:.5 C5 E5 | A5:1.5 F#5:.5 D5 F#5 | B5 A5:.5 G5:.5 D5 G5 | G5:.5 F#5:.5 E5:3 |
  A4:.5 C5:.5 E5 A5:1.5 G5:.5 | G5 E5 C5 E5 | F#5:2 D#5:2 | ${PURSUIT_TURN}`;

const VERDICT_TUNE = `
  B4 D5 G5 | F#5:2 A5 | G5:1.5 F#5:.5 E5 | D5:2 B4 | C5 E5 A5 | G5:1.5 D5:.5 B4 | C#5 E5 G5 | F#5:2 r |
  B4 D5 G5 | F#5 A5 B5 | G5:1.5 F#5:.5 E5 | E5 G5 C6 | B5:1.5 G5:.5 D5 | E5 F#5 A5 | G5:3 | r A4 C5`;

export const SCORES = {
  Overture: {
    tempo: 112,
    beats: 4,
    chords: 'F C Dm Am Bb F Gm C F A Dm Bb F C F C',
    parts: [
      { instrument: clarinet, tune: OVERTURE_TUNE, shift: -12, gain: 0.3, pan: -0.1 },
      { instrument: flute, tune: OVERTURE_TUNE, gain: 0.24, pan: 0.15 },
      { instrument: harp, figure: [0, 2, 3, 4, 5, 4, 3, 2], lowest: 'C3', gain: 0.24, pan: -0.45 },
      { instrument: bass, figure: [0, _, 0, 2], lowest: 'E2', gain: 0.36 },
      PAD,
    ],
  },
  Testimony: {
    tempo: 104,
    beats: 4,
    chords: 'Dm Dm Gm A Dm F Gm A Bb Gm A A',
    parts: [
      {
        instrument: clarinet,
        gain: 0.3,
        pan: 0.15,
        tune: `D4:.5 r:.5 F4:.5 r:.5 A4:.5 G#4:.5 A4 | r F4:.5 E4:.5 D4 r | G4:.5 r:.5 Bb4:.5 r:.5 D5:.5 C#5:.5 D5 | C#5:1.5 Bb4:.5 A4 r |
          D5:.5 r:.5 A4:.5 r:.5 F4:.5 G4:.5 A4 | C5:1.5 A4:.5 F4 r | G4:.5 A4:.5 Bb4 D5 G4 | A4:2 r:2 |
          F4 Bb4 D5:1.5 C5:.5 | Bb4:1.5 A4:.5 G4:2 | E4:.5 r:.5 G4:.5 r:.5 Bb4 A4 | E4:2 r:2`,
      },
      {
        instrument: celesta,
        gain: 0.16,
        pan: 0.5,
        tune: 'r:4 | r:3 A5:.5 D6:.5 | r:4 | r:3 E6:.5 A5:.5 | r:4 | r:3 A5:.5 C6:.5 | r:4 | r:2 E6:.5 C#6:.5 A5 | r:4 | r:3 D6 | r:4 | r:2 A5:.5 G5:.5 F5:.5 E5:.5',
      },
      {
        instrument: pizzicato,
        figure: [_, [1, 2], _, [1, 2], _, [1, 2], 3, [1, 2]],
        lowest: 'F3',
        gain: 0.17,
        pan: -0.4,
      },
      { instrument: bass, figure: [0, _, 2, _], lowest: 'D2', gain: 0.42 },
      { ...PAD, gain: 0.06 },
    ],
  },
  Pursuit: {
    tempo: 144,
    beats: 4,
    // The intro ends on the same bar as the loop, so the same notes ring into both.
    introBars: 3,
    chords: 'Em C B Em Em C D Em G Am B C D G Em Am C B B',
    parts: [
      { instrument: horn, tune: PURSUIT_TUNE, shift: -12, gain: 0.4, pan: 0.1 },
      { instrument: flute, tune: PURSUIT_TUNE, gain: 0.17, pan: -0.15 },
      {
        instrument: spiccato,
        figure: [0, 2, 3, 2, 0, 2, 4, 2, 0, 2, 3, 2, 4, 3, 2, 1],
        hold: 0.7,
        lowest: 'E3',
        gain: 0.24,
        pan: -0.45,
      },
      { instrument: bass, figure: [0, _, _, 0, _, _, 0, 2], lowest: 'E2', gain: 0.36 },
      { instrument: timpani, figure: [0], lowest: 'E2', gain: 0.26 },
      {
        instrument: snare,
        figure: [_, _, _, _, 0, _, _, 0, _, _, _, _, 0, _, 0, 0],
        lowest: 'C3',
        gain: 0.4,
        pan: 0.25,
      },
      PAD,
    ],
  },
  Verdict: {
    tempo: 108,
    beats: 3,
    chords: 'G D Em Bm Am G A D G B Em C G D G D',
    parts: [
      { instrument: flute, tune: VERDICT_TUNE, gain: 0.26, pan: 0.1 },
      { instrument: celesta, tune: VERDICT_TUNE, gain: 0.16, pan: 0.4 },
      { instrument: horn, figure: [1], lowest: 'E3', gain: 0.11, pan: -0.2 },
      { instrument: harp, figure: [0, 2, 3, 4, 3, 2], lowest: 'D3', gain: 0.25, pan: -0.45 },
      { instrument: bass, figure: [0], lowest: 'E2', gain: 0.42 },
      PAD,
    ],
  },
};
