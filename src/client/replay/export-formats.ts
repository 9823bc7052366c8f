import { msg } from '../../common/i18n.js';

/** What a demo can be exported as, by extension. */
export const EXPORT_FORMATS = {
  mp4: { label: msg('MP4 video, with sound'), size: { width: 960, height: 720 } },
  webm: { label: msg('WebM video, with sound'), size: { width: 960, height: 720 } },
  gif: { label: msg('GIF animation'), size: { width: 512, height: 384 } },
  webp: { label: msg('WebP animation'), size: { width: 512, height: 384 } },
  png: { label: msg('PNG picture of this moment'), size: { width: 960, height: 720 } },
  txt: { label: msg('Transcript as text'), size: undefined },
  html: { label: msg('Transcript as a web page'), size: undefined },
  zip: { label: msg('Bundle with its art and sound'), size: undefined },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

export function exportFormatOf(path: string): ExportFormat | undefined {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '';
  return Object.hasOwn(EXPORT_FORMATS, extension) ? (extension as ExportFormat) : undefined;
}

/** The subtitle file that is written beside an output, if that is a video. */
export function subtitleFileOf(output: string): string | undefined {
  const format = exportFormatOf(output);
  return format === 'mp4' || format === 'webm' ? `${output.slice(0, -format.length)}vtt` : undefined;
}

export interface ExportProgress {
  readonly fraction: number;
  /** Absent until there is enough to judge by. */
  readonly msLeft?: number;
}

/** What `assize export` tells the window that started it. */
export type ExportMessage = { readonly progress: ExportProgress } | { readonly warnings: readonly string[] };
