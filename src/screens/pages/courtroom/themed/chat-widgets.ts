import { intersection, type Rect } from '../../../../common/rect.js';
import { Cut } from '../../../../ui/layout.js';
import type { Theme } from '../../../../ui/theme.js';
import type { LogPanel } from '../../../panels/log/log-panel.js';
import type { OocPanel } from '../../../panels/ooc/ooc-panel.js';
import type { Canvas } from './canvas.js';

const logKits = new WeakMap<Theme, Theme>();

/** Logs draw the player's own name in the accent colour, and times in the faint one. */
function icLogKit({ ui: { theme }, skin }: Canvas): Theme {
  const accent = skin.ink('ic_chatlog_selfname') ?? theme.color.accent;
  const faint = skin.ink('ic_chatlog_timestamp') ?? theme.color.faint;
  const kit = logKits.get(theme) ?? { ...theme, color: { ...theme.color, accent, faint } };
  logKits.set(theme, kit);
  return kit;
}

/** Some themes lay the music display over the top of a log, where it would hide the first lines. */
function clearOfMusic(canvas: Canvas, area: Rect): Rect {
  const display = canvas.place('music_display');
  if (!display || display.y > area.y) return area;
  const covered = intersection(display, area);
  if (covered.w < area.w / 2) return area;
  const cut = new Cut(area);
  cut.top(Math.min(area.h / 2, covered.h));
  return cut.rest;
}

export function drawIcLog(canvas: Canvas, { view }: LogPanel): void {
  const { ui, skin } = canvas;
  canvas.framed({ kind: 'icLog', key: 'ic_chatlog', font: 'ic_chatlog' }, (area) =>
    ui.themed(icLogKit(canvas), () =>
      view.draw(ui, clearOfMusic(canvas, area), skin.ink('ic_chatlog_showname')),
    ),
  );
}

export function drawOoc(canvas: Canvas, { view, input }: OocPanel): void {
  const { ui, skin } = canvas;
  canvas.framed({ kind: 'oocLog', key: 'server_chatlog', font: 'server_chatlog' }, (area) =>
    view.draw(ui, clearOfMusic(canvas, area), skin.ink('ms_chatlog_sender')),
  );
  canvas.control({ kind: 'field', key: 'ooc_chat_message' }, (area) => input.drawMessage(ui, area));
  canvas.control({ kind: 'field', key: 'ooc_chat_name' }, (area) => input.drawName(ui, area));
}
