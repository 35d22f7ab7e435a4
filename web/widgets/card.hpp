// Things that lie over the page and take all its input until they are dismissed.
#pragma once

#include "web/widgets/panel.hpp"

namespace bellman::ui {

// A raised sheet, over a page dimmed by `dimming`, for as long as it lives.
class Overlay {
 public:
  Overlay(const char* layer, const Rect& rect, float dimming);
  ~Overlay();
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;

  [[nodiscard]] const Rect& rect() const { return rect_; }
  // By Escape, or a press outside it.
  [[nodiscard]] bool dismissed() const { return dismissed_; }

 private:
  Rect rect_;
  bool dismissed_;
};

// Draws a modal card with a title and a Close button around `contents`, as tall as they need and scrolling if the
// page is shorter. `width` is in font heights. Returns true when the user closes it. Draw it after the page.
bool card(std::string_view title, float width, const std::function<void()>& contents);

}  // namespace bellman::ui
