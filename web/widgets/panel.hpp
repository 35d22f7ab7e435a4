// A named rectangle whose contents scroll: by wheel, scroll bar, finger, or the focus moving out of sight.
#pragma once

#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"

namespace bellman::ui {

struct PanelOptions {
  Role role = Role::region;
  float padding = 1;  // In font heights, as is the gap between controls.
  float gap = 0.7F;
};

// Lays controls out down the rectangle for as long as it lives.
class Panel {
 public:
  Panel(std::string_view name, const Rect& rect, PanelOptions options = {});
  ~Panel();
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;

  // The height that would show everything placed so far.
  [[nodiscard]] float content_height() const;
  [[nodiscard]] bool empty() const { return area_.used_height() == 0; }

 private:
  Rect rect_;
  float padding_;
  Group group_;
  Clip clip_;
  Area area_;
  bool reveals_other_;  // The focus went to something drawn before this panel.
};

// Within a panel: what is drawn while this lives scrolls away under `cover`, which stays at the panel's top.
class Beneath {
 public:
  explicit Beneath(const Rect& cover);
  ~Beneath();
  Beneath(const Beneath&) = delete;
  Beneath& operator=(const Beneath&) = delete;

 private:
  float cover_height_;
  Clip clip_;
  bool reveals_other_;
};

// Has the panels around it scroll until it is in sight.
void reveal(const Rect& rect);

float scroll_bar_width();

// Scrolls a list that is too long to lay out, whose owner draws only the rows in sight. Takes and returns the row at
// the top, with its fraction: a float's pixels would be too coarse for a million rows.
double scroll_rows(Id id, const Rect& rect, float row_height, int count, double top);

}  // namespace bellman::ui
