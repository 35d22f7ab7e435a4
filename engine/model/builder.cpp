#include "engine/model/builder.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <tuple>

#include "engine/model/compensated_sum.hpp"
#include "engine/model/limits.hpp"
#include "engine/model/random.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

// Values reach reward / (1 − γ), which must stay far from overflow.
constexpr double largest_reward = 1e100;
// Action numbers index a list of names.
constexpr int largest_action = max_states;

bool same_result(const StoredOutcome& a, const StoredOutcome& b) {
  return a.link == b.link && a.reward == b.reward && a.done == b.done;
}

// Moves each repeat's probability to the first of its kind, and leaves 0 behind.
void add_up_repeats(std::span<StoredOutcome> outcomes) {
  const auto absorb = [](StoredOutcome& first, StoredOutcome& repeat) {
    first.probability += std::exchange(repeat.probability, 0);
  };
  constexpr std::size_t few = 12;
  if (outcomes.size() <= few) {
    for (std::size_t i = 1; i < outcomes.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (same_result(outcomes[j], outcomes[i])) {
          absorb(outcomes[j], outcomes[i]);
          break;
        }
      }
    }
    return;
  }
  if (std::ranges::adjacent_find(outcomes, std::greater_equal(), &StoredOutcome::link) == outcomes.end()) {
    return;  // Ascending next states cannot repeat.
  }
  std::vector<StoredOutcome*> sorted;
  sorted.reserve(outcomes.size());
  for (StoredOutcome& outcome : outcomes) {
    sorted.push_back(&outcome);
  }
  std::ranges::sort(sorted, {}, [](const StoredOutcome* o) { return std::tuple(o->link, o->reward, o->done, o); });
  for (StoredOutcome* first = sorted.front(); StoredOutcome* outcome : std::span(sorted).subspan(1)) {
    if (same_result(*first, *outcome)) {
      absorb(*first, *outcome);
    } else {
      first = outcome;
    }
  }
}

std::string label(const std::vector<std::string>& names, int index) {
  const bool named = std::cmp_less(index, names.size()) && !names[index].empty();
  if (!named) {
    return std::to_string(index);
  }
  return parse_number(names[index]) ? names[index] : in_quotes(names[index]);
}

}  // namespace

ModelBuilder::ModelBuilder(std::vector<std::string> action_names, std::vector<std::string> state_names) {
  model_.action_names_ = std::move(action_names);
  model_.state_names_ = std::move(state_names);
}

void ModelBuilder::reserve(std::size_t outcomes) {
  model_.outcomes_.reserve(std::min(outcomes, max_distinct_outcomes));
}

void ModelBuilder::add_action(int action, int line) {
  close_action();
  if (failed()) {
    return;
  }
  line_ = line;
  if (action < 0 || action > largest_action) {
    fault_ = Error{"action " + std::to_string(action) + " is not between 0 and " + grouped_text(largest_action), line};
    return;
  }
  model_.rows_.push_back({action, static_cast<int>(model_.outcomes_.size()), 0});
  action_open_ = true;
}

void ModelBuilder::add_barred_action(int action) {
  add_action(action);
  model_.outcomes_.push_back({1, -std::numeric_limits<double>::infinity(), 0, true});
}

void ModelBuilder::add_outcome(const Outcome& outcome) {
  add(outcome, std::clamp(outcome.next, 0, max_states) - model_.state_count());
}

void ModelBuilder::add_jump(const Outcome& outcome) { add(outcome, anchor + std::clamp(outcome.next, 0, max_states)); }

void ModelBuilder::add_outcomes(const Outcomes& outcomes, std::optional<double> reward) {
  for (auto each = outcomes.begin(); each != outcomes.end(); ++each) {
    Outcome outcome = *each;
    outcome.reward = reward.value_or(outcome.reward);
    add(outcome, each.stored->link);
  }
}

