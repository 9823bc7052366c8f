import { spawn, type ChildProcess } from 'node:child_process';

interface SpeechCommand {
  readonly name: string;
  readonly args: readonly string[];
  /** Takes the words as its last argument, where the others read them from stdin. */
  readonly byArgument?: boolean;
}

const SYNTHESISER =
  '[Console]::InputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Speech; ' +
  '(New-Object Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())';

const UNIX_COMMANDS: readonly SpeechCommand[] = [
  // In pipe mode spd-say would take a line that starts with "!-!" for an order.
  { name: 'spd-say', args: ['--wait', '--'], byArgument: true },
  { name: 'espeak-ng', args: ['--stdin'] },
  { name: 'espeak', args: ['--stdin'] },
];

const COMMANDS: Partial<Record<NodeJS.Platform, readonly SpeechCommand[]>> = {
  darwin: [{ name: 'say', args: [] }],
  win32: [{ name: 'powershell.exe', args: ['-NoProfile', '-NonInteractive', '-Command', SYNTHESISER] }],
};

/** Speech is slower than a busy court, so the oldest lines give way. */
const MOST_WAITING = 4;
const LONGEST_LINE = 1000;

/** Says lines one after another, with the first of the system's speech commands that works. */
export class Voice {
  readonly #commands = COMMANDS[process.platform] ?? UNIX_COMMANDS;
  #chosen = 0;
  #waiting: string[] = [];
  #speaking: ChildProcess | undefined;

  /** `onMute` gets the names of the commands when none of them works. */
  constructor(private readonly onMute: (tried: readonly string[]) => void) {}

  say(text: string): void {
    // Synthesisers read [[...]] as orders about pitch, volume and pauses.
    this.#waiting.push(text.slice(0, LONGEST_LINE).replace(/[\p{Cc}[\]]/gu, ' '));
    if (this.#waiting.length > MOST_WAITING) this.#waiting.shift();
    if (!this.#speaking) this.#next();
  }

  stop(): void {
    this.#waiting = [];
    this.#speaking?.kill();
    this.#speaking = undefined;
  }

  #next(): void {
    const words = this.#waiting.shift();
    const command = this.#commands[this.#chosen];
    this.#speaking = undefined;
    if (words === undefined) return;
    if (command) {
      this.#speaking = this.#start(command, words);
      return;
    }
    this.#waiting = [];
    this.#chosen = 0;
    this.onMute(this.#commands.map(({ name }) => name));
  }

  #start({ name, args, byArgument }: SpeechCommand, words: string): ChildProcess {
    const child = spawn(name, byArgument ? [...args, words] : args, {
      stdio: ['pipe', 'ignore', 'ignore'],
      windowsHide: true,
    });
    const finish = (spoken: boolean): void => {
      if (this.#speaking !== child) return;
      if (!spoken) {
        this.#chosen++;
        this.#waiting.unshift(words);
      }
      this.#next();
    };
    child.on('error', () => finish(false));
    child.on('exit', (code) => finish(code === 0 || code === null));
    // A command that closes its input early says why with its exit code.
    child.stdin.on('error', () => undefined).end(byArgument ? '' : words);
    return child;
  }
}
