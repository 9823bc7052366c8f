/** The folders of a base that our host serves. Messages name the stock effects, which lie in the default theme. */
export const SERVED_FOLDERS = [
  'characters',
  'background',
  'sounds',
  'evidence',
  'misc',
  'fonts',
  'themes/default/effects',
];
