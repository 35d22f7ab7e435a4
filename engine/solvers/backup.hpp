// The one backup: Q(s, a) = Σ probability × (reward + γ × V(next)), for two actions at a time. Every algorithm
// computes its action values here.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

#include "engine/solvers/progress.hpp"

namespace bellman {

using Double2 = double __attribute__((vector_size(16)));

// Written as a comparison, which WebAssembly does in one instruction; its own max also handles NaN, slowly.
inline Double2 larger(Double2 a, Double2 b) { return a < b ? b : a; }
inline Double2 smaller(Double2 a, Double2 b) { return b < a ? b : a; }
inline Double2 absolute(Double2 a) { return Double2{std::abs(a[0]), std::abs(a[1])}; }

// Long rows are summed in runs of this many terms, so their rounding grows far slower than their length.
inline constexpr int terms_a_run = 16;

// The parameters repeat what the Lanes say, so that the compiler can unroll; the defaults suit any model, and every
// form gives the same bits.
template <bool Square = false, bool Anchored = true>
class Backup {
 public:
  Backup(const Model& model, double discount) : Backup(model, model.lanes(), discount) {}
  // For rows that a solver has derived from the model's.
  Backup(const Model& model, const Lanes& lanes, double discount)
      : block_of_(model.blocks().data()),
        first_pair_(lanes.first_pair.data()),
        pairs_(lanes.pairs.data()),
        terms_(lanes.terms.data()),
        reward_magnitudes_(lanes.reward_magnitudes.data()),
        discount_{discount, discount} {}

  // The greatest action value, in both lanes; 0 for a state with no actions.
  [[nodiscard, gnu::always_inline]] Double2 best(State state, const double* values) const {
    const int first = first_pair(state);
    Double2 best = pair_values(first, state, values);
    for (int pair = first + 1, end = end_pair(state); pair < end; ++pair) {
      best = larger(best, pair_values(pair, state, values));
    }
    return larger(best, Double2{best[1], best[0]});
  }

  // The same, and whose it is. That is a coin toss to the branch predictor, so it is found without branches.
  [[nodiscard, gnu::always_inline]] std::pair<Double2, Leader> leader(State state, const double* values) const {
    constexpr double none = -std::numeric_limits<double>::infinity();
    Double2 best{none, none};
    Double2 second = best;
    Double2 choices{0, 1};
    Double2 chosen = choices;
    for (int pair = first_pair(state), end = end_pair(state); pair < end; ++pair, choices += 2) {
      const Double2 both = pair_values(pair, state, values);
      chosen = best < both ? choices : chosen;
      second = larger(second, smaller(best, both));
      best = larger(best, both);
    }
    const Double2 other{best[1], best[0]};
    chosen = best < other ? Double2{chosen[1], chosen[0]} : chosen;
    second = larger(larger(second, Double2{second[1], second[0]}), smaller(best, other));
    best = larger(best, other);
    return {best, {static_cast<int>(chosen[0]), static_cast<float>(best[0] - second[0])}};
  }

  [[nodiscard]] double one(State state, int choice, const double* values) const {
    const Double2 both = pair_values(first_pair(state) + (choice / 2), state, values);
    const std::array<double, 2> lanes{both[0], both[1]};
    return lanes[choice & 1];
  }

  // By choice. `out` needs room for lane_count() numbers.
  [[gnu::always_inline]] void all(State state, const double* values, double* out) const {
    for (int pair = first_pair(state), end = end_pair(state); pair < end; ++pair, out += 2) {
      const Double2 both = pair_values(pair, state, values);
      std::memcpy(out, &both, sizeof both);
    }
  }

  // The same sums with every term made positive: the scale of their rounding.
  void magnitudes(State state, const double* values, double* out) const {
    for (int pair = first_pair(state), end = end_pair(state); pair < end; ++pair, out += 2) {
      const Double2 both = sum<true>(pair, reward_magnitudes_[pair], state, values);
      std::memcpy(out, &both, sizeof both);
    }
  }

  [[nodiscard, gnu::always_inline]] Double2 pair_values(int pair, State state, const double* values) const {
    return sum<false>(pair, pairs_[pair].reward, state, values);
  }

  static int lane_count(const Model& model) { return model.totals().most_choices + Lanes::square_side; }

 private:
  static Double2 load(const std::array<double, 2>& lanes) {
    Double2 both;
    std::memcpy(&both, lanes.data(), sizeof both);
    return both;
  }

  [[nodiscard]] int first_pair(State state) const {
    return Square ? 2 * block_of_[state] : first_pair_[block_of_[state]];
  }
  [[nodiscard]] int end_pair(State state) const {
    return Square ? first_pair(state) + 2 : first_pair_[block_of_[state] + 1];
  }

  template <bool Absolute>
  [[nodiscard, gnu::always_inline]] Double2 sum(int pair, const std::array<double, 2>& reward, State state,
                                                const double* values) const {
    const Lanes::Term* const terms = terms_ + (Square ? pair * Lanes::square_side : pairs_[pair].first_term);
    // Both of a square's pairs take their links from the first, so each next value is read once.
    const Lanes::Term* const links = Square ? terms_ + ((pair & ~1) * Lanes::square_side) : terms;
    const auto read = [&](Link link) { return Anchored ? values[follow(link, state)] : (values + state)[link]; };
    const auto term = [&](int i) {
      const Double2 next{read(links[i].link[0]), read(links[i].link[Square ? 0 : 1])};
      return load(terms[i].weight) * (Absolute ? absolute(next) : next);
    };
    Double2 total{};
    if constexpr (Square) {
      total = (term(0) + term(1)) + (term(2) + term(3));
    } else {
      for (int first = 0, count = pairs_[pair].term_count; first < count; first += terms_a_run) {
        const int end = std::min(first + terms_a_run, count);
        Double2 run{};
        int i = first;
#pragma GCC unroll 1
        for (; i + 1 < end; i += 2) {
          run += term(i) + term(i + 1);
        }
        total += i < end ? run + term(i) : run;
      }
    }
    return load(reward) + (discount_ * total);
  }

  const int* block_of_;
  const int* first_pair_;
  const Lanes::Pair* pairs_;
  const Lanes::Term* terms_;
  const std::array<double, 2>* reward_magnitudes_;
  Double2 discount_;
};

// Calls `use` with the form of the backup that is fastest for these rows.
template <class Use>
auto with_backup(const Model& model, const Lanes& lanes, double discount, Use use) {
  if (lanes.square) {
    return lanes.anchored ? use(Backup<true, true>(model, lanes, discount))
                          : use(Backup<true, false>(model, lanes, discount));
  }
  return lanes.anchored ? use(Backup<false, true>(model, lanes, discount))
                        : use(Backup<false, false>(model, lanes, discount));
}

template <class Use>
auto with_backup(const Model& model, double discount, Use use) {
  return with_backup(model, model.lanes(), discount, use);
}

}  // namespace bellman
