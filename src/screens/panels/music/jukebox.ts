import type { StoredMap } from '../../../client/profile/stored-map.js';
import { Memo } from '../../../common/memo.js';
import { musicRef } from '../../../content/asset-names.js';
import { MUSIC_EFFECT } from '../../../protocol/shared-packets.js';
import { TextEdit } from '../../../ui/text-edit.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { allRows, matchingTracks, unfoldedRows, type MusicRow } from './music-rows.js';

type Context = ServerParts<'visit' | 'sound' | 'commands' | 'profile'>;

export type MusicEffect = keyof typeof MUSIC_EFFECT;

const EFFECTS = Object.keys(MUSIC_EFFECT) as MusicEffect[];

/** The music list as the player has sifted it, and what they can do with it. */
export class Jukebox {
  readonly query = new TextEdit();
  favouritesOnly = false;
  /** The track that only this player is hearing, or ''. */
  previewing = '';
  #folded: ReadonlySet<string> = new Set();
  readonly #store: StoredMap;
  readonly #all = new Memo<MusicRow[]>();
  readonly #unfolded = new Memo<MusicRow[]>();
  readonly #matching = new Memo<MusicRow[]>();
  readonly #starred = new Memo<MusicRow[]>();

  constructor(readonly context: Context) {
    this.#store = context.services.profile.store('music');
  }

  /** Whether `rows` is a flat list of results and not the tree. */
  get sifted(): boolean {
    return this.favouritesOnly || this.query.text.trim() !== '';
  }

  get rows(): readonly MusicRow[] {
    const [tree, folded, query] = [this.#tree, this.#folded, this.query.text];
    if (!this.sifted) return this.#unfolded.get([tree, folded], () => unfoldedRows(tree, folded));
    const found = this.#matching.get([tree, query], () => matchingTracks(tree, query));
    if (!this.favouritesOnly) return found;
    return this.#starred.get([found, this.#store.revision], () =>
      found.filter(({ name }) => this.isFavourite(name)),
    );
  }

  get playing(): string {
    return this.context.visit.court.session.track;
  }

  isFolded(category: string): boolean {
    return this.#folded.has(category);
  }

  toggleFold(category: string): void {
    const folded = new Set(this.#folded);
    if (!folded.delete(category)) folded.add(category);
    this.#folded = folded;
  }

  foldAll(fold: boolean): void {
    this.#folded = new Set(
      fold ? this.#tree.flatMap((row) => (row.kind === 'category' ? row.name : [])) : [],
    );
  }

  isFavourite(track: string): boolean {
    return this.#store.get(`favourite.${track}`) === true;
  }

  toggleFavourite(track: string): void {
    this.#store.set(`favourite.${track}`, this.isFavourite(track) ? undefined : true);
  }

  hasEffect(effect: MusicEffect): boolean {
    const stored = this.#store.get(effect);
    return typeof stored === 'boolean' ? stored : effect === 'fadeOut';
  }

  toggleEffect(effect: MusicEffect): void {
    this.#store.set(effect, !this.hasEffect(effect));
  }

  /** Plays it for the whole area. */
  play(track: string): void {
    const { actions, speech } = this.context.visit;
    this.stopPreview();
    actions.playTrack(track, this.#effects, speech.draft.showname);
  }

  /** Any track but the one playing, from the results if there is a search. */
  playRandom(): void {
    const tracks = (this.sifted ? this.rows : this.#tree).filter(
      ({ kind, name }) => kind === 'track' && name !== this.playing,
    );
    const track = tracks[Math.floor(Math.random() * tracks.length)];
    if (track) this.play(track.name);
  }

  stop(): void {
    this.context.visit.actions.stopMusic(this.#effects);
  }

  togglePreview(track: string): void {
    if (this.previewing === track) {
      this.stopPreview();
      return;
    }
    this.previewing = track;
    this.context.sound.preview(musicRef(track), performance.now());
  }

  stopPreview(): void {
    if (this.previewing !== '') this.context.sound.stopPreview(performance.now());
    this.previewing = '';
  }

  get #tree(): readonly MusicRow[] {
    const { music } = this.context.visit.court.session;
    return this.#all.get([music], () => allRows(music));
  }

  get #effects(): number {
    return EFFECTS.filter((effect) => this.hasEffect(effect)).reduce(
      (bits, effect) => bits | MUSIC_EFFECT[effect],
      0,
    );
  }
}
