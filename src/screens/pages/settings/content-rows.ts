import { basename } from 'node:path';
import { folderBytes } from '../../../client/files/folders.js';
import { schema } from '../../../client/settings/schema.js';
import { messageOf } from '../../../common/errors.js';
import { msg, t } from '../../../common/i18n.js';
import { inset, rect, type Rect } from '../../../common/rect.js';
import { icons, type Icon } from '../../../ui/icons.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { mebibytes } from '../../../ui/units.js';
import { buttonRow, fixed, flexible, iconItem } from '../../../ui/widgets/items.js';
import { type Item, layColumn, layRow } from '../../../ui/widgets/rows.js';
import { label } from '../../../ui/widgets/text.js';
import { rowToolItem } from '../../shared/lists/row-items.js';
import type { Services } from '../../shared/window/services.js';
import type { Editor } from './controls.js';
import { addMount } from './mount-setup.js';
import { loaded, note, type Row } from './row.js';

const MOUNT_HEIGHT = 44;

export function mountsEditor(services: Services): Editor {
  const { assets, settings, toasts } = services;
  const rescan = (): void => {
    assets.rescan();
    toasts.show(t('Local files will be read afresh.'));
  };
  return {
    control: (ui, area) =>
      buttonRow(ui, area, [
        { label: t('Rescan'), icon: icons.refresh, run: rescan },
        { label: t('Add'), icon: icons.plus, run: () => void addMount(services) },
      ]),
    below(ui, area) {
      const paths = settings.get(schema.content.mounts);
      const pitch = MOUNT_HEIGHT + space.xs;
      paths.forEach((path, index) => {
        const place = rect(area.x, area.y + index * pitch, area.w, MOUNT_HEIGHT);
        ui.scope(path, () => drawMount(ui, place, services, paths, index));
      });
      return paths.length * pitch;
    },
  };
}

function drawMount(
  ui: Ui,
  area: Rect,
  { assets, settings }: Pick<Services, 'assets' | 'settings'>,
  paths: readonly string[],
  index: number,
): void {
  const { color, font, radius } = ui.theme;
  const path = paths[index] ?? '';
  const name = basename(path);
  const others = paths.toSpliced(index, 1);
  const fault = assets.notices().find((notice) => notice.startsWith(`${path} `));
  ui.painter.fill(area, color.field, radius);
  const tool = (text: string, icon: Icon, disabled: boolean, result: readonly string[]): Item =>
    rowToolItem(
      ui,
      { label: text, icon, disabled, run: () => settings.set(schema.content.mounts, result) },
      size.small,
    );
  const ink = fault ? color.danger : color.muted;
  const words = [
    fixed(20, (place) => label(ui, place, name, { font: font.strong })),
    flexible(0, (place) =>
      label(ui, place, fault?.slice(path.length + 1) ?? path, { font: font.small, color: ink }),
    ),
  ];
  layRow(ui, inset(area, space.s, space.xs), [
    iconItem(ui, fault ? icons.alert : icons.folder, ink, 18),
    flexible(0, (place) => layColumn(place, words, 0)),
    tool(t('Move {name} up', { name }), icons.up, index === 0, others.toSpliced(index - 1, 0, path)),
    tool(
      t('Move {name} down', { name }),
      icons.down,
      index === others.length,
      others.toSpliced(index + 1, 0, path),
    ),
    tool(t('Remove {name}', { name }), icons.close, false, others),
  ]);
}

export function cacheRow({
  assets,
  profile,
  redraw,
  toasts,
}: Pick<Services, 'assets' | 'profile' | 'redraw' | 'toasts'>): Row {
  const clear = (): void =>
    void assets.clearCache().then(
      () => toasts.show(t('The cache is empty.'), { tone: 'success' }),
      (error: unknown) =>
        toasts.show(t('The cache could not be cleared: {cause}', { cause: messageOf(error) }), {
          tone: 'error',
        }),
    );
  const retry = (): void => {
    assets.retry();
    toasts.show(t('Looking again for missing files.'));
  };
  return {
    id: 'cache',
    label: msg('Downloaded files'),
    help: msg('Clearing the cache loses nothing: files are fetched again when needed.'),
    control: (ui, area) =>
      buttonRow(ui, area, [
        { label: t('Retry missing'), icon: icons.refresh, run: retry },
        { label: t('Clear'), icon: icons.trash, run: clear },
      ]),
    below(ui, area) {
      // The engine only knows its size once it has written something.
      const bytes =
        assets.diagnostics().diskBytes ??
        loaded(ui, 'size', redraw, () => folderBytes(profile.folders.cache));
      return note(ui, area, t('In use: {size}', { size: bytes === undefined ? '…' : mebibytes(bytes) }));
    },
  };
}
