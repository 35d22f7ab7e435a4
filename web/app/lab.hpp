// Everything that the page shows. Panels read it; only commands and the features' work change it.
#pragma once

#include <set>

#include "engine/run/run.hpp"
#include "engine/run/setup.hpp"
#include "web/app/camera.hpp"
#include "web/app/command.hpp"
#include "web/app/parts.hpp"

namespace bellman::app {

enum class Mode : std::uint8_t { solve, episodes, compare, edit };

// What is being solved, as the user gave it. Cheap to copy, so it can be kept for undoing.
struct Subject {
  std::shared_ptr<const WorldSource> source;
  // For a world that is not built in: text from which read_world makes the same source. Links carry it.
  std::function<std::string()> text;
  Settings given;
};

// A message across the top of the page. An error goes with the next command; any other, with the next subject.
struct Notice {
  std::string text;
  bool is_error = false;
  std::string action_name;
  std::optional<Command> action;
};

// What the author of a link or a course page chose to leave out or to fix.
struct Presentation {
  bool embedded = false;
  bool large_text = false;
  std::set<std::string, std::less<>> hidden;
  std::set<std::string, std::less<>> locked;
};

struct Lab {
  // Opens on the first visit's lake.
  Lab();

  Subject subject;
  Setup setup;  // Its settings include every default.
  Run run;

  Mode mode = Mode::solve;
  std::string dialog;  // The open card's name, if any.
  std::optional<State> selected;
  Camera camera;
  std::optional<Notice> notice;
  Presentation presentation;

  // Goes up whenever the link may have changed.
  std::uint32_t revision = 0;

  [[nodiscard]] const World& world() const { return *setup.world; }
  [[nodiscard]] const Model& model() const { return *setup.world->model; }
  [[nodiscard]] bool hides(std::string_view name) const { return presentation.hidden.contains(name); }
  [[nodiscard]] bool locks(std::string_view name) const { return presentation.locked.contains(name); }

  // A feature's own state.
  template <class Part>
  Part& part() {
    return parts_.get<Part>();
  }
  template <class Part>
  [[nodiscard]] const Part& part() const {
    return parts_.get<Part>();
  }

 private:
  Parts parts_;
};

}  // namespace bellman::app
