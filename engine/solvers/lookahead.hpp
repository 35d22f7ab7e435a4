// A state's action values under some state values, and which of them tie with the best.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "engine/solvers/backup.hpp"

namespace bellman {

// Two actions tie only when they differ by rounding. Wider ties ruin policies and make policy iteration cycle.
inline constexpr double tie_width = 1e-12;

// Refers to the model and the values, which must outlive it. Reuse one for many states.
class Lookahead {
 public:
  // `infinite` is as in Progress.
  Lookahead(const Model& model, double discount, std::span<const double> values,
            std::span<const std::int8_t> infinite = {});

  // Counts choices within this of the best among best_choices().
  void widen(double slack) { slack_ = slack; }
  // Reads all the values once, which makes each look() quicker.
  void prepare_for_all_states();

  void look(State state);
  // Whether a choice that leads by this much is surely the only best one.
  [[nodiscard]] bool is_clear(double lead) const { return lead > 2 * std::max(slack_, widest_tie_); }

  // By choice; ±∞ for one that may lead to a state with no finite value.
  [[nodiscard]] std::span<const double> action_values() const { return std::span(action_values_).first(choices_); }
  // 0 for a state with no actions.
  [[nodiscard]] double best_value() const { return best_value_; }
  [[nodiscard]] int best_choice() const { return best_choice_; }
  // In ascending order. Both are empty where the state has no finite value.
  [[nodiscard]] std::span<const int> tied_choices() const { return std::span(tied_).first(tied_count_); }
  [[nodiscard]] std::span<const int> best_choices() const { return std::span(near_).first(near_count_); }
  // Whether the best choice is worth less than nothing, by more than rounding.
  [[nodiscard]] bool best_is_a_loss();

 private:
  void mark_infinite_choices();
  [[nodiscard]] double magnitude(int choice);

  const Model* model_;
  double discount_;
  std::span<const double> values_;
  std::span<const std::int8_t> infinite_;
  double slack_ = 0;
  double widest_tie_ = std::numeric_limits<double>::infinity();

  State state_ = 0;
  std::size_t choices_ = 0;
  int best_choice_ = 0;
  double best_value_ = 0;
  bool magnitudes_known_ = false;
  std::vector<double> action_values_;
  std::vector<double> magnitudes_;
  std::vector<int> tied_;
  std::vector<int> near_;
  std::size_t tied_count_ = 0;
  std::size_t near_count_ = 0;
};

}  // namespace bellman
