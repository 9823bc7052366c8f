// Finds what a player would call a layout bug: our own words cut short, and things drawn over each other.
import { readFile } from 'node:fs/promises';
import { inset, intersection, rect } from '#assize/common/rect';
import { Dock } from '#assize/screens/pages/courtroom/dock/dock';
import { schema } from '#assize/client/settings/schema';

const WINDOWS = [
  [800, 600],
  [1024, 768],
  [1280, 720],
  [1920, 1080],
  [3840, 2160],
];
const CONTROLS = new Set(['button', 'checkbox', 'field', 'slider', 'tab', 'link', 'list', 'item']);
/** These may hold other controls, as a field holds its Clear button. */
const HOLDERS = new Set(['field', 'tab', 'list', 'item']);
const SMALLEST_TARGET = 14;
const LEAST_PANEL = { width: 220, height: 130 };

const spanish = JSON.parse(await readFile(new URL('../../native-assets/languages/es.json', import.meta.url)));
const strings = new Set(Object.entries(spanish.strings).flat());
const templates = [...strings]
  .filter((text) => /\{\w+\}/.test(text) && /\p{L}/u.test(text.replace(/\{\w+\}/g, '')))
  .map((text) => text.split(/\{\w+\}/).map((words) => words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')))
  .map((parts) => new RegExp(`^${parts.join('(.+)')}$`, 'ds'));
const known = new Map();

/** How far into a text our own words reach. The rest was written by a player or a server. */
function ownLength(text) {
  if (!known.has(text)) known.set(text, measureOwn(text));
  return known.get(text);
}

function measureOwn(text) {
  if (strings.has(text) || /^[\d\s:/%.,]+$/.test(text)) return text.length;
  const last = text.lastIndexOf(' · ');
  if (last >= 0) {
    const own = ownLength(text.slice(last + 3));
    return own > 0 ? last + 3 + own : ownLength(text.slice(0, last));
  }
  const [start, end] = templates
    .map((it) => it.exec(text))
    .find(Boolean)
    ?.indices.at(-1) ?? [0, text.length];
  return end === text.length ? start : text.length;
}

const overlap = (a, b) => Math.min(intersection(a, b).w, intersection(a, b).h) > 1;
const spillsAcross = (inner, outer) => inner.x < outer.x - 1 || inner.x + inner.w > outer.x + outer.w + 1;
const spillsDown = (inner, outer) => inner.y < outer.y - 1 || inner.y + inner.h > outer.y + outer.h + 1;
const within = (inner, outer) => !spillsAcross(inner, outer) && !spillsDown(inner, outer);

/** Draws a frame, and gives its widgets and its texts in the order drawn. A text has the role `ink`. */
function record({ ui }, drawFrame) {
  const { painter } = ui;
  const { reset, onLayer } = painter;
  const { widget } = ui;
  let [drawn, layer] = [[], 0];
  painter.reset = (...size) => {
    drawn = [];
    reset.apply(painter, size);
  };
  painter.onLayer = (inner, draw) => {
    const outer = layer;
    layer = inner;
    const result = onLayer.call(painter, inner, draw);
    layer = outer;
    return result;
  };
  const note = (thing, area) =>
    drawn.push({
      ...thing,
      area,
      layer,
      scope: ui.idOf(''),
      clip: painter.clipRect,
      visible: intersection(area, painter.clipRect),
    });
  ui.widget = (area, spec) => {
    note(spec, area);
    return widget.call(ui, area, spec);
  };
  painter.onText = ({ text, whole = text, lines, width, height, lineHeight }, { x, y }) => {
    const left = Math.min(...lines.map((line) => line.left));
    // The space above and below the letters may be shared.
    const area = inset(rect(x + left, y, width, height), 0, lineHeight / 5);
    if (text !== '') note({ role: 'ink', label: whole, shown: text }, area);
  };
  try {
    drawFrame();
  } finally {
    for (const name of ['reset', 'onLayer', 'onText']) delete painter[name];
    delete ui.widget;
  }
  return drawn;
}

function clippingOf(it, earlier) {
  const { role, label, area, clip } = it;
  const own = role === 'ink' || role === 'text' ? ownLength(label) : Infinity;
  if (own === 0 || label === '' || !(CONTROLS.has(role) || role === 'ink' || role === 'text'))
    return undefined;
  if (role === 'text') return area.w < 1 && 'has no room';
  if (role === 'ink' && it.shown !== label && it.shown.length - 1 < own) return `is cut to "${it.shown}"`;
  if (!['ink', 'slider', 'link'].includes(role) && Math.min(area.w, area.h) < SMALLEST_TARGET)
    return 'is squashed';
  // What is typed scrolls within its field.
  const field = role === 'ink' && earlier.findLast((other) => other.role === 'field');
  if (field && field.value === label) return undefined;
  // The hint of a field that is scrolled out of view has no clip to be judged by. The field itself has one.
  if (field && field.visible.h < field.area.h && within(area, field.area)) return undefined;
  const scroller = earlier.findLast((other) => other.scrolls && within(clip, inset(other.area, -2)));
  // A surface that scrolls is a picture that pans, as the floor does, so its edges cut whatever is there.
  if (scroller?.role === 'surface') return undefined;
  if (spillsAcross(area, clip) || (!scroller && spillsDown(area, clip))) return 'is clipped';
  const card = earlier.findLast(({ key, scope }) => key === 'panel' && it.scope.startsWith(scope));
  return card && it.visible.h > 0 && !within(it.visible, card.area) && `lies outside "${card.label}"`;
}

function collide(under, over) {
  if (!overlap(under.visible, over.visible) || (over.role === 'list' && over.value === 0)) return false;
  if (over.role === 'ink' && under.role === 'ink') return ownLength(under.label) + ownLength(over.label) > 0;
  if (over.role === 'ink') return ownLength(over.label) > 0 && !within(over.visible, under.visible);
  if (under.role === 'ink') return ownLength(under.label) > 0;
  return !(HOLDERS.has(under.role) && within(over.visible, under.visible));
}

/** A notice has a layer of its own, and must hide no control and no words beneath it. */
function coveredByNotices(drawn) {
  const cards = drawn.filter(({ key, scope }) => key === 'panel' && scope.startsWith('/notices/'));
  return cards.flatMap((card) =>
    drawn
      .filter(({ role, label }) => role === 'ink' || CONTROLS.has(role) || label === 'Viewport')
      .filter((it) => it.layer < card.layer && overlap(it.visible, card.visible))
      .map(({ label }) => `a notice covers "${label}"`),
  );
}

/** What is wrong with the layout of the next frame, in words. It works on any `Driver`. */
export function frameFaults(app, drawFrame = () => app.frame()) {
  const drawn = record(app, drawFrame);
  const faults = coveredByNotices(drawn);
  for (const layer of new Set(drawn.map((it) => it.layer))) {
    const things = drawn.filter((it) => it.layer === layer);
    things.forEach((it, at) => {
      const earlier = things.slice(0, at);
      const clipping = clippingOf(it, earlier);
      if (clipping) faults.push(`"${it.label}" ${clipping}`);
      if (it.role !== 'ink' && !CONTROLS.has(it.role)) return;
      // A surface hides what was drawn before it.
      const hidden = earlier.findLastIndex(
        ({ role, visible }) => role === 'surface' && overlap(it.visible, visible),
      );
      for (const under of earlier.slice(hidden + 1)) {
        if ((under.role === 'ink' || CONTROLS.has(under.role)) && collide(under, it))
          faults.push(`"${it.label}" overlaps "${under.label}"`);
      }
    });
  }
  return faults;
}

/** Checks after each change of size, in each language. A fault is named once, where it was first seen. */
function sweep(app, sizes, resize, languages) {
  const { settings } = app.services;
  const before = settings.get(schema.look.language);
  const found = new Map();
  for (const language of languages) {
    settings.set(schema.look.language, language);
    for (const [width, height] of sizes) {
      for (const fault of frameFaults(app, () => resize(width, height)))
        if (!found.has(fault)) found.set(fault, `${fault} at ${width} × ${height}`);
    }
  }
  settings.set(schema.look.language, before);
  return [...found.values()];
}

/** What is wrong with the screen that `app` shows, in windows from 800 × 600 to 4K. */
export function layoutFaults(app, languages = ['en', 'es']) {
  app.frame();
  const { w, h } = app.ui.bounds;
  const { zoom } = app.screen;
  const faults = sweep(app, WINDOWS, app.resize, languages);
  app.resize(Math.round(w * zoom), Math.round(h * zoom));
  return faults;
}

/** The same for one panel, at the sizes to which a player can drag it in the dock. */
export function panelFaults(app, panel, languages = ['en', 'es']) {
  const { width, height } = panel.least ?? LEAST_PANEL;
  const sizes = [0, 40, 100, 180, 260, 400].flatMap((wider) =>
    [0, 70, 300].map((taller) => [width + wider, height + taller]),
  );
  const dock = new Dock({});
  let area;
  const tab = { title: 'Test', icon: '', close() {} };
  tab.draw = (ui) => area && dock.draw(ui, area, [panel], { root: { panels: [panel.id] }, hidden: [] });
  app.services.tabs.open(tab);
  const resize = (w, h) => {
    area = rect(0, 60, w, h);
    app.frame();
  };
  const faults = sweep(app, sizes, resize, languages);
  app.services.tabs.close(tab);
  return faults;
}
