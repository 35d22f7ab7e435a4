// Makes a Model, one state after another, and checks it on the way.
//
//   ModelBuilder builder;
//   builder.add_action(0);
//   builder.add_outcome({.probability = 1, .next = 1, .reward = 5});
//   builder.end_state();  // state 0
//   builder.end_state();  // state 1, with no actions
//   Expected<Model> model = std::move(builder).finish();
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/model/model.hpp"
#include "engine/text/error.hpp"

namespace bellman {

class ModelBuilder {
 public:
  // Names are optional, and are used in messages.
  explicit ModelBuilder(std::vector<std::string> action_names = {}, std::vector<std::string> state_names = {});

  // Saves regrowing when a table's size is known.
  void reserve(std::size_t outcomes);

  // Opens the current state's next action; numbers ascend. `line` is where a file has it.
  void add_action(int action, int line = 0);

  // Outcomes of probability 0 are dropped, and those with the same next state, reward and `done` add up. An action
  // whose probabilities sum to within 0.0015 of 1 is rescaled.
  void add_outcome(const Outcome& outcome);
  // The same for a next state that does not move with the current one, such as the start that a cliff returns to.
  void add_jump(const Outcome& outcome);

  // Copies the outcomes that the same state has in another model, jumps as jumps, optionally all for one reward.
  void add_outcomes(const Outcomes& outcomes, std::optional<double> reward = {});

  // An action worth −∞, which holds its place among the state's choices but is never the best.
  void add_barred_action(int action);

  // Returns the state's block.
  int end_state();
  // Adds a whole state whose rows are an earlier block's.
  void repeat_block(int block) { model_.block_of_.push_back(block); }

  // After a fault everything added is ignored, so a long loop may stop early.
  [[nodiscard]] bool failed() const { return fault_.has_value(); }

  // With no starts given, an episode starts uniformly among the states that have a choice.
  Expected<Model> finish(std::vector<Start> starts = {}) &&;

 private:
  void add(const Outcome& outcome, Link link);
  void close_action();
  void merge_outcomes();
  void fail(const std::string& cause);
  int share_block();
  [[nodiscard]] bool same_as_open_block(int block) const;
  void count_totals();
  void lay_out_lanes();
  [[nodiscard]] std::vector<Link> links_of(int block) const;
  void lay_out_pair(int first_row, int end_row, std::span<const Link> columns);

  Model model_;
  bool action_open_ = false;
  int line_ = 0;
  State furthest_next_ = -1;
  int furthest_next_line_ = 0;
  std::optional<Error> fault_;

  struct Known {
    std::uint32_t hash = 0;
    int block = -1;
  };
  std::vector<Known> known_blocks_;
};

}  // namespace bellman
