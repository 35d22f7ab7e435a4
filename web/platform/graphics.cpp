#include "web/platform/graphics.hpp"

#include <GLES3/gl3.h>
#include <SDL.h>
#include <imgui_impl_opengl3.h>

#include <utility>

#include "web/widgets/frame.hpp"

namespace bellman::platform {
namespace {

// SDL cancels the browser's own handling of every event that it takes, which would trap Tab, the wheel and touches.
// So it takes none: the shell forwards only those that the page claims.
void leave_input_to_the_shell() {
  for (const Uint32 type : {SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP, SDL_MOUSEWHEEL, SDL_FINGERDOWN,
                            SDL_FINGERUP, SDL_FINGERMOTION, SDL_WINDOWEVENT}) {
    SDL_EventState(type, SDL_DISABLE);
  }
}

std::string bytes_of_frame() {
  std::string bytes;
  const auto add = [&bytes](const auto* items, std::size_t count) {
    bytes.append(reinterpret_cast<const char*>(items), count * sizeof(*items));
  };
  for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
    add(list->VtxBuffer.Data, list->VtxBuffer.Size);
    add(list->CmdBuffer.Data, list->CmdBuffer.Size);
  }
  for (const ui::Image& image : ui::frame_images()) {
    add(image.pixels.data(), image.pixels.size());
  }
  return bytes;
}

void show_cursor() {
  static SDL_Cursor* const hand = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND);
  static SDL_Cursor* const arrow = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_ARROW);
  SDL_Cursor* const wanted = ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand ? hand : arrow;
  if (wanted != SDL_GetCursor()) {
    SDL_SetCursor(wanted);
  }
}

}  // namespace

bool Graphics::open() {
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  SDL_VideoInit(nullptr);
  leave_input_to_the_shell();
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_ = SDL_CreateWindow("Bellman Lab", 0, 0, 1, 1, SDL_WINDOW_OPENGL);
  usable_ = window_ != nullptr && SDL_GL_CreateContext(window_) != nullptr && ImGui_ImplOpenGL3_Init("#version 300 es");
  return usable_;
}

void Graphics::resize(int width, int height) {
  if (window_ != nullptr) {
    SDL_SetWindowSize(window_, width, height);
  }
}

void Graphics::set_lost(bool lost) {
  usable_ = !lost;
  shown_.clear();
  if (lost) {
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    glDeleteTextures(static_cast<GLsizei>(textures_.size()), textures_.data());
    textures_.clear();
  }
}

void Graphics::prepare() {
  if (!usable_) {
    return;
  }
  if (std::exchange(fonts_stale_, false)) {
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
  }
  ImGui_ImplOpenGL3_NewFrame();
}

void Graphics::upload_images() {
  const auto images = ui::frame_images();
  for (std::size_t index = 0; index < images.size(); ++index) {
    if (index == textures_.size()) {
      glGenTextures(1, &textures_.emplace_back());
    }
    const ui::Image& image = images[index];
    glBindTexture(GL_TEXTURE_2D, textures_[index]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    for (ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
      for (ImDrawCmd& command : list->CmdBuffer) {
        if (command.TextureId == ui::image_placeholder(index)) {
          command.TextureId = reinterpret_cast<ImTextureID>(textures_[index]);  // NOLINT(performance-no-int-to-ptr)
        }
      }
    }
  }
}

void Graphics::render(bool always) {
  if (!usable_) {
    return;
  }
  show_cursor();
  std::string frame = bytes_of_frame();
  if (!always && frame == shown_) {
    return;
  }
  shown_ = std::move(frame);
  upload_images();
  // The browser shows the canvas when this task ends, so there are no buffers to swap.
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace bellman::platform
