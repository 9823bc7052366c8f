import { spawn, type ChildProcess } from 'node:child_process';

interface SpeechCommand {
  readonly name: string;
  readonly args: readonly string[];
  /** Takes the words as its last argument, where the others read them from stdin. */
  readonly byArgument?: boolean;
  /** Hands the words to a service, which stops only when it is given others. */
  readonly outlives?: boolean;
}

const SYNTHESISER =
  '[Console]::InputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Speech; ' +
  '(New-Object Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())';

const UNIX_COMMANDS: readonly SpeechCommand[] = [
  // In pipe mode spd-say would take a line that starts with "!-!" for an order.
  { name: 'spd-say', args: ['--wait', '--'], byArgument: true, outlives: true },
  { name: 'espeak-ng', args: ['--stdin'] },
  { name: 'espeak', args: ['--stdin'] },
];

/** VoiceOver neither queues nor says when it has finished, so the script waits for about as long as the words take. */
const VOICE_OVER = [
  'on run {words_}',
  'if application "VoiceOver" is not running then error',
  'tell application "VoiceOver" to output words_',
  'delay (count words_) / 18',
  'end run',
].flatMap((line) => ['-e', line]);

const COMMANDS: Partial<Record<NodeJS.Platform, readonly SpeechCommand[]>> = {
  darwin: [
    { name: 'osascript', args: [...VOICE_OVER, '--'], byArgument: true, outlives: true },
    { name: 'say', args: [] },
  ],
  win32: [{ name: 'powershell.exe', args: ['-NoProfile', '-NonInteractive', '-Command', SYNTHESISER] }],
};

const LONGEST_LINE = 4000;

/** An `answer` cuts in, `news` waits its turn, and an `echo` gives way to news. */
export type Manner = 'answer' | 'echo' | 'news';

export interface VoiceOptions {
  /** Speech is slower than a busy court, so past this many lines the oldest give way. */
  readonly mostWaiting?: number;
  /** The desktop's own way to speak, which comes first. Returns whether it took the words. */
  readonly announce?: (text: string, manner: Manner) => boolean | undefined;
}

interface Utterance {
  readonly words: string;
  readonly manner: Manner;
}

/** Says lines one after another, with the first of the system's speech commands that works. */
export class Voice {
  readonly #commands = COMMANDS[process.platform] ?? UNIX_COMMANDS;
  #chosen = 0;
  #waiting: Utterance[] = [];
  #speaking: { readonly child: ChildProcess; readonly manner: Manner } | undefined;
  #announced = false;

  /** `onMute` gets the names of the commands when none of them works. */
  constructor(
    private readonly onMute: (tried: readonly string[]) => void,
    private readonly options: VoiceOptions = {},
  ) {}

  say(text: string): void {
    this.#utter(text, 'news');
  }

  /** Cuts off what is being said. What was waiting follows. */
  answer(text: string): void {
    this.#utter(text, 'answer');
  }

  /** For typing, which must not cost the player a line of the trial. */
  echo(text: string): void {
    this.#utter(text, 'echo');
  }

  stop(): void {
    const goesOn = this.#announced || (this.#speaking && this.#commands[this.#chosen]?.outlives);
    this.#waiting = [];
    this.#cutOff();
    if (goesOn) this.answer(' ');
    this.#announced = false;
  }

  #utter(text: string, manner: Manner): void {
    const { announce, mostWaiting = 4 } = this.options;
    // Synthesisers read [[...]] as orders about pitch, volume and pauses.
    const words = text.slice(0, LONGEST_LINE).replace(/[\p{Cc}[\]]/gu, ' ');
    this.#announced = announce?.(words, manner) === true;
    if (this.#announced || (manner === 'echo' && this.#speaking?.manner === 'news')) return;
    if (manner === 'news') {
      if (this.#waiting.push({ words, manner }) > mostWaiting) this.#waiting.shift();
      if (this.#speaking) return;
    } else {
      this.#cutOff();
      this.#waiting.unshift({ words, manner });
    }
    this.#next();
  }

  /** Speech Dispatcher tells a killed command's end to the next one, which would then not wait for its own words. */
  #cutOff(): void {
    if (!this.#commands[this.#chosen]?.outlives) this.#speaking?.child.kill();
    this.#speaking = undefined;
  }

  #next(): void {
    const utterance = this.#waiting.shift();
    const command = this.#commands[this.#chosen];
    this.#speaking = undefined;
    if (utterance === undefined) return;
    if (command) {
      this.#speaking = { child: this.#start(command, utterance), manner: utterance.manner };
      return;
    }
    this.#waiting = [];
    this.#chosen = 0;
    this.onMute(this.#commands.map(({ name }) => name));
  }

  #start({ name, args, byArgument }: SpeechCommand, utterance: Utterance): ChildProcess {
    const { words } = utterance;
    const child = spawn(name, byArgument ? [...args, words] : args, {
      stdio: ['pipe', 'ignore', 'ignore'],
      windowsHide: true,
    });
    const finish = (spoken: boolean): void => {
      if (this.#speaking?.child !== child) return;
      if (!spoken) {
        this.#chosen++;
        this.#waiting.unshift(utterance);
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
