/* Starts a command as a console or Explorer does, with no handles passed down, and saves what a user would see:
 * the first line of the console, or the text of a message box.   shell console|explorer FILE COMMAND */
#include <stdio.h>
#include <windows.h>

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, PWSTR line, int show) {
  WCHAR seen[1024] = L"";
  DWORD code, count;
  STARTUPINFOW start = {sizeof start, .dwFlags = STARTF_USESTDHANDLES};
  PROCESS_INFORMATION child;
  BOOL console = wcscmp(__wargv[1], L"console") == 0;
  FreeConsole();
  if (console) AllocConsole();
  if (!CreateProcessW(NULL, __wargv[3], NULL, NULL, FALSE, 0, NULL, NULL, &start, &child)) return 99;

  while (WaitForSingleObject(child.hProcess, 200) == WAIT_TIMEOUT) {
    HWND box = FindWindowW(L"#32770", L"Assize");
    if (box && IsWindowVisible(box) && GetDlgItemTextW(box, 0xffff, seen, 1024)) PostMessageW(box, WM_CLOSE, 0, 0);
    if (seen[0] && WaitForSingleObject(child.hProcess, INFINITE) == WAIT_OBJECT_0) break;
  }
  if (console) {
    HANDLE screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, 3, NULL, OPEN_EXISTING, 0, NULL);
    ReadConsoleOutputCharacterW(screen, seen, 80, (COORD){0, 0}, &count);
  }
  FILE *file = _wfopen(__wargv[2], L"wb");
  fwrite(seen, sizeof(WCHAR), wcslen(seen), file);
  fclose(file);
  GetExitCodeProcess(child.hProcess, &code);
  return code;
}
