/** Marks a line that only some of the room was sent. The mark is a flash on a frame that no animation has, so every client plays the line as usual, and keeps the mark in its demos. */
import type { FrameMark, IcLine } from './ic-message.js';

const MARK: FrameMark = { frame: 999_999, value: 'aside' };

export function asAside<Line extends IcLine>(line: Line): Line {
  return { ...line, frameFlashes: { ...line.frameFlashes, idle: [...line.frameFlashes.idle, MARK] } };
}

export const isAside = ({ frameFlashes }: IcLine): boolean =>
  frameFlashes.idle.some(({ value }) => value === MARK.value);
