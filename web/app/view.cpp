#include "web/app/view.hpp"

#include "engine/model/limits.hpp"
#include "engine/text/numbers.hpp"
#include "web/app/link.hpp"

namespace bellman::app {
namespace {

constexpr std::array<std::string_view, 4> mode_words{"solve", "episodes", "compare", "edit"};

Expected<> read_view(Lab& lab, const Entries& entries) {
  const auto mode = read_word(entries, "mode", mode_words);
  if (!mode) {
    return std::unexpected(mode.error());
  }
  const auto state = read_number(entries, "state", 0, lab.model().state_count() - 1, -1);
  const auto zoom = read_number(entries, "zoom", 1, max_side, 1);
  const auto x = read_number(entries, "x", 0, 1, 0.5);
  const auto y = read_number(entries, "y", 0, 1, 0.5);
  for (const auto& number : {state, zoom, x, y}) {
    if (!number) {
      return std::unexpected(number.error());
    }
  }
  lab.camera = {static_cast<float>(*zoom), static_cast<float>(*x), static_cast<float>(*y), lab.camera.arrangement};
  return carry_out(lab, Select{*state < 0 ? std::nullopt : std::optional(static_cast<State>(*state))}).and_then([&] {
    return carry_out(lab, SetMode{static_cast<Mode>(*mode)});
  });
}

void write_view(const Lab& lab, Entries& entries) {
  if (lab.mode != Mode::solve) {
    entries["mode"] = mode_words.at(static_cast<std::size_t>(lab.mode));
  }
  if (lab.selected) {
    entries["state"] = std::to_string(*lab.selected);
  }
  if (lab.camera.zoom > 1) {
    entries["zoom"] = rounded_text(lab.camera.zoom, 4);
    entries["x"] = rounded_text(lab.camera.x, 4);
    entries["y"] = rounded_text(lab.camera.y, 4);
  }
}

}  // namespace

Expected<> carry_out(Lab& lab, const SetMode& command) {
  const Mode before = std::exchange(lab.mode, command.mode);
  for (const Feature& feature : features()) {
    if (before != command.mode && feature.mode_changed != nullptr) {
      feature.mode_changed(lab, before);
    }
  }
  return {};
}

Expected<> carry_out(Lab& lab, const Select& command) {
  if (command.state && (*command.state < 0 || *command.state >= lab.model().state_count())) {
    return refuse("there is no state " + std::to_string(*command.state));
  }
  lab.selected = command.state;
  lab.run.watch(command.state);
  return {};
}

Expected<> carry_out(Lab& lab, const MoveCamera& command) {
  lab.camera = command.camera;
  return {};
}

Expected<> carry_out(Lab& lab, const ShowDialog& command) {
  lab.dialog = command.name;
  return {};
}

Expected<> carry_out(Lab& lab, const ShowNotice& command) {
  lab.notice = command.notice;
  return {};
}

Feature view_feature() {
  return {.link_keys = {"mode", "state", "zoom", "x", "y"}, .read_link = read_view, .write_link = write_view};
}

}  // namespace bellman::app
