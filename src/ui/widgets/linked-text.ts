import { shift, type Rect } from '../../common/rect.js';
import { rangeBoxes } from '../../gfx/text/caret.js';
import { drawText } from '../../gfx/text/draw.js';
import { layoutText, type TextLayout } from '../../gfx/text/layout.js';
import { splitLinks } from '../links.js';
import type { Ui } from '../ui.js';
import { focusRing } from './surfaces.js';

export interface LinkedTextOptions {
  /** In font sizes. */
  readonly lineHeight?: number;
  readonly follow: (url: URL) => void;
}

interface Laid {
  readonly layout: TextLayout;
  readonly links: readonly { readonly url: URL; readonly boxes: readonly Rect[] }[];
}

function lay({ theme }: Ui, text: string, width: number, lineHeight?: number): Laid {
  const parts = splitLinks(text);
  const spans = parts.map((part) =>
    part.url ? { text: part.text, color: theme.color.info, underline: true } : part,
  );
  const layout = layoutText(spans, theme.font.body, { width, lineHeight });
  let end = 0;
  const links = parts.flatMap(({ text: words, url }) => {
    end += words.length;
    return url ? [{ url, boxes: rangeBoxes(layout, end - words.length, end) }] : [];
  });
  return { layout, links };
}

/** A paragraph whose web links can be followed. Returns the height that it takes. */
export function linkedText(
  ui: Ui,
  area: Rect,
  text: string,
  { lineHeight, follow }: LinkedTextOptions,
): number {
  const inputs = [text, area.w, ui.theme.font, ui.theme.color];
  const { layout, links } = ui.memo('linked text', inputs, () => lay(ui, text, area.w, lineHeight));
  ui.widget({ ...area, h: layout.height }, { role: 'text', label: text, key: 'text' });
  drawText(ui.painter, layout, area, ui.theme.color.text);
  for (const [number, { url, boxes }] of links.entries()) {
    for (const [piece, box] of boxes.entries()) {
      const place = shift(box, area.x, area.y);
      const key = `link ${number} ${piece}`;
      const response = ui.widget(place, {
        role: 'link',
        label: url.href,
        key,
        cursor: 'hand',
        focusable: piece === 0,
      });
      focusRing(ui, place, response, 2);
      if (response.clicked) follow(url);
    }
  }
  return layout.height;
}
