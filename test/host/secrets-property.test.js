/**
 * Over seeded runs of ordinary play, no packet carries a secret to anyone whom its author did not choose.
 * To cover a new kind of secret, add a move that writes one with `run.secret()`, and add to MOVES whatever gives it away.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import t from 'tap';
import { StoredFile } from '#assize/host/storage/stored-file';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';
import { ask, hurryTicks, staging } from '../support/investigation.js';

t.setTimeout(180_000);

const SEEDS = [1, 2, 3, 4];
const STEPS = 280;
const CHARACTERS = ['Ada', 'Bo', 'Cy', 'Di'];
const SIDES = ['def', 'pro', 'none'];
const AREAS = [{ name: 'Foyer' }, { name: 'Court', evidence: 'hidden' }];
/** A roll has no text, so its token is the number that it adds. */
const TOKEN = /secret-\d+-|\+9\d{5}/g;

/** Changes are shown once they are saved, so each move waits for its saves and a seed always plays alike. */
const saves = mock.method(StoredFile.prototype, 'save').mock;

/** One run: the people in it, and who may know what, worked out from what the host said it did. */
class Run {
  people = CHARACTERS.map((name) => ({ name }));
  /** By token: `{ author, area, side, presented, deleted }`. */
  secrets = new Map();
  /** What authors have given, as `area author taker`: a side, or a seat. */
  sides = new Map();
  fellows = new Set();
  /** The token in each area's loaded testimony, and its author. */
  sealed = new Map();
  settings = { areas: AREAS, characters: CHARACTERS, moderator_password: 'x' };
  leaks = [];
  counts = { shared: 0, presented: 0, regained: 0, revealed: 0, examined: 0 };

  constructor(t, seed, stateFolder) {
    Object.assign(this, { t, state: seed, stateFolder });
  }

  pick(options) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return options[(this.state >>> 12) % options.length];
  }

  async start() {
    this.host = await quietHost(this.t, { stateFolder: this.stateFolder, settings: this.settings });
    for (const person of this.people) await this.join(person);
  }

  async join(person) {
    person.client = await TestClient.join(this.host.address, undefined, { hardwareId: person.name });
    person.checked = 0;
    await person.client.command(`/switch ${person.name}`);
    if (!/now in/.test(await person.client.command('/area Court'))) return;
    for (const [token, { author, area, deleted }] of this.secrets) {
      if (author !== person || area !== 'Court' || deleted) continue;
      if (!JSON.stringify(this.evidence(person)).includes(token))
        this.leaks.push(`${person.name} lost ${token}`);
      this.counts.regained++;
    }
  }

  areaOf({ client }) {
    const mine = ({ type, field, playerId }) => type === 'PU' && field === 'area' && playerId === client.id;
    return AREAS[client.received.findLast(mine).value].name;
  }

  evidence({ client }) {
    return client.received.findLast(({ type }) => type === 'LE').items;
  }

  /** Gives text that only `author` and those they give `side` may ever be sent. */
  secret(author, side) {
    const token = `secret-${this.secrets.size}-`;
    this.secrets.set(token, { author, area: this.areaOf(author), side, presented: false });
    return token;
  }

  /** Gives text that only `author` and `audience` may be sent, until `presented` is set. */
  whisper(author, audience = [], token = `secret-${this.secrets.size}-`) {
    this.secrets.set(token, { audience: [author, ...audience], presented: false });
    return token;
  }

  link(author, taker, area = this.areaOf(author)) {
    return `${area} ${author.name} ${taker.name}`;
  }

  mayKnow(person, { author, audience, area, side, presented }) {
    if (presented || person === author) return true;
    if (audience) return audience.includes(person);
    const link = this.link(author, person, area);
    const given = this.fellows.has(link) || (side !== 'none' && this.sides.get(link) === side);
    if (given) this.counts.shared++;
    return given;
  }

  /** Reads every packet of every type that has come since the last time. */
  async check(move) {
    await Promise.all(saves.calls.map(({ result }) => result));
    saves.resetCalls();
    for (const person of this.people) {
      await person.client.drain();
      for (const { raw } of person.client.received.slice(person.checked)) {
        for (const token of raw.match(TOKEN) ?? []) {
          const secret = this.secrets.get(token);
          if (!this.mayKnow(person, secret))
            this.leaks.push(`${move}: ${person.name} got ${token} in ${raw}`);
        }
      }
      person.checked = person.client.received.length;
    }
  }
}

