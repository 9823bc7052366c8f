const SEMITONES = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** The MIDI number of a note such as "F#4" or "Bb2". */
function midi(name) {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name);
  return SEMITONES[letter] + ({ '#': 1, b: -1 }[accidental] ?? 0) + 12 * (Number(octave) + 1);
}

/** Reads "C5:1.5 r:.5 C4+E4 | ...", where a length is in beats and defaults to 1, into { pitch, beat, length }. */
export function melody(text, beatsInBar) {
  let beat = 0;
  return text.split('|').flatMap((bar, index) => {
    const notes = bar
      .trim()
      .split(/\s+/)
      .flatMap((token) => {
        const [names, written = 1] = token.split(':');
        const note = { beat, length: Number(written) };
        beat += note.length;
        return names === 'r' ? [] : names.split('+').map((name) => ({ ...note, pitch: midi(name) }));
      });
    if (beatsInBar && beat !== (index + 1) * beatsInBar)
      throw new Error(`This bar has the wrong length: ${bar}`);
    return notes;
  });
}

/**
 * Plays a figure over one chord a bar. Each step of the figure is a rest (null) or a list of chord
 * degrees (0 root, 1 third, 2 fifth, 3 octave...). The root falls in the octave from `lowest` up.
 */
export function accompaniment(chords, beatsInBar, { figure, lowest, hold = 1 }) {
  const step = beatsInBar / figure.length;
  return chords
    .trim()
    .split(/\s+/)
    .flatMap((chord, bar) => {
      const root = midi(lowest) + ((midi(`${chord.replace('m', '')}8`) - midi(lowest)) % 12);
      const triad = [0, chord.endsWith('m') ? 3 : 4, 7];
      return figure.flatMap((degrees, i) =>
        [degrees ?? []].flat().map((degree) => ({
          pitch: root + triad[degree % 3] + 12 * Math.floor(degree / 3),
          beat: bar * beatsInBar + i * step,
          length: step * hold,
        })),
      );
    });
}

/** Turns notes into events for the mixer, leaning on the notes that fall on a beat. */
export function perform(notes, tempo, { instrument, gain, pan, shift = 0 }) {
  const rendered = new Map();
  return notes.map(({ pitch, beat, length }) => {
    const key = `${pitch} ${length}`;
    const hertz = 440 * 2 ** ((pitch + shift - 69) / 12);
    if (!rendered.has(key)) rendered.set(key, instrument(hertz, (length * 0.92 * 60) / tempo));
    return { sound: rendered.get(key), at: (beat * 60) / tempo, gain: gain * (beat % 1 ? 0.78 : 1), pan };
  });
}
