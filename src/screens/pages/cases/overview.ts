import type { Case } from '../../../case/case.js';
import { roleNamed } from '../../../case/names.js';
import { t } from '../../../common/i18n.js';
import { DIALECTS } from '../../../protocol/dialects/list.js';
import { icons } from '../../../ui/icons.js';
import { askArtSource } from './art-source.js';
import type { Desk } from './desk.js';
import { pickBackground } from './pickers.js';
import type { Section } from './section.js';
import { drawSheetPanel, namesOf, type Sheet } from './sheet.js';

function fill(sheet: Sheet, desk: Desk): void {
  const { editor, choices } = desk;
  const { value } = editor;
  const set =
    <Key extends keyof Case>(key: Key) =>
    (next: Case[Key]): void =>
      editor.change({ [key]: next });
  sheet.text(t('Title'), value.title, set('title'));
  sheet.text(t('Author'), value.author, set('author'));
  sheet.prose(t('Summary'), value.summary, set('summary'), t('What every player may read'));
  sheet.prose(t('Notes'), value.notes, set('notes'), t('For you alone'), 6);
  sheet.file(t('Background'), value.background, set('background'), () =>
    pickBackground(desk, value.background, set('background')),
  );
  const counsel = roleNamed(value, value.counsel)?.name ?? value.counsel;
  sheet.choice(t('Counsel'), namesOf(value.cast, t('Someone outside the cast')), counsel, set('counsel'));
  sheet.number(t('Reading time (%)'), value.pace, [0, 300], set('pace'));
  sheet.number(t('Penalty (of 10)'), value.penalty, [1, 10], set('penalty'));
  sheet.button(t('Art'), choices.assets || t('From this computer'), () => askArtSource(desk));
  const families = DIALECTS.map(({ family }) => ({ name: family }));
  sheet.choice(t('Check line lengths for'), namesOf(families, t('No server')), choices.software, (software) =>
    desk.choose({ software }),
  );
  sheet.problems('');
  sheet.note(desk.file.path);
}

/** Its id is the one that problems give to the case as a whole. */
export const overviewSection: Section = (desk) => () => [
  {
    id: '',
    label: t('Overview'),
    icon: icons.file,
    draw: (ui, area) => drawSheetPanel(ui, area, desk, '', (sheet) => fill(sheet, desk)),
  },
];
