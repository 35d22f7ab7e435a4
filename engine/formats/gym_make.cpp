#include "engine/formats/gym_make.hpp"

#include <algorithm>

#include "engine/formats/characters.hpp"
#include "engine/formats/lake_map.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"
#include "engine/worlds/catalogue.hpp"
#include "engine/worlds/grid_world.hpp"

namespace bellman {
namespace {

// A reader at the value of `name=`, if the text has that.
std::optional<LiteralReader> argument(std::string_view text, std::string_view name) {
  for (auto at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    const std::string_view after = trimmed(text.substr(at + name.size()));
    if (after.starts_with('=') && !after.starts_with("==")) {
      LiteralReader reader(text, after.data() + 1 - text.data());
      // In desc=desc, the value is in a variable that may be set elsewhere.
      if (name != "desc" || reader.opener() != 0) {
        return reader;
      }
    }
  }
  return std::nullopt;
}

Expected<> read_arguments(std::string_view call, int first_line, Settings& settings) {
  Expected<> outcome;
  const auto take = [&](std::string_view name, std::string_view option, const auto& text_of) {
    auto reader = outcome ? argument(call, name) : std::nullopt;
    if (const std::string text = reader ? text_of(*reader) : ""; reader && (reader->failed() || !text.empty())) {
      outcome =
          (reader->failed() ? reader->finish() : settings.set(option, text)).transform_error([&](const Error& error) {
            return Error{std::string(name) + ": " + error.cause, first_line + reader->line() - 1};
          });
    }
  };
  take("success_rate", "success-rate", [](LiteralReader& reader) { return std::string(reader.scalar("a number")); });
  take("is_slippery", "success-rate", [](LiteralReader& reader) { return reader.truth("it") ? "" : "1"; });
  take("max_episode_steps", "max-steps", [](LiteralReader& reader) {
    const std::string steps(reader.scalar("a number"));
    return steps == "-1" || steps == "None" ? "" : steps;
  });
  take("reward_schedule", "rewards", [](LiteralReader& reader) {
    std::string rewards;
    for (reader.enter("(goal, hole, frozen)"); reader.more();) {
      rewards += (rewards.empty() ? "" : ",") + std::string(reader.scalar("a reward"));
    }
    return rewards;
  });
  return outcome;
}

Expected<WorldSource> lake_of(std::string_view text, std::string_view call) {
  if (auto desc = argument(text, "desc")) {
    Grid grid = read_lake_map(*desc, false);
    return desc->failed() ? std::unexpected(desc->finish().error())
                          : Expected<WorldSource>(grid_source(std::move(grid)));
  }
  if (call.contains("desc") && !call.contains("desc=None")) {
    return refuse("desc must be written out as a list of rows: print it, and paste that");
  }
  return find_world(call.contains("8x8") ? "frozenlake-8x8" : "frozenlake-4x4");
}

}  // namespace

std::optional<Expected<WorldSource>> read_gym_make(std::string_view text) {
  // The call may follow a large map, but not a large table.
  const std::size_t at = text.size() > 8U << 20U ? std::string_view::npos : text.rfind("FrozenLake");
  const std::string_view before = text.substr(0, at);
  const bool is_call = at != std::string_view::npos &&
                       (text.substr(at).starts_with("FrozenLakeEnv(") ||
                        (at > 0 && is_quote(before.back()) && trimmed(before.substr(0, at - 1)).ends_with("make(")));
  if (!is_call) {
    return std::nullopt;
  }
  const std::string_view call = text.substr(at);
  auto source = lake_of(text, call);
  const auto read = source ? read_arguments(call, LiteralReader(text, at).line(), source->saved) : Expected<>();
  return read ? source : std::unexpected(read.error());
}

Expected<std::string> write_gym_make(const World& world, const Settings& settings) {
  if (!world.grid || world.grid_is_only_a_picture) {
    return refuse("only a map can be a gym.make line. Export this world as a transition table");
  }
  const Grid& grid = *world.grid;
  const auto foreign = [](Cell cell) { return cell == Cell::wall || cell == Cell::cliff || cell == Cell::exit; };
  if (std::ranges::any_of(grid.cells, foreign) || !grid.own_rewards.empty() || !has_usual_rules(grid)) {
    return refuse(
        "Gymnasium's FrozenLake has only S, F, H and G, with no walls, cliffs, exits, wind, teleports or "
        "rewards by cell. Export this world as a transition table");
  }
  if (!std::ranges::contains(grid.cells, Cell::start)) {
    return refuse("Gymnasium's FrozenLake needs a start, and the map has no S");
  }
  std::string line = "gym.make(\"FrozenLake-v1\", desc=[";
  for (int row = 0; row < grid.rows; ++row) {
    line += (row > 0 ? ", \"" : "\"") + row_letters(grid, row) + '"';
  }
  const double rate = settings.number("success-rate");
  line += rate == 1 ? "], is_slippery=False" : "], is_slippery=True";
  line += rate == 1 || rate == 1.0 / 3 ? "" : ", success_rate=" + exact_text(rate);
  if (const auto rewards = settings.numbers("rewards"); rewards != lake_defaults().numbers("rewards")) {
    line += ", reward_schedule=(" + exact_text(rewards[0]) + ", " + exact_text(rewards[1]) + ", " +
            exact_text(rewards[2]) + ")";
  }
  // Without this Gymnasium stops any lake at 100 steps.
  return line + ", max_episode_steps=" + std::to_string(settings.integer("max-steps", -1)) + ")\n";
}

}  // namespace bellman
