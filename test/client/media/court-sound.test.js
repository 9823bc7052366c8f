import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import t from 'tap';
import { AssetEngine } from '#assize/assets/engine';
import { OfflineOutput } from '#assize/audio/offline-output';
import { blipRef, loopPointsRef, musicRef, sfxRef } from '#assize/content/asset-names';
import { BUILT_IN_THEME } from '#assize/content/theme-chain';
import { Network } from '#assize/net/network';
import { CourtSound } from '#assize/client/media/sound/court-sound';
import { counting, frameIn, left, onsets, steady } from '../../support/sound.js';

const FILES = {
  '/sounds/music/song.wav': counting(5000),
  '/sounds/music/song.wav.txt': '\uFEFFseconds=true\r\nloop_start=1.5\r\nloop_end=4\r\n',
  '/sounds/music/hum.wav': steady(1000, 0.25),
  '/sounds/general/bell.wav': steady(500, 0.5),
  '/sounds/blips/ada.wav': steady(10, 0.125),
};
const bell = sfxRef(BUILT_IN_THEME, 'bell');

const music = (at, track, more) => ({
  kind: 'music',
  at,
  since: at,
  channel: 'music',
  track: track && musicRef(track),
  loopPoints: (track && loopPointsRef(track)) ?? null,
  loop: true,
  fadeIn: false,
  fadeOut: false,
  ...more,
});

async function court(t, options, cacheDir) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    response.statusCode = url in FILES ? 200 : 404;
    response.end(FILES[url]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}/`;
  const network = new Network({ proxy: { mode: 'none' } });
  const engine = new AssetEngine({ network, cacheDir });
  const library = engine.library();
  library.setOrigin(origin, 'any');
  const output = new OfflineOutput(0, (name, error) => t.error(error, name));
  t.teardown(async () => {
    output.close();
    await engine.close();
    await network.close();
    server.close().closeAllConnections();
  });
  const sound = new CourtSound(output.mixer, library, options);
  return { sound, engine, requests, library, origin, render: async (ms) => left(await output.render(ms)) };
}

const songMs = (mono, ...times) => times.map((ms) => frameIn(mono[ms * 48]) / 48);
const levels = (mono, ...times) => times.map((ms) => Math.round(mono[ms * 48] * 1000) / 1000);

t.test('a streamed track follows its sidecar: the intro once, then 1.5 s to 4 s', async (t) => {
  const { sound, render } = await court(t);
  sound.play([music(0, 'song.wav')]);
  t.same(songMs(await render(7000), 0, 3999, 4000, 6499, 6500), [0, 3999, 1500, 3999, 1500]);
});

t.test('a track whose loop ends early is still cached whole', async (t) => {
  const { sound, engine, requests, render } = await court(t, {}, t.testdir());
  sound.play([music(0, 'song.wav')]);
  await render(5000);
  while (!(engine.diagnostics().diskBytes >= FILES['/sounds/music/song.wav'].length)) await setTimeout(5);
  requests.length = 0;
  sound.play([music(5000, 'song.wav')]);
  t.same([songMs(await render(6000), 500), requests], [[500], []]);
});

t.test('a synced track takes over the position; a fade-out overlaps; ambience is apart', async (t) => {
  const { sound, render } = await court(t);
  sound.play([music(0, 'hum.wav'), music(700, 'song.wav', { since: 0 })]);
  t.same(songMs(await render(1000), 800), [800]);
  sound.play([music(1000, 'hum.wav'), music(1000, 'hum.wav', { channel: 'ambience' })]);
  sound.play([music(2000, null, { fadeOut: true })]);
  t.same(levels(await render(7000), 500, 3000, 5500), [0.5, 0.273, 0.25]);
});

t.test('an inactive tab is silent but for alerts, and its music comes back in the right place', async (t) => {
  const { sound, render } = await court(t);
  sound.play([music(0, 'hum.wav')]);
  await render(500);
  sound.setActive(false, 500);
  sound.play([music(1000, 'song.wav'), { kind: 'sfx', at: 1000, sound: bell }]);
  sound.alert(bell, 2000);
  t.same(onsets(await render(6000)), [0, 1500 * 48]);
  sound.setActive(true, 6000);
  t.same(songMs(await render(7000), 200), [2700]);
});

t.test('effects, loops and blips start and stop on their cues', async (t) => {
  const { sound, render } = await court(t);
  sound.play([
    { kind: 'prepare', at: 0, sound: bell },
    { kind: 'blip', at: 10, sound: blipRef('ada') },
    { kind: 'sfx', at: 50, sound: sfxRef(BUILT_IN_THEME, 'nothing') },
    { kind: 'loop', at: 100, sound: bell },
    { kind: 'stop-loop', at: 1000 },
    { kind: 'sfx', at: 1100, sound: bell },
    { kind: 'sfx', at: 1400, sound: bell },
    { kind: 'stop-sfx', at: 1200 },
  ]);
  t.same(levels(await render(2000), 15, 60, 900, 1050, 1150, 1250, 1450), [0.125, 0, 0.5, 0, 0.5, 0, 0]);
});

t.test('a seek takes up the ongoing music on the replay’s clock', async (t) => {
  const { sound, render } = await court(t, { timeOf: (ms) => ms - 60_000 });
  sound.restart([music(57_000, 'song.wav')], 60_000);
  t.same(songMs(await render(2000), 500, 1500), [3500, 2000]);
});

t.test('a preview replaces the one before', async (t) => {
  const { sound, render } = await court(t);
  sound.preview(bell, 0);
  sound.preview(musicRef('hum.wav'), 100);
  sound.stopPreview(300);
  t.same(levels(await render(500), 50, 200, 400), [0.5, 0.25, 0]);
});

t.test('a refused URL track is reported, and joins once it is allowed', async (t) => {
  const reasons = [];
  const { sound, library, origin, render } = await court(t, {
    onTrackError: ({ reason }) => reasons.push(reason),
  });
  library.setOrigin(undefined, 'any');
  sound.play([music(0, `${origin}sounds/music/song.wav`)]);
  t.same([onsets(await render(1000)), reasons], [[], ['host-not-allowed']]);
  library.setOrigin(origin, 'any');
  sound.retryMusic(1000);
  t.same(songMs(await render(2000), 500), [1500]);
});
