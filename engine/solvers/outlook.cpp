#include "engine/solvers/outlook.hpp"

#include <algorithm>

#include "engine/model/builder.hpp"
#include "engine/solvers/optimum.hpp"
#include "engine/solvers/sweeps.hpp"

namespace bellman {
namespace {

bool is_empty(const std::vector<std::uint8_t>& set) { return !std::ranges::contains(set, 1); }

// `gaining` are the states already known to be worth +∞.
Task<Outlook> survey_the_rest(std::shared_ptr<const Model> model, TransitionGraph graph, StateSet gaining) {
  const auto is_open = [&](State state, int) { return gaining[state] == 0; };
  ChoiceSet circles = graph.choices_where(
      [&](State state, int choice) { return is_open(state, choice) && model->expected_reward(state, choice) == 0; });
  if (!is_empty(circles)) {
    co_await keep_endless_choices(graph, circles);
  }
  std::vector<int> circling(model->state_count());
  StateSet can_circle(model->state_count());
  for (State state = 0; state < model->state_count(); ++state) {
    circling[state] = graph.first_in(circles, state);
    can_circle[state] = circling[state] != no_choice ? 1 : 0;
  }

  ChoiceSet allowed = graph.choices_where(is_open);
  const std::vector<int> ending = co_await attract_surely(graph, allowed, can_circle);
  Policy safe = Policy::uniform(*model);
  std::vector<std::int8_t> infinite;
  for (State state = 0; state < model->state_count(); ++state) {
    const int choice = can_circle[state] != 0 ? circling[state] : ending[state];
    safe.choose(state, std::max(choice, 0));
    if (choice == no_choice && model->choice_count(state) > 0) {
      infinite.resize(model->state_count());
      infinite[state] = gaining[state] != 0 ? 1 : -1;
    }
  }
  co_return Outlook{std::move(model),   std::move(infinite), std::move(graph),
                    std::move(allowed), std::move(circling), std::move(safe)};
}

// An end component on its own, with the added choice of stopping for nothing in every state.
Model with_stops(const TransitionGraph& graph, const ChoiceSet& endless, std::span<const State> members,
                 std::vector<int>& position) {
  const Model& model = graph.model();
  for (int i = 0; const State state : members) {
    position[state] = i++;
  }
  ModelBuilder builder;
  for (const State state : members) {
    builder.add_action(0);
    builder.add_outcome({1, position[state], 0, true});
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      if (endless[graph.index(state, choice)] != 0) {
        builder.add_action(choice + 1);
        for (const Outcome outcome : model.outcomes(state, choice)) {
          builder.add_outcome({outcome.probability, position[outcome.next], outcome.reward, false});
        }
      }
    }
    builder.end_state();
  }
  return std::move(builder).finish().value();
}

// With stopping allowed, improvement prefers a policy that never stops only if that gains on average.
Task<bool> can_gain_on_average(std::shared_ptr<const Model> component) {
  TransitionGraph graph = co_await TransitionGraph::of(*component);
  const Outlook outlook = co_await survey_the_rest(component, std::move(graph), StateSet(component->state_count()));
  Progress progress;
  Moment backups = 0;
  co_await find_undiscounted_optimum(outlook, progress, backups);
  co_return !progress.infinite.empty();
}

// The states that may reach a loop whose average reward is above zero.
Task<StateSet> gaining_states(const TransitionGraph& graph) {
  const Model& model = graph.model();
  StateSet gaining(model.state_count());
  const auto pays = [&](const ChoiceSet& set, State state) {
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      if (set[graph.index(state, choice)] != 0 && model.expected_reward(state, choice) > 0) {
        return true;
      }
    }
    return false;
  };
  ChoiceSet endless =
      graph.choices_where([&](State state, int choice) { return graph.may_end()[graph.index(state, choice)] == 0; });
  bool any_pays = false;
  co_await for_each_state(model, [&](State state) { any_pays = any_pays || pays(endless, state); });
  if (!any_pays) {
    co_return gaining;
  }

  // A loop that pays somewhere and never costs needs no arithmetic.
  ChoiceSet costless =
      graph.choices_where([&](State state, int choice) { return model.expected_reward(state, choice) >= 0; });
  co_await keep_endless_choices(graph, costless);
  co_await for_each_state(model, [&](State state) { gaining[state] = pays(costless, state) ? 1 : 0; });

  const Components components = co_await keep_endless_choices(graph, endless);
  std::vector<int> position(model.state_count());
  for (int component = 0; component < components.members.size(); ++component) {
    const auto members = components.members[component];
    if (std::ranges::none_of(members, [&](State state) { return gaining[state] != 0; }) &&
        std::ranges::any_of(members, [&](State state) { return pays(endless, state); })) {
      auto alone = std::make_shared<const Model>(with_stops(graph, endless, members, position));
      gaining[members[0]] = co_await can_gain_on_average(std::move(alone)) ? 1 : 0;
    }
  }
  const ChoiceSet every_choice(endless.size(), 1);
  co_await attract(graph, every_choice, gaining, Endings::do_not_count);
  co_return gaining;
}

Task<Model> finite_part(const Outlook& outlook) {
  const Model& model = outlook.graph.model();
  ModelBuilder builder;
  co_await for_each_state(model, [&](State state) {
    for (int choice = 0; choice < model.choice_count(state) && outlook.infinite[state] == 0; ++choice) {
      if (outlook.allowed[outlook.graph.index(state, choice)] == 0) {
        builder.add_barred_action(model.action(state, choice));
        continue;
      }
      builder.add_action(model.action(state, choice));
      builder.add_outcomes(model.outcomes(state, choice));
    }
    builder.end_state();
  });
  co_return std::move(builder).finish().value();
}

}  // namespace

Task<Outlook> survey(std::shared_ptr<const Model> model) {
  TransitionGraph graph = co_await TransitionGraph::of(*model);
  StateSet gaining = co_await gaining_states(graph);
  Outlook outlook = co_await survey_the_rest(model, std::move(graph), std::move(gaining));
  if (!outlook.infinite.empty()) {
    outlook.model = std::make_shared<const Model>(co_await finite_part(outlook));
  }
  co_return outlook;
}

}  // namespace bellman