const typed = (line) => (run, me, other) => me.client.command(line(run, other.client.id));

const MOVES = {
  async write(run, me) {
    await me.client.command('/cm');
    if (!/set the evidence mode/.test(await me.client.command('/evidence_mod hidden'))) return;
    const side = run.pick(SIDES);
    const token = run.secret(me, side);
    await me.client.answerTo({
      type: 'PE',
      item: { name: token, description: `<owner=${side}>\n${token}`, image: token },
    });
  },
  async giveSide(run, me, other) {
    const [side, link] = [run.pick(SIDES), run.link(me, other)];
    if (/ moved /.test(await me.client.command(`/forcepos ${side} ${other.client.id}`)))
      run.sides.set(link, side);
  },
  async giveSeat(run, me, other) {
    if (/is now a CM|now sees/.test(await me.client.command(`/cm ${other.client.id}`)))
      run.fellows.add(run.link(me, other));
  },
  async takeSeat(run, me, other) {
    if (/no longer a CM/.test(await me.client.command(`/uncm ${other.client.id}`)))
      run.fellows.delete(run.link(me, other));
  },
  async present(run, me) {
    const index = run.pick([0, 1, 2, 3]);
    const secret = run.secrets.get(run.evidence(me)[index]?.name);
    const answer = await me.client.answerTo(
      me.client.line('Look', { evidence: index + 1, side: run.pick(SIDES) }),
    );
    if (!secret || answer !== '') return;
    secret.presented = true;
    run.counts.presented++;
  },
  async edit(run, me) {
    const item = run.evidence(me)[0];
    if (item)
      await me.client.answerTo({
        type: 'EE',
        index: 0,
        item: { ...item, description: `${item.description}.` },
      });
  },
  async remove(run, me) {
    const secret = run.secrets.get(run.evidence(me)[1]?.name);
    if (secret && (await me.client.answerTo({ type: 'DE', index: 1 })) === '') secret.deleted = true;
  },
  async drop(run, me) {
    me.client.socket.terminate();
    await run.join(me);
  },
  async quit(run, me) {
    await me.client.close();
    await run.join(me);
  },
  async restart(run) {
    if (!run.pick([true, false, false])) return;
    await run.host.close();
    await run.start();
  },
  message: (run, me, other) => me.client.command(`/pm ${other.client.id} ${run.whisper(me, [other])}`),
  async roll(run, me, other) {
    const shown = run.pick([true, false]);
    const token = run.whisper(me, shown ? [other] : [], `+${900_000 + run.secrets.size}`);
    await me.client.command(`/rollp d6${token}${shown ? ` to ${other.client.id}` : ''}`);
  },
  async password(run, me) {
    await me.client.command(`/${run.pick(['setpw', 'pw Court', 'login', 'changepass'])} ${run.whisper(me)}`);
    await me.client.command('/setpw');
  },
  async notecard(run, me) {
    const token = run.whisper(me);
    if (/notecard\./.test(await me.client.command(`/notecard ${token}`)))
      me.cards = { ...me.cards, [run.areaOf(me)]: token };
  },
  async reveal(run, me) {
    await me.client.command('/cm');
    if (!/revealed/.test(await me.client.command('/notecard_reveal'))) return;
    for (const person of run.people.filter((it) => run.areaOf(it) === run.areaOf(me))) {
      const card = run.secrets.get(person.cards?.[run.areaOf(me)]);
      if (card) card.presented = ++run.counts.revealed > 0;
    }
  },
  async prepare(run, me) {
    for (const line of ['/cm', '/testify Title']) await me.client.command(line);
    await me.client.answerTo(me.client.line('One', { side: 'wit' }));
    for (const line of ['/pause', '/savetestimony mine']) await me.client.command(line);
    if (!/loaded/.test(await me.client.command('/loadtestimony mine'))) return;
    const token = run.whisper(me);
    await me.client.command(`/update 1 ${token}`);
    run.sealed.set(run.areaOf(me), { author: me, token });
  },
  async examine(run, me) {
    const sealed = run.sealed.get(run.areaOf(me));
    const player = run.pick([me, sealed?.author ?? me]);
    const began = /began/.test(await player.client.command('/examine'));
    if (began && sealed?.author === player && run.areaOf(player) === run.areaOf(me))
      run.secrets.get(sealed.token).presented = ++run.counts.examined > 0;
    await me.client.answerTo(me.client.line('>'));
  },
  async pry(run, me, other) {
    const lines = [
      '/testimony',
      '/notecard',
      '/notecard_check',
      '/area',
      '/log',
      '/logsearch secret',
      '/logsearch +9',
    ];
    for (const line of [...lines, `/history ${other.client.id}`]) await me.client.command(line);
    await me.client.answerTo({ type: 'ZZ', reason: '', playerId: other.client.id });
  },
  side: typed((run) => `/pos ${run.pick(SIDES)}`),
  mode: typed((run) => `/evidence_mod ${run.pick(['everyone', 'cms', 'hidden'])}`),
  travel: typed((run) => `/area ${run.pick(['Court', 'Court', 'Foyer'])}`),
  lock: typed((run) => run.pick(['/lock', '/spectatable', '/unlock', '/unlock'])),
  seat: typed(() => '/cm'),
  moderate: typed((run) => run.pick(['/login x', '/logout', '/abandoned'])),
  ask: typed((run) => run.pick(['/secrets', '/getareas', '/doc'])),
  invite: typed((run, id) => `/invite ${id}`),
};

