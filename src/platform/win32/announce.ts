import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import { type Ffi, withSystemLibraries } from '../native/system-libraries.js';

/** An `answer` cuts in, `news` waits its turn, and an `echo` gives way to news. */
type Manner = 'answer' | 'echo' | 'news';
type Announce = (text: string, manner: Manner) => boolean;

const SPI_GETSCREENREADER = 0x46;
const SYNCHRONIZE = 0x100000;
const NOTIFICATION_KIND_OTHER = 4;
/** ImportantMostRecent, MostRecent and All. */
const PROCESSING = { answer: 1, echo: 3, news: 2 };

/** UI Automation notifications, which a screen reader says in its own voice. It heeds only the active window. */
function screenReader(ffi: Ffi): Announce {
  const [user, kernel] = [ffi.load('user32.dll'), ffi.load('kernel32.dll')];
  const [automation, strings] = [ffi.load('uiautomationcore.dll'), ffi.load('oleaut32.dll')];
  const parameter = user.func(
    'int __stdcall SystemParametersInfoW(uint32_t, uint32_t, _Out_ int *, uint32_t)',
  );
  const activeWindow = user.func('uintptr_t __stdcall GetActiveWindow()');
  const openMutex = kernel.func('uintptr_t __stdcall OpenMutexW(uint32_t, int, str16)');
  const closeHandle = kernel.func('int __stdcall CloseHandle(uintptr_t)');
  const allocate = strings.func('uintptr_t __stdcall SysAllocString(str16)');
  const free = strings.func('void __stdcall SysFreeString(uintptr_t)');
  const providerOf = automation.func(
    'int32_t __stdcall UiaHostProviderFromHwnd(uintptr_t, _Out_ uintptr_t *)',
  );
  const notify = automation.func(
    'int32_t __stdcall UiaRaiseNotificationEvent(uintptr_t, int, int, uintptr_t, uintptr_t)',
  );
  const activity: unknown = allocate('Assize');
  const provider = [0];

  const running = (): boolean => {
    const flag = [0];
    parameter(SPI_GETSCREENREADER, 0, flag, 0);
    // Narrator does not set that flag.
    const narrator: unknown = openMutex(SYNCHRONIZE, 0, 'NarratorRunning');
    if (narrator) closeHandle(narrator);
    return flag[0] !== 0 || Boolean(narrator);
  };
  return (text, manner) => {
    const window: unknown = activeWindow();
    if (!window || !running() || (!provider[0] && providerOf(window, provider) !== 0)) return false;
    const words: unknown = allocate(text);
    const result: unknown = notify(provider[0], NOTIFICATION_KIND_OTHER, PROCESSING[manner], words, activity);
    free(words);
    return result === 0;
  };
}

/** Reads a line for each thing to say, whose first letter is that of its manner. */
const SYNTHESISER = [
  "$ErrorActionPreference = 'Stop'",
  'Add-Type -AssemblyName System.Speech',
  '$voice = New-Object Speech.Synthesis.SpeechSynthesizer',
  '$lines = New-Object IO.StreamReader([Console]::OpenStandardInput())',
  '$news = @()',
  'while ($line = $lines.ReadLine()) { $news = @($news | Where-Object { -not $_.IsCompleted })',
  "if ($line[0] -eq 'e' -and $news.Count) { continue }",
  "if ($line[0] -ne 'n') { $voice.SpeakAsyncCancelAll() } elseif ($news.Count -gt 20) { $voice.SpeakAsyncCancel($news[1]) }",
  '$prompt = $voice.SpeakAsync($line.Substring(1))',
  "if ($line[0] -eq 'n') { $news += $prompt } }",
].join('; ');

/** The system's voice. PowerShell is too slow to start for each key, so one stays until Assize ends. */
function systemVoice(): Announce {
  let shell: ChildProcessByStdio<Writable, null, null> | undefined;
  let failed = false;
  return (text, manner) => {
    if (!shell) {
      const args = ['-NoProfile', '-NonInteractive', '-Command', SYNTHESISER];
      shell = spawn('powershell.exe', args, { stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true });
      for (const source of [shell, shell.stdin]) source.on('error', () => (failed = true));
      shell.on('exit', () => (failed = true)).unref();
    }
    if (!failed) shell.stdin.write(`${manner.charAt(0)}${text}\n`);
    return !failed;
  };
}

/** Speaks through the running screen reader, or else the system's voice. The text must be one line. */
export function windowsAnnouncer(): Announce {
  let reader: Announce | undefined;
  const voice = systemVoice();
  return (text, manner) => {
    reader ??= withSystemLibraries(screenReader) ?? ((): boolean => false);
    return reader(text, manner) || voice(text, manner);
  };
}
