import { schema } from '#assize/client/settings/schema';
import { inCourt } from './courtroom.js';
import { scratch } from './files.js';
import { png } from './pictures.js';

const DESIGN = `
courtroom = 0, 0, 800, 500
viewport = 0, 0, 320, 240
ao2_chatbox = 0, 170, 320, 70
showname = 0, 0, 90, 16
message = 4, 16, 312, 54
ic_chatlog = 330, 0, 230, 240
server_chatlog = 570, 0, 230, 200
ooc_chat_name = 570, 220, 100, 20
ooc_chat_message = 570, 200, 230, 20
ao2_ic_chat_message = 0, 240, 320, 24
emotes = 0, 300, 122, 40
emote_button_size = 40, 40
emote_button_spacing = 1, 1
emote_left = 0, 345, 30, 20
emote_right = 90, 345, 30, 20
objection = 0, 270, 80, 24
flip = 90, 270, 60, 20
pos_dropdown = 160, 270, 70, 20
iniswap_dropdown = 240, 270, 80, 20
defense_bar = 0, 380, 100, 10
defense_minus = 104, 380, 10, 10
music_search = 570, 250, 180, 20
switch_area_music = 755, 250, 45, 20
music_list = 570, 275, 230, 225
music_slider = 0, 400, 140, 16
change_character = 0, 440, 120, 24
reload_theme = 0, 470, 120, 24
call_mod = 11037, 470, 120, 24
evidence_button = 130, 470, 80, 24
evidence_background = 230, 300, 330, 200
evidence_name = 10, 2, 300, 20
evidence_buttons = 10, 30, 310, 70
evidence_present = 10, 170, 80, 24
evidence_overlay = 0, 26, 330, 140
evidence_description = 10, 30, 300, 100
evidence_ok = 270, 4, 24, 20
evidence_x = 300, 4, 24, 20
char_select = 0, 0, 400, 300
char_search = 10, 4, 150, 22
char_buttons = 10, 30, 250, 60
char_select_right = 300, 30, 30, 24
spectator = 10, 270, 90, 24
`;

export const INK = {
  oak: [90, 60, 30, 255],
  night: [10, 10, 70, 255],
  plain: [0, 120, 0, 255],
  lit: [250, 200, 0, 255],
  box: [120, 0, 120, 255],
};

/** A base with the theme Oak, which leans on `default` for most of its layout. */
export const THEME_FILES = {
  'themes/default/courtroom_design.ini': DESIGN,
  'themes/Oak/courtroom_design.ini': '\ufeffflip = 0, 0, 0, 0 ; hidden\r\npre = 90, 270, 60, 20\r\n',
  'themes/Oak/courtroom_stylesheets.css': 'QPushButton#ui_reload_theme { background: teal; border: none }',
  'themes/Oak/courtroombackground.png': png(8, 8, INK.oak),
  'themes/Oak/chat.png': png(8, 8, INK.box),
  'themes/Oak/objection.png': png(8, 8, INK.plain),
  'themes/Oak/objection_selected.png': png(8, 8, INK.lit),
  'themes/Oak/Night/courtroombackground.png': png(8, 8, INK.night),
  'themes/Oak/Night/courtroom_design.ini': 'additive = 160, 300, 70, 20',
  'themes/Oak/effects/effects.ini': '',
};

/** Like `inCourt`, under Oak. */
export async function inThemedCourt(t, { files, ...options } = {}) {
  const base = await scratch(t, { ...THEME_FILES, ...files });
  const court = await inCourt(t, { bases: [base], ...options });
  court.app.services.settings.set(schema.look.theme, 'oak');
  await court.app.until(() => court.context.visit.court.stage.theme.name === 'Oak');
  court.app.frame();
  return { ...court, base };
}
