// The whole page with no window: frames are drawn, and controls are found through the mirror and clicked.
#pragma once

#include "web/app/features.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/input.hpp"

namespace bellman::test {

// Works until the Lab owes no result.
void settle(app::Lab& lab);

// Lets this much time pass, in frames of a sixtieth of a second.
void pass_time(app::Lab& lab, double seconds);

// Opens a link such as "world=cliffwalking&at=3", and settles. Nothing in it is decoded.
Expected<> open_link(app::Lab& lab, std::string_view link);

class PageHarness {
 public:
  explicit PageHarness(const ui::Display& display = {}, std::string_view link = {});

  app::Lab lab;

  void show(const ui::Display& display);
  // Works and draws until nothing more follows from the last input.
  void draw();
  // Performs the command, which must succeed, and draws.
  void perform(const app::Command& command);

  // In the top layer. Null if there is none.
  [[nodiscard]] static const ui::Node* find(ui::Role role, std::string_view name);
  // Every name and value in the mirror, one a line.
  [[nodiscard]] static std::string text();

  void click(ui::Point point);
  // With the mouse, after scrolling the control into view.
  void click(ui::Role role, std::string_view name);
  void drag(ui::Point from, ui::Point to, bool touch = false);
  void type(std::string_view field, std::string_view text);
  void press(std::string_view key, ui::Id focused = 0);

  // What a designer would see at once: controls that overlap, or that run off the side of their panel.
  [[nodiscard]] static std::vector<std::string> layout_faults();

 private:
  ui::Screen screen_;
  double seconds_ = 0;
};

}  // namespace bellman::test
