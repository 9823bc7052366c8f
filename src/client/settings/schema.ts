import { FORMATS } from '../../assets/resolve/candidates.js';
import { msg } from '../../common/i18n.js';
import type { AssetKind } from '../../content/asset-ref.js';
import { choice, list, number, order, text, toggle, url, type Setting } from './setting.js';

const VOLUME = [0, 100, 1, '%'] as const;
const ZOOM = [50, 250, 5, '%'] as const;
const FRAME_RATE = [5, 240, 5, 'fps'] as const;

const formatOrder = (kind: AssetKind, label: string): Setting<readonly string[]> =>
  order(`formats.${kind}`, FORMATS[kind], { label });

/** Every setting, under the page of the settings screen that shows it. */
export const schema = {
  player: {
    oocName: text('player.oocName', '', {
      label: msg('OOC name'),
      help: msg('Signs your out-of-character lines.'),
    }),
    showname: text('player.showname', '', {
      label: msg('Showname'),
      help: msg('Replaces the name of your character in the chatbox.'),
    }),
    callwords: list('player.callwords', {
      label: msg('Callwords'),
      help: msg('A line with one of these words plays a sound and flashes the taskbar. One to a line.'),
    }),
    caseAlerts: toggle('player.caseAlerts', true, { label: msg('Show case alerts') }),
    modCallAlerts: toggle('player.modCallAlerts', true, { label: msg('Alert me to calls for a moderator') }),
    reconnect: toggle('player.reconnect', true, {
      label: msg('Rejoin a server when the link to it is lost'),
    }),
    keepPre: toggle('player.keepPre', true, { label: msg('Keep Pre as I set it, whatever the emote') }),
    keepEffect: toggle('player.keepEffect', true, { label: msg('Keep an effect chosen after a line') }),
    writeLogs: toggle('player.writeLogs', true, { label: msg('Write chat logs to disk') }),
    recordDemos: toggle('player.recordDemos', true, { label: msg('Record a demo of every visit') }),
  },
  look: {
    palette: choice(
      'look.palette',
      [
        { value: 'dark', label: msg('Dark') },
        { value: 'light', label: msg('Light') },
        { value: 'contrast', label: msg('High contrast') },
      ],
      { label: msg('Colours') },
    ),
    language: choice(
      'look.language',
      [
        { value: 'en', label: 'English' },
        { value: 'es', label: 'Español (traducción automática)' },
      ],
      { label: msg('Language') },
    ),
    theme: text('look.theme', '', {
      label: msg('AO2 theme'),
      help: msg(
        'Lays the courtroom out as the theme does. To add one, drop its folder or zip on the window.',
      ),
    }),
    subtheme: text('look.subtheme', 'server', { label: msg('Subtheme') }),
    scale: number('look.scale', 100, [75, 300, 5, '%'], {
      label: msg('Interface size'),
      help: msg('A small window limits how large it gets.'),
      onRelease: true,
    }),
    viewportZoom: number('look.viewportZoom', 100, [50, 100, 5, '%'], { label: msg('Viewport size') }),
    chatboxZoom: number('look.chatboxZoom', 100, ZOOM, { label: msg('Chatbox text size') }),
    logZoom: number('look.logZoom', 100, ZOOM, { label: msg('Log text size') }),
    inputZoom: number('look.inputZoom', 100, [75, 200, 5, '%'], { label: msg('Input text size') }),
  },
  stage: {
    textDelay: number('stage.textDelay', 40, [0, 200, 1, 'ms'], {
      label: msg('Delay between letters'),
      help: msg('The text speed. At 0, a message appears whole.'),
    }),
    stayTime: number('stage.stayTime', 200, [0, 5000, 50, 'ms'], {
      label: msg('Stay time'),
      help: msg('How long a finished message holds before the next. At 0, each message interrupts.'),
    }),
    backlog: number('stage.backlog', 0, [0, 50, 1, ''], {
      label: msg('Longest queue'),
      help: msg('With more messages waiting, the oldest go straight to the log. At 0, all of them play.'),
    }),
    blipRate: number('stage.blipRate', 2, [0, 10, 1, ''], {
      label: msg('Letters for each blip'),
      help: msg('At 0, a message blips once.'),
    }),
    blankBlips: toggle('stage.blankBlips', false, { label: msg('Spaces blip too') }),
    instantShouts: toggle('stage.instantShouts', true, { label: msg('Shouts skip the queue') }),
    effects: toggle('stage.effects', true, { label: msg('Show effects') }),
    frameEffects: toggle('stage.frameEffects', true, {
      label: msg('Play frame effects'),
      help: msg('The sounds, shakes and flashes tied to frames of an animation.'),
    }),
    shake: toggle('stage.shake', true, { label: msg('Shake the screen') }),
    slides: toggle('stage.slides', true, { label: msg('Slide between positions') }),
    stickers: toggle('stage.stickers', true, { label: msg('Show stickers') }),
    shownames: toggle('stage.shownames', true, {
      label: msg('Show custom shownames'),
      help: msg('When off, the chatbox gives each character’s own name.'),
    }),
    loopingSounds: toggle('stage.loopingSounds', true, { label: msg('Play looping sounds') }),
    characterChatboxes: toggle('stage.characterChatboxes', true, {
      label: msg('Use characters’ own chatboxes'),
    }),
    scaling: choice(
      'stage.scaling',
      [
        { value: 'auto', label: msg('As the art asks') },
        { value: 'pixel', label: msg('Pixels') },
        { value: 'smooth', label: msg('Smooth') },
      ],
      { label: msg('Sprite scaling') },
    ),
  },
  sound: {
    music: number('sound.music', 50, VOLUME, { label: msg('Music') }),
    ambience: number('sound.ambience', 50, VOLUME, { label: msg('Ambience') }),
    effects: number('sound.effects', 70, VOLUME, { label: msg('Sound effects') }),
    blips: number('sound.blips', 60, VOLUME, { label: msg('Blips') }),
    alerts: number('sound.alerts', 70, VOLUME, { label: msg('Alerts') }),
    muted: toggle('sound.muted', false, { label: msg('Mute everything') }),
    device: text('sound.device', '', { label: msg('Output device') }),
  },
  access: {
    dyslexicFont: toggle('access.dyslexicFont', false, { label: msg('Use the OpenDyslexic font') }),
    reducedMotion: toggle('access.reducedMotion', false, {
      label: msg('Reduce motion'),
      help: msg('No screenshake or slides. On the floor, the camera does not glide and figures do not bob.'),
    }),
    noFlashes: toggle('access.noFlashes', false, { label: msg('No flashes') }),
    speech: toggle('access.speech', false, {
      label: msg('Speak everything'),
      help: msg('For playing with no screen: controls, typing, lines and notices.'),
    }),
    readAloud: toggle('access.readAloud', false, {
      label: msg('Read messages aloud'),
      help: msg('Uses the speech command of your system.'),
    }),
  },
  content: {
    mounts: list('content.mounts', {
      label: msg('Local folders and packs'),
      help: msg('These answer before the server does. The last in the list wins.'),
      guarded: true,
    }),
    localOnly: toggle('content.localOnly', false, {
      label: msg('Never download art or sound'),
      guarded: true,
    }),
    cacheSize: number('content.cacheSize', 2048, [256, 32768, 256, 'MiB'], {
      label: msg('Disk cache size'),
      onRelease: true,
    }),
    trackHosts: list('content.trackHosts', {
      label: msg('Hosts allowed to play tracks'),
      help: msg('Playing a track from another host shows it your address. One to a line.'),
      guarded: true,
    }),
  },
  formats: {
    sprite: formatOrder('sprite', msg('Sprites')),
    background: formatOrder('background', msg('Backgrounds')),
    icon: formatOrder('icon', msg('Character icons')),
    button: formatOrder('button', msg('Emote buttons')),
    evidence: formatOrder('evidence', msg('Evidence')),
    misc: formatOrder('misc', msg('Other pictures')),
    sound: formatOrder('sound', msg('Sound effects')),
    blip: formatOrder('blip', msg('Blips')),
  },
  network: {
    serverList: url('network.serverList', 'https://servers.aceattorneyonline.com', {
      label: msg('Server list'),
      guarded: true,
    }),
    proxyMode: choice(
      'network.proxyMode',
      [
        { value: 'system', label: msg('As the system is set') },
        { value: 'manual', label: msg('Manual') },
        { value: 'none', label: msg('No proxy') },
      ],
      {
        label: msg('Proxy'),
        help: msg(
          'Carries the game, downloads and the server list. Open connections change when they reconnect.',
        ),
        guarded: true,
      },
    ),
    proxyUrl: text('network.proxyUrl', '', {
      label: msg('Proxy address'),
      guarded: true,
      help: msg('For a manual proxy: HTTP or SOCKS5, with user:password@ if it needs them.'),
      placeholder: 'socks5://host:1080',
    }),
    proxyBypass: text('network.proxyBypass', '', {
      label: msg('Hosts that skip the proxy'),
      guarded: true,
      placeholder: 'localhost, *.lan',
    }),
  },
  speed: {
    activeRate: number('speed.activeRate', 120, FRAME_RATE, {
      label: msg('Frame rate while you use the window'),
    }),
    idleRate: number('speed.idleRate', 60, FRAME_RATE, { label: msg('Frame rate while you watch') }),
    backgroundRate: number('speed.backgroundRate', 30, FRAME_RATE, {
      label: msg('Frame rate behind other windows'),
    }),
    diagnostics: toggle('speed.diagnostics', false, {
      label: msg('Show diagnostics'),
      help: msg('Frames, textures, requests, queues and memory.'),
    }),
  },
} as const;

export const allSettings: readonly Setting<unknown>[] = Object.values(schema).flatMap(
  (page: Readonly<Record<string, Setting<unknown>>>) => Object.values(page),
);
