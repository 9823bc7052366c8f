import { schema } from '../../../client/settings/schema.js';
import { isCaseCommand, type SlashCommand } from '../../../client/visit/commands/slash-commands.js';
import type { Delivery } from '../../../client/visit/link/delivery.js';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { textWidth } from '../../../gfx/text/draw.js';
import { icons } from '../../../ui/icons.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { textField } from '../../../ui/widgets/text-field.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { HISTORY_KEYS } from '../../shared/fields/history-keys.js';
import { inputFont } from '../../shared/fields/input-font.js';
import { Completion } from './completion.js';

type Context = ServerParts<'visit' | 'reveal' | 'dialogs' | 'profile' | 'redraw' | 'settings'>;

const LONGEST_NAME = 30;

/** The two fields of OOC chat: who is speaking, and what they say. */
export class OocInput {
  readonly #name = new TextEdit();
  readonly #completion = new Completion();
  #message: TextEdit;
  #wantsFocus = false;
  #messageId = '';
  /** The line, if it held a password when last drawn. */
  #masked: { readonly edit: TextEdit; readonly text: string } | undefined;

  constructor(private readonly context: Context) {
    this.#message = new TextEdit(context.visit.ooc.history.restored);
  }

  /** Brings the input to the front and gives it the keyboard, with `text` in it if there is any. */
  begin(text?: string): void {
    this.context.reveal('ooc');
    this.#wantsFocus = true;
    if (text !== undefined) this.#replace(text);
    this.context.services.redraw();
  }

  hasFocus(ui: Ui): boolean {
    return ui.focus.id === this.#messageId;
  }

  drawName(ui: Ui, area: Rect): void {
    const { services, visit } = this.context;
    const label = t('OOC name');
    if (!ui.hasFocus(label)) this.#name.set(services.settings.get(schema.player.oocName));
    const font = inputFont(ui, services.settings);
    // A field too narrow for its placeholder would be a blank box.
    const blank = this.#name.text === '' && textWidth(visit.ooc.speaker, font) > area.w - space.xl;
    const { changed, submitted } = textField(ui, area, label, this.#name, {
      icon: blank ? icons.user : undefined,
      placeholder: visit.ooc.speaker,
      tooltip: t('Your name out of character. Left empty, it is your character’s.'),
      maxLength: LONGEST_NAME,
      font,
    });
    if (changed) services.settings.set(schema.player.oocName, this.#name.text);
    if (submitted) this.#wantsFocus = true;
  }

  drawMessage(ui: Ui, area: Rect): void {
    const { ooc } = this.context.visit;
    const label = t('OOC message');
    this.#messageId = ui.idOf(label);
    if (this.#wantsFocus) {
      this.#wantsFocus = false;
      ui.focusOn(label);
      ui.unsettled = true;
    }
    this.#dropBaredPassword();
    if (ui.hasFocus(label)) this.#takeKeys(ui);
    const secret = ooc.isSecret(this.#message.text);
    const { changed, submitted, focused } = textField(ui, area, label, this.#message, {
      secret,
      icon: secret ? icons.lock : undefined,
      placeholder: secret ? t('Password') : t('Chat, or / for commands'),
      font: inputFont(ui, this.context.services.settings),
    });
    this.#dropBaredPassword();
    if (changed) this.#suggest();
    if (submitted) this.#send();
    if (focused) this.#complete(this.#completion.draw(ui, area));
    ooc.typed(this.#message.text);
  }

  /** A password goes when its prompt lapses or its command is edited away, or it would be shown, said and kept. */
  #dropBaredPassword(): void {
    const edit = this.#message;
    const secret = this.context.visit.ooc.isSecret(edit.text);
    const masked = this.#masked;
    this.#masked = secret ? { edit, text: edit.text } : undefined;
    if (secret || masked?.edit !== edit) return;
    // An edit leaves the caret before whatever remains of the password. A new edit has no undo steps.
    const lapsed = edit.text === masked.text;
    this.#message = new TextEdit(lapsed ? '' : edit.text.slice(0, edit.caret));
  }

  #takeKeys(ui: Ui): void {
    this.#complete(this.#completion.takeKeys(ui));
    const direction = ui.keyAmong(HISTORY_KEYS);
    const { text } = this.#message;
    const { ooc } = this.context.visit;
    const line = direction && ooc.history.step(direction, ooc.isSecret(text) ? '' : text);
    if (line === undefined) return;
    this.#message = new TextEdit(line);
    this.#completion.dismiss();
  }

  #send(): void {
    const { ooc } = this.context.visit;
    const { text } = this.#message;
    const secret = ooc.isSecret(text);
    const giveBack = ({ delivered }: Delivery): void => {
      if (!delivered && !secret && this.#message.text === '') this.#message = new TextEdit(text);
    };
    if (!secret && isCaseCommand(text))
      void import('./case-commands.js').then(({ runCaseCommand }) => runCaseCommand(this.context, text));
    else if (!ooc.say(text, giveBack)) return;
    if (secret) ooc.history.rewind();
    else ooc.history.add(text);
    // A new edit has no undo steps, which could bring a password back.
    this.#message = new TextEdit();
    this.#completion.dismiss();
  }

  #complete(command: SlashCommand | undefined): void {
    if (command) this.#replace(`/${command.name}${command.usage === '' ? '' : ' '}`);
    if (command?.usage === '') this.#completion.dismiss();
  }

  #replace(text: string): void {
    this.#message.set(text);
    this.#suggest();
  }

  #suggest(): void {
    this.#completion.suggest(this.#message.text, this.context.visit.court.session.dialect);
  }
}
