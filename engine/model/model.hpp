// A finite Markov decision process. A lake, Taxi and an imported table are all this one type.
//
// An *action* is a number that means the same in every state. A *choice* is a position, from 0, in one state's
// list of available actions, which is in ascending order.
//
// Next states are stored relative to the current state, and states with equal rows share one *block* of them. A
// lake of any size has a few dozen blocks, so its model stays in the processor's cache.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace bellman {

using State = std::int32_t;

struct Outcome {
  double probability = 0;
  State next = 0;
  double reward = 0;
  bool done = false;  // Pays its reward and nothing after it, whatever `next` is.

  bool operator==(const Outcome&) const = default;
};

struct Start {
  State state = 0;
  double probability = 1;
};

// A next state as a block holds it: an offset from the current state, or `anchor` plus a state's own number.
using Link = std::int32_t;
inline constexpr Link anchor = 1 << 30;

constexpr bool is_anchored(Link link) { return link >= anchor / 2; }
constexpr State follow(Link link, State from) { return is_anchored(link) ? link - anchor : from + link; }

struct StoredOutcome {
  double probability;
  double reward;
  Link link;
  bool done;

  bool operator==(const StoredOutcome&) const = default;
  [[nodiscard]] Outcome from(State state) const { return {probability, follow(link, state), reward, done}; }
};

// The outcomes of one choice in one state.
class Outcomes {
 public:
  struct Iterator {
    const StoredOutcome* stored;
    State state;

    Outcome operator*() const { return stored->from(state); }
    void operator++() { ++stored; }
    bool operator==(const Iterator&) const = default;
  };

  Outcomes(std::span<const StoredOutcome> stored, State state) : stored_(stored), state_(state) {}

  [[nodiscard]] int size() const { return static_cast<int>(stored_.size()); }
  [[nodiscard]] std::span<const StoredOutcome> stored() const { return stored_; }
  Outcome operator[](int index) const { return stored_[index].from(state_); }
  [[nodiscard]] Iterator begin() const { return {stored_.data(), state_}; }
  [[nodiscard]] Iterator end() const { return {stored_.data() + stored_.size(), state_}; }

 private:
  std::span<const StoredOutcome> stored_;
  State state_;
};

// The rows as the backup reads them: two choices side by side, one in each lane of a vector.
struct Lanes {
  static constexpr int square_side = 4;

  struct Term {
    std::array<double, 2> weight;  // The probability, or 0 for an outcome that is done and for padding.
    std::array<Link, 2> link;
  };
  struct Pair {
    std::array<double, 2> reward;  // Expected; −∞ in a lane with no choice, so that it never wins a maximum.
    int first_term;
    int term_count;
  };

  std::vector<Term> terms;
  std::vector<Pair> pairs;
  // By pair: the sum of probability × |reward|, which says how much rounding a reward may hold.
  std::vector<std::array<double, 2>> reward_magnitudes;
  std::vector<int> first_pair;  // By block, and one more. A block with no choices has one lane, worth 0.
  bool square = false;    // Whether every block is two pairs of `square_side` terms, with the same links in every lane.
  bool anchored = false;  // Whether any link is absolute.
};

class Model {
 public:
  [[nodiscard]] int state_count() const { return static_cast<int>(block_of_.size()); }
  [[nodiscard]] int choice_count(State state) const {
    return first_row_[block_of_[state] + 1] - first_row_[block_of_[state]];
  }
  [[nodiscard]] int action(State state, int choice) const { return row(state, choice).action; }
  [[nodiscard]] std::optional<int> choice_of(State state, int action) const;
  [[nodiscard]] Outcomes outcomes(State state, int choice) const {
    const Row& found = row(state, choice);
    return {{outcomes_.data() + found.first_outcome, static_cast<std::size_t>(found.outcome_count)}, state};
  }
  [[nodiscard]] double expected_reward(State state, int choice) const {
    return lanes_.pairs[lanes_.first_pair[block_of_[state]] + (choice / 2)].reward[choice % 2];
  }
  // Whether nothing follows: the outcome is done, or its next state has no actions.
  [[nodiscard]] bool ends(const Outcome& outcome) const { return outcome.done || choice_count(outcome.next) == 0; }

  [[nodiscard]] const std::vector<Start>& starts() const { return starts_; }
  void start_in(std::vector<Start> starts) { starts_ = std::move(starts); }

  // Indexed by action number; a number that no state offers has an empty name.
  [[nodiscard]] const std::vector<std::string>& action_names() const { return action_names_; }
  // Empty when states go by their numbers.
  [[nodiscard]] const std::vector<std::string>& state_names() const { return state_names_; }
  [[nodiscard]] std::string state_name(State state) const;

  struct Totals {
    int deciding_states = 0;  // Those with at least one choice.
    std::int64_t choices = 0;
    std::int64_t outcomes = 0;
    int most_choices = 0;
    int most_outcomes = 0;
    double largest_reward = 0;  // The greatest sum of probability × |reward| of any choice.
    double least_reward = 0;    // The lowest expected reward of any choice.
    bool can_end = false;       // Whether any outcome is done, or any state has no actions.
  };
  [[nodiscard]] const Totals& totals() const { return totals_; }

  [[nodiscard]] int block_count() const { return static_cast<int>(first_row_.size()) - 1; }
  [[nodiscard]] const std::vector<int>& blocks() const { return block_of_; }
  [[nodiscard]] const Lanes& lanes() const { return lanes_; }

 private:
  friend class ModelBuilder;

  struct Row {
    int action;
    int first_outcome;
    int outcome_count;
  };
  [[nodiscard]] const Row& row(State state, int choice) const { return rows_[first_row_[block_of_[state]] + choice]; }

  std::vector<int> block_of_;
  std::vector<int> first_row_{0};
  std::vector<Row> rows_;
  std::vector<StoredOutcome> outcomes_;
  Lanes lanes_;
  Totals totals_;
  std::vector<Start> starts_;
  std::vector<std::string> action_names_;
  std::vector<std::string> state_names_;
};

// Calls visit(state, action, outcome), in order.
void for_each_outcome(const Model& model, const auto& visit) {
  for (State state = 0; state < model.state_count(); ++state) {
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      for (const Outcome outcome : model.outcomes(state, choice)) {
        visit(state, model.action(state, choice), outcome);
      }
    }
  }
}

}  // namespace bellman
