// What can happen in one step from a state, with the policy's own dice folded in. States that share a block of the
// model and act alike share a row, so a lake of any size has a few hundred moves.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "engine/model/model.hpp"

namespace bellman {

struct Move {
  double probability;
  double reward;
  Link link;
  bool done;
  // Walker's alias method: draw one of the row's moves evenly, and keep it with chance `keep` / 2³². Otherwise take the
  // one `alias` places further on.
  std::uint32_t keep = 0;
  std::int32_t alias = 0;
};

struct MoveRow {
  int first = -1;
  int count = 0;
};

// Turns 64 random bits into one of the row's moves, with no branch to mispredict.
inline const Move& draw_move(const Move* moves, MoveRow row, std::uint64_t bits) {
  const Move* drawn = moves + row.first + (((bits >> 32U) * static_cast<std::uint32_t>(row.count)) >> 32U);
  return drawn[drawn->alias & -static_cast<std::int32_t>(static_cast<std::uint32_t>(bits) >= drawn->keep)];
}

class MoveWriter {
 public:
  MoveWriter(const Model& model, std::vector<Move>& moves) : model_(model), moves_(moves) {}

  // `weights` has a probability for each of the state's choices.
  MoveRow row_for(State state, std::span<const double> weights);

 private:
  void find_aliases(std::span<Move> row);

  const Model& model_;
  std::vector<Move>& moves_;
  std::unordered_map<std::uint64_t, MoveRow> known_;
  std::vector<double> shares_;
  std::vector<int> light_;
  std::vector<int> heavy_;
};

}  // namespace bellman
