import { RecentCases } from '../../../client/cases/recent-cases.js';
import { PRACTICE_PACK } from '../../../client/files/shipped.js';
import type { Audience, Choices } from '../../../client/hosting/choices.js';
import { schema } from '../../../client/settings/schema.js';
import { msg, t } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import { TextEdit } from '../../../ui/text-edit.js';
import {
  buttonItem,
  checkboxItem,
  dropdownItem,
  fixed,
  flexible,
  segmentedItem,
} from '../../../ui/widgets/items.js';
import { textField } from '../../../ui/widgets/text-field.js';
import { pickFile, pickFolder, type PickServices } from '../../shared/files/pick.js';
import type { Services } from '../../shared/window/services.js';
import type { Page } from './page.js';

const AUDIENCES: readonly { value: Audience; label: string; note: string }[] = [
  { value: 'computer', label: msg('This computer'), note: msg('Only clients on this computer can join.') },
  {
    value: 'network',
    label: msg('This network'),
    note: msg('For friends on the same Wi-Fi, cable or VPN. If your firewall asks, let Assize through.'),
  },
  {
    value: 'internet',
    label: msg('The internet'),
    note: msg(
      'You will need to forward a port on your router, or run a tunnel. The next page explains both.',
    ),
  },
];
/** One width for both buttons lines up the dropdowns beside them. */
const BROWSE = { size: 200 };
const STRETCH = { grow: 1, least: 120, leaves: undefined };

/** The choices before a game starts. */
export class SetupView {
  readonly #name = new TextEdit();
  readonly #port = new TextEdit();
  readonly #recent: RecentCases;

  constructor(
    private readonly services: PickServices & Pick<Services, 'settings'>,
    private readonly choices: Choices,
  ) {
    this.#recent = new RecentCases(services.profile);
    this.#name.set(choices.get('name'));
    this.#port.set(choices.get('port'));
  }

  draw(page: Page): void {
    this.#drawContent(page);
    this.#drawCase(page);
    this.#drawAudience(page);
    this.#drawName(page);
    drawServed(page, this.choices);
  }

  #drawContent(page: Page): void {
    const { choices, services } = this;
    const current = choices.get('folder');
    const mounted = services.settings.get(schema.content.mounts).filter((path) => !/\.zip$/i.test(path));
    const folders = [...new Set(['', ...mounted, current])].map((value) => ({
      value,
      label: value || t('Practice pack'),
    }));
    const browse = async (): Promise<void> => {
      const folder = await pickFolder(services, { title: t('Choose a base folder') });
      if (folder !== undefined) await choices.chooseFolder(folder);
    };
    page.section(t('Content'));
    page.row(
      {
        ...dropdownItem(
          page.ui,
          t('Content'),
          folders,
          current,
          (folder) => void choices.chooseFolder(folder),
        ),
        ...STRETCH,
      },
      buttonItem(
        page.ui,
        { label: t('Choose a folder…'), icon: icons.folder, run: () => void browse() },
        BROWSE,
      ),
    );
  }

  #drawCase(page: Page): void {
    const { choices, services } = this;
    const { ui } = page;
    const browse = async (): Promise<void> => {
      const file = await pickFile(services, { title: t('Choose a case'), extensions: ['.toml', '.zip'] });
      if (file !== undefined) await choices.chooseCase(file);
    };
    const chosen = choices.case && { path: choices.case.path, title: choices.case.value.title };
    const known = [...this.#recent.all, ...(chosen ? [chosen] : [])];
    const titles = new Map(known.map(({ path, title }) => [path, title || path]));
    const cases = [
      { value: '', label: t('None: play freely') },
      ...[...titles].map(([value, label]) => ({ value, label })),
    ];
    const choose = (path: string): void => void choices.chooseCase(path || undefined);
    page.section(t('Case'));
    page.row(
      { ...dropdownItem(ui, t('Case'), cases, chosen?.path ?? '', choose), ...STRETCH },
      buttonItem(ui, { label: t('Choose a case…'), icon: icons.briefcase, run: () => void browse() }, BROWSE),
    );
    page.problem(choices.problem);
  }

  #drawAudience(page: Page): void {
    const { choices } = this;
    const { ui } = page;
    const audience = choices.get('audience');
    const options = AUDIENCES.map(({ value, label }) => ({ value, label: t(label) }));
    const networks = choices.networks.map((value) => ({ value, label: `${value.address} (${value.name})` }));
    page.section(t('Who can join'));
    page.row(
      { ...segmentedItem(ui, options, audience, (value) => choices.set('audience', value)), grow: 1 },
      audience === 'network' &&
        networks.length > 1 &&
        dropdownItem(ui, t('Network'), networks, choices.network, (value) => (choices.network = value)),
    );
    if (choices.listen === undefined) page.problem(t('This computer is not on a network.'));
    else page.note(t(AUDIENCES.find(({ value }) => value === audience)?.note ?? ''));
    if (audience === 'computer') return;
    page.row(
      checkboxItem(
        ui,
        t('Only with an invitation'),
        choices.byInvitation,
        (on) => (choices.byInvitation = on),
      ),
    );
    if (!choices.byInvitation)
      page.note(
        t('Anyone who finds the address can join, and download what is served.'),
        ui.theme.color.accent,
      );
  }

  #drawName(page: Page): void {
    const { choices } = this;
    const { ui } = page;
    page.section(t('Name and port'));
    page.row(
      flexible(120, (place) =>
        textField(ui, place, t('Name of the game'), this.#name, { placeholder: choices.name }),
      ),
      fixed(96, (place) =>
        textField(ui, place, t('Port'), this.#port, { invalid: choices.port === undefined }),
      ),
    );
    choices.set('name', this.#name.text);
    choices.set('port', this.#port.text);
    if (choices.port === undefined) page.problem(t('A port is a whole number up to 65535.'));
  }
}

function drawServed(page: Page, { served, case: hosted }: Choices): void {
  page.section(t('What will be served'));
  for (const { source, folders } of served) {
    const place = source === PRACTICE_PACK ? t('Practice pack') : source;
    page.note(`${place}: ${folders.join(', ') || t('nothing')}`, page.ui.theme.color.text);
  }
  page.note(
    [
      t(
        'Players can download the pictures, sounds, fonts and text files in these folders, and nothing else.',
      ),
      hosted ? t('The case’s own file is never served.') : '',
    ].join(' '),
  );
}
