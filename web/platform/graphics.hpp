// The SDL window and its WebGL 2 context, which puts ImGui's draw data on the canvas.
#pragma once

#include <string>
#include <vector>

struct SDL_Window;

namespace bellman::platform {

class Graphics {
 public:
  // Returns false where there is no WebGL 2. Rendering then does nothing.
  bool open();
  // In device pixels. ImGui works in those too, so nothing is ever scaled twice.
  void resize(int width, int height);
  void fonts_changed() { fonts_stale_ = true; }
  // Everything on the GPU is made again once the context is back.
  void set_lost(bool lost);
  // Before and after a frame is drawn.
  void prepare();
  // Unless told `always`, it spares the graphics card a frame that is the same as the last.
  void render(bool always);

 private:
  void upload_images();

  SDL_Window* window_ = nullptr;
  bool usable_ = false;
  bool fonts_stale_ = false;
  std::vector<unsigned> textures_;
  std::string shown_;  // The bytes of the frame that is on the canvas.
};

}  // namespace bellman::platform
