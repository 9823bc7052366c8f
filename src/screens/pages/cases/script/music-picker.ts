import { allLines } from '../../../../case/edit.js';
import { t } from '../../../../common/i18n.js';
import type { Rect } from '../../../../common/rect.js';
import { STOP_TRACK } from '../../../../protocol/shared-packets.js';
import { type Choice, choiceList, type ChoiceList } from '../../../panels/speak/choice-list.js';
import { trackTitle } from '../../../shared/stage/names.js';
import type { Desk } from '../desk.js';

const MUSIC = 'sounds/music';
const TRACK = /\.(opus|ogg|mp3|wav|flac)$/i;
/** A server is asked once for each folder. */
const MOST_FOLDERS = 40;

/** The tracks in the music folder and in the folders just inside it. */
async function listTracks({ library }: Desk): Promise<string[]> {
  const { files, folders } = await library.list(MUSIC);
  const inner = await Promise.all(
    folders
      .slice(0, MOST_FOLDERS)
      .map(async (folder) =>
        (await library.list(`${MUSIC}/${folder}`)).files.map((file) => `${folder}/${file}`),
      ),
  );
  return [...files, ...inner.flat()].filter((file) => TRACK.test(file));
}

export function pickMusic(desk: Desk, anchor: Rect, current: string, choose: (track: string) => void): void {
  const used = allLines(desk.editor.value).map(({ line }) => line.music);
  const choice = (track: string): Choice => ({
    label: track === '' ? t('None') : track === STOP_TRACK ? t('Stop the music') : trackTitle(track),
    detail: track === STOP_TRACK ? '' : track,
    selected: track === current,
    choose: () => choose(track),
  });
  const listOf = (tracks: readonly string[]): ChoiceList => ({
    title: t('Music'),
    search: t('Search, or type a file name'),
    choices: [...new Set(['', STOP_TRACK, ...used, ...tracks])].map(choice),
    typed: choice,
  });
  let source = listOf([]);
  desk.attempt(listTracks(desk).then((tracks) => (source = listOf(tracks))));
  desk.services.dialogs.open((ui) => choiceList(ui, anchor, { context: desk }, source));
}
