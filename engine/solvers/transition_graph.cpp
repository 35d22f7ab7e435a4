#include "engine/solvers/transition_graph.hpp"

#include <algorithm>
#include <numeric>

#include "engine/solvers/sweeps.hpp"

namespace bellman {
namespace {

constexpr Work arrival_cost = 8;

// Calls `visit` for each arrival in each state of a list, which may grow meanwhile.
template <class Visit>
Task<> spread_backwards(const TransitionGraph& graph, std::vector<State>& list, Visit visit) {
  std::size_t done = 0;
  const auto slice = [&] {
    Work work = 0;
    while (done < list.size() && work < slice_of_work) {
      const State state = list[done++];
      for (const Arrival& arrival : graph.arrivals(state)) {
        visit(arrival, state);
      }
      work += arrival_cost * (1 + std::ssize(graph.arrivals(state)));
    }
    return work;
  };
  while (done < list.size()) {
    co_await Spend{call_apart(slice)};
  }
}

bool only_stays(const Model& model, State state, int choice) {
  for (const Outcome outcome : model.outcomes(state, choice)) {
    if (outcome.done || outcome.next != state) {
      return false;
    }
  }
  return true;
}

// A state left with no way out is a dead end, so choices that may lead into it from elsewhere are removed, and so on.
// Without this a corridor would lose one state for each pass over the whole graph.
Task<> remove_dead_ends(const TransitionGraph& graph, ChoiceSet& allowed, const StateSet& spared) {
  const Model& model = graph.model();
  std::vector<int> ways_out(model.state_count());
  std::vector<State> dead_ends;
  const auto is_dead = [&](State state) { return ways_out[state] == 0 && (spared.empty() || spared[state] == 0); };
  co_await for_each_state(model, [&](State state) {
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      ways_out[state] += allowed[graph.index(state, choice)] != 0 && !only_stays(model, state, choice) ? 1 : 0;
    }
    if (is_dead(state)) {
      dead_ends.push_back(state);
    }
  });
  co_await spread_backwards(graph, dead_ends, [&](const Arrival& arrival, State state) {
    if (arrival.from != state && std::exchange(allowed[graph.index(arrival.from, arrival.choice)], 0) != 0) {
      --ways_out[arrival.from];
      if (is_dead(arrival.from)) {
        dead_ends.push_back(arrival.from);
      }
    }
  });
}

template <class Visit>
void for_each_allowed_outcome(const TransitionGraph& graph, const ChoiceSet& allowed, State state, Visit visit) {
  for (int choice = 0; choice < graph.model().choice_count(state); ++choice) {
    if (allowed[graph.index(state, choice)] != 0) {
      for (const Outcome outcome : graph.model().outcomes(state, choice)) {
        visit(choice, outcome);
      }
    }
  }
}

}  // namespace

Task<TransitionGraph> TransitionGraph::of(const Model& model) {
  TransitionGraph graph(model);
  graph.first_choice_.assign(model.state_count() + 1, 0);
  // Counted two places on, so that filling in below leaves each state's start one place on.
  graph.first_arrival_.assign(model.state_count() + 2, 0);
  graph.may_end_.resize(model.totals().choices);
  co_await for_each_state(model, [&](State state) {
    graph.first_choice_[state + 1] = graph.first_choice_[state] + model.choice_count(state);
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      for (const Outcome outcome : model.outcomes(state, choice)) {
        if (model.ends(outcome)) {
          graph.may_end_[graph.index(state, choice)] = 1;
        } else {
          ++graph.first_arrival_[outcome.next + 2];
        }
      }
    }
  });
  std::partial_sum(graph.first_arrival_.begin(), graph.first_arrival_.end(), graph.first_arrival_.begin());
  graph.arrivals_.resize(graph.first_arrival_.back());
  co_await for_each_state(model, [&](State state) {
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      for (const Outcome outcome : model.outcomes(state, choice)) {
        if (!model.ends(outcome)) {
          graph.arrivals_[graph.first_arrival_[outcome.next + 1]++] = {state, choice, outcome.probability};
        }
      }
    }
  });
  co_return graph;
}

