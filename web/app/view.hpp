// The commands that change what is looked at, and not what is solved.
#pragma once

#include "web/app/features.hpp"

namespace bellman::app {

struct SetMode {
  Mode mode;
};
Expected<> carry_out(Lab& lab, const SetMode& command);

struct Select {
  std::optional<State> state;
};
Expected<> carry_out(Lab& lab, const Select& command);

struct MoveCamera {
  Camera camera;
};
Expected<> carry_out(Lab& lab, const MoveCamera& command);

// An empty name closes the one that is open.
struct ShowDialog {
  std::string name;
};
Expected<> carry_out(Lab& lab, const ShowDialog& command);

struct ShowNotice {
  std::optional<Notice> notice;
};
Expected<> carry_out(Lab& lab, const ShowNotice& command);

Feature view_feature();

}  // namespace bellman::app
