/* Forced into the SDL addon's build. It supplies the names the addon uses that older system SDLs lack. */
#include <SDL.h>

#if !SDL_VERSION_ATLEAST(2, 28, 0)
#define SDL_DISPLAYEVENT_MOVED 4
#endif

#if !SDL_VERSION_ATLEAST(2, 30, 0)
#define SDL_CONTROLLERSTEAMHANDLEUPDATED 0x65B
#define SDL_GameControllerGetSteamHandle(controller) 0
#endif
