// What every panel is given: the state to read, and somewhere to send commands.
#pragma once

#include "web/app/lab.hpp"

namespace bellman::ui {

class Page {
 public:
  explicit Page(const app::Lab& state) : lab(state) {}

  const app::Lab& lab;
  bool narrow = false;         // Whether the panels are stacked in one scrolling column.
  bool chose_a_state = false;  // In the picture, during this frame.

  // Commands are carried out in order, once the frame is drawn.
  void send(app::Command command) { commands_.push_back(std::move(command)); }
  std::vector<app::Command> take_commands() { return std::exchange(commands_, {}); }

 private:
  std::vector<app::Command> commands_;
};

// Draws one frame of the whole page, and then performs the commands that it made.
void run_frame(app::Lab& lab, double seconds);

}  // namespace bellman::ui
