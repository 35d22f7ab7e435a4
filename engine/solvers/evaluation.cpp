#include "engine/solvers/evaluation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "engine/model/compensated_sum.hpp"
#include "engine/solvers/linear_system.hpp"
#include "engine/solvers/lookahead.hpp"

namespace bellman {
namespace {

constexpr double epsilon = std::numeric_limits<double>::epsilon();
// Below this doubles lose their digits, and refining would never end.
constexpr double smallest_normal = std::numeric_limits<double>::min();
constexpr double unbounded = std::numeric_limits<double>::infinity();

// Solves for one set of states at a time, given the values of all that they lead to. Values are held in two parts and
// residuals are formed from differences, so that a walk of a million steps is not a million roundings of its value.
class BlockSolver {
 public:
  BlockSolver(const Chain& chain, double discount)
      : chain_(chain),
        discount_(discount),
        values_(chain.state_count()),
        steps_(chain.state_count()),
        position_(chain.state_count(), -1) {}

  [[nodiscard]] double value(State state) const { return values_[state].total(); }
  void guess(State state, double value) { values_[state] = {value, 0}; }

  // Both of these return the error that they add to that of the values outside.
  double solve_alone(State state) {
    const double leaving = leaving_chance(chain_, discount_, state);
    for (int refinement = 0; refinement < 2; ++refinement) {
      values_[state].correct(residual(values_, state, chain_.rewards[state]).value / leaving);
    }
    const Residual left = residual(values_, state, chain_.rewards[state]);
    return (std::abs(left.value) + left.rounding) / leaving;
  }

  // The error is at most the largest residual times the longest expected stay among the members. Rounding on the way
  // out is counted apart, since a walk leaves only once however long it stays.
  Task<double> solve(std::span<const State> members) {
    for (int i = 0; const State state : members) {
      position_[state] = i++;
    }
    std::optional<LinearSystem> system;
    const double goal = error_allowed(members) / evident_stay(members, 0);
    const double left = co_await refine(system, members, values_, goal);
    double longest = evident_stay(members, left);
    if (left > 0 && left * longest > 2 * error_allowed(members)) {
      constexpr double rough = 0.01;
      const double steps_left = co_await refine(system, members, steps_, rough);
      double most_steps = 0;
      for (const State state : members) {
        most_steps = std::max(most_steps, std::exchange(steps_[state], {}).total());
      }
      longest = steps_left < 1 ? std::min(longest, most_steps / (1 - steps_left)) : longest;
    }
    double leaving_error = 0;
    for (const State state : members) {
      const Residual own = residual(values_, state, 0);
      leaving_error = own.leaving_chance > 0 ? std::max(leaving_error, 2 * own.leaving_rounding / own.leaving_chance)
                                             : leaving_error;
    }
    for (const State state : members) {
      position_[state] = -1;
    }
    co_return leaving_error + (left > 0 ? (left * longest) : 0);
  }

 private:
  struct Residual {
    double value;
    double rounding;
    // Of ending or moving outside the set, and the rounding that those terms and their reward bring.
    double leaving_chance;
    double leaving_rounding;
  };

  // Small sets are solved to the last bit. A large one is dear, and may stop at an error too small to break a tie.
  [[nodiscard]] double error_allowed(std::span<const State> members) const {
    constexpr std::size_t large = 1000;
    double magnitude = 0;
    for (const State state : members.size() > large ? members : members.first(0)) {
      magnitude = std::max(magnitude, std::abs(value(state)));
    }
    return std::min(1e-9, tie_width * magnitude);
  }

  // A bound on the stay that needs no solve. Discounting gives one. So do the values, where every step costs something:
  // a long stay would make them low.
  [[nodiscard]] double evident_stay(std::span<const State> members, double largest_residual) const {
    double highest = 0;
    double lowest = 0;
    double least_cost = unbounded;
    for (const State state : members) {
      lowest = std::min(lowest, value(state));
      least_cost = std::min(least_cost, -chain_.rewards[state] - largest_residual);
      for (const State next : chain_.moves[state]) {
        highest = std::max(highest, value(next));
      }
    }
    return std::max(1.0, std::min(1 / (1 - discount_), least_cost > 0 ? (highest - lowest) / least_cost : unbounded));
  }

  [[nodiscard]] Residual residual(const std::vector<CompensatedSum>& x, State state, double reward) const {
    const CompensatedSum own = x[state];
    double leaving = (1 - discount_) + (discount_ * chain_.endings[state]);
    const double lost = leaving * own.total();
    CompensatedSum sum{reward, 0};
    sum.add(-lost);
    double inside = 0;
    double outside = std::abs(lost);
    chain_.for_each_move(state, [&](State next, double chance) {
      const double term = discount_ * chance * ((x[next].high - own.high) + (x[next].low - own.low));
      sum.add(term);
      (position_[next] >= 0 ? inside : outside) += std::abs(term);
      leaving += position_[next] >= 0 ? 0 : discount_ * chance;
    });
    return {sum.total(), 4 * epsilon * (std::abs(reward) + inside + outside), leaving, 8 * epsilon * outside};
  }

