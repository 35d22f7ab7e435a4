#include "engine/solvers/lookahead.hpp"

#include <cmath>
#include <utility>

#include "engine/solvers/sweeps.hpp"

namespace bellman {

Lookahead::Lookahead(const Model& model, double discount, std::span<const double> values,
                     std::span<const std::int8_t> infinite)
    : model_(&model),
      backup_(model, discount),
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
  backup_.all(state, values_.data(), action_values_.data());
  if (!infinite_.empty()) {
    mark_infinite_choices();
  }
  int best = 0;
  for (int choice = 1; choice < choices; ++choice) {
    best = action_values_[choice] > action_values_[best] ? choice : best;
  }
  best_choice_ = best;
  best_value_ = action_values_[best];
  std::size_t tied = 0;
  std::size_t near = 0;
  for (int choice = 0; choice < choices && (infinite_.empty() || infinite_[state] == 0); ++choice) {
    const bool equal = action_values_[choice] == best_value_;
    const double gap = best_value_ - action_values_[choice];
    const bool in_doubt = gap > 0 && gap <= widest_tie_;
    const bool ties = equal || (in_doubt && gap <= tie_width * (magnitude(choice) + magnitude(best)));
    tied_[tied] = choice;
    near_[near] = choice;
    tied += ties ? 1 : 0;
    near += ties || gap <= slack_ ? 1 : 0;
  }
  tied_count_ = tied;
  near_count_ = near;
}

bool Lookahead::best_is_a_loss() { return best_value_ < 0 && best_value_ < -tie_width * magnitude(best_choice_); }

double Lookahead::magnitude(int choice) {
  if (!std::exchange(magnitudes_known_, true)) {
    backup_.magnitudes(state_, values_.data(), magnitudes_.data());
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
