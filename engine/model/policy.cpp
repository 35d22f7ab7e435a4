#include "engine/model/policy.hpp"

#include <algorithm>
#include <utility>

#include "engine/model/random.hpp"

namespace bellman {

Policy Policy::uniform(const Model& model) {
  Policy policy;
  policy.entries_.resize(model.state_count());
  for (State state = 0; state < model.state_count(); ++state) {
    policy.entries_[state] = model.choice_count(state) > 1 ? evenly : 0;
  }
  return policy;
}

Policy Policy::random(const Model& model, std::uint64_t seed) {
  Random random(seed);
  Policy policy;
  policy.entries_.resize(model.state_count());
  for (State state = 0; state < model.state_count(); ++state) {
    policy.entries_[state] = random.below(model.choice_count(state));
  }
  return policy;
}

Policy Policy::always(const Model& model, int action) {
  Policy policy;
  policy.entries_.resize(model.state_count());
  for (State state = 0; state < model.state_count(); ++state) {
    policy.entries_[state] = model.choice_of(state, action).value_or(0);
  }
  return policy;
}

bool Policy::replace(State state, int entry) { return std::exchange(entries_[state], entry) != entry; }

bool Policy::mix(State state, std::span<const double> weights) {
  const auto taken = [](double weight) { return weight > 0; };
  if (std::ranges::count_if(weights, taken) == 1) {
    return choose(state, static_cast<int>(std::ranges::find_if(weights, taken) - weights.begin()));
  }
  if (std::ranges::all_of(weights, [&](double weight) { return weight == weights.front(); })) {
    return replace(state, evenly);
  }
  const auto [known, added] =
      entry_of_mix_.try_emplace({weights.begin(), weights.end()}, first_mix - static_cast<int>(mixes_.size()));
  if (added) {
    mixes_.push_back(known->first);
  }
  return replace(state, known->second);
}

bool Policy::share(const Model& model, State state, std::span<const int> choices) {
  if (choices.size() == 1) {
    return choose(state, choices.front());
  }
  std::vector<double> weights(model.choice_count(state));
  for (const int choice : choices) {
    weights[choice] = 1.0 / static_cast<double>(choices.size());
  }
  return mix(state, weights);
}

std::uint64_t Policy::fingerprint() const {
  std::uint64_t bits = 1;
  for (const int entry : entries_) {
    bits = scramble(bits + static_cast<std::uint64_t>(entry));
  }
  return bits;
}

}  // namespace bellman
