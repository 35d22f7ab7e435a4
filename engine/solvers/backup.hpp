// The one backup: Q(s, a) = Σ probability × (reward + γ × V(next)), for two actions at a time. Every algorithm
// computes its action values here.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>

#include "engine/model/model.hpp"

namespace bellman {

using Double2 = double __attribute__((vector_size(16)));

// Written as a comparison, which WebAssembly does in one instruction; its own max also handles NaN, slowly.
inline Double2 larger(Double2 a, Double2 b) { return a < b ? b : a; }

// Long rows are summed in runs of this many terms, so their rounding grows far slower than their length.
inline constexpr int terms_a_run = 16;

// The parameters repeat what the model's Lanes say, so that the compiler can unroll; the defaults suit any model, and
// every form gives the same bits.
template <int EvenTerms = 0, bool Anchored = true>
class Backup {
 public:
  Backup(const Model& model, double discount)
      : block_of_(model.blocks().data()),
        first_pair_(model.lanes().first_pair.data()),
        pairs_(model.lanes().pairs.data()),
        terms_(model.lanes().terms.data()),
        reward_magnitudes_(model.lanes().reward_magnitudes.data()),
        discount_{discount, discount} {}

  // The greatest action value; 0 for a state with no actions.
  [[nodiscard]] double best(State state, const double* values) const {
    const int first = first_pair(state);
    const int end = end_pair(state);
    Double2 best = pair_values(first, state, values);
    for (int pair = first + 1; pair < end; ++pair) {
      best = larger(best, pair_values(pair, state, values));
    }
    return larger(best, Double2{best[1], best[0]})[0];
  }

  [[nodiscard]] double one(State state, int choice, const double* values) const {
    const Double2 both = pair_values(first_pair(state) + (choice / 2), state, values);
    const std::array<double, 2> lanes{both[0], both[1]};
    return lanes[choice & 1];
  }

  // By choice. `out` needs room for lane_count() numbers.
  void all(State state, const double* values, double* out) const {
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

  static int lane_count(const Model& model) { return model.totals().most_choices + 4; }

 private:
  static Double2 load(const std::array<double, 2>& lanes) { return Double2{lanes[0], lanes[1]}; }

  [[nodiscard]] int first_pair(State state) const {
    return EvenTerms > 0 ? 2 * block_of_[state] : first_pair_[block_of_[state]];
  }
  [[nodiscard]] int end_pair(State state) const {
    return EvenTerms > 0 ? first_pair(state) + 2 : first_pair_[block_of_[state] + 1];
  }
  [[nodiscard]] Double2 pair_values(int pair, State state, const double* values) const {
    return sum<false>(pair, pairs_[pair].reward, state, values);
  }

  template <bool Absolute>
  static Double2 weighted(const Lanes::Term& term, State state, const double* values) {
    const auto read = [&](Link link) { return Anchored ? values[follow(link, state)] : (values + state)[link]; };
    const Double2 next{read(term.link[0]), read(term.link[1])};
    return load(term.weight) * (Absolute ? larger(next, -next) : next);
  }

  template <bool Absolute>
  static Double2 run(const Lanes::Term* terms, int count, State state, const double* values) {
    Double2 total = count > 0 ? weighted<Absolute>(terms[0], state, values) : Double2{};
    for (int term = 1; term < count; ++term) {
      total += weighted<Absolute>(terms[term], state, values);
    }
    return total;
  }

  template <bool Absolute>
  [[nodiscard]] Double2 sum(int pair, const std::array<double, 2>& reward, State state, const double* values) const {
    const Lanes::Term* terms = terms_ + (EvenTerms > 0 ? pair * EvenTerms : pairs_[pair].first_term);
    const int count = EvenTerms > 0 ? EvenTerms : pairs_[pair].term_count;
    Double2 total = run<Absolute>(terms, std::min(count, terms_a_run), state, values);
    for (int done = terms_a_run; done < count; done += terms_a_run) {
      total += run<Absolute>(terms + done, std::min(count - done, terms_a_run), state, values);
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

// Calls `use` with the form of the backup that is fastest for this model.
template <class Use>
auto with_backup(const Model& model, double discount, Use use) {
  const Lanes& lanes = model.lanes();
  if (lanes.even_terms == 3) {
    return lanes.anchored ? use(Backup<3, true>(model, discount)) : use(Backup<3, false>(model, discount));
  }
  if (lanes.anchored) {
    return use(Backup<0, true>(model, discount));
  }
  return lanes.even_terms == 1 ? use(Backup<1, false>(model, discount)) : use(Backup<0, false>(model, discount));
}

}  // namespace bellman