int TransitionGraph::first_in(const ChoiceSet& set, State state) const {
  for (int choice = 0; index(state, choice) < first_choice_[state + 1]; ++choice) {
    if (set[index(state, choice)] != 0) {
      return choice;
    }
  }
  return no_choice;
}

Task<std::vector<int>> attract(const TransitionGraph& graph, const ChoiceSet& allowed, StateSet& targets,
                               Endings endings) {
  const Model& model = graph.model();
  std::vector<int> chosen(model.state_count(), no_choice);
  std::vector<State> reached;
  // Given that it moves at all, so that a sure but slow step beats a random walk.
  const auto chance_nearer = [&](State state, int choice) {
    double nearer = 0;
    double moves = 0;
    for (const Outcome outcome : model.outcomes(state, choice)) {
      const bool ends = model.ends(outcome);
      nearer += (ends ? endings == Endings::count : targets[outcome.next] != 0) ? outcome.probability : 0;
      moves += ends || outcome.next != state ? outcome.probability : 0;
    }
    return nearer > 0 ? nearer / moves : 0;
  };
  const auto try_to_join = [&](State state) {
    double best_chance = 0;
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      const double chance = allowed[graph.index(state, choice)] != 0 ? chance_nearer(state, choice) : 0;
      if (chance > best_chance) {
        best_chance = chance;
        chosen[state] = choice;
      }
    }
    if (best_chance > 0) {
      targets[state] = 1;
      reached.push_back(state);
    }
  };
  co_await for_each_state(model, [&](State state) {
    bool may_end = false;
    for (int choice = 0; choice < model.choice_count(state) && endings == Endings::count; ++choice) {
      may_end = may_end || (allowed[graph.index(state, choice)] & graph.may_end()[graph.index(state, choice)]) != 0;
    }
    if (targets[state] != 0) {
      reached.push_back(state);
    } else if (may_end) {
      try_to_join(state);
    }
  });
  co_await spread_backwards(graph, reached, [&](const Arrival& arrival, State) {
    if (targets[arrival.from] == 0 && allowed[graph.index(arrival.from, arrival.choice)] != 0) {
      try_to_join(arrival.from);
    }
  });
  co_return chosen;
}

Task<std::vector<int>> attract_surely(const TransitionGraph& graph, ChoiceSet& allowed, const StateSet& targets) {
  const Model& model = graph.model();
  while (true) {
    co_await remove_dead_ends(graph, allowed, targets);
    StateSet reached = targets;
    std::vector<int> chosen = co_await attract(graph, allowed, reached);
    bool lost_any = false;
    co_await for_each_state(model, [&](State state) {
      for (int choice = 0; reached[state] == 0 && choice < model.choice_count(state); ++choice) {
        lost_any = std::exchange(allowed[graph.index(state, choice)], 0) != 0 || lost_any;
      }
    });
    if (!lost_any) {
      co_return chosen;
    }
  }
}

Task<Components> keep_endless_choices(const TransitionGraph& graph, ChoiceSet& allowed) {
  const Model& model = graph.model();
  std::ranges::transform(allowed, graph.may_end(), allowed.begin(), [](int kept, int ends) { return kept & ~ends; });
  const StateSet none_spared;
  while (true) {
    co_await remove_dead_ends(graph, allowed, none_spared);
    StateLists successors;
    std::vector<State> last_listed_by(model.state_count(), -1);
    co_await for_each_state(model, [&](State state) {
      for_each_allowed_outcome(graph, allowed, state, [&](int, const Outcome& outcome) {
        if (std::exchange(last_listed_by[outcome.next], state) != state) {
          successors.states.push_back(outcome.next);
        }
      });
      successors.end_list();
    });
    Components components = co_await strong_components(successors);
    bool lost_any = false;
    co_await for_each_state(model, [&](State state) {
      for_each_allowed_outcome(graph, allowed, state, [&](int choice, const Outcome& outcome) {
        if (components.of_state[outcome.next] != components.of_state[state]) {
          allowed[graph.index(state, choice)] = 0;
          lost_any = true;
        }
      });
    });
    if (!lost_any) {
      co_return components;
    }
  }
}

}  // namespace bellman
