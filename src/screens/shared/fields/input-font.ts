import { schema } from '../../../client/settings/schema.js';
import type { Settings } from '../../../client/settings/settings.js';
import type { Font } from '../../../gfx/text/word.js';
import type { Ui } from '../../../ui/ui.js';

/** The font of the IC and OOC inputs, at the size that the player chose. */
export function inputFont({ theme }: Ui, settings: Settings): Font {
  const { body } = theme.font;
  return { ...body, size: (body.size * settings.get(schema.look.inputZoom)) / 100 };
}
