/** A cue, put in words for whoever sends it. */
import { type Banner, type Case, isSpoken } from '../../../case/case.js';
import { counselName, textOf } from '../../../case/message.js';
import type { LiveCue } from '../../../client/cases/live/running-order.js';
import { wordsOf } from '../../../client/visit/testimony/testimony.js';
import { msg, t } from '../../../common/i18n.js';
import type { ShoutKind } from '../../../protocol/ic-message.js';
import { SHOUT_LABELS } from '../../shared/stage/names.js';

const BANNERS: Record<Banner, string> = {
  testimony: msg('Witness testimony'),
  'end-testimony': msg('End of the testimony'),
  'cross-examination': msg('Cross-examination'),
  'not-guilty': msg('Verdict: not guilty'),
  guilty: msg('Verdict: guilty'),
};

const SHOUTS: Record<ShoutKind, string> = {
  ...SHOUT_LABELS,
  custom: msg('Custom shout'),
};

export function speakerOf({ line, kind }: LiveCue): string {
  if (line.who !== '') return line.who;
  if (kind === 'press' || kind === 'present') return t('Counsel');
  return isSpoken(line) ? t('Narrator') : t('Stage');
}

/** Its part in a testimony, or ''. */
export function partOf({ kind, statement }: LiveCue): string {
  if (statement === undefined) return '';
  const number = statement + 1;
  return kind === 'press' || kind === 'line'
    ? t('Press {number}', { number })
    : t('Statement {number}', { number });
}

/** All that it does besides speaking. */
export function effectsOf({ line, penalty }: LiveCue): string {
  const { background, music, banner, enters, shout, shows, tip } = line;
  return [
    background && t('Background: {name}', { name: background }),
    music && t('Music: {name}', { name: music }),
    banner && t(BANNERS[banner]),
    enters && t('Enters: {name}', { name: enters }),
    shout && t(SHOUTS[shout]),
    shows && t('Presents: {name}', { name: shows }),
    tip && t('Tip: {text}', { text: tip }),
    penalty && t('Penalty: {number}', { number: penalty }),
  ]
    .filter(Boolean)
    .join(', ');
}

export const saidIn = (value: Case, { line }: LiveCue): string => wordsOf(textOf(line, counselName(value)));
