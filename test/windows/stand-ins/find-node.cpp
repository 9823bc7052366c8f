// As node-gyp does for every addon: Node's functions are in the running program, whatever that is called.
#include <windows.h>
#include <delayimp.h>

static FARPROC WINAPI runningProgram(unsigned event, PDelayLoadInfo) {
  return event == dliNotePreLoadLibrary ? reinterpret_cast<FARPROC>(GetModuleHandleW(nullptr)) : nullptr;
}

PfnDliHook __pfnDliNotifyHook2 = runningProgram;
