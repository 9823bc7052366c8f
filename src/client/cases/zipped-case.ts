import { PassThrough } from 'node:stream';
import yauzl from 'yauzl';
import { ZipFile } from 'yazl';
import { entryName } from '../../assets/mounts/zip-mount.js';
import { replaceFile } from '../../storage/replace-file.js';

/** Replaces one file of a zip. The rest is streamed across one entry at a time. */
export async function rewriteZip(path: string, name: string, text: string): Promise<void> {
  const old = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false });
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  zip.on('error', (error: Error) => output.destroy(error));
  async function* content(): AsyncGenerator<Uint8Array> {
    try {
      zip.addBuffer(Buffer.from(text), name);
      for await (const entry of old.eachEntry()) {
        const inner = entryName(entry);
        if (inner === name || inner.endsWith('/')) continue;
        // Art and sound are compressed already.
        const options = { mtime: entry.getLastModDate(), compress: /\.(ini|txt|wav)$/i.test(inner) };
        zip.addReadStreamLazy(inner, options, (deliver) => old.openReadStream(entry, deliver));
      }
      zip.end();
      yield* output;
    } finally {
      // Windows will not replace a file that is open.
      old.close();
    }
  }
  await replaceFile(path, content());
}
