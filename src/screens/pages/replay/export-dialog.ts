import { basename, dirname, extname, join, resolve } from 'node:path';
import { homeFolder } from '../../../client/files/folders.js';
import { kindAt } from '../../../client/files/listing.js';
import {
  EXPORT_FORMATS,
  exportFormatOf,
  type ExportFormat,
  subtitleFileOf,
} from '../../../client/replay/export-formats.js';
import { ExportJob } from '../../../client/replay/export-job.js';
import type { Survey } from '../../../client/replay/survey.js';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { plainFileName } from '../../../content/file-name.js';
import { icons } from '../../../ui/icons.js';
import { column, Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { formatTime, parseTime } from '../../../ui/units.js';
import { iconButton } from '../../../ui/widgets/button.js';
import { checkbox } from '../../../ui/widgets/checkbox.js';
import { dropdown } from '../../../ui/widgets/dropdown.js';
import { type Form, formNote } from '../../../ui/widgets/form.js';
import { buttonItem, checkboxItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { textField } from '../../../ui/widgets/text-field.js';
import { caption } from '../../../ui/widgets/text.js';
import { pickFolder, type PickServices } from '../../shared/files/pick.js';
import { keptForm } from '../../shared/window/kept-form.js';
import { tellOfSaved } from '../../shared/window/links.js';
import type { Services } from '../../shared/window/services.js';
import { progressDialog } from './export-progress.js';
import { LineCuts } from './line-cuts.js';
import { privateBox } from './private-box.js';

const WIDTH = 480;
const CAPTION = 20;
const FIELD = CAPTION + size.control;
const SIZES = ['512x384', '640x480', '960x720', '1280x720', '1440x1080', '1920x1080'];

export interface ExportSource {
  /** A demo, a bundle or a saved case. */
  readonly path: string;
  /** What to call the output, if not as the file is. */
  readonly title?: string;
  /** Absent for a case. */
  readonly replay?: { readonly position: number; readonly survey: Survey };
  /** The URL that the player chose to fetch its content from. */
  readonly assets?: string | undefined;
  /** A server named that URL, so it may not lead to a private address. */
  readonly publicAssets?: boolean;
}

function captioned(ui: Ui, area: Rect, title: string): Rect {
  const cut = new Cut(area);
  caption(ui, { ...cut.top(CAPTION), h: CAPTION - space.xs }, title);
  return cut.rest;
}

/** Asks what to export. It keeps its answers for the next time that it opens, but for the private box. */
export class ExportDialog {
  #format: ExportFormat = 'mp4';
  #size = '960x720';
  #withPrivate = false;
  #skipSilences = false;
  #pressAll = false;
  readonly #cuts = new LineCuts();
  readonly #from = new TextEdit();
  readonly #to = new TextEdit();
  readonly #output = new TextEdit();
  #job: ExportJob | undefined;

  constructor(
    private readonly services: PickServices & Pick<Services, 'assets' | 'desktop' | 'drafts' | 'toasts'>,
  ) {}

  open(source: ExportSource): void {
    if (this.#output.text === '') {
      const name = plainFileName(source.title ?? '') || basename(source.path, extname(source.path));
      this.#output.set(join(homeFolder(), `${name}.${this.#format}`));
    }
    if (this.#job) this.#showProgress(this.#job);
    else this.services.dialogs.form(this.#form(source));
  }

  /** Cancels an export that is under way, and waits for it to clear up. */
  async close(): Promise<void> {
    this.#job?.cancel();
    await this.#job?.outcome;
  }

  #form(source: ExportSource): Form {
    const { replay } = source;
    this.#withPrivate = false;
    const form: Form = {
      title: replay ? t('Export the replay') : t('Film the case'),
      width: WIDTH,
      button: t('Start export'),
      draw: (ui, rows) => {
        this.#drawKind(ui, rows.top(FIELD, space.m));
        if (replay) this.#drawStretch(ui, rows, replay);
        this.#drawOutput(ui, rows.top(FIELD, space.m));
        if (replay) {
          this.#withPrivate = privateBox(ui, rows, this.#withPrivate);
        } else {
          this.#pressAll = checkbox(ui, rows.top(size.control), t('Press every statement'), this.#pressAll);
          formNote(ui, rows, t('It plays the winning path, with no brief, note or unpresented secret.'));
        }
        const mistake = this.#mistake();
        if (mistake) formNote(ui, rows, mistake, ui.theme.color.danger);
        return false;
      },
      ready: () => this.#mistake() === undefined,
      submit: () => {
        void this.#confirm(source);
        return true;
      },
    };
    const edits = { from: this.#from, to: this.#to, output: this.#output };
    return keptForm(this.services.drafts, `export ${source.path}`, edits, form);
  }

  #drawStretch(ui: Ui, rows: Cut, { position, survey }: NonNullable<ExportSource['replay']>): void {
    const range = rows.top(FIELD, space.s);
    this.#drawTime(ui, column(range, 0, 2, space.m), t('From'), this.#from, 0, position);
    this.#drawTime(ui, column(range, 1, 2, space.m), t('To'), this.#to, survey.duration, position);
    const { count } = this.#cuts;
    layRow(ui, rows.top(size.control, space.m), [
      checkboxItem(ui, t('Skip silences'), this.#skipSilences, (on) => (this.#skipSilences = on)),
      buttonItem(ui, {
        label: count > 0 ? t('Lines cut: {count}', { count }) : t('Cut lines'),
        run: () => this.services.dialogs.form(this.#cuts.form(survey)),
      }),
    ]);
  }

  #drawKind(ui: Ui, area: Rect): void {
    const row = new Cut(area, space.m);
    const sizePlace = captioned(ui, row.right(140), t('Size'));
    const formats = Object.entries(EXPORT_FORMATS).map(([value, it]) => ({
      value: value as ExportFormat,
      label: t(it.label),
    }));
    this.#format = exportFormatOf(this.#output.text.trim()) ?? this.#format;
    const format = dropdown(ui, captioned(ui, row.rest, t('Format')), t('Format'), formats, this.#format);
    const usual = EXPORT_FORMATS[format].size;
    if (format !== this.#format) {
      this.#format = format;
      this.#output.set(`${this.#output.text.trim().replace(/\.\w+$/, '')}.${format}`);
      if (usual) this.#size = `${usual.width}x${usual.height}`;
    }
    const sizes = SIZES.map((value) => ({ value, label: value.replace('x', ' × ') }));
    this.#size = dropdown(ui, sizePlace, t('Size'), sizes, this.#size, { disabled: !usual });
  }

  #drawTime(ui: Ui, area: Rect, title: string, edit: TextEdit, fallback: number, position: number): void {
    const row = new Cut(captioned(ui, area, title), space.xs);
    const here = row.right(size.control);
    const disabled = this.#format === 'png';
    const invalid = edit.text.trim() !== '' && parseTime(edit.text) === undefined;
    textField(ui, row.rest, title, edit, { placeholder: formatTime(fallback), disabled, invalid });
    if (
      iconButton(ui, here, t('Use the current position'), icons.clock, { key: `${title} here`, disabled })
    ) {
      edit.set(formatTime(position));
    }
  }

  #drawOutput(ui: Ui, area: Rect): void {
    const row = new Cut(captioned(ui, area, t('Save as')), space.xs);
    const browse = row.right(size.control);
    textField(ui, row.rest, t('Save as'), this.#output);
    if (iconButton(ui, browse, t('Choose a folder'), icons.folder)) void this.#chooseFolder();
  }

  async #chooseFolder(): Promise<void> {
    const { text } = this.#output;
    const folder = await pickFolder(this.services, { title: t('Choose a folder'), start: dirname(text) });
    if (folder !== undefined) this.#output.set(join(folder, basename(text)));
    this.services.redraw();
  }

  #mistake(): string | undefined {
    if (!exportFormatOf(this.#output.text.trim()))
      return t('The name must end in .{format}', { format: this.#format });
    if (this.#format === 'png') return undefined;
    const timeOf = ({ text }: TextEdit, fallback: number): number | undefined =>
      text.trim() ? parseTime(text) : fallback;
    const [from, to] = [timeOf(this.#from, 0), timeOf(this.#to, Infinity)];
    if (from === undefined || to === undefined) return t('Write a time as 1:30 or 1:05:30.');
    return to > from ? undefined : t('The range must end after it starts.');
  }

  async #confirm(source: ExportSource): Promise<void> {
    const output = resolve(homeFolder(), this.#output.text.trim().replace(/^~[/\\]/, ''));
    const start = (): void => void this.#run(source, output);
    const taken: string[] = [];
    for (const path of [output, subtitleFileOf(output) ?? []].flat())
      if (await kindAt(path)) taken.push(path);
    if (taken.length === 0) start();
    else this.services.dialogs.confirm(t('Replace this file?'), taken.join('\n'), t('Replace'), start);
  }

  #arguments({ path, replay, assets, publicAssets }: ExportSource, output: string): string[] {
    const { profile, assets: engine } = this.services;
    const { config, data } = profile.folders;
    const still = this.#format === 'png';
    const flags = {
      output,
      assets,
      at: still ? replay?.position.toFixed(1) : undefined,
      from: still ? undefined : parseTime(this.#from.text),
      to: still ? undefined : parseTime(this.#to.text),
      size: this.#size,
      cut: this.#cuts.argument,
      // Settings and data share a folder only under --profile.
      profile: config === data ? data : undefined,
    };
    return [
      ...Object.entries(flags).flatMap(([name, value]) => (value === undefined ? [] : `--${name}=${value}`)),
      ...(this.#withPrivate ? ['--with-private'] : []),
      ...(this.#skipSilences ? ['--skip-silences'] : []),
      ...(publicAssets ? ['--public-assets'] : []),
      ...(this.#pressAll ? ['--press-all'] : []),
      ...engine.mounts.map((mount) => `--base=${mount}`),
      path,
    ];
  }

  #showProgress(job: ExportJob): void {
    const name = basename(this.#output.text);
    this.services.dialogs.open((ui) => this.#job !== job || progressDialog(ui, job, name));
  }

  async #run(source: ExportSource, output: string): Promise<void> {
    const { dialogs, redraw, toasts } = this.services;
    const job = (this.#job = new ExportJob(this.#arguments(source, output), redraw));
    this.#showProgress(job);
    const outcome = await job.outcome;
    this.#job = undefined;
    redraw();
    if (outcome.state === 'failed') dialogs.message(t('The export failed'), outcome.reason);
    if (outcome.state !== 'done') return;
    tellOfSaved(this.services, output);
    if (outcome.warnings.length > 0) toasts.show(outcome.warnings.join('\n'), { tone: 'warning' });
  }
}
