// Writes a model as a transition CSV.
#include <algorithm>

#include "engine/formats/labels.hpp"
#include "engine/formats/table_writer.hpp"
#include "engine/formats/transition_csv.hpp"
#include "engine/model/limits.hpp"

namespace bellman {
namespace {

// Follows the order in which a reader would meet the labels.
class Appearances {
 public:
  Appearances(std::span<const std::string> names, std::size_t count)
      : numbered_(std::ranges::all_of(names, [](const auto& name) { return name.empty() || whole_number(name); })),
        seen_(count) {}

  void note(int number) {
    if (!seen_[number]) {
      seen_[number] = true;
      in_order_ = in_order_ && number == seen_count_++;
    }
  }
  [[nodiscard]] bool needs_own_row(int number) const {
    return numbered_ ? !seen_[number] : !in_order_ || seen_count_ < std::ssize(seen_);
  }

 private:
  bool numbered_;
  std::vector<bool> seen_;
  bool in_order_ = true;
  int seen_count_ = 0;
};

// Returns how many there were.
Work visit_outcomes(const Model& model, State state, const auto& visit) {
  Work count = 0;
  for (int choice = 0; choice < model.choice_count(state); ++choice) {
    for (const Outcome outcome : model.outcomes(state, choice)) {
      visit(state, model.action(state, choice), outcome);
      ++count;
    }
  }
  return count;
}

// A row of probability 0 names a state or an action that would otherwise be lost or come out of order.
Task<> write_declarations(TableWriter& csv, const Model& model) {
  const auto& action_names = model.action_names();
  Appearances states(model.state_names(), model.state_count());
  Appearances actions(action_names, action_names.size());
  for (State from = 0; from < model.state_count(); ++from) {
    co_await Spend{10 * visit_outcomes(model, from, [&](State state, int action, const Outcome& outcome) {
                     states.note(state);
                     actions.note(action);
                     states.note(outcome.next);
                   })};
  }
  for (State state = 0; state < model.state_count(); ++state) {
    if (states.needs_own_row(state)) {
      csv.text(model.state_name(state)).blank().blank().number(0).blank().blank().end_row();
    }
  }
  for (int action = 0; action < std::ssize(action_names); ++action) {
    if (!action_names[action].empty() && actions.needs_own_row(action)) {
      csv.blank().text(action_names[action]).blank().number(0).blank().blank().end_row();
    }
  }
}

}  // namespace

Task<Expected<std::string>> write_transition_csv_in_steps(const Model& model) {
  const auto too_large = refuse("as a table this model would be larger than the limit of " +
                                std::to_string(max_text_bytes >> 20U) + " MB. Export it as JSON");
  constexpr std::int64_t shortest_row = 16;
  if (model.totals().outcomes * shortest_row > std::int64_t{max_text_bytes}) {
    co_return too_large;
  }
  TableWriter csv(TableStyle::csv);
  csv.heading(column_names);
  co_await write_declarations(csv, model);
  const auto write_row = [&](State state, int action, const Outcome& outcome) {
    csv.text(model.state_name(state)).text(model.action_names()[action]).text(model.state_name(outcome.next));
    csv.number(outcome.probability).number(outcome.reward).text(outcome.done ? "true" : "false").end_row();
  };
  for (State state = 0; state < model.state_count(); ++state) {
    co_await Spend{3 * work_of_a_number * visit_outcomes(model, state, write_row)};
    if (csv.size() > max_text_bytes) {
      co_return too_large;
    }
  }
  co_return std::move(csv).finish();
}

}  // namespace bellman
