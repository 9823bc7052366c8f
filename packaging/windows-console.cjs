// A windowed program gets no console. This finds it somewhere to print: the console that it was started from
// or, failing that, a message box for the error that ends it.
const { fstatSync, openSync, readSync } = require('node:fs');
const { Writable } = require('node:stream');
const { isatty, WriteStream } = require('node:tty');
const ffi = require('koffi');

const PARENT_PROCESS = -1;
const OUTPUTS = { stdout: 1, stderr: 2 };
const ERROR_ICON = 0x10;
const SHOWN_CHARACTERS = 1000;

const kernel32 = ffi.load('kernel32.dll');
const replace = (name, value) => Object.defineProperty(process, name, { value });

/** Attaching forgets Node's own handler, and Ctrl+C would then end a host before it had saved. */
function passOnInterrupts() {
  const type = ffi.pointer(ffi.proto('int ConsoleHandler(uint32_t)'));
  const handler = ffi.register(() => Number(process.emit('SIGINT', 'SIGINT')), type);
  kernel32.func('int SetConsoleCtrlHandler(ConsoleHandler *, int)')(handler, 1);
}

function boxForErrors() {
  let said = '';
  const write = (chunk, _encoding, done) => {
    said = (said + chunk).slice(-SHOWN_CHARACTERS);
    done();
  };
  replace('stderr', new Writable({ write }));
  process.on('uncaughtExceptionMonitor', (error) => (said = String(error)));
  process.on('exit', (code) => {
    if (code === 0 || said === '') return;
    const show = ffi.load('user32.dll').func('int MessageBoxW(void *, str16, str16, uint32_t)');
    show(null, said, 'Assize', ERROR_ICON);
  });
}

/** Node fills a missing handle with NUL, opened both ways. Output that was sent to NUL on purpose cannot be read. */
function isMissing(fd) {
  try {
    return fstatSync(fd).isCharacterDevice() && !isatty(fd) && readSync(fd, Buffer.alloc(1)) === 0;
  } catch {
    return false;
  }
}

function openConsole() {
  kernel32.func('int AttachConsole(int)')(PARENT_PROCESS);
  try {
    return new WriteStream(openSync('\\\\.\\CONOUT$', 'r+'));
  } catch {
    return undefined;
  }
}

const missing = Object.keys(OUTPUTS).filter((name) => isMissing(OUTPUTS[name]));
const terminal = missing.length > 0 && openConsole();
if (terminal) {
  for (const name of missing) replace(name, terminal);
  passOnInterrupts();
} else if (missing.includes('stderr')) {
  boxForErrors();
}