void ModelBuilder::add(const Outcome& outcome, Link link) {
  if (failed() || outcome.probability == 0) {
    return;
  }
  if (outcome.probability < 0 || !std::isfinite(outcome.probability)) {
    fail("the probability " + exact_text(outcome.probability) + " is not between 0 and 1");
  } else if (std::isnan(outcome.reward) || std::abs(outcome.reward) > largest_reward) {
    fail("the reward " + exact_text(outcome.reward) + " is past the limit of ±" + exact_text(largest_reward));
  } else if (outcome.next < 0) {
    fail("there is no state " + std::to_string(outcome.next));
  } else {
    if (outcome.next > furthest_next_) {
      furthest_next_ = outcome.next;
      furthest_next_line_ = line_;
    }
    // Adding zero turns −0 into 0, so that equal rewards have equal bits.
    model_.outcomes_.push_back({outcome.probability, outcome.reward + 0.0, link, outcome.done});
  }
}

void ModelBuilder::fail(const std::string& cause) {
  fault_ = Error{"state " + label(model_.state_names_, model_.state_count()) + ", action " +
                     label(model_.action_names_, model_.rows_.back().action) + ": " + cause,
                 line_};
}

void ModelBuilder::merge_outcomes() {
  auto& all = model_.outcomes_;
  const auto open = std::span(all).subspan(model_.rows_.back().first_outcome);
  add_up_repeats(open);
  const auto emptied = std::ranges::remove(open, 0.0, &StoredOutcome::probability);
  model_.rows_.back().outcome_count = static_cast<int>(open.size() - emptied.size());
  all.resize(all.size() - emptied.size());
}

void ModelBuilder::close_action() {
  if (!std::exchange(action_open_, false) || failed()) {
    return;
  }
  merge_outcomes();
  const auto open = std::span(model_.outcomes_).subspan(model_.rows_.back().first_outcome);
  CompensatedSum chances;
  for (const StoredOutcome& outcome : open) {
    chances.add(outcome.probability);
  }
  const double sum = chances.total();
  constexpr double rounding = 2 * std::numeric_limits<double>::epsilon();
  if (std::isnan(sum) || std::abs(sum - 1) > probability_slack + rounding) {
    fail("the probabilities sum to " + rounded_text(sum, 6) + ", not 1");
  } else if (std::abs(sum - 1) > rounding) {
    // A row that is already as near as doubles go is left alone, so a model that was saved reads back the same.
    for (StoredOutcome& outcome : open) {
      outcome.probability /= sum;
    }
  }
}

int ModelBuilder::end_state() {
  close_action();
  if (!failed() && model_.state_count() >= max_states) {
    fault_ = Error{"there are more states than the limit of " + grouped_text(max_states)};
  }
  if (failed()) {
    return 0;
  }
  const int block = share_block();
  model_.block_of_.push_back(block);
  if (model_.outcomes_.size() > max_distinct_outcomes) {
    fault_ = Error{"there are more distinct outcomes than the limit of " + grouped_text(max_distinct_outcomes)};
  }
  return block;
}

bool ModelBuilder::same_as_open_block(int block) const {
  const auto rows = std::span(model_.rows_);
  const auto outcomes = [&](const Model::Row& row) {
    return std::span(model_.outcomes_).subspan(row.first_outcome, row.outcome_count);
  };
  const int first = model_.first_row_[block];
  return std::ranges::equal(rows.subspan(first, model_.first_row_[block + 1] - first),
                            rows.subspan(model_.first_row_.back()), [&](const Model::Row& a, const Model::Row& b) {
                              return a.action == b.action && std::ranges::equal(outcomes(a), outcomes(b));
                            });
}

