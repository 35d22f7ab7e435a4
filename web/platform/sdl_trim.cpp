// SDL's video code refers to its software drawing, which a page that draws with WebGL never reaches.
// The linker's --wrap sends those calls here instead, and so can leave it out.
#include <SDL.h>

// NOLINTBEGIN(readability-identifier-naming): the linker fixes these names.
extern "C" {

int __wrap_SDL_CalculateBlit(SDL_Surface* /*surface*/) { return SDL_SetError("software drawing is left out"); }

SDL_Renderer* __wrap_SDL_CreateRenderer(SDL_Window* /*window*/, int /*index*/, Uint32 /*flags*/) {
  SDL_SetError("software drawing is left out");
  return nullptr;
}
}
// NOLINTEND(readability-identifier-naming)
