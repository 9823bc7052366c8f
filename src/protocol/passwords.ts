/** Which OOC commands carry a password, on any server, so that it can be kept off screens and out of files. */

const COMMANDS = [
  'login',
  // akashi's accounts
  ...['rootpass', 'changepass', 'adduser'],
  // Athena's and Nyathena's accounts
  ...['mkusr', 'register', 'resetpass'],
  // KFO-Server's locked areas, and its restart
  ...['pw', 'password', 'setpw', 'setpassword', 'restart'],
].join('|');

const ANYWHERE = new RegExp(`^\\s*/(?:${COMMANDS})\\s+\\S`, 'i');
const QUOTED = new RegExp(`(?<=/(?:${COMMANDS}) ).*`, 'gi');

/** On other servers, these two take the names of areas. */
const ON_TSUSERVER_CC = /^\s*\/(?:lock|area\s+\S+)\s+\S/i;

/** Commands that the server confirms by repeating the password, and the words that lead up to it. */
const CONFIRMATIONS: readonly (readonly [RegExp, string])[] = [
  [/^\/(?:setpw|setpassword)\s+(?:!?\d+\s+)?(.+)/is, 'password set to: '],
  [/^\/password\s+(\S+)/i, 'password changed to "'],
  [/^\/lock\s+(\S+)/i, 'locked with password "'],
];

/** `software` is the server's name for itself, if the line is meant for one server. */
export function holdsPassword(line: string, software = ''): boolean {
  return ANYWHERE.test(line) || (/tsuservercc/i.test(software) && ON_TSUSERVER_CC.test(line));
}

/** How a server may give back the password in this line: the secret text, and what stands before it. */
export function echoesOf(line: string): { lead: string; secret: string }[] {
  const confirmations = CONFIRMATIONS.flatMap(([command, lead]) => {
    const secret = command.exec(line)?.[1];
    return secret === undefined ? [] : { lead, secret };
  });
  return [{ lead: '', secret: line }, ...confirmations];
}

/** For text that may quote a command anywhere, such as an error's. */
export function withoutPasswords(text: string): string {
  return text.replace(QUOTED, '***');
}
