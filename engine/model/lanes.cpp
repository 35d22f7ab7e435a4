// Lays a built Model's rows out for the backup.
#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/model/builder.hpp"
#include "engine/model/compensated_sum.hpp"

namespace bellman {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

struct ExpectedReward {
  double value = 0;
  double magnitude = 0;
};

ExpectedReward expected_reward(std::span<const StoredOutcome> outcomes) {
  if (outcomes.front().reward == -infinity) {
    return {-infinity, 0};
  }
  CompensatedSum sum;
  double magnitude = 0;
  for (const StoredOutcome& outcome : outcomes) {
    sum.add(outcome.probability * outcome.reward);
    magnitude += outcome.probability * std::abs(outcome.reward);
  }
  // At γ = 1 a fair bet must not be taken for an endless gain because its odds were rounded.
  const bool fair = std::abs(sum.total()) <= 2 * std::numeric_limits<double>::epsilon() * magnitude;
  return {fair ? 0 : sum.total(), magnitude};
}

}  // namespace

void ModelBuilder::lay_out_lanes() {
  Lanes& lanes = model_.lanes_;
  const Model::Totals& totals = model_.totals_;
  // With few short rows, padding them all to one shape costs less than the branches that it saves.
  if (totals.most_choices > 2 && totals.most_choices <= 4 && totals.most_outcomes <= 3) {
    lanes.even_terms = totals.most_outcomes == 1 ? 1 : 3;
  }
  model_.totals_.least_reward = totals.deciding_states > 0 ? infinity : 0;
  lanes.terms.reserve(model_.outcomes_.size() / 2);
  for (int block = 0; block < model_.block_count(); ++block) {
    const int first = model_.first_row_[block];
    const int end = model_.first_row_[block + 1];
    const int pairs = lanes.even_terms > 0 ? 2 : std::max(1, (end - first + 1) / 2);
    lanes.first_pair.push_back(static_cast<int>(lanes.pairs.size()));
    for (int pair = 0; pair < pairs; ++pair) {
      lay_out_pair(first + (2 * pair), std::min(first + (2 * pair) + 2, end));
    }
    if (first == end) {
      lanes.pairs[lanes.first_pair.back()].reward[0] = 0;
    }
  }
  lanes.first_pair.push_back(static_cast<int>(lanes.pairs.size()));
}

void ModelBuilder::lay_out_pair(int first_row, int end_row) {
  Lanes& lanes = model_.lanes_;
  Model::Totals& totals = model_.totals_;
  Lanes::Pair pair{{-infinity, -infinity}, static_cast<int>(lanes.terms.size()), lanes.even_terms};
  std::array<double, 2> magnitudes{};
  lanes.terms.resize(lanes.terms.size() + pair.term_count);
  for (int lane = 0; first_row + lane < end_row; ++lane) {
    const Model::Row& row = model_.rows_[first_row + lane];
    const auto outcomes = std::span(model_.outcomes_).subspan(row.first_outcome, row.outcome_count);
    const ExpectedReward reward = expected_reward(outcomes);
    pair.reward[lane] = reward.value;
    magnitudes[lane] = reward.magnitude;
    totals.largest_reward = std::max(totals.largest_reward, reward.magnitude);
    if (reward.value > -infinity) {
      totals.least_reward = std::min(totals.least_reward, reward.value);
    }
    int used = 0;
    for (const StoredOutcome& outcome : outcomes) {
      if (outcome.done) {
        continue;
      }
      if (used == pair.term_count) {
        lanes.terms.emplace_back();
        ++pair.term_count;
      }
      Lanes::Term& term = lanes.terms[pair.first_term + used++];
      term.weight[lane] = outcome.probability;
      term.link[lane] = outcome.link;
      lanes.anchored = lanes.anchored || outcome.link >= anchor / 2;
    }
  }
  lanes.pairs.push_back(pair);
  lanes.reward_magnitudes.push_back(magnitudes);
}

}  // namespace bellman
