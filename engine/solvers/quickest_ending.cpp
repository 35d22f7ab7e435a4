#include "engine/solvers/quickest_ending.hpp"

#include <algorithm>
#include <cmath>

#include "engine/model/builder.hpp"
#include "engine/solvers/lookahead.hpp"
#include "engine/solvers/optimum.hpp"
#include "engine/solvers/sweeps.hpp"

namespace bellman {
namespace {

// Sure ending comes before possible ending, and that before heading for a circle, however many steps each takes.
Task<ChoiceSet> likeliest_to_end(const TransitionGraph& graph, const ChoiceSet& tied, StateSet& may_end) {
  const Model& model = graph.model();
  ChoiceSet sure = tied;
  const StateSet no_targets(model.state_count());
  const std::vector<int> surely_ends = co_await attract_surely(graph, sure, no_targets);
  co_await attract(graph, tied, may_end);
  co_return graph.choices_where([&](State state, int choice) {
    if (surely_ends[state] != no_choice) {
      return sure[graph.index(state, choice)] != 0;
    }
    bool hopeful = may_end[state] == 0;
    for (const Outcome outcome : model.outcomes(state, choice)) {
      hopeful = hopeful || model.ends(outcome) || may_end[outcome.next] != 0;
    }
    return hopeful && tied[graph.index(state, choice)] != 0;
  });
}

// Each step costs 1 until the episode ends or a circle is reached. Action numbers are the original's choices.
Task<Model> cost_of_steps(const TransitionGraph& graph, const ChoiceSet& candidates, const ChoiceSet& circles) {
  const Model& model = graph.model();
  ModelBuilder builder;
  co_await for_each_state(model, [&](State state) {
    const int choices = graph.first_in(circles, state) == no_choice ? model.choice_count(state) : 0;
    for (int choice = 0; choice < choices; ++choice) {
      if (candidates[graph.index(state, choice)] != 0) {
        builder.add_action(choice);
        builder.add_outcomes(model.outcomes(state, choice), -1);
      }
    }
    builder.end_state();
  });
  co_return std::move(builder).finish().value();
}

}  // namespace

Task<std::vector<int>> quickest_choices(const TransitionGraph& graph, const ChoiceSet& tied,
                                        const std::vector<double>& values) {
  const Model& model = graph.model();
  StateSet may_end(model.state_count());
  const ChoiceSet candidates = co_await likeliest_to_end(graph, tied, may_end);
  ChoiceSet circles = graph.choices_where([&](State state, int choice) {
    return may_end[state] == 0 && tied[graph.index(state, choice)] != 0 && model.expected_reward(state, choice) == 0 &&
           values[state] <= tie_width * model.totals().largest_reward;
  });
  if (std::ranges::contains(circles, 1)) {
    co_await keep_endless_choices(graph, circles);
  }

  const auto steps = std::make_shared<const Model>(co_await cost_of_steps(graph, candidates, circles));
  const Outlook outlook = co_await survey(steps);
  Progress fewest;
  Moment backups = 0;
  co_await find_undiscounted_optimum(outlook, fewest, backups);

  std::vector<int> chosen(model.state_count());
  Lookahead ahead(*steps, 1, fewest.values, fewest.infinite);
  co_await for_each_state(model, [&](State state) {
    ahead.look(state);
    chosen[state] =
        ahead.tied_choices().empty() ? graph.first_in(circles, state) : steps->action(state, ahead.tied_choices()[0]);
  });
  co_return chosen;
}

}  // namespace bellman
