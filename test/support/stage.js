import { Stage } from '#assize/court/stage/stage';
import { BLANK_MESSAGE } from '#assize/protocol/ic-message';

export const clip = (frames = 1, delay = 100, width = 256, height = 192) => ({
  width,
  height,
  delays: Array(frames).fill(delay),
});

/** Facts about files given by path: a clip (named without extension), text, or 'pending'. */
export function factsOf(given) {
  const files = new Map();
  const asked = new Map();
  const put = (path, file) =>
    files.set(
      path,
      file === 'pending' ? file : typeof file === 'string' ? { text: file } : { path, ...file },
    );
  const find = (ref, urgency) => {
    for (const { path, local } of ref.spellings) {
      if (!local) asked.set(path, urgency);
      if (files.has(path)) return files.get(path);
    }
    return 'missing';
  };
  for (const [path, file] of Object.entries(given)) put(path, file);
  return { clip: find, text: find, warm: find, put, remove: (path) => files.delete(path), asked };
}

const THEME = 'themes/assize';

const COURT = {
  'characters/Ada/char.ini': '[Options]\nshowname = Ada L.\nblips = female',
  'characters/Ada/(a)normal': clip(),
  'characters/Ada/(b)normal': clip(2),
  'characters/Ada/slam': clip(5),
  'characters/Bo/(a)normal': clip(),
  'characters/Bo/(b)normal': clip(2),
  'characters/Cy/normal': clip(),
  'background/hall/defenseempty': clip(),
  'background/hall/defensedesk': clip(),
  'background/hall/witnessempty': clip(),
  'background/hall/stand': clip(),
  'evidence/bag.png': clip(1, 0, 70, 70),
  [`${THEME}/objection_bubble`]: clip(8, 90),
  [`${THEME}/defense_speedlines`]: clip(2),
  [`${THEME}/prosecution_speedlines`]: clip(2),
  [`${THEME}/evidence_appear_left`]: clip(3, 110),
  [`${THEME}/evidence_appear_right`]: clip(3, 110),
  [`${THEME}/witnesstestimony_bubble`]: clip(12, 130),
  [`${THEME}/guilty_bubble`]: clip(),
  [`${THEME}/testimony`]: clip(2, 800),
  [`${THEME}/effects/realization`]: clip(1, 60),
  [`${THEME}/effects/effects.ini`]:
    '[version]\nmajor=2\n[0]\nname=realization\nlayer=over\ncull=true\nstretch=true',
  [`${THEME}/courtroom_sounds.ini`]:
    'realization=ding\nevidence_present=whip\nwitness_testimony=wt\nguilty=doom',
};

export const line = (fields = {}) => ({
  ...BLANK_MESSAGE,
  ...{ character: 'Ada', charId: 0, emote: 'normal', side: 'def', text: 'Hi' },
  ...fields,
});

/** A stage on a fake clock, advanced only when it asks to be. */
export class Rehearsal {
  now = 0;
  nextAt = Infinity;
  cues = [];
  events = [];

  constructor(files = {}, settings = {}, facts = factsOf({ ...COURT, ...files })) {
    this.facts = facts;
    this.stage = new Stage(facts);
    this.stage.settings = { ...this.stage.settings, ...settings };
    this.send({ type: 'SC', characters: ['Ada', 'Bo', 'Cy'].map((name) => ({ name, description: '' })) });
    this.send({ type: 'LE', items: [{ name: 'Bag', description: '', image: 'bag.png' }] });
    this.send({ type: 'BN', background: 'hall', side: null });
  }

  advance() {
    const { cues, events, nextAt } = this.stage.advance(this.now);
    this.cues.push(...cues.map((cue) => ({ ...cue, handedAt: this.now })));
    this.events.push(...events);
    this.nextAt = nextAt;
    return this;
  }

  send(packet) {
    this.stage.receive(packet, this.now);
    return this.advance();
  }

  say(fields) {
    return this.send({ type: 'MS', message: line(fields) });
  }

  /** A file arrives, or with none given turns out to be missing. */
  land(path, file) {
    if (file) this.facts.put(path, file);
    else this.facts.remove(path);
    return this.advance();
  }

  /** Runs to a time and gives the scene there. */
  at(time) {
    while (this.nextAt <= time) {
      if (this.nextAt <= this.now) throw new Error(`The stage asked for ${this.nextAt} at ${this.now}.`);
      this.now = this.nextAt;
      this.advance();
    }
    this.now = time;
    return this.advance().stage.scene(time);
  }

  layers(time) {
    const { back, over, front } = this.at(time);
    return [...back, ...over, ...front];
  }

  roles(time) {
    return this.layers(time).map(({ role }) => role);
  }

  /** The file name and frame of a role's picture. */
  shows(role, time) {
    const layer = this.layers(time).find((it) => it.role === role);
    return layer && `${this.facts.clip(layer.ref).path.split('/').at(-1)}#${layer.frame}`;
  }

  text(time) {
    const { chat } = this.at(time);
    const whole = chat?.spans.map(({ text }) => text).join('');
    return chat?.open ? whole.slice(0, chat.revealed) : null;
  }

  /** The times of the cues of a kind, each with its sound's name. */
  heard(kind) {
    const name = ({ sound }) => sound?.spellings[0].path.split('/').at(-1);
    return this.cues.filter((cue) => cue.kind === kind).map((cue) => [cue.at, name(cue)].join(' ').trim());
  }

  get log() {
    return this.events.map(({ type, at, message }) => `${at} ${type} ${message.text}`);
  }
}
