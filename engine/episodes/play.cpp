#include "engine/episodes/play.hpp"

#include <algorithm>
#include <limits>

#include "engine/solvers/evaluation.hpp"

namespace bellman {
namespace {

class PlayWriter {
 public:
  PlayWriter(Play& play, const Plan& plan)
      : play_(play), model_(play.game.model()), plan_(plan), writer_(model_, play.moves) {}

  void reach(State state) {
    if (play_.numbers[state] < 0 && model_.choice_count(state) > 0) {
      play_.numbers[state] = 0;
      waiting_.push_back(state);
    }
  }

  Task<> explore() {
    Work work = 0;
    while (!waiting_.empty()) {
      const State state = waiting_.back();
      waiting_.pop_back();
      weights_.resize(model_.choice_count(state));
      for (int choice = 0; double& weight : weights_) {
        weight = plan_.policy.weight(model_, state, choice++);
      }
      play_.rows[state] = add_row(state);
      if (work += cost_of(play_.rows[state]); work > slice_of_work) {
        co_await Spend{std::exchange(work, 0)};
      }
    }
    co_await Spend{work};
  }

  Task<> add_switches() {
    Work work = 0;
    for (const Plan::Switch& change : plan_.switches) {
      weights_.assign(model_.choice_count(change.state), 0);
      weights_[change.choice] = 1;
      play_.switches.push_back({plan_.horizon - change.steps_left, change.state, add_row(change.state)});
      if (work += cost_of(play_.switches.back().row); work > slice_of_work) {
        co_await Spend{std::exchange(work, 0)};
      }
    }
  }

 private:
  static Work cost_of(MoveRow row) { return 50 + (20 * row.count); }

  MoveRow add_row(State state) {
    const MoveRow row = writer_.row_for(state, weights_);
    for (const Move& move : play_.moves_of(row)) {
      const State next = follow(move.link, state);
      if (move.done || model_.choice_count(next) == 0) {
        (play_.game.fate_of(next, move.reward) == Fate::won ? play_.can_win : play_.can_lose) = true;
      } else {
        reach(next);
      }
    }
    return row;
  }

  Play& play_;
  const Model& model_;
  const Plan& plan_;
  MoveWriter writer_;
  std::vector<State> waiting_;
  std::vector<double> weights_;
};

std::optional<double> steady_reward(const Play& play, std::span<const int> members) {
  const double reward = play.moves_of(play.rows[play.reachable[members[0]]])[0].reward;
  const bool steady = std::ranges::all_of(members, [&](int member) {
    return std::ranges::all_of(play.moves_of(play.rows[play.reachable[member]]),
                               [&](const Move& move) { return move.reward == reward; });
  });
  return steady ? std::optional(reward) : std::nullopt;
}

Task<> find_traps(Play& play) {
  const bool limited = play.game.limit != no_limit;
  std::vector<std::int8_t> infinite;
  if (!limited) {
    infinite = co_await infinite_states(play.chain);
  }
  const StateLists& components = play.chain.components.members;
  for (int component = 0; component < components.size(); ++component) {
    const auto members = components[component];
    co_await Spend{20 * std::ssize(members)};
    if (!play.chain.is_closed(component)) {
      continue;
    }
    play.can_circle = true;
    const int sign = infinite.empty() ? 0 : infinite[members[0]];
    const double in_all = sign == 0 ? 0 : sign * std::numeric_limits<double>::infinity();
    if (const auto reward = limited ? steady_reward(play, members) : in_all) {
      for (const int member : members) {
        play.rows[play.reachable[member]] = {static_cast<int>(play.trap_rewards.size()), 0};
      }
      play.trap_rewards.push_back(*reward);
    }
  }
}

}  // namespace

Task<Play> prepare_play(Game game, const Plan& plan) {
  const Model& model = game.model();
  Play play{.game = std::move(game)};
  play.game.limit = limit_for(play.game, plan);
  play.rows.resize(model.state_count());
  play.numbers.resize(model.state_count(), -1);
  PlayWriter writer(play, plan);
  for (const Start& start : play.game.starts()) {
    writer.reach(start.state);
  }
  co_await writer.add_switches();
  co_await writer.explore();
  for (State state = 0; state < model.state_count(); ++state) {
    if (play.numbers[state] >= 0) {
      play.numbers[state] = static_cast<int>(play.reachable.size());
      play.reachable.push_back(state);
    }
  }
  co_await Spend{5 * Work{model.state_count()}};
  if (plan.switches.empty()) {
    play.chain = co_await chain_of(model, plan.policy, play.numbers);
    co_await find_traps(play);
  }
  co_return play;
}

Timetable::Timetable(const Play& play) : play_(play) {
  if (!play.switches.empty()) {
    switched_ = play.rows;
  }
}

void Timetable::advance_to(std::int64_t step) {
  for (; applied_ < play_.switches.size() && play_.switches[applied_].step <= step; ++applied_) {
    switched_[play_.switches[applied_].state] = play_.switches[applied_].row;
  }
}

void Timetable::rewind() {
  for (; applied_ > 0; --applied_) {
    const State state = play_.switches[applied_ - 1].state;
    switched_[state] = play_.rows[state];
  }
}

}  // namespace bellman
