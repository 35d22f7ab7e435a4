// The rules of an episode: where it starts, which endings are wins, and how long it may last.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "engine/run/setup.hpp"

namespace bellman {

enum class Fate : std::uint8_t {
  won,
  lost,
  timed_out,
  endless,  // With no step limit, it has got where no ending can be reached.
};

inline constexpr std::int64_t no_limit = std::numeric_limits<std::int64_t>::max();

enum class Goals : std::uint8_t {
  none,         // Nothing ends.
  goal_cells,   // The map's G.
  paying,       // The endings that pay more than 0.
  best_paying,  // None does, so those that pay `best_ending`.
};

struct Game {
  std::shared_ptr<const World> world;
  std::optional<Start> own_start;  // In place of the model's.
  Goals goals = Goals::none;
  double best_ending = 0;
  std::int64_t limit = no_limit;

  [[nodiscard]] const Model& model() const { return *world->model; }
  [[nodiscard]] std::span<const Start> starts() const {
    return own_start ? std::span(&*own_start, 1) : std::span(model().starts());
  }
  // Of an outcome that ends the episode.
  [[nodiscard]] Fate fate_of(State next, double reward) const;
};

// Reads `start` and `max-steps`.
Expected<Game> game_of(const Setup& setup);

// The world's own words for it, such as "row 3, column 2", or else "state 14".
std::string place_text(const World& world, State state);

// "Episodes start from row 0, column 0 and last at most 100 steps. Reaching a goal wins."
std::string rules_text(const Game& game);

}  // namespace bellman
