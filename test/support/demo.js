import sharp from 'sharp';
import { writeDemo } from '#assize/content/demo-writer';
import { BLANK_MESSAGE } from '#assize/protocol/ic-message';
import { encodeServerPacket } from '#assize/protocol/server-encode';

export function said(text, fields = {}) {
  const message = {
    ...BLANK_MESSAGE,
    character: 'Ada',
    emote: 'calm',
    charId: 0,
    side: 'def',
    text,
    ...fields,
  };
  return encodeServerPacket({ type: 'MS', message });
}

/** From `[time, packet]` pairs. */
export function recording(entries) {
  return { packets: entries.map(([, packet]) => packet), times: entries.map(([time]) => time) };
}

export const demoText = (entries) => [...writeDemo(recording(entries))].join('');

export function flatPicture(background, width = 32, height = 24) {
  return sharp({ create: { width, height, channels: 4, background } })
    .png()
    .toBuffer();
}