function assertKept(t, run) {
  t.same(run.leaks, []);
  const logs = join(run.stateFolder, 'logs');
  const logged = readdirSync(logs).flatMap(
    (name) => readFileSync(join(logs, name), 'utf8').match(TOKEN) ?? [],
  );
  t.same(
    logged.filter((token) => !run.secrets.get(token).presented),
    [],
    'none is in the log',
  );
}

const totals = { shared: 0, presented: 0, regained: 0, revealed: 0, examined: 0 };
for (const seed of SEEDS) {
  await t.test(`seed ${seed}`, async (t) => {
    const run = new Run(t, seed, await scratch(t));
    await run.start();
    for (let step = 0; step < STEPS; step++) {
      const [move, me] = [run.pick([...Object.keys(MOVES), 'write', 'giveSide']), run.pick(run.people)];
      await MOVES[move](run, me, run.pick(run.people.filter((other) => other !== me)));
      await run.check(`step ${step}, ${move} by ${me.name}`);
    }
    assertKept(t, run);
    for (const key of Object.keys(totals)) totals[key] += run.counts[key];
  });
}
for (const [key, count] of Object.entries(totals)) t.ok(count > 5, `secrets were ${key} ${count} times`);

const LEADS = Array.from({ length: 24 }, (_, number) => number);
const clueToken = (number) => `secret-${number}-`;
/** What is read or heard on the way to a clue. Presenting the clue does not make it public. */
const wordsToken = (number) => `secret-${100 + number}-`;
const isTopic = (number) => number % 3 === 0;

/** Every lead is within reach of the entry, and the scene waits for nothing, so it never ends. */
const CLUE_CASE = [
  'pace = 0\ncast = ["Pilfer"]\n[[scenes]]\nplaces = ["Hall"]',
  ...LEADS.map(clueToken).map(
    (name) => `[[evidence]]\nname = "${name}"\ndescription = "${name}"\nimage = "${name}"`,
  ),
  '[[places]]\nname = "Hall"\nx = 3\ny = 3',
  ...LEADS.filter((number) => !isTopic(number)).map(
    (number) =>
      `[[places.tiles]]\nname = "lead ${number}"\nx = ${2 + (number % 4)}\ny = ${2 + (number % 3)}\nclue = "${clueToken(number)}"\ndescription = "${wordsToken(number)}"\nclose_up = "${wordsToken(number)}"`,
  ),
  '[[places.witnesses]]\nwho = "Pilfer"\nx = 4\ny = 5',
  ...LEADS.filter(isTopic).map(
    (number) =>
      `[[places.witnesses.topics]]\nname = "lead ${number}"\nclue = "${clueToken(number)}"\nlines = [{ who = "Pilfer", says = "${wordsToken(number)}" }]`,
  ),
].join('\n');

/** A run in an investigation, where each clue starts as nobody's to know. */
class ClueRun extends Run {
  counts = { found: 0, shared: 0, overseen: 0, granted: 0, presented: 0 };

