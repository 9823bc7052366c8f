import t from 'tap';
import {
  frameEffects,
  namedShouts,
  parseCharIni,
  shoutWords,
  spriteFit,
  textDelay,
} from '#assize/content/char-ini';

const ada = parseCharIni(
  `[Options]
name = Wrong
showname = Zoé 5°, Esq.
gender = female
side = def
chat = neon
effects = fx
chat_font = Serif
chat_size = 12
realization = ding
scaling = fast
category = Law
[Options2]
showname = Masked
[OptionsN]
2 = 2
[Emotions]
number = 4
2 = Well, well#-#/set one/calm#5#
1 = Calm#-1#calm#1#3
3 = Broken#x
5 = Hidden#-#hidden#0
[SoundN]
1 = bang
2 = 1
[SoundT]
1 = 7
[SoundL]
1 = 1
[scaling]
calm = smooth
[stretch]
calm = true
[stay_time]
slam = 3
[(b)calm_FrameSFX]
2 = tick
[(b)calm_FrameScreenshake]
0 = 1
[(b)calm_FrameRealization]
4 = 1
[Shouts]
holdit_message = Wait!
aha_name = Aha
aha_message = Got you!`,
  'Ada',
);

t.test('options', async (t) => {
  t.has(ada, { showname: 'Zoé 5°, Esq.', blips: 'female', side: 'def', chat: 'neon', effects: 'fx' });
  t.has(ada, { chatFont: 'Serif', chatSize: 12, realization: 'ding', category: 'Law' });
  t.has(parseCharIni('', 'Bo'), { showname: 'Bo', blips: 'male', side: 'wit', chat: '' });
  t.equal(parseCharIni('[options]\nshowname=X\nneeds_showname=false', 'Bo').showname, '');
});

t.test('emotes', async (t) => {
  t.equal(ada.emotes.length, 3);
  t.has(ada.emotes[0], {
    preanim: '-1',
    sprite: 'calm',
    mod: 1,
    desk: 3,
    sfx: 'bang',
    sfxDelay: 7,
    sfxLoops: true,
  });
  t.has(ada.emotes[1], {
    label: 'Well, well',
    preanim: '',
    sprite: '/set one/calm',
    desk: 0,
    sfx: '',
    sfxDelay: 1,
  });
  t.has(ada.emotes[1], { showname: 'Masked', blips: 'female' });
  t.has(ada.emotes[2], { sprite: 'normal', desk: 1 });
  t.equal(parseCharIni('[Emotions]\n1=a#-#a#0', 'Bo').emotes.length, 1, 'a forgotten count hides nothing');
  t.equal(parseCharIni('[Emotions]\nnumber=999999999999\n1=a#-#a#0', 'Bo').emotes.length, 1);
});

t.test('the other sections', async (t) => {
  t.same(
    [spriteFit(ada, 'calm'), spriteFit(ada, 'other')],
    [
      { scaling: 'smooth', stretch: true },
      { scaling: 'pixel', stretch: false },
    ],
  );
  t.same([textDelay(ada, 'slam'), textDelay(ada, 'other')], [120, undefined]);
  t.same(frameEffects(ada, '(b)calm'), { sounds: [{ frame: 2, name: 'tick' }], shakes: [0], flashes: [4] });
  t.same([namedShouts(ada), shoutWords(ada, 'aha.gif')], [['aha'], { name: 'Aha', message: 'Got you!' }]);
});
