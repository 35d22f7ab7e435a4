#include "engine/solvers/lower_bound.hpp"

#include <algorithm>
#include <limits>

namespace bellman {
namespace {

constexpr double barred = -std::numeric_limits<double>::infinity();

}  // namespace

double onward_chance(const Lanes& lanes, const Lanes::Pair& pair, int lane) {
  double chance = 0;
  for (const Lanes::Term& term : terms_of(lanes.terms, pair)) {
    chance += term.weight[lane];
  }
  return std::min(chance, 1.0);
}

double constant_lower_bound(const Model& model, double discount) {
  const Lanes& lanes = model.lanes();
  // A state with no actions is worth 0, and is among the blocks.
  double bound = -barred;
  for (int block = 0; block < model.block_count(); ++block) {
    double best = barred;
    for (int index = lanes.first_pair[block]; index < lanes.first_pair[block + 1]; ++index) {
      const Lanes::Pair& pair = lanes.pairs[index];
      for (int lane = 0; lane < 2; ++lane) {
        best = std::max(best, pair.reward[lane] / (1 - (discount * onward_chance(lanes, pair, lane))));
      }
    }
    bound = std::min(bound, best);
  }
  return bound;
}

void solve_out_stay(Lanes& lanes, Lanes::Pair& pair, int lane, Link own, double discount) {
  double stay = 0;
  for (const Lanes::Term& term : terms_of(lanes.terms, pair)) {
    stay += term.link[lane] == own ? term.weight[lane] : 0;
  }
  const double leave = 1 - (discount * stay);
  // Dividing by less would magnify the rounding in `leave` itself.
  constexpr double least_leave = 1e-3;
  if (leave >= least_leave) {
    pair.reward[lane] /= leave;
    for (Lanes::Term& term : terms_of(lanes.terms, pair)) {
      term.weight[lane] = term.link[lane] == own ? 0 : term.weight[lane] / leave;
    }
  }
}

std::optional<Lanes> without_stays(const Model& model, double discount) {
  double stays = 0;
  for (const Lanes::Term& term : model.lanes().terms) {
    stays += (term.link[0] == 0 ? term.weight[0] : 0) + (term.link[1] == 0 ? term.weight[1] : 0);
  }
  if (stays < 0.01 * static_cast<double>(model.lanes().pairs.size())) {
    return std::nullopt;
  }
  Lanes lanes = model.lanes();
  for (Lanes::Pair& pair : lanes.pairs) {
    for (int lane = 0; lane < 2; ++lane) {
      solve_out_stay(lanes, pair, lane, 0, discount);
    }
  }
  return lanes;
}

}  // namespace bellman
