#include "engine/episodes/moves.hpp"

#include <algorithm>
#include <bit>

#include "engine/model/random.hpp"

namespace bellman {

MoveRow MoveWriter::row_for(State state, std::span<const double> weights) {
  std::uint64_t fingerprint = scramble(model_.blocks()[state] + 1);
  for (const double weight : weights) {
    fingerprint = scramble(fingerprint + std::bit_cast<std::uint64_t>(weight));
  }
  const auto [known, added] = known_.try_emplace(fingerprint);
  MoveRow& row = known->second;
  if (!added) {
    return row;
  }
  row.first = static_cast<int>(moves_.size());
  for (int choice = 0; const double weight : weights) {
    for (const StoredOutcome& outcome : model_.outcomes(state, choice++).stored()) {
      if (weight > 0) {
        moves_.push_back({weight * outcome.probability, outcome.reward, outcome.link, outcome.done});
      }
    }
  }
  row.count = static_cast<int>(moves_.size()) - row.first;
  find_aliases(std::span(moves_).subspan(row.first));
  return row;
}

// Vose's construction (1991). A move that is left over is its own alias.
void MoveWriter::find_aliases(std::span<Move> row) {
  shares_.clear();
  light_.clear();
  heavy_.clear();
  for (int i = 0; const Move& move : row) {
    shares_.push_back(move.probability * static_cast<double>(row.size()));
    (shares_.back() < 1 ? light_ : heavy_).push_back(i++);
  }
  while (!light_.empty() && !heavy_.empty()) {
    const int light = light_.back();
    const int heavy = heavy_.back();
    light_.pop_back();
    row[light].keep = static_cast<std::uint32_t>(std::max(shares_[light], 0.0) * 0x1p32);
    row[light].alias = heavy - light;
    shares_[heavy] = (shares_[heavy] + shares_[light]) - 1;
    if (shares_[heavy] < 1) {
      heavy_.pop_back();
      light_.push_back(heavy);
    }
  }
}

}  // namespace bellman
