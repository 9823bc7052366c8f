// Flat colours that no interface uses. The content carries them, so any client's screen can be read.

/** The histogram bin of a colour: four bits a channel, which lossy compression does not disturb. */
export const binOf = (red, green, blue) => ((red >> 4) << 8) | (green & 0xf0) | (blue >> 4);

export const colourOf = (bin) => [bin >> 8, (bin >> 4) & 15, bin & 15].map((level) => level * 16 + 8);

export const SPEAKER_MARKS = 6;
export const FILM_FRAMES = 60;

export const ICON_MARK = 0x1ee;
export const speakerMark = (character) => 0x1e2 + ((character % SPEAKER_MARKS) << 8);
export const filmMark = (frame) => 0x717 + ((frame >> 3) << 8) + (frame & 7);

/** Whether a census of the screen holds a sprite's mark, and not just a few pixels of its colour. */
export const shows = (census, mark) => census[mark] >= 12;
