#include "engine/formats/gym_make.hpp"

#include <algorithm>
#include <array>

#include "engine/formats/characters.hpp"
#include "engine/formats/lake_map.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"
#include "engine/worlds/catalogue.hpp"
#include "engine/worlds/grid_world.hpp"

namespace bellman {
namespace {

constexpr std::array<std::string_view, 12> known_arguments{
    "desc", "map_name", "is_slippery", "success_rate", "reward_schedule", "max_episode_steps",
    // These change nothing in the model.
    "id", "render_mode", "disable_env_checker", "autoreset", "apply_api_compatibility", "new_step_api"};

// Blanks Python's comments, and so keeps everything else in its place.
std::string without_comments(std::string_view text) {
  std::string code(text);
  char within = 0;
  for (char& letter : code) {
    if (letter == '\n' || letter == '\r' || (letter == within && within != '#')) {
      within = 0;
    } else if (within == 0 && (is_quote(letter) || letter == '#')) {
      within = letter;
    }
    letter = within == '#' ? ' ' : letter;
  }
  return code;
}

// Where each call's arguments begin.
std::vector<std::size_t> calls_in(std::string_view code) {
  std::vector<std::size_t> calls;
  for (auto at = code.find("FrozenLake"); at != std::string_view::npos; at = code.find("FrozenLake", at + 1)) {
    const std::string_view before = trimmed(code.substr(0, std::max<std::size_t>(at, 1) - 1));
    if (code.substr(at).starts_with("FrozenLakeEnv(")) {
      calls.push_back(code.find('(', at) + 1);
    } else if (at > 0 && is_quote(code[at - 1]) && (before.ends_with("make(") || before.ends_with("id="))) {
      calls.push_back(at);
    }
  }
  return calls;
}

// The text up to the call's closing bracket, unless it has an argument that would be lost.
Expected<std::string_view> arguments_at(std::string_view code, std::size_t first) {
  std::size_t piece = first;
  int depth = 0;
  for (std::size_t at = first; at < code.size(); ++at) {
    depth +=
        (std::string_view("([{").contains(code[at]) ? 1 : 0) - (std::string_view(")]}").contains(code[at]) ? 1 : 0);
    if (depth < 0) {
      return code.substr(first, at - first);
    }
    if (depth > 0) {
      continue;
    }
    piece = code[at] == ',' ? at + 1 : piece;
    if (code.substr(at).starts_with("**")) {
      return refuse("arguments that come by ** must be written out", LiteralReader(code, at).line());
    }
    if (code[at] != '=') {
      continue;
    }
    if (const auto name = trimmed(code.substr(piece, at - piece)); !std::ranges::contains(known_arguments, name)) {
      return refuse("FrozenLake has no argument " + in_quotes(name) + suggestion(name, known_arguments),
                    LiteralReader(code, at).line());
    }
  }
  return code.substr(first);
}

// A reader at the value of `name=`, if the text has that.
std::optional<LiteralReader> argument(std::string_view text, std::string_view name, bool only_lists = false) {
  for (auto at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    const std::string_view after = trimmed(text.substr(at + name.size()));
    if (after.starts_with('=') && !after.starts_with("==")) {
      LiteralReader reader(text, after.data() + 1 - text.data());
      if (!only_lists || reader.opener() != 0) {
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

bool is_none(std::string_view call, std::string_view name) {
  auto reader = argument(call, name);
  return reader && reader->opener() == 0 && reader->scalar("") == "None";
}

Expected<WorldSource> lake_of(std::string_view code, std::string_view call) {
  if (argument(call, "desc") && !is_none(call, "desc")) {
    // In desc=desc, the value is in a variable that may be set elsewhere.
    auto desc = argument(code, "desc", true);
    if (!desc) {
      return refuse("desc must be written out as a list of rows: print it, and paste that");
    }
    Grid grid = read_lake_map(*desc, false);
    return desc->failed() ? std::unexpected(desc->finish().error())
                          : Expected<WorldSource>(grid_source(std::move(grid)));
  }
  if (is_none(call, "map_name")) {
    return refuse("map_name=None makes a random map: print env.unwrapped.desc, and paste that");
  }
  if (argument(call, "map_name") && !call.contains("4x4") && !call.contains("8x8")) {
    return refuse("map_name must be \"4x4\" or \"8x8\"");
  }
  return find_world(call.contains("8x8") ? "frozenlake-8x8" : "frozenlake-4x4");
}

}  // namespace

std::optional<Expected<WorldSource>> read_gym_make(std::string_view text) {
  // The call may follow a large map, but not a large table.
  const std::string code = text.size() <= 8U << 20U && text.contains("FrozenLake") ? without_comments(text) : "";
  const std::vector<std::size_t> calls = calls_in(code);
  if (calls.empty()) {
    return std::nullopt;
  }
  if (calls.size() > 1) {
    return refuse("this makes FrozenLake a second time. Give only one call", LiteralReader(code, calls[1]).line());
  }
  return arguments_at(code, calls[0]).and_then([&](std::string_view call) {
    auto source = lake_of(code, call);
    const auto read = source ? read_arguments(call, LiteralReader(code, calls[0]).line(), source->saved) : Expected<>();
    return read ? source : std::unexpected(read.error());
  });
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