  // Corrects `x` until its residual is `goal`, or all rounding, or stops falling. Returns a bound on the residual.
  Task<double> refine(std::optional<LinearSystem>& system, std::span<const State> members,
                      std::vector<CompensatedSum>& x, double goal) {
    const bool counting_steps = &x == &steps_;
    std::vector<double> correction(members.size());
    std::vector<CompensatedSum> before(members.size());
    for (double last = unbounded;;) {
      double largest = 0;
      double rounding = 0;
      for (int i = 0; const State state : members) {
        const Residual left = residual(x, state, counting_steps ? 1 : chain_.rewards[state]);
        correction[i++] = left.value;
        const double counted_apart = counting_steps ? 0 : left.leaving_rounding;
        largest = std::isfinite(left.value) ? std::max(largest, std::abs(left.value) - counted_apart) : unbounded;
        // Two parts hold no more than twice the digits.
        rounding = std::max({rounding, left.rounding - counted_apart, epsilon * epsilon * std::abs(x[state].high)});
      }
      co_await Spend{30 * std::ssize(members)};
      if (largest + rounding > last || largest == unbounded) {
        for (int i = 0; const State state : members) {
          x[state] = before[i++];
        }
        co_return last;
      }
      if (largest <= std::max({goal, rounding, smallest_normal}) || largest + rounding > 0.9 * last) {
        co_return largest + rounding;
      }
      last = largest + rounding;
      if (!system) {
        system.emplace(chain_, discount_, members, position_);
      }
      co_await system->solve(correction, std::max(goal, rounding) / 2);
      for (int i = 0; const State state : members) {
        before[i] = x[state];
        x[state].correct(correction[i++]);
      }
    }
  }

  const Chain& chain_;
  double discount_;
  std::vector<CompensatedSum> values_;
  std::vector<CompensatedSum> steps_;
  std::vector<int> position_;
};

// The average reward of a closed class has the sign of the reward between two visits to any one of its states.
Task<bool> gains_on_average(const Chain& chain, std::span<const State> members, std::optional<BlockSolver>& solver) {
  const auto [least, most] = std::ranges::minmax(members, {}, [&](State state) { return chain.rewards[state]; });
  if (chain.rewards[least] >= 0 || chain.rewards[most] <= 0 || chain.rewards[least] == -unbounded) {
    co_return chain.rewards[least] >= 0;
  }
  if (!solver) {
    solver.emplace(chain, 1);
  }
  const double error = co_await solver->solve(members.subspan(1));
  double lap = chain.rewards[members[0]];
  double magnitude = std::max(chain.rewards[most], -chain.rewards[least]);
  chain.for_each_move(members[0], [&](State next, double chance) {
    lap += chance * solver->value(next);
    magnitude += chance * std::abs(solver->value(next));
  });
  co_return lap > (tie_width * magnitude) + error;
}

// Pauses after about a slice's worth of small components.
bool is_time_to_pause(int component) { return component % 4096 == 4095; }

}  // namespace

Task<std::vector<std::int8_t>> infinite_states(const Chain& chain) {
  std::vector<std::int8_t> infinite(chain.state_count());
  std::optional<BlockSolver> solver;
  bool any = false;
  for (int component = 0; component < chain.components.members.size(); ++component) {
    const auto members = chain.components.members[component];
    bool gains = false;
    bool loses = false;
    for (const State state : members) {
      loses = loses || chain.rewards[state] == -unbounded;
      for (const State next : chain.moves[state]) {
        gains = gains || infinite[next] > 0;
        loses = loses || infinite[next] < 0;
      }
    }
    if (chain.is_closed(component) && !chain.is_rewardless(component)) {
      gains = co_await gains_on_average(chain, members, solver);
      loses = !gains;
    }
    for (const State state : gains || loses ? members : members.first(0)) {
      infinite[state] = gains ? 1 : -1;
      any = true;
    }
    if (is_time_to_pause(component)) {
      co_await Spend{slice_of_work};
    }
  }
  if (!any) {
    infinite = {};
  }
  co_return infinite;
}

Task<Evaluation> evaluate(const Chain& chain, double discount, std::span<const double> guess) {
  Evaluation evaluation;
  if (discount == 1) {
    evaluation.infinite = co_await infinite_states(chain);
  }
  evaluation.values.resize(chain.state_count());
  BlockSolver solver(chain, discount);
  std::vector<double> errors(chain.components.members.size());
  for (int component = 0; std::cmp_less(component, errors.size()); ++component) {
    if (is_time_to_pause(component)) {
      co_await Spend{slice_of_work};
    }
    const auto members = chain.components.members[component];
    const bool finite = evaluation.infinite.empty() || evaluation.infinite[members[0]] == 0;
    if (!finite || (discount == 1 && chain.is_closed(component))) {
      continue;
    }
    double inherited = 0;
    for (const State state : members) {
      solver.guess(state, guess.empty() ? 0 : guess[state]);
      for (const State next : chain.moves[state]) {
        inherited = std::max(inherited, errors[chain.components.of_state[next]]);
      }
    }
    if (members.size() == 1) {
      errors[component] = inherited + solver.solve_alone(members[0]);
    } else {
      errors[component] = inherited + co_await solver.solve(members);
    }
    for (const State state : members) {
      const double value = evaluation.values[state] = solver.value(state);
      evaluation.error_bound = std::max(evaluation.error_bound, errors[component] + (epsilon * std::abs(value)));
    }
  }
  co_return evaluation;
}

Task<Evaluation> evaluate(const Model& model, const Policy& policy, double discount, std::span<const double> guess) {
  const Chain chain = co_await chain_of(model, policy);
  co_return co_await evaluate(chain, discount, guess);
}

}  // namespace bellman
