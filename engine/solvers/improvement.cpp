#include "engine/solvers/improvement.hpp"

#include <algorithm>
#include <cmath>

#include "engine/solvers/lookahead.hpp"

namespace bellman {
namespace {

// The states from which the chain may end, or may enter a rewardless circle where the values promise nothing more.
StateSet untrapped_states(const Chain& chain, const std::vector<double>& values) {
  StateSet untrapped(chain.state_count());
  for (int component = 0; component < chain.components.members.size(); ++component) {
    const auto members = chain.components.members[component];
    const auto gets_out = [&](State state) {
      return chain.endings[state] > 0 ||
             std::ranges::any_of(chain.moves[state], [&](State next) { return untrapped[next]; });
    };
    const bool good = chain.is_closed(component)
                          ? chain.is_rewardless(component) &&
                                std::ranges::all_of(members, [&](State state) { return values[state] <= 0; })
                          : std::ranges::any_of(members, gets_out);
    for (const State state : members) {
      untrapped[state] = good ? 1 : 0;
    }
  }
  return untrapped;
}

}  // namespace

void improve(const Improvement& improvement, StateRange range, Progress& progress) {
  const Model& model = *improvement.model;
  Policy& policy = progress.policy;
  Lookahead ahead(model, improvement.discount, progress.values);
  for (State state = range.first; state < range.end; ++state) {
    if (model.choice_count(state) == 0) {
      continue;
    }
    ahead.look(state);
    const int circling = improvement.outlook != nullptr ? improvement.outlook->circling[state] : no_choice;
    const bool circles = circling != no_choice && ahead.best_is_a_loss();
    note_change(progress.pass, state, std::abs((circles ? 0 : ahead.best_value()) - progress.values[state]));
    bool switched = false;
    if (circles) {
      switched = policy.choose(state, circling);
    } else if (improvement.share_ties) {
      switched = policy.share(model, state, ahead.tied_choices());
    } else if (const auto present = policy.sure_choice(state);
               present && ahead.best_value() - ahead.action_values()[*present] > improvement.sure_gain) {
      switched = policy.choose(state, ahead.best_choice());
    } else if (!std::ranges::contains(ahead.tied_choices(), present.value_or(no_choice))) {
      switched = policy.choose(state, ahead.tied_choices().front());
    }
    progress.pass.switched += switched ? 1 : 0;
  }
}

Task<bool> free_trapped_states(const Outlook& outlook, const Chain& chain, Progress& progress) {
  StateSet untrapped = untrapped_states(chain, progress.values);
  if (!std::ranges::contains(untrapped, 0)) {
    co_return false;
  }
  const Model& model = *outlook.model;
  ChoiceSet tied(outlook.allowed.size());
  Lookahead ahead(model, 1, progress.values);
  co_await for_each_state(model, [&](State state) {
    if (untrapped[state] == 0) {
      ahead.look(state);
      for (const int choice : ahead.tied_choices()) {
        tied[outlook.graph.index(state, choice)] = 1;
      }
    }
  });
  const std::vector<int> way_out = co_await attract(outlook.graph, tied, untrapped);
  for (State state = 0; state < model.state_count(); ++state) {
    if (way_out[state] != no_choice) {
      progress.policy.choose(state, way_out[state]);
    } else if (untrapped[state] == 0) {
      progress.policy.choose(state, outlook.safe.sure_choice(state).value_or(0));
    }
  }
  co_return true;
}

}  // namespace bellman