int ModelBuilder::share_block() {
  const std::size_t first_row = model_.first_row_.back();
  const std::size_t first_outcome =
      first_row < model_.rows_.size() ? model_.rows_[first_row].first_outcome : model_.outcomes_.size();
  std::uint64_t bits = 0;
  for (const Model::Row& row : std::span(model_.rows_).subspan(first_row)) {
    bits = scramble(bits + row.action);
  }
  for (const StoredOutcome& outcome : std::span(model_.outcomes_).subspan(first_outcome)) {
    bits = scramble(bits + std::bit_cast<std::uint64_t>(outcome.probability) +
                    scramble(std::bit_cast<std::uint64_t>(outcome.reward) + outcome.link));
  }
  const auto hash = static_cast<std::uint32_t>(bits);

  // Open addressing, at most half full.
  const auto slot_for = [&](std::uint32_t wanted, auto matches) -> Known& {
    const std::size_t mask = known_blocks_.size() - 1;
    std::size_t slot = wanted & mask;
    while (known_blocks_[slot].block >= 0 && !matches(known_blocks_[slot])) {
      slot = (slot + 1) & mask;
    }
    return known_blocks_[slot];
  };
  if (known_blocks_.size() <= 2 * static_cast<std::size_t>(model_.block_count())) {
    const std::size_t size = std::max<std::size_t>(64, 4 * known_blocks_.size());
    for (const Known& known : std::exchange(known_blocks_, std::vector<Known>(size))) {
      if (known.block >= 0) {
        slot_for(known.hash, [](const Known&) { return false; }) = known;
      }
    }
  }
  Known& found =
      slot_for(hash, [&](const Known& known) { return known.hash == hash && same_as_open_block(known.block); });
  if (found.block >= 0) {
    model_.rows_.resize(first_row);
    model_.outcomes_.resize(first_outcome);
  } else {
    found = {hash, model_.block_count()};
    model_.first_row_.push_back(static_cast<int>(model_.rows_.size()));
  }
  return found.block;
}

Expected<Model> ModelBuilder::finish(std::vector<Start> starts) && {
  if (fault_) {
    return std::unexpected(*fault_);
  }
  const int states = model_.state_count();
  if (states == 0) {
    return refuse("the model is empty: it has no states");
  }
  if (furthest_next_ >= states) {
    return refuse("there is no state " + std::to_string(furthest_next_) + ": the states go from 0 to " +
                      std::to_string(states - 1),
                  furthest_next_line_);
  }
  known_blocks_ = {};
  count_totals();
  lay_out_lanes();

  auto& names = model_.action_names_;
  for (const Model::Row& row : model_.rows_) {
    names.resize(std::max<std::size_t>(names.size(), row.action + 1));
    if (names[row.action].empty()) {
      names[row.action] = std::to_string(row.action);
    }
  }
  if (starts.empty()) {
    for (State state = 0; state < states; ++state) {
      if (model_.choice_count(state) > 0) {
        starts.push_back({state, 1.0 / model_.totals_.deciding_states});
      }
    }
  }
  model_.starts_ = std::move(starts);
  return std::move(model_);
}

void ModelBuilder::count_totals() {
  std::vector<int> uses(model_.block_count());
  for (const int block : model_.block_of_) {
    ++uses[block];
  }
  Model::Totals& totals = model_.totals_;
  for (int block = 0; block < model_.block_count(); ++block) {
    const int choices = model_.first_row_[block + 1] - model_.first_row_[block];
    totals.deciding_states += choices > 0 ? uses[block] : 0;
    totals.choices += std::int64_t{choices} * uses[block];
    totals.most_choices = std::max(totals.most_choices, choices);
    for (const Model::Row& row : std::span(model_.rows_).subspan(model_.first_row_[block], choices)) {
      totals.outcomes += std::int64_t{row.outcome_count} * uses[block];
      totals.most_outcomes = std::max(totals.most_outcomes, row.outcome_count);
    }
  }
  totals.can_end =
      totals.deciding_states < model_.state_count() || std::ranges::any_of(model_.outcomes_, &StoredOutcome::done);
}

}  // namespace bellman
