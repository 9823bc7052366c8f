import { peopleOf, type Person } from '../../../client/visit/people.js';
import { choosePartner } from '../../../client/visit/speaking/pairing.js';
import { t } from '../../../common/i18n.js';
import { Memo } from '../../../common/memo.js';
import { icons } from '../../../ui/icons.js';
import type { MenuItem } from '../../../ui/widgets/menu.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { openModCall } from '../../shared/moderation/message-dialogs.js';
import { maySanction, openSanction } from '../../shared/moderation/sanction-dialog.js';

type Context = ServerParts<'visit' | 'conversations' | 'reveal' | 'art' | 'dialogs' | 'redraw' | 'toasts'>;

/** The other players, and what can be done about one of them. */
export class Company {
  everywhere = false;
  readonly #people = new Memo<Person[]>();

  constructor(readonly context: Context) {}

  get people(): readonly Person[] {
    const { session } = this.context.visit.court;
    const { players, characters, taken, area, charId } = session;
    return this.#people.get([players, characters, taken, area, charId, this.everywhere], () =>
      peopleOf(session).filter((person) => this.everywhere || person.area === area),
    );
  }

  /** The character that they last stood with, or ''. Pairs show only within an area. */
  partnerOf({ charId, area }: Person): string {
    const { session } = this.context.visit.court;
    const partner = session.pairs.get(charId) ?? -1;
    // A pair outlives a partner who has left or changed character, until the next line.
    const present = partner === session.charId || session.taken[partner] === true;
    return area === session.area && present ? (session.characters[partner]?.name ?? '') : '';
  }

  isMuted(charId: number): boolean {
    return this.context.visit.court.ignored.has(charId);
  }

  /** Hides a character's lines from this player alone. */
  toggleMute(charId: number): void {
    const { ignored } = this.context.visit.court;
    if (!ignored.delete(charId)) ignored.add(charId);
  }

  menuFor(person: Person): MenuItem[] {
    const { context } = this;
    const { speech, court, following } = context.visit;
    const { charId } = person;
    const paired = speech.draft.pair?.charId === charId;
    const followed = person.id === following.leader;
    const sanctions: MenuItem[] = [
      {
        label: t('Kick…'),
        icon: icons.door,
        danger: true,
        separated: true,
        run: () => openSanction(context, 'kick', person),
      },
      { label: t('Ban…'), icon: icons.gavel, danger: true, run: () => openSanction(context, 'ban', person) },
    ];
    return [
      {
        label: t('Private message…'),
        icon: icons.chat,
        disabled: !court.session.dialect.tools.privateMessage,
        run: () => {
          context.conversations.open(person);
          context.reveal('messages');
        },
      },
      {
        label: t('Pair with'),
        icon: icons.users,
        checked: paired,
        disabled: charId < 0 || person.area !== court.session.area,
        run: () => choosePartner(context.visit, paired ? null : charId),
      },
      {
        label: t('Follow'),
        icon: icons.door,
        checked: followed,
        disabled: person.id === null,
        run: () => following.follow(followed ? undefined : (person.id ?? undefined)),
      },
      {
        label: t('Mute'),
        icon: icons.mute,
        checked: this.isMuted(charId),
        disabled: charId < 0,
        run: () => this.toggleMute(charId),
      },
      { label: t('Report…'), icon: icons.bell, run: () => openModCall(context, person) },
      ...(maySanction(court.session) ? sanctions : []),
    ];
  }
}
