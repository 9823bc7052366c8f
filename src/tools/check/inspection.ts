import { sizeLimit } from '../../assets/asset-types.js';
import { readMounted } from '../../assets/mounts/mount.js';
import { FORMATS } from '../../assets/resolve/candidates.js';
import { messageOf } from '../../common/errors.js';
import type { AssetKind, AssetRef } from '../../content/asset-ref.js';
import { type Ini, type IniOddity, parseIni } from '../../content/ini.js';
import { type Findings, type Place, type Severity } from './findings.js';
import type { Pack, PackFile } from './pack.js';

const ODDITIES: Readonly<Record<IniOddity['kind'], readonly [Severity, string] | undefined>> = {
  comma: ['error', 'has a comma, so AO2-Client reads it as empty; put the value in double quotes'],
  'open-quote': ['error', 'has a quote that is not closed, so AO2-Client swallows the lines after it'],
  'unknown-escape': [
    'error',
    'has a backslash, which AO2-Client drops with the next letter; write / or \\\\',
  ],
  'glued-comment': ['warning', 'is cut short at ";", which starts a comment; put the value in double quotes'],
  'repeated-key': ['warning', 'is set again here, and only the last value counts'],
  'stray-line': undefined,
};

const PICTURES = ['.webp', '.apng', '.gif', '.png'];
const SOUNDS = ['.opus', '.ogg', '.mp3', '.wav'];

/** What AO2-Client tries for a name that has no extension. */
const AO2_FORMATS: typeof FORMATS = {
  ...FORMATS,
  sprite: PICTURES,
  misc: PICTURES,
  background: PICTURES,
  icon: ['.png'],
  sound: SOUNDS,
  blip: SOUNDS,
};

const LFS_POINTER = 'version https://git-lfs';

/** One run over a pack: what every kind of check has in common. */
export class Inspection {
  /** The files that have been opened. No others count as checked. */
  readonly opened = new Set<PackFile>();

  constructor(
    readonly pack: Pack,
    readonly findings: Findings,
    /** Whether `sounds/general` is in reach. Without it, a missing sound may be one that every player has. */
    private readonly knowsSounds: boolean,
  ) {}

  async read(file: PackFile, kind: AssetKind): Promise<Uint8Array> {
    this.opened.add(file);
    const bytes = await readMounted(file.source, sizeLimit(kind));
    if (String.fromCharCode(...bytes.subarray(0, LFS_POINTER.length)) === LFS_POINTER)
      throw new Error('it is a Git LFS pointer, not the file; run "git lfs pull"');
    return bytes;
  }

  /** Undefined if the file cannot be read, which is then reported. */
  async readText(file: PackFile): Promise<string | undefined> {
    try {
      const bytes = await this.read(file, 'text');
      if (bytes.includes(0)) throw new Error('it is not UTF-8 text; save it as UTF-8');
      return new TextDecoder().decode(bytes);
    } catch (error) {
      this.findings.add('error', 'bad-file', { file: file.shown }, `cannot be read: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** Empty if the file cannot be read. */
  async readIni(file: PackFile): Promise<Ini> {
    return parseIni((await this.readText(file)) ?? '');
  }

  /** Reports the values that AO2-Client reads differently, among those for which `matters` holds. */
  reportOddities(file: PackFile, ini: Ini, matters: (value: Omit<IniOddity, 'line'>) => boolean): void {
    for (const oddity of ini.oddities) {
      const advice = ODDITIES[oddity.kind];
      // An open quote harms the lines after it, whatever its own key.
      if (!advice || !(oddity.kind === 'open-quote' || matters(oddity))) continue;
      const place = { file: file.shown, line: oddity.line };
      this.findings.add(advice[0], 'read-differently', place, `"${oddity.key}" ${advice[1]}`);
    }
    for (const { name, entries } of ini.sections.values()) {
      for (const { key, value, line } of entries.values()) {
        if (!value.includes('\uFFFD') || !matters({ kind: 'unknown-escape', section: name, key })) continue;
        const message = `"${key}" is not UTF-8, so its letters are garbled; save the file as UTF-8`;
        this.findings.add('error', 'read-differently', { file: file.shown, line }, message);
      }
    }
  }

  /** Whether the asset exists. `folder` is the part of its path that the line at `place` does not spell. */
  async has(ref: AssetRef, place: Place, folder = ''): Promise<boolean> {
    const readable = await this.pack.find(ref, AO2_FORMATS);
    const hit = readable ?? (await this.pack.find(ref, FORMATS));
    if (hit && !readable) {
      const message = `"${hit.asked}" is in no format that AO2-Client looks for: ${AO2_FORMATS[ref.kind].join(' ')}`;
      this.findings.add('warning', 'format', place, message);
    }
    if (!hit?.own || /^themes\//i.test(hit.asked)) return hit !== undefined;
    const from = hit.asked.startsWith(folder) ? folder.length : 0;
    const stored = hit.own.path.normalize().slice(from, hit.asked.normalize().length);
    const asked = hit.asked.normalize().slice(from);
    if (stored !== asked && stored !== asked.toLowerCase()) {
      const message = `"${asked}" is stored as "${stored}", which a case-sensitive web server will not find`;
      this.findings.add('warning', 'case', place, message);
    }
    return true;
  }

  async needSound(ref: AssetRef, name: string, place: Place, folder?: string): Promise<void> {
    if (await this.has(ref, place, folder)) return;
    if (this.knowsSounds)
      this.findings.add('error', 'missing-sound', place, `the sound "${name}" is missing`);
    else {
      const message = `the sound "${name}" is not in this pack; give --base to look for it in a base`;
      this.findings.add('warning', 'missing-sound', place, message);
    }
  }
}
