import { processMemory } from '../../client/media/process-memory.js';
import { schema } from '../../client/settings/schema.js';
import { t } from '../../common/i18n.js';
import { inset, rect, type Rect } from '../../common/rect.js';
import { icons } from '../../ui/icons.js';
import { Cut } from '../../ui/layout.js';
import { size, space } from '../../ui/theme.js';
import type { Ui } from '../../ui/ui.js';
import { mebibytes } from '../../ui/units.js';
import { iconButton } from '../../ui/widgets/button.js';
import { floatingPanel } from '../../ui/widgets/surfaces.js';
import { caption, label } from '../../ui/widgets/text.js';
import { settingsActions } from '../shared/actions/settings-actions.js';
import type { WindowFeature } from '../shared/window/feature.js';
import type { Services } from '../shared/window/services.js';

const SAMPLE_EVERY_MS = 1000;
const WIDTH = 330;
const ROW = 18;

type Reading = readonly [name: string, value: string | number];

interface Sample {
  readonly at: number;
  readonly frames: number;
  readonly readings: readonly Reading[];
}

/** The figures are sampled once a second, so showing them costs a still screen one frame a second. */
export function diagnosticsOverlay(services: Services): WindowFeature {
  const { commands, settings } = services;
  const setting = schema.speed.diagnostics;
  let sample: Sample | undefined;
  return (ui, page) => {
    const shown = settings.get(setting);
    if (commands.invoked(ui, settingsActions.diagnostics, shown)) settings.set(setting, !shown);
    if (!shown) {
      sample = undefined;
      return;
    }
    if (!sample || ui.now >= sample.at + SAMPLE_EVERY_MS) sample = takeSample(services, ui.now, sample);
    ui.requestFrame(sample.at + SAMPLE_EVERY_MS);
    const { readings } = sample;
    if (ui.overlay('float', () => ui.scope('diagnostics', () => drawCard(ui, page, readings))))
      settings.set(setting, false);
  };
}

function takeSample(
  { artStore, assets, desktop, graphics }: Pick<Services, 'artStore' | 'assets' | 'desktop' | 'graphics'>,
  at: number,
  last: Sample | undefined,
): Sample {
  const { frames } = desktop;
  const { gpu, surface } = graphics;
  const engine = assets.diagnostics();
  const { rss, heapUsed } = processMemory();
  const readings: Reading[] = [
    [t('Frames a second'), last ? Math.round(((frames - last.frames) * 1000) / (at - last.at)) : '–'],
    [t('Frames in all'), frames],
    [t('Draw calls'), surface.drawCalls],
    [t('Textures'), `${gpu.textureCount} · ${mebibytes(gpu.textureBytes)}`],
    [t('Art tier'), `${artStore.tier.count} · ${mebibytes(artStore.tier.bytes)}`],
    [t('Byte tier · hits'), `${mebibytes(engine.memoryBytes)} · ${engine.memoryHits}`],
    [
      t('Disk tier · hits'),
      `${engine.diskBytes === undefined ? '–' : mebibytes(engine.diskBytes)} · ${engine.diskHits}`,
    ],
    [t('Requests'), `${engine.requests} · ${mebibytes(engine.downloadedBytes)}`],
    [t('Not found · unchanged · failed'), `${engine.notFound} · ${engine.notModified} · ${engine.failures}`],
    [t('Fetching'), engine.fetching],
    [t('Queued: live · ahead · shed'), `${engine.queuedLive} · ${engine.queuedSpeculative} · ${engine.shed}`],
    [t('Decoding · frames decoded'), `${engine.decoding} · ${engine.decodedFrames}`],
    [t('Memory · heap'), `${mebibytes(rss)} · ${mebibytes(heapUsed)}`],
  ];
  return { at, frames, readings };
}

/** Returns whether it was closed. */
function drawCard(ui: Ui, page: Rect, readings: readonly Reading[]): boolean {
  const { color, font } = ui.theme;
  const height = size.small + readings.length * ROW + 2 * space.s;
  const card = rect(page.x + page.w - WIDTH - space.l, page.y + page.h - height - space.l, WIDTH, height);
  floatingPanel(ui, card, t('Diagnostics'));
  const cut = new Cut(inset(card, space.m, space.s));
  const header = new Cut(cut.top(size.small));
  const closed = iconButton(ui, header.right(size.small), t('Hide diagnostics'), icons.close);
  caption(ui, header.rest, t('Diagnostics'));
  for (const [name, value] of readings) {
    const row = new Cut(cut.top(ROW), space.s);
    row.right(label(ui, row.rest, String(value), { font: font.small, align: 'right' }));
    label(ui, row.rest, name, { font: font.small, color: color.muted });
  }
  return closed;
}
