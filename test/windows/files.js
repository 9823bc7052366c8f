// The ordinary tests of files, paths, the host, check and export, run unchanged by Node for Windows.

/** Each file, with words from the names of its tests that need what this Windows lacks: links, ffmpeg or sh. */
const FILES = {
  'storage/storage': [],
  'client/profile/stored-map': [],
  'client/files/install': [],
  'client/visit/logs': [],
  'reliability/stored-files': [],
  'assets/mounts': [],
  'host/base': ['lists folders as nginx does', 'names what the scan leaves out'],
  'host/command-line': [],
  'host/game': [],
  'tools/check': [],
  'tools/export-record': [],
  'tools/export': [
    'sound in sync',
    'starts during a track',
    'GIF and WebP need no ffmpeg',
    'leaves no partial file',
  ],
};

export async function proveFiles(t, wine) {
  // Wine starts its desktop for the first window, and that would keep the pipes of a test's child open for ever.
  const { child } = wine.start(['notepad']);
  t.teardown(() => child.kill('SIGKILL'));
  for (const [file, leftOut] of Object.entries(FILES)) {
    const filter = leftOut.length > 0 && { TAP_GREP: `/${leftOut.join('|')}/`, TAP_INVERT: '1' };
    // Through a shell, so that the test has a parent process, as it would on Windows.
    const words = ['cmd', '/c', 'node', `test/${file}.test.js`];
    const { code, output } = await wine.start(words, { TAP_TIMEOUT: '600', ...filter }).ended;
    const [, passed = 0] = /^# \{.* pass: (\d+)/m.exec(output) ?? [];
    if (!t.ok(code === 0 && passed > 0, `${file}: ${passed} passed`)) t.comment(output);
  }
}
