// One episode, a step at a time, for someone to watch or to play.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "engine/episodes/game.hpp"
#include "engine/model/policy.hpp"
#include "engine/model/random.hpp"

namespace bellman {

// Two episodes with the same seed and number start alike and have the same luck at each step, whoever chooses.
class Episode {
 public:
  struct Step {
    State from;
    int action;
    Outcome outcome;
  };
  static constexpr std::size_t steps_remembered = 256;

  Episode(Game game, std::uint64_t seed, std::int64_t number);

  // What the policy does next. It is the same until a step is taken.
  [[nodiscard]] int choice_by(const Policy& policy) const;
  // Only while it has no fate.
  void take(int choice);
  // For whoever knows that it cannot end.
  void give_up() { fate_ = Fate::endless; }

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] std::int64_t steps() const { return steps_; }
  [[nodiscard]] double reward() const { return reward_; }
  [[nodiscard]] std::optional<Fate> fate() const { return fate_; }
  // The latest steps, oldest first.
  [[nodiscard]] const std::deque<Step>& trail() const { return trail_; }

 private:
  Game game_;
  Random random_;
  State state_;
  double choice_draw_;
  std::int64_t steps_ = 0;
  double reward_ = 0;
  std::optional<Fate> fate_;
  std::deque<Step> trail_;
};

}  // namespace bellman
