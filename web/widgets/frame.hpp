// The widget layer's life: the display that it draws for, the input that it is fed, and one frame of drawing.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "web/widgets/geometry.hpp"
#include "web/widgets/theme.hpp"

namespace bellman::ui {

struct Display {
  Point size{1440, 900};  // In device pixels.
  float pixel_ratio = 1;
  float text_scale = 1;  // The browser's font size over 16, times any enlargement asked of the page.
  bool dark = false;
  bool reduced_motion = false;
  bool embedded = false;  // Inside another page, whose scrolling comes first.
};

// Owns ImGui's context and the widgets' memory. One exists at a time.
class Screen {
 public:
  Screen();
  ~Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
};

// Returns true if the font atlas was rebuilt, and so must be uploaded again.
bool set_display(const Display& display);
const Display& display();

// Runs `draw`, more than once if the layout has yet to settle, and leaves ImGui's draw data and the mirror ready.
void draw_frame(double seconds, const std::function<void()>& draw);

// Seconds until another frame is needed: 0 for at once, nothing when idle.
std::optional<double> next_frame_in();

// Asks for another frame, for something that moves by itself.
void request_frame(double after_seconds = 0);

// Seconds since the page opened.
double now();

// Where to draw.
ImDrawList& canvas();

// Confines drawing to a rectangle for as long as it lives.
class Clip {
 public:
  explicit Clip(const Rect& rect);
  ~Clip();
  Clip(const Clip&) = delete;
  Clip& operator=(const Clip&) = delete;
};

Rect clip_rect();

void fill(const Rect& rect, Colour colour, float radius = 0);
// Draws the edge inside the rectangle. No thickness means a hairline.
void stroke(const Rect& rect, Colour colour, float radius = 0, float thickness = 0);

// Pixels that last one frame. A draw command's texture is either ImGui's atlas or one of these.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;
};

// Stretches an image over the rectangle, unsmoothed, and returns its rows to be filled in.
std::span<Colour> draw_image(const Rect& rect, int width, int height);
std::span<const Image> frame_images();
// The texture that stands for the frame's image of this index, until the platform has uploaded it.
ImTextureID image_placeholder(std::size_t index);

}  // namespace bellman::ui
