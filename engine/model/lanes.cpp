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

// The distinct next states that a block goes on to, up to one more than a square holds.
std::vector<Link> ModelBuilder::links_of(int block) const {
  std::vector<Link> links;
  for (int row = model_.first_row_[block]; row < model_.first_row_[block + 1]; ++row) {
    const Model::Row& found = model_.rows_[row];
    for (const StoredOutcome& outcome : std::span(model_.outcomes_).subspan(found.first_outcome, found.outcome_count)) {
      if (!outcome.done && links.size() <= Lanes::square_side && !std::ranges::contains(links, outcome.link)) {
        links.push_back(outcome.link);
      }
    }
  }
  return links;
}

void ModelBuilder::lay_out_lanes() {
  Lanes& lanes = model_.lanes_;
  const Model::Totals& totals = model_.totals_;
  // Where a state's actions lead to the same few states, a padded square reads each of those once and has no
  // branches. That pays while the squares fit in the cache.
  constexpr int most_squares = 4096;
  lanes.square = totals.most_choices <= Lanes::square_side && model_.block_count() <= most_squares;
  for (int block = 0; lanes.square && block < model_.block_count(); ++block) {
    lanes.square = links_of(block).size() <= Lanes::square_side;
  }
  model_.totals_.least_reward = totals.deciding_states > 0 ? infinity : 0;
  // A little over half, since a pair is as long as its longer row, and growing later would copy them all.
  lanes.terms.reserve(model_.outcomes_.size() / 8 * 5);
  std::vector<Link> columns;
  for (int block = 0; block < model_.block_count(); ++block) {
    const int first = model_.first_row_[block];
    const int end = model_.first_row_[block + 1];
    const int pairs = lanes.square ? 2 : std::max(1, (end - first + 1) / 2);
    if (lanes.square) {
      columns = links_of(block);
      columns.resize(Lanes::square_side);
    }
    lanes.first_pair.push_back(static_cast<int>(lanes.pairs.size()));
    for (int pair = 0; pair < pairs; ++pair) {
      lay_out_pair(first + (2 * pair), std::min(first + (2 * pair) + 2, end), columns);
    }
    if (first == end) {
      lanes.pairs[lanes.first_pair.back()].reward[0] = 0;
    }
  }
  lanes.first_pair.push_back(static_cast<int>(lanes.pairs.size()));
}

// `columns` are a square's links, and otherwise empty.
void ModelBuilder::lay_out_pair(int first_row, int end_row, std::span<const Link> columns) {
  Lanes& lanes = model_.lanes_;
  Model::Totals& totals = model_.totals_;
  Lanes::Pair pair{{-infinity, -infinity}, static_cast<int>(lanes.terms.size()), static_cast<int>(columns.size())};
  std::array<double, 2> magnitudes{};
  for (const Link link : columns) {
    lanes.terms.push_back({{}, {link, link}});
  }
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
      const auto place = columns.empty() ? used++ : std::ranges::find(columns, outcome.link) - columns.begin();
      if (place == pair.term_count) {
        lanes.terms.emplace_back();
        ++pair.term_count;
      }
      Lanes::Term& term = lanes.terms[pair.first_term + place];
      term.weight[lane] += outcome.probability;
      term.link[lane] = outcome.link;
      lanes.anchored = lanes.anchored || is_anchored(outcome.link);
    }
  }
  lanes.pairs.push_back(pair);
  lanes.reward_magnitudes.push_back(magnitudes);
}

}  // namespace bellman
