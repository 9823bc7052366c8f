// `/save_case` and `/load_case`, which the client answers itself, as AO2-Client does.
import { CaseFiles, stageCase } from '../../../client/evidence/case-files.js';
import { fileProblem } from '../../../client/evidence/inventory-file.js';
import { t } from '../../../common/i18n.js';
import type { CaseIni } from '../../../content/case-ini.js';
import { taggedSides } from '../../../protocol/owner-tag.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';

type Context = ServerParts<'visit' | 'dialogs' | 'profile' | 'redraw'>;

class CaseCommand {
  readonly #files: CaseFiles;

  constructor(
    private readonly context: Context,
    private readonly name: string,
  ) {
    this.#files = new CaseFiles(context.services.profile.folders.data, context.visit.court.library);
  }

  /** Says in the OOC log what went wrong, if anything does. */
  attempt(work: Promise<void>): void {
    void work
      .catch((error: unknown) => this.#tell(fileProblem(this.name, error)))
      .finally(this.context.services.redraw);
  }

  async save(status: string): Promise<void> {
    const { visit, services } = this.context;
    if (this.name === '') {
      this.#tell(t('Give the case a name: /save_case NAME [STATUS]'));
      return;
    }
    const { evidence } = visit.court.session;
    const old = await this.#files.read(this.name);
    const file = { cmdoc: '', doc: '', ...old, author: visit.ooc.speaker, status, evidence };
    const write = async (): Promise<void> => {
      const path = await this.#files.write(this.name, file);
      this.#tell(
        t('Saved {path}. Its doc and cmdoc lines can hold the addresses of your documents.', { path }),
      );
    };
    if (!old) return write();
    const question = t('There is already a case named {name}.', { name: this.name });
    services.dialogs.confirm(t('Replace this case?'), question, t('Replace'), () => this.attempt(write()));
  }

  async load(): Promise<void> {
    const file = this.name === '' ? undefined : await this.#files.read(this.name);
    if (!file) {
      const names = (await this.#files.names()).join(', ') || t('None');
      this.#tell(t('Name a saved case: /load_case NAME. Your cases: {names}', { names }));
      return;
    }
    if (file.evidence.length === 0 && file.doc + file.status === '') throw new Error(t('It holds no case.'));
    const occupied = this.context.visit.court.session.evidence.length > 0;
    const secret = file.evidence.some(taggedSides);
    if (!occupied && !secret) return this.#stage(file, false);
    const notes = [
      occupied && t('This area already has evidence. Add the case’s to it, or replace it?'),
      secret &&
        t(
          'Some of the case’s items are for certain sides. Everyone sees them unless this area hides evidence.',
        ),
    ];
    const run = (replaces: boolean) => () => this.attempt(this.#stage(file, replaces));
    this.context.services.dialogs.message(t('Load this case?'), notes.filter(Boolean).join('\n\n'), [
      { label: t('Cancel'), run: () => undefined },
      { label: t('Add'), kind: 'primary', run: run(false) },
      ...(occupied ? [{ label: t('Replace'), kind: 'danger', run: run(true) } as const] : []),
    ]);
  }

  async #stage(file: CaseIni, replaces: boolean): Promise<void> {
    const { author, cmdoc, evidence } = file;
    const taken = await stageCase(this.context.visit, file, replaces);
    const values = { name: this.name, taken, count: evidence.length, author, cmdoc };
    if (taken < evidence.length) {
      this.#tell(t('The server took {taken} of the {count} items of {name}. Nothing was removed.', values));
      return;
    }
    this.#tell(author === '' ? t('Loaded {name}.', values) : t('Loaded {name}, by {author}.', values));
    if (cmdoc !== '') this.#tell(t('The case manager’s document: {cmdoc}', values));
  }

  #tell(text: string): void {
    this.context.visit.court.logs.addOoc({ name: 'Assize', text, fromServer: true });
  }
}

export function runCaseCommand(context: Context, line: string): void {
  const [command = '', ...words] = line.trim().split(/\s+/);
  const saves = command.toLowerCase() === '/save_case';
  const it = new CaseCommand(context, saves ? (words[0] ?? '') : words.join(' '));
  it.attempt(saves ? it.save(words.slice(1).join(' ')) : it.load());
}
