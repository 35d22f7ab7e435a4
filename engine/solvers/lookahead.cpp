#include "engine/solvers/lookahead.hpp"

#include <cmath>
#include <utility>

#include "engine/solvers/sweeps.hpp"

namespace bellman {

Lookahead::Lookahead(const Model& model, double discount, std::span<const double> values,
                     std::span<const std::int8_t> infinite)
    : model_(&model),
      discount_(discount),
      values_(values),
      infinite_(infinite),
      action_values_(Backup<>::lane_count(model)),
      magnitudes_(action_values_.size()),
      tied_(action_values_.size()),
      near_(action_values_.size()) {}

void Lookahead::prepare_for_all_states() {
  widest_tie_ = 4 * tie_width * (model_->totals().largest_reward + largest_magnitude(values_));
}

void Lookahead::look(State state) {
  const int choices = model_->choice_count(state);
  state_ = state;
  choices_ = choices;
  magnitudes_known_ = false;
  // In locals, since each store to a list would make the compiler read the members again.
  double* const values = action_values_.data();
  int* const tied_choices = tied_.data();
  int* const near_choices = near_.data();
  const double widest_tie = widest_tie_;
  const double slack = slack_;
  with_backup(*model_, discount_, [&](const auto backup) { backup.all(state, values_.data(), values); });
  if (!infinite_.empty()) {
    mark_infinite_choices();
  }
  int best = 0;
  Double2 best_so_far{values[0], values[0]};
  for (int choice = 1; choice < choices; ++choice) {
    best += (choice - best) * static_cast<int>(values[choice] > best_so_far[0]);
    best_so_far = larger(best_so_far, Double2{values[choice], values[choice]});
  }
  const double best_value = best_so_far[0];
  best_choice_ = best;
  best_value_ = best_value;
  std::size_t tied = 0;
  std::size_t near = 0;
  for (int choice = 0, end = infinite_.empty() || infinite_[state] == 0 ? choices : 0; choice < end; ++choice) {
    const double gap = best_value - values[choice];
    auto ties = static_cast<unsigned>(values[choice] == best_value);
    if ((static_cast<unsigned>(gap <= widest_tie) & ~ties) != 0) {
      ties = static_cast<unsigned>(gap <= tie_width * (magnitude(choice) + magnitude(best)));
    }
    tied_choices[tied] = choice;
    near_choices[near] = choice;
    tied += ties;
    near += ties | static_cast<unsigned>(gap <= slack);
  }
  tied_count_ = tied;
  near_count_ = near;
}

bool Lookahead::best_is_a_loss() { return best_value_ < 0 && best_value_ < -tie_width * magnitude(best_choice_); }

double Lookahead::magnitude(int choice) {
  if (!std::exchange(magnitudes_known_, true)) {
    Backup<>(*model_, discount_).magnitudes(state_, values_.data(), magnitudes_.data());
  }
  return magnitudes_[choice];
}

void Lookahead::mark_infinite_choices() {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  for (int choice = 0; std::cmp_less(choice, choices_); ++choice) {
    for (const Outcome outcome : model_->outcomes(state_, choice)) {
      if (!outcome.done && infinite_[outcome.next] != 0 && action_values_[choice] != infinity) {
        action_values_[choice] = infinite_[outcome.next] * infinity;
      }
    }
  }
}

}  // namespace bellman
