import t from 'tap';
import { parseCharIni } from '#assize/content/char-ini';
import { composeMessage } from '#assize/court/compose/compose';
import { draftAfterDelivery, EMPTY_DRAFT, KEEPS_NOTHING } from '#assize/court/compose/draft';
import { icRefusal, oocRefusal } from '#assize/court/compose/refusals';
import { STANDARD_FEATURES } from '#assize/protocol/features';
import { writeIcRequest } from '#assize/protocol/ic-codec';
import { hear, joinedSession } from '../../support/session.js';

const INI = `[Options]
showname = Ada L
side = def
blips = female
effects = sparks
[Emotions]
number = 3
1 = Slam#slam#mad#1#4
2 = Zoom#-#close#4#
3 = Mask#-#mask#0#
[SoundN]
1 = thud
2 = 0
[SoundT]
1 = 6
[SoundL]
1 = 1
[OptionsN]
3 = 2
[Options2]
showname = ???
blips = typewriter
[slam_FrameSFX]
3 = desk
[(b)mad_FrameScreenshake]
1 = 1
[(a)mad_FrameRealization]
2 = 1
`;

const compose = (draft, session = joinedSession(), folder = 'Ada') =>
  composeMessage({ ...EMPTY_DRAFT, ...draft }, parseCharIni(INI, folder), session);
const lacking = (...flags) =>
  joinedSession(
    'old',
    STANDARD_FEATURES.filter((flag) => !flags.includes(flag)),
  );

t.test('every section of char.ini reaches the message', async (t) => {
  t.hasStrict(compose({ pre: true, effect: { name: 'zap', sound: 'bzz', sticky: false } }), {
    ...{ preanim: 'slam', emote: 'mad', side: 'def', deskMod: 4, blips: 'female', showname: 'Ada L' },
    ...{ sfx: 'thud', sfxDelay: 6, loopSfx: true, effect: { name: 'zap', folder: 'sparks', sound: 'bzz' } },
    frameSounds: { preanim: [{ frame: 3, value: 'desk' }] },
    frameShakes: { talk: [{ frame: 1, value: '1' }] },
    frameFlashes: { idle: [{ frame: 2, value: '1' }] },
  });
  t.hasStrict(compose({ emote: 2 }), { showname: '???', blips: 'typewriter' });
  t.hasStrict(compose({}, joinedSession(), 'Swap'), { character: 'Swap', showname: 'Ada L', charId: 0 });
});

t.test('Pre and Immediate decide the emote mod and the sound', async (t) => {
  t.hasStrict(compose({}), { emoteMod: 0, sfx: '', loopSfx: false });
  t.hasStrict(compose({ pre: true }), { emoteMod: 1, immediate: false });
  t.hasStrict(compose({ pre: true, immediate: true }), { emoteMod: 0, immediate: true, sfx: 'thud' });
  t.hasStrict(compose({ immediate: true }), { immediate: false });
  t.hasStrict(compose({ sfx: 'bell' }), { emoteMod: 1, preanim: '', sfx: 'bell', loopSfx: false });
  t.strictSame(
    [false, true].map((pre) => compose({ emote: 1, pre }).emoteMod),
    [5, 6],
  );
  t.equal(compose({ emote: 1, pre: true }, lacking('prezoom')).emoteMod, 5);
});

t.test('the message stays within what the server takes', async (t) => {
  t.equal(compose({}, lacking('expanded_desk_mods')).deskMod, 1);
  t.equal(compose({ shout: { kind: 'custom', file: '' } }, lacking('customobjections')).shout, null);
  const wild = {
    color: 9,
    showname: 'Ada & Company Ltd',
    evidence: 5,
    offset: { x: 400, y: -1.4 },
    text: 'a\r\nb',
  };
  const tamed = { color: 0, showname: 'Ada & Compa', evidence: 0, offset: { x: 100, y: -1 }, text: 'a\\nb' };
  t.hasStrict(compose(wild, joinedSession('tsuserver3')), tamed);
  t.equal(compose({ evidence: 0 }, hear(joinedSession(), 'LE#A&b&c#%').state).evidence, 1);
  t.equal(composeMessage(EMPTY_DRAFT, parseCharIni('', 'Ada'), joinedSession()).emote, 'normal');
});

t.test('refusals are predicted for each family', async (t) => {
  const said = (id, text) => `MS#1#-#Ada#a#${text}#def#0#0#${id}#0#0#0#0#0#0#%`;
  const refusals = (draft, frames = []) =>
    ['akashi', 'tsuserver3', 'KFO-Server'].map((software) => {
      const { state } = hear(joinedSession(software), frames);
      return icRefusal(compose(draft, state), state);
    });
  t.strictSame(refusals({ text: '%'.repeat(30) }), [null, 'too-long', 'too-long']);
  t.strictSame(refusals({ text: 'Hi' }, [said(0, 'Hi')]), ['repeat', 'repeat', 'repeat']);
  t.strictSame(refusals({ text: 'Hi' }, [said(0, 'Hi'), said(1, 'Yo')]), ['repeat', null, null]);
  t.strictSame(refusals({ text: '>' }, [said(0, '>')]), [null, null, null]);
  t.strictSame(refusals({ text: 'Hi', narrator: true }), [null, 'no-narrator', null]);
  t.strictSame(refusals({ text: '( (brb' }), [null, null, 'ooc-in-ic']);
  t.strictSame(refusals({ text: 'Hi' }, ['PV#7#CID#-1#%']), ['spectator', 'spectator', 'spectator']);
  t.equal(oocRefusal('[#]', 'Hi', joinedSession()), 'no-ooc-name');
});

t.test('delivery spends the one-time settings and keeps what was typed since', async (t) => {
  const sent = { ...EMPTY_DRAFT, text: 'One.', shout: { kind: 'holdit', file: '' }, flip: true, evidence: 1 };
  const left = draftAfterDelivery({ ...sent, text: 'One.Tw', evidence: 2 }, sent, KEEPS_NOTHING);
  t.strictSame(left, { ...EMPTY_DRAFT, text: 'Tw', flip: true, evidence: 2 });
});

t.test('Flash goes in the effect field too, since AO2-Client ignores the flag beside `||`', async (t) => {
  t.hasStrict(compose({ realization: true }), {
    realization: true,
    effect: { name: 'realization', folder: 'sparks', sound: 'sfx-realization' },
  });
  const own = parseCharIni('[Options]\nrealization = gasp', 'Ada');
  t.equal(composeMessage({ ...EMPTY_DRAFT, realization: true }, own, joinedSession()).effect.sound, 'gasp');
  t.equal(compose({ realization: true, effect: { name: 'zap', sound: '' } }).effect.name, 'zap');
});

t.test('silence is spelled as AO2-Client spells it', async (t) => {
  const sent = (draft) => writeIcRequest(compose(draft), joinedSession().features)[6];
  t.equal(sent({ emote: 1, pre: true }), '0', 'as the char.ini has it');
  t.equal(sent({ emote: 1 }), '1', 'with Pre off');
  t.equal(sent({ emote: 1, pre: true, sfx: '' }), '1', 'when it is chosen');
  t.equal(sent({ emote: 2, pre: true }), '1', 'when the char.ini has no row');
});