  constructor(t, seed, { stateFolder, settings }) {
    super(t, seed, stateFolder);
    const areas = [AREAS[0], { ...AREAS[1], trial: settings.areas[0].trial }];
    this.settings = { areas, characters: [...CHARACTERS, 'Pilfer'] };
    for (const token of [...LEADS.map(clueToken), ...LEADS.map(wordsToken)])
      this.secrets.set(token, { audience: [], presented: false });
  }

  async join(person) {
    if (person.client) this.sideOf(person);
    person.client = await TestClient.join(this.host.address, undefined, { hardwareId: person.name });
    person.checked = 0;
    for (const line of [`/switch ${person.name}`, `/pos ${this.pick(['def', 'pro'])}`, '/area Court'])
      await person.client.command(line);
    ask(person.client, { type: 'watch' });
    while (/No investigation/.test(await person.client.command('/look')));
  }

  /** The last that the host announced. */
  sideOf(person) {
    const joined = new RegExp(`^\\[${person.client.id}\\] .* investigates for (\\w+)\\.$`);
    const side = person.client.received.flatMap(({ text }) => joined.exec(text ?? '')?.[1] ?? []).at(-1);
    person.side = side ?? person.side;
    return person.side === 'nobody' ? undefined : person.side;
  }

  /** Lets a side know these, and any CM who is on no side. */
  async entrust(side, tokens) {
    for (const person of this.people) {
      const isCm = !/^Only/.test(await person.client.command('/finds'));
      const oversees = isCm && this.sideOf(person) === undefined;
      if (!oversees && this.sideOf(person) !== side) continue;
      this.counts[oversees ? 'overseen' : 'shared']++;
      for (const token of tokens) this.secrets.get(token).audience.push(person);
    }
  }
}

const CLUE_MOVES = {
  async find(run, me) {
    const number = run.pick(LEADS);
    const line = isTopic(number) ? `/talk Pilfer lead ${number}` : `/search lead ${number}`;
    const over =
      /^(lead \d+:|Ask with|You cannot get close|No investigation|A CM who has seen|Only invited)/m;
    let answer = await me.client.command(line);
    if (!over.test(answer)) answer = (await me.client.next('CT', ({ text }) => over.test(text))).text;
    if (!/^(lead \d+:|Ask with)/m.test(answer)) return;
    run.counts.found++;
    await run.entrust(run.sideOf(me), [clueToken(number), wordsToken(number)]);
  },
  async grant(run, me) {
    const [side, token] = [run.pick(['def', 'pro']), clueToken(run.pick(LEADS))];
    await me.client.command('/cm');
    if (!/granted/.test(await me.client.command(`/grant ${side} ${token}`))) return;
    run.counts.granted++;
    await run.entrust(side, [token]);
  },
  async peer(run, me) {
    for (const line of ['/look', '/finds', '/hint', '/hint def', '/go']) await me.client.command(line);
    ask(me.client, { type: 'watch' });
  },
  enlist: typed((run, id) => `/enlist ${run.pick(['def', 'pro', 'none', 'none'])} ${id}`),
};
for (const name of 'present giveSide giveSeat takeSeat edit drop quit restart side mode travel seat ask'.split(
  ' ',
))
  CLUE_MOVES[name] = MOVES[name];

hurryTicks();
const clueTotals = { found: 0, shared: 0, overseen: 0, granted: 0, presented: 0 };
for (const seed of SEEDS.slice(0, 3)) {
  await t.test(`clues, seed ${seed}`, async (t) => {
    const run = new ClueRun(t, seed, await staging(t, CLUE_CASE));
    await run.start();
    for (let step = 0; step < STEPS / 2; step++) {
      const [move, me] = [
        run.pick([...Object.keys(CLUE_MOVES), 'find', 'find', 'grant']),
        run.pick(run.people),
      ];
      await CLUE_MOVES[move](run, me, run.pick(run.people.filter((other) => other !== me)));
      await run.check(`step ${step}, ${move} by ${me.name}`);
    }
    assertKept(t, run);
    for (const key of Object.keys(clueTotals)) clueTotals[key] += run.counts[key];
  });
}
for (const [key, count] of Object.entries(clueTotals)) t.ok(count > 5, `clues were ${key} ${count} times`);
