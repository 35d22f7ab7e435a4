#include "web/widgets/frame.hpp"

#include <imgui_internal.h>

#include "web/widgets/context.hpp"
#include "web/widgets/input.hpp"
#include "web/widgets/kept.hpp"
#include "web/widgets/tooltip.hpp"

namespace bellman::ui {
namespace {

std::optional<Context> current;

// Text grows a little with the window, so that a projected page reads from further away.
float font_pixels(const Display& display) {
  const Point css = display.size / display.pixel_ratio;
  const float size = std::clamp(std::floor(std::min(css.x / 96, css.y / 54)), 14.0F, 24.0F);
  return std::round(size * display.pixel_ratio * display.text_scale);
}

void draw_pass(const std::function<void()>& draw) {
  Context& self = context();
  self.kept_before = std::move(self.frame.kept);
  self.frame = {};
  self.frame.delivery = std::exchange(self.pending, {});
  if (!self.events.empty()) {
    self.frame.delivery.event = std::move(self.events.front());
    self.events.pop_front();
  }
  ImGui::NewFrame();
  begin_layer("page");
  fill({{}, self.display.size}, palette().page);
  draw();
  end_layer();
  draw_tooltip();
  ImGui::Render();
}

}  // namespace

Context& context() { return *current; }

Screen::Screen() {
  current.emplace();
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().LogFilename = nullptr;
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {};
  style.WindowBorderSize = 0;
  style.CircleTessellationMaxError = 0.1F;
}

Screen::~Screen() {
  ImGui::DestroyContext();
  current.reset();
}

bool set_display(const Display& display) {
  context().display = display;
  ImGui::GetIO().DisplaySize = display.size;
  const float pixels = font_pixels(display);
  if (pixels == context().fonts.em) {
    return false;
  }
  context().fonts = build_fonts(pixels);
  return true;
}

const Display& display() { return context().display; }

void draw_frame(double seconds, const std::function<void()>& draw) {
  // Rows and cards are placed by the sizes that they last had, so a change can take a few passes to spread.
  constexpr int most_passes = 5;
  constexpr float instant = 1e-6F;
  ImGui::GetIO().DeltaTime = std::max(static_cast<float>(seconds - context().seconds), instant);
  context().seconds = seconds;
  for (int pass = 0; pass < most_passes; ++pass) {
    draw_pass(draw);
    if (!context().frame.unsettled) {
      break;
    }
    ImGui::GetIO().DeltaTime = instant;
  }
}

std::optional<double> next_frame_in() {
  const Context& self = context();
  if (has_waiting_event() || !ImGui::GetCurrentContext()->InputEventsQueue.empty()) {
    return 0;
  }
  return self.frame.wake_after;
}

void request_frame(double after_seconds) {
  std::optional<double>& wake = context().frame.wake_after;
  wake = std::min(wake.value_or(after_seconds), after_seconds);
}

double now() { return context().seconds; }

ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

Clip::Clip(const Rect& rect) { ImGui::PushClipRect(rect.min, rect.max, true); }

Clip::~Clip() { ImGui::PopClipRect(); }

Rect clip_rect() { return {canvas().GetClipRectMin(), canvas().GetClipRectMax()}; }

void fill(const Rect& rect, Colour colour, float radius) { canvas().AddRectFilled(rect.min, rect.max, colour, radius); }

void stroke(const Rect& rect, Colour colour, float radius, float thickness) {
  thickness = std::max(std::round(thickness), hairline());
  // ImGui centres the line half a pixel inside the rectangle.
  const float margin = (thickness - 1) / 2;
  const Rect path = rect.inset(margin);
  canvas().AddRect(path.min, path.max, colour, std::max(radius - margin, 0.0F), 0, thickness);
}

std::span<Colour> draw_image(const Rect& rect, int width, int height) {
  std::vector<Image>& images = context().frame.images;
  canvas().AddImage(image_placeholder(images.size()), rect.min, rect.max);
  images.push_back({width, height, std::vector<Colour>(static_cast<std::size_t>(width * height))});
  return images.back().pixels;
}

std::span<const Image> frame_images() { return context().frame.images; }

ImTextureID image_placeholder(std::size_t index) {
  // Counted down from the top, where no real texture's name will reach.
  return reinterpret_cast<ImTextureID>(~index);  // NOLINT(performance-no-int-to-ptr)
}

void begin_layer(const char* name) {
  const Rect page{{}, display().size};
  ImGui::SetNextWindowPos(page.min);
  ImGui::SetNextWindowSize(page.size());
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
  Frame& frame = context().frame;
  frame.layouts.push_back({.bounds = page});
  frame.parents.push_back(no_parent);
  frame.layer = ++frame.layer_count;
  frame.zones.clear();
  frame.listeners.clear();
}

void end_layer() {
  Frame& frame = context().frame;
  frame.layouts.pop_back();
  frame.parents.pop_back();
  frame.layer =
      frame.parents.empty() || frame.parents.back() == no_parent ? 1 : frame.nodes[frame.parents.back()].layer;
  ImGui::End();
}

std::shared_ptr<void>& kept_slot(Id id) {
  return context().frame.kept.try_emplace(id, std::move(context().kept_before[id])).first->second;
}

float measured(Id id) { return context().memory[id]; }

void measure(Id id, float size) {
  float& last = context().memory[id];
  context().frame.unsettled |= std::abs(last - size) > 0.5F;
  last = size;
}

}  // namespace bellman::ui
