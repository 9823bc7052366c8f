/* Makes Debian's SDL headers describe the Windows library. */
#pragma once
#include <stdint.h>
#include "SDL_platform.h"
#define HAVE_STDINT_H 1
#define STDC_HEADERS 1
#define SDL_VIDEO_DRIVER_WINDOWS 1
#define SDL_MAIN_HANDLED 1
