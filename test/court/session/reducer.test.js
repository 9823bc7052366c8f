import t from 'tap';
import { musicCategories } from '#assize/court/session/music-list';
import { noteSent } from '#assize/court/session/reducer';
import { newSession } from '#assize/court/session/state';
import { timeLeft } from '#assize/court/session/timers';
import { hear, joinedSession } from '../../support/session.js';

const areaOf = ({ state }) => state.areas[state.area].name;

t.test('no areas is valid, FA rebuilds them, and surplus ARUP values are ignored', async (t) => {
  const { state } = hear(newSession(''), 'SM#song.opus#%');
  t.strictSame([state.areas, state.music], [[], ['song.opus']]);
  const next = hear(state, ['FA#Lobby#%', 'ARUP#0#3#9#%', 'ARUP#2#FREE#x#%', 'ARUP#3#LOCKED#%']).state;
  t.strictSame(next.areas, [{ name: 'Lobby', players: 3, status: '', manager: '', lock: 'locked' }]);
});

t.test('the current area', async (t) => {
  const kfo = hear(joinedSession('KFO-Server'), 'FA#🌍[0] Main#[0] Lobby#[4] Attic#%').state;
  t.equal(areaOf({ state: kfo }), '[0] Lobby');
  t.equal(areaOf(hear(kfo, 'PU#7#3#2#%')), '[4] Attic');
  t.equal(areaOf(hear(kfo, 'PU#8#3#2#%')), '[0] Lobby', "is not moved by another player's move");
  t.equal(
    areaOf(hear(joinedSession(), 'CT#Eve#Changed area to Court [IDLE].#%')),
    'Lobby',
    'nor by their words',
  );
  const asked = noteSent(joinedSession('other'), { type: 'MC', name: 'Court', charId: 0, play: null }, 0);
  t.equal(areaOf(hear(asked, 'BN#hall#%', 100)), 'Court');
  t.equal(areaOf(hear(asked, 'BN#hall#%', 60_000)), 'Lobby');
});

t.test('timers allow for half the ping, and stop at zero', async (t) => {
  const pinged = hear(noteSent(joinedSession(), { type: 'CH', charId: 0 }, 0), 'CHECK#%', 200).state;
  const { state } = hear(pinged, ['TI#1#2#%', 'TI#1#0#5000#%', 'TI#9#2#%'], 1000);
  t.strictSame([timeLeft(state.timers[1], 2000), timeLeft(state.timers[1], 9000)], [3900, 0]);
  t.strictSame(hear(state, 'TI#1#0#%').state.timers[1], { visible: true, endsAt: null, pausedMs: 0 });
});

t.test('evidence changes are named, except on entering an area', async (t) => {
  const { state } = hear(joinedSession(), 'LE#A&1&a#B&2&b#C&3&c#%');
  const changes = (frames) =>
    hear(state, frames)
      .events.flatMap((e) => e.changes ?? [])
      .map((c) => `${c.kind} ${c.item.name}`);
  t.strictSame(changes('LE#B&2&b#C&3&c#%'), ['removed A']);
  t.strictSame(changes('LE#A&1&a#Z&2&b#C&3&c#D&&#%'), ['changed Z', 'added D']);
  t.strictSame(changes('LE#C&3&c#A&1&a#B&2&b#%'), []);
  t.strictSame(changes(['PU#7#3#1#%', 'LE#X&&#%']), []);
  const moving = noteSent(state, { type: 'MC', name: 'Court', charId: 0, play: null }, 0);
  const moved = hear(moving, ['LE#X&&#%', 'PU#7#3#1#%']);
  const events = [...moved.events, ...hear(moved.state, 'LE#X&&#Y&&#%', 5000).events];
  t.match(
    events,
    [{ type: 'area' }, { changes: [{ kind: 'added', item: { name: 'Y' } }] }],
    'whichever comes first',
  );
});

t.test('farewells, mutes and late lists', async (t) => {
  const after = (frame) => hear(joinedSession(), frame);
  t.equal(
    after('BD#You have been disconnected for sending messages too quickly.#%').state.farewell.kind,
    'flooded',
  );
  t.equal(hear(newSession('id'), 'BD#Banned until May#%').state.farewell.kind, 'refused');
  t.equal(after('BD#Order, please#%').state.farewell.kind, 'kicked');
  t.strictSame(
    ['MU#0#%', 'MU#1#%', 'MU#-1#%UM#0#%'].map((frame) => after(frame).state.muted),
    [true, false, false],
  );
  t.strictSame(after('SC#Di#%SM#Hall#%decryptor#34#%').send, []);
  t.equal(after('DONE#%').state.charId, null);
  t.strictSame(after('MS#1#-#Ada#a#Hi#def#0#0#3#0#0#0#0#0#0#%').skipped, ['MS: no character has the id 3']);
});

t.test('the music tree', async (t) => {
  t.strictSame(musicCategories(['x.mp3', '~stop.mp3', '==A==', 'a/b', '==stop==', '==B==']), [
    { name: '', tracks: ['x.mp3'] },
    { name: '==A==', tracks: ['a/b'] },
    { name: '==B==', tracks: [] },
  ]);
});

t.test('a limited side menu ends with its area', async (t) => {
  const limited = hear(joinedSession('KFO-Server'), ['BN#cell##%', 'SD#def*wit#%']).state;
  t.strictSame(limited.sides, ['def', 'wit']);
  t.strictSame(hear(limited, 'BN#hall##%').state.sides, []);
});
