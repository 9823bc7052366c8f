import { isUtf8 } from 'node:buffer';

/** An INI or list as editors save it: UTF-8, UTF-16 with its mark, or the Western code page of Windows. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  // Line by line, since one pasted name must not garble the rest of a UTF-8 file.
  const lines = Buffer.from(bytes).toString('latin1').split('\n');
  return lines
    .map((line) => Buffer.from(line, 'latin1'))
    .map((line) => new TextDecoder(isUtf8(line) ? 'utf-8' : 'windows-1252').decode(line))
    .join('\n');
}
