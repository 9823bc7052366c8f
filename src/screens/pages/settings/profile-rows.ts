import { installedBase } from '../../../client/profile/installed-base.js';
import { msg, t } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import { buttonRow } from '../../../ui/widgets/items.js';
import { label } from '../../../ui/widgets/text.js';
import { showFolder } from '../../shared/window/links.js';
import type { Services } from '../../shared/window/services.js';
import { note, type Row } from './row.js';
import { exportSettings, pickAndImport } from './transfer.js';

function folderRow(
  services: Pick<Services, 'desktop' | 'toasts'>,
  name: string,
  action: string,
  path: string,
): Row {
  const open = (): void => showFolder(services, path);
  return {
    id: name,
    label: name,
    control: (ui, area) => buttonRow(ui, area, [{ label: t(action), icon: icons.folder, run: open }]),
    below: (ui, area) => note(ui, area, path),
  };
}

export function profileRows(services: Services): Row[] {
  const { folders } = services.profile;
  const { version } = services;
  return [
    {
      id: 'transfer',
      label: msg('Export and import'),
      help: msg('Your settings and keys in one file, without any password.'),
      control: (ui, area) =>
        buttonRow(ui, area, [
          { label: t('Export'), icon: icons.upload, run: () => void exportSettings(services) },
          { label: t('Import'), icon: icons.download, run: () => void pickAndImport(services) },
        ]),
    },
    folderRow(services, msg('Chat logs and demos'), msg('Open logs'), folders.logs),
    folderRow(services, msg('Profile folder'), msg('Open profile'), folders.config),
    folderRow(services, msg('Installed themes and characters'), msg('Open content'), installedBase(folders)),
    {
      id: 'about',
      label: msg('About Assize'),
      help: msg(
        'A client for Attorney Online 2, under the MIT licence. Its fonts have licences of their own.',
      ),
      control: (ui, area) => label(ui, area, t('Version {version}', { version }), { align: 'right' }),
    },
  ];
}
