// A game played by one plan: all that the exact figures and the sampler need to know, for the states that it can reach.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/episodes/game.hpp"
#include "engine/episodes/moves.hpp"
#include "engine/episodes/plan.hpp"
#include "engine/solvers/chain.hpp"

namespace bellman {

// A *trap* is a set of states that an episode never leaves and where its future is already known, so that nothing needs
// to follow it there. Under a step limit, every move in a trap pays the same.
struct Play {
  // Once this many steps have been taken, the state has another row.
  struct Switch {
    std::int64_t step;
    State state;
    MoveRow row;
  };

  Game game;
  std::vector<Move> moves;
  // By state. An empty row stops an episode: in a trap its `first` is the trap's number, and otherwise −1.
  std::vector<MoveRow> rows;
  std::vector<Switch> switches;
  // By trap: what each step there pays or, with no step limit, what they all come to, which is 0 or ±∞.
  std::vector<double> trap_rewards;

  std::vector<State> reachable;  // Ascending. With switches, some may be out of reach after all.
  std::vector<int> numbers;      // By state: its place in `reachable`, or −1.
  Chain chain;                   // Of `reachable`, by their numbers. Empty with switches.

  // From the graph, whatever the limit.
  bool can_win = false;
  bool can_lose = false;
  bool can_circle = false;  // Whether an episode can get where no ending can be reached.

  [[nodiscard]] bool never_ends() const { return !can_win && !can_lose; }
  [[nodiscard]] std::span<const Move> moves_of(MoveRow row) const {
    return {moves.data() + row.first, static_cast<std::size_t>(row.count)};
  }
};

// A plan with a horizon shortens the game's limit to it.
inline std::int64_t limit_for(const Game& game, const Plan& plan) {
  return plan.horizon > 0 && plan.horizon < game.limit ? plan.horizon : game.limit;
}

Task<Play> prepare_play(Game game, const Plan& plan);

// A play's rows, as its switches change them from step to step.
class Timetable {
 public:
  explicit Timetable(const Play& play);

  [[nodiscard]] const MoveRow* rows() const { return switched_.empty() ? play_.rows.data() : switched_.data(); }
  void advance_to(std::int64_t step);
  void rewind();

 private:
  const Play& play_;
  std::vector<MoveRow> switched_;
  std::size_t applied_ = 0;
};

}  // namespace bellman
