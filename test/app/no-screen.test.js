import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { schema } from '#assize/client/settings/schema';
import { PRACTICE_FOLDER } from '#assize/host/host';
import { inCourt } from '../support/courtroom.js';
import { scratch } from '../support/files.js';
import { listenTo } from '../support/listening.js';

// The stage plays every line of the trial in real time.
t.setTimeout(180_000);

/** The practice trial as it ships, without the pauses for reading. */
async function briskTrial(t) {
  const script = await readFile(join(PRACTICE_FOLDER, 'trial.toml'), 'utf8');
  const trial = join(await scratch(t, { 'trial.toml': `pace = 0\n${script}` }), 'trial.toml');
  return { settings: { areas: [{ name: 'Court', trial }] } };
}

t.test('the practice trial is won by keyboard, knowing only what was spoken', async (t) => {
  const { app } = await inCourt(t, { character: null, hostOptions: await briskTrial(t) });
  app.services.settings.set(schema.stage.textDelay, 0);
  app.services.settings.set(schema.stage.stayTime, 0);
  const { press, pressUntil, type, hear } = await listenTo(app);

  /** Learns a command's key as a player would, from the palette that the help names. */
  const keyFor = (name) => {
    press(/Find a command \((.+?)\)/.exec(press('f1'))[1].toLowerCase());
    const key = /(?:Ctrl|Alt)\+\w+(?=, (?:o\w+, )?1 of 1\b)/.exec(type(name))[0];
    // The first clears the search.
    press('escape', 'escape');
    return key.toLowerCase();
  };
  const say = (line) => {
    type(line);
    press('enter');
  };
  const present = (clue, shout) => {
    press(keyFor('show the evidence'));
    if (!/Evidence, list, /.test(press('f3'))) pressUntil('tab', /Evidence, list, /);
    press('home');
    pressUntil('right', new RegExp(`^${clue}`));
    const description = press('enter');
    t.match(description, /Present, button/);
    t.match(press('enter'), /Message, text field/);
    t.match(press(keyFor(shout)), /, on$/);
    say('Look');
    return description;
  };

  t.match(type('Vesper'), /Vesper.* 1 of 1/);
  press('enter');
  await hear(/Clover: .*Type a line and press Enter/);
  say('Ready');
  await hear(/Say next or back to move through his story/);
  await hear(/Pilfer: At nine/);
  say('next');
  await hear(/Pilfer: The lantern was blazing/);
  t.match(press(keyFor('hold it')), /Hold it.*, on$/);
  say('Why');
  t.match(await hear(/HOLD IT/), /Vesper: HOLD IT!.*Vesper: Why/);
  await hear(/Corvin presents Lantern/);
  const [, clue, shout] = /present the (\w+) and shout (\w+)/.exec(await hear(/Go back to that line/));
  await hear(/Pilfer: Off she hopped/);
  say('back');
  await hear(/Pilfer: The lantern was blazing/);
  t.match(present(clue[0].toUpperCase() + clue.slice(1), shout), /no oil, and no wick/);

  const [, added] = /^Notice.*(Footprint)/.exec(await hear(/^Notice.*Footprint/));
  await hear(/What puts this witness inside the tent/);
  t.match(present(added, 'take that'), /spilt flour/);
  await hear(/not guilty/i);
  await hear(/Clover: You did it/);
});
