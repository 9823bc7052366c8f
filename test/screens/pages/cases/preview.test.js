import t from 'tap';
import { schema } from '#assize/client/settings/schema';
import { scratch } from '../../../support/files.js';
import { INK, THEME_FILES } from '../../../support/theme.js';
import { editing } from './support.js';

const CHATBOX_BELOW = { 'themes/Oak/courtroom_design.ini': 'ao2_chatbox = 0, 240, 320, 70' };

for (const [where, files, drop] of [
  ['in', {}, -4],
  ['below', CHATBOX_BELOW, 20],
]) {
  t.test(`the preview takes the player's theme, with its chatbox ${where} the viewport`, async (t) => {
    const bases = [await scratch(t, { ...THEME_FILES, ...files })];
    const { app, desk } = await editing(t, undefined, { bases, pixels: true });
    const showsBox = () => {
      const { x, y, w, h } = app.find('Viewport').area;
      const { width, data } = app.graphics.surface.read();
      const at = 4 * (Math.round(y + h + drop) * width + Math.round(x + w - 30));
      return INK.box.every((value, channel) => data[at + channel] === value);
    };
    await app.until(() => desk.preview.player?.scene()?.chat?.open);
    t.notOk(showsBox());
    app.services.settings.set(schema.look.theme, 'oak');
    t.ok(await app.until(showsBox));
    await app.until(() => desk.preview.player.scene()?.theme.name === 'Oak');
    t.equal(desk.visit.court.props.theme.name, 'Oak', 'its effects and colours are offered');
  });
}
