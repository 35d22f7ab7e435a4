// What to do in each state: one choice, or a probability for each. Four bytes a state, so snapshots are cheap.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "engine/model/model.hpp"

namespace bellman {

class Policy {
 public:
  Policy() = default;

  static Policy uniform(const Model& model);
  // One seeded random choice in each state.
  static Policy random(const Model& model, std::uint64_t seed);
  // This action wherever it is available, and the first choice elsewhere.
  static Policy always(const Model& model, int action);

  [[nodiscard]] int state_count() const { return static_cast<int>(entries_.size()); }

  // The choice, when the policy is sure of one.
  [[nodiscard]] std::optional<int> sure_choice(State state) const {
    return entries_[state] >= 0 ? std::optional(entries_[state]) : std::nullopt;
  }
  [[nodiscard]] double weight(const Model& model, State state, int choice) const {
    const int entry = entries_[state];
    if (entry >= 0) {
      return entry == choice ? 1 : 0;
    }
    return entry == evenly ? 1.0 / model.choice_count(state) : mixes_[first_mix - entry][choice];
  }

  // Each of these returns whether the state's behaviour changed.
  bool choose(State state, int choice) { return replace(state, choice); }
  // One probability for each of the state's choices.
  bool mix(State state, std::span<const double> weights);
  bool share(const Model& model, State state, std::span<const int> choices);

  // Tells whether this policy, as it changes, has come back to an earlier behaviour.
  [[nodiscard]] std::uint64_t fingerprint() const;

 private:
  static constexpr int evenly = -1;
  static constexpr int first_mix = -2;

  bool replace(State state, int entry);

  std::vector<int> entries_;  // A choice, `evenly`, or `first_mix` less an index into `mixes_`.
  std::vector<std::vector<double>> mixes_;
  std::map<std::vector<double>, int> entry_of_mix_;
};

}  // namespace bellman
