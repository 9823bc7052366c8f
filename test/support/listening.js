/**
 * A player with a keyboard and no screen, who stands where a screen reader would. It gives no way to look at
 * the interface: all that it knows is in `heard`.
 */
export async function listenTo(app) {
  const heard = [];
  let taken = 0;
  app.services.desktop.announce = (text) => heard.push(text) > 0;
  const during = (act) => {
    const from = heard.length;
    act();
    return heard.slice(from).join(' | ');
  };
  const player = {
    heard,
    /** Each gives what was said in answer. */
    press: (...chords) => during(() => app.key(...chords)),
    type: (text) => during(() => [...text].forEach((letter) => app.type(letter))),
    /** Waits for these words, later than those last waited for. */
    async hear(words) {
      const find = () => heard.findIndex((text, index) => index >= taken && words.test(text));
      await app
        .until(() => find() >= 0)
        .catch(() => Promise.reject(new Error(`No ${words} in:\n${heard.join('\n')}`)));
      taken = find() + 1;
      return heard[taken - 1];
    },
    pressUntil(chord, words) {
      for (let presses = 0; presses < 80; presses++) {
        const answer = player.press(chord);
        if (words.test(answer)) return answer;
      }
      throw new Error(`${chord} never gave ${words}:\n${heard.slice(-80).join('\n')}`);
    },
  };
  player.press('ctrl+shift+s');
  await player.hear(/^Speech is on/);
  return player;
}
