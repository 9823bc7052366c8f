/** Wins the practice trial as `client`. `think` is awaited before each line, and given the one it answers. */
export async function winTrial(client, think = async () => {}) {
  const reply = async (cue, text, fields = {}) => {
    await think(await client.hear(cue));
    const { items } = client.received.findLast(({ type }) => type === 'LE');
    const evidence = items.findIndex(({ name }) => name === fields.presents) + 1;
    const shout = fields.shout ? { kind: fields.shout, file: '' } : null;
    const flourish = fields.emote === 'angry' && {
      preanim: 'flourish',
      emoteMod: 1,
      sfx: 'whoosh',
      sfxDelay: 10,
    };
    client.say(text, { emote: fields.emote ?? 'normal', evidence, shout, ...flourish });
  };
  const skip = async (...cues) => {
    for (const cue of cues) await client.hear(cue);
  };
  await reply('I have a lawyer', 'The defence is ready, Your Honour.', { emote: 'happy' });
  await skip('At nine', 'was blazing', 'Off she hopped');
  await reply('At nine', 'Next, please.');
  await reply('was blazing', 'Tell me more about this lantern.', { shout: 'holdit', emote: 'thinking' });
  await reply('Off she hopped', 'Back.');
  await reply('was blazing', 'Blazing? It has ~no wick~!', {
    shout: 'objection',
    emote: 'angry',
    presents: 'Lantern',
  });
  await reply('What puts this witness', 'He left us his ~signature~.', {
    shout: 'takethat',
    emote: 'angry',
    presents: 'Footprint',
  });
  await client.hear('You did it');
}
