#include "engine/formats/summary.hpp"

#include <algorithm>

#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

bool stays_ended(const Model& model, State state) {
  for (int choice = 0; choice < model.choice_count(state); ++choice) {
    for (const Outcome outcome : model.outcomes(state, choice)) {
      if (!outcome.done || outcome.next != state || outcome.reward != 0) {
        return false;
      }
    }
  }
  return true;
}

std::int64_t count_endings(const World& world) {
  if (world.grid) {
    return std::ranges::count_if(world.grid->cells, [&](Cell cell) {
      return cell == Cell::hole || cell == Cell::goal || cell == Cell::exit ||
             (cell == Cell::cliff && world.grid->cliffs_end);
    });
  }
  const std::vector<bool> endings = endings_of(*world.model);
  return std::count(endings.begin(), endings.end(), true);
}

std::string starts_text(const World& world) {
  const auto& starts = world.model->starts();
  if (starts.size() != 1) {
    return starts.empty() ? "" : " Episodes start in any of " + counted(std::ssize(starts), "state") + ".";
  }
  const State start = starts.front().state;
  if (world.grid) {
    return " Episodes start in " + place_of(world, start) + ".";
  }
  const std::string name = world.model->state_name(start);
  return " Episodes start in state " + (parse_number(name) ? name : in_quotes(name)) + ".";
}

}  // namespace

std::vector<bool> endings_of(const Model& model) {
  std::vector<bool> endings(model.state_count());
  if (!model.totals().can_end) {
    return endings;
  }
  constexpr std::uint8_t with_done = 1;
  constexpr std::uint8_t going_on = 2;
  std::vector<std::uint8_t> reached(model.state_count());
  for_each_outcome(model, [&](State state, int /*action*/, const Outcome& outcome) {
    reached[outcome.next] |= !outcome.done ? going_on : outcome.next != state ? with_done : 0;
  });
  // An outcome that is done needs some next state, and people write the first.
  reached[0] |= going_on;
  for (State state = 0; state < model.state_count(); ++state) {
    endings[state] = reached[state] == with_done || stays_ended(model, state);
  }
  return endings;
}

std::string size_text(const Model& model) {
  const auto actions = std::ranges::count_if(model.action_names(), [](const auto& name) { return !name.empty(); });
  return counted(model.state_count(), "state") + ", " + counted(actions, "action");
}

std::string summary_text(const World& world) {
  const std::int64_t endings = count_endings(world);
  return size_text(*world.model) + ", " + (endings > 0 ? counted(endings, "ending") : "no endings") + "." +
         starts_text(world);
}

}  // namespace bellman
