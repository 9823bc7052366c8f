import t from 'tap';
import { parseMarkup } from '#assize/content/markup';
import { STOCK_PALETTE } from '#assize/content/text-colors';
import { planCrawl } from '#assize/court/stage/crawl';
import { DEFAULT_STAGE_SETTINGS } from '#assize/court/stage/settings';
import { clip, Rehearsal } from '../support/stage.js';

const crawl = (text, settings) =>
  planCrawl(parseMarkup(text), STOCK_PALETTE, { ...DEFAULT_STAGE_SETTINGS, ...settings }, 0);

t.test('each speed has its delay, and its longer one after punctuation', async (t) => {
  const levels = ['}}}', '}}', '}', '', '{', '{{', '{{{'];
  t.same(
    levels.map((level) => crawl(`${level}a`).end),
    [0, 10, 26, 40, 50, 70, 90],
  );
  t.same(
    levels.map((level) => crawl(`${level}?`).end),
    [0, 10, 78, 120, 135, 135, 135],
  );
  t.equal(crawl('ab', { crawlMs: 100 }).end, 200);
});

t.test('speed stops at its ends', async (t) => {
  t.equal(crawl('}}}}fast').end, 0);
  t.equal(crawl('}}}}}}{a').end, 10);
  t.equal(crawl('{{{{{{}a').end, 70);
  t.equal(crawl('~~}}centred').end, 70);
});

t.test('pauses, breaks, shakes and flashes take no time of their own', async (t) => {
  t.same(crawl('a\\pb\\p500c\\p99999d').times, [0, 1040, 1580, 11620]);
  t.match(crawl('a\\sb\\f\\nc'), { shakes: [40], flashes: [80], times: [0, 40, 80, 80], end: 120 });
  t.same(crawl('\\pso').shakes, [], 'the letter after a pause is only a letter');
});

t.test('blips', async (t) => {
  t.same(crawl('abcde').blips, [0, 80, 160]);
  t.same(crawl('ab cd').blips, [0, 120], 'one due on a space waits');
  t.same(crawl('ab cd', { blipOnSpaces: true }).blips, [0, 80, 160]);
  t.same(crawl('}}abcdefghi').blips, [0, 40, 80], 'fast text blips less often');
  t.same(crawl('}}abcdefghi', { blipRate: 0 }).blips, [0]);
  t.same(crawl('}}}abcdefghi').blips, [0]);
  t.same(crawl('(ab)').blips, [0, 80], 'silent mouths still blip');
});

t.test('text is revealed by grapheme, with the arrow after the last delay', async (t) => {
  const play = new Rehearsal().say({ text: 'a👍🏽~b~' });
  t.same(
    [0, 39, 40, 80].map((time) => play.text(time)),
    ['a', 'a', 'a👍🏽', 'a👍🏽b'],
  );
  t.equal(play.at(119).chat.arrowSince, null);
  t.match(play.at(120).chat, {
    arrowSince: 120,
    showname: 'Ada L.',
    spans: [{ rgb: 0xf7f7f7 }, { rgb: 0xf70039 }],
  });
  t.same([play.nextAt, play.at(120).changesAt], [Infinity, Infinity], 'and then nothing is due');
});

t.test('blips are handed out once each, ahead of time, in the right voice', async (t) => {
  const play = new Rehearsal().say({ text: 'abcdefg' }).say({ text: 'x', blips: 'robot' });
  play.at(1000);
  t.same(play.heard('blip'), ['0 female', '80 female', '160 female', '240 female', '480 robot']);
  const later = play.cues.filter(({ kind, at }) => kind === 'blip' && at > 0 && at < 480);
  t.same(
    later.map(({ at, handedAt }) => at - handedAt),
    [40, 40, 40],
  );
});

t.test('the mouth follows the colour', async (t) => {
  const play = new Rehearsal().say({ text: 'a(b)c' });
  t.same(
    [0, 40, 159, 160, 200].map((time) => play.shows('speaker', time)),
    ['(b)normal#0', '(a)normal#0', '(a)normal#0', '(b)normal#0', '(a)normal#0'],
  );
});

t.test("colours and markers both come from the speaker's pack", async (t) => {
  const play = new Rehearsal({
    'characters/Ada/char.ini': '[Options]\nchat=neon\nchat_size=12',
    'misc/neon/chat_config.ini': 'c1=1,2,3\nc1_start=*',
    'misc/neon/chatbox': clip(),
    'misc/neon/sticker/Ada': clip(),
  }).say({ text: '*a*`' });
  const { chat } = play.at(0);
  t.same(chat.spans, [
    { text: 'a', rgb: 0x010203 },
    { text: '`', rgb: 0xf7f7f7 },
  ]);
  t.match(chat, { misc: 'neon', fontSize: 12, box: { kind: 'misc' }, sticker: { role: 'sticker' } });
  play.stage.settings = { ...play.stage.settings, characterChatboxes: false };
  t.equal(play.at(0).chat.box, null);
});

t.test('additive, blank and narrator posts', async (t) => {
  const play = new Rehearsal().say({ text: 'ab', color: 2 }).say({ text: 'cd', additive: true });
  t.equal(play.text(280), 'abc');
  t.same(
    play.at(280).chat.spans.map(({ rgb }) => rgb),
    [0xf70039, 0xf7f7f7],
  );
  play.at(1000);
  t.equal(play.say({ text: ' ', additive: true }).text(1000), 'abcd');
  t.equal(play.at(1000).chat.arrowSince, null);
  t.equal(play.say({ text: '  ' }).text(1200), null, 'the hold began at once, and the box hides');
  play.say({ character: 'Bo', charId: 1, emote: '', side: 'wit', text: 'Later', sfx: 'bell', sfxDelay: 9 });
  t.same([play.text(1400), play.shows('scene', 1400)], ['L', 'defenseempty#0']);
  t.match(play.layers(1400)[1].ref.key, 'Ada/(a)normal', 'the narrator leaves the sprite alone');
  t.same(play.heard('sfx'), ['1400 bell']);
});

t.test("an empty showname is the slot's, even in an iniswap", async (t) => {
  t.equal(new Rehearsal().say({ character: 'Bo' }).at(0).chat.showname, 'Ada L.');
  t.equal(new Rehearsal().say({ showname: 'Me' }).at(0).chat.showname, 'Me');
  t.equal(new Rehearsal().say({ character: 'Bo', charId: -1 }).at(0).chat.showname, 'Bo');
});
