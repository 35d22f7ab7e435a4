#include "engine/run/marking.hpp"

#include <algorithm>
#include <cmath>

#include "engine/formats/summary.hpp"
#include "engine/text/numbers.hpp"

namespace bellman {
namespace {

constexpr double marking_tolerance = 1e-10;
// Many programs keep their values in 32 bits.
constexpr double single_precision = 5e-7;
// Enough for thousands of sweeps of any world whose values someone would paste.
constexpr Work most_search_work = 400'000'000;

bool counts_sweeps(const Method& method) {
  return method.stop_rule == StopRule::sweeps || method.stop_rule == StopRule::horizon;
}

Method method_of_truth(Method method) {
  method.stop_rule = StopRule::tolerance;
  method.tolerance = marking_tolerance;
  method.algorithm = method.algorithm == Algorithm::policy_evaluation ? method.algorithm : Algorithm::fastest;
  return method;
}

Task<> advance_to(Solver& solver, Moment target) {
  for (bool arrived = false; !arrived;) {
    Work budget = slice_of_work;
    arrived = solver.advance(target, budget);
    co_await Spend{slice_of_work - budget};
  }
}

class ValueJudge {
 public:
  explicit ValueJudge(const WrittenValues& written) : written_(written) {}

  [[nodiscard]] bool agrees(State state, double right, double slack) const {
    const double given = written_.values[state];
    if (!std::isfinite(right)) {
      return given == right || std::isnan(given);
    }
    // A whole number passes for a rounded one only where that leaves three digits: 5 is no answer for 5.2.
    const bool rounded = !written_.all_whole || std::abs(right) >= 100;
    return std::abs(given - right) <=
           (rounded ? written_.rounding[state] : 0) + slack + (single_precision * std::abs(right));
  }

 private:
  const WrittenValues& written_;
};

Task<std::optional<MatchingSweep>> find_matching_sweep(const ValueJudge& judge, std::span<const State> compared,
                                                       const Setup& setup, bool in_place) {
  Method method = setup.method;
  method.algorithm = method.algorithm == Algorithm::policy_evaluation ? method.algorithm : Algorithm::value_iteration;
  method.stop_rule = StopRule::sweeps;
  method.sweeps = std::min<std::int64_t>(100'000, most_search_work / (setup.world->model->totals().outcomes + 1));
  method.in_place = in_place;
  Solver solver(setup.world->model, std::move(method));
  for (const Progress* now = &solver.progress();; now = &solver.progress()) {
    if (std::ranges::all_of(compared, [&](State state) { return judge.agrees(state, now->value(state), 1e-12); })) {
      co_return MatchingSweep{now->sweeps, in_place};
    }
    if (now->finished() || (now->sweeps > 0 && now->pass.largest_change < marking_tolerance)) {
      co_return std::nullopt;
    }
    co_await advance_to(solver, now->backups + solver.pass_length());
  }
}

std::vector<State> states_to_compare(const World& world, const std::vector<bool>& left_out, Marking& marking) {
  const std::vector<bool> endings = endings_of(*world.model);
  std::vector<State> states;
  for (State state = 0; state < world.model->state_count(); ++state) {
    if (!endings[state] && !is_exit(world, state)) {
      marking.left_out += left_out[state] ? 1 : 0;
      states.insert(states.end(), left_out[state] ? 0 : 1, state);
    }
  }
  marking.compared = static_cast<int>(states.size());
  return states;
}

Task<> mark_values(const WrittenValues& written, const Setup& setup, Marking& marking) {
  const std::vector<State> compared = states_to_compare(*setup.world, written.left_out, marking);
  const ValueJudge judge(written);
  const double slack = counts_sweeps(setup.method) ? 1e-12 : setup.method.tolerance;
  for (const State state : compared) {
    if (const double right = marking.right.values[state]; !judge.agrees(state, right, slack)) {
      marking.wrong.push_back(state);
      const double difference = std::abs(written.values[state] - right);
      marking.largest_difference = std::max(marking.largest_difference, difference);
      marking.not_numbers += std::isnan(written.values[state]) ? 1 : 0;
    }
  }
  if (!marking.wrong.empty() && counts_sweeps(setup.method)) {
    Solver truth(setup.world->model, method_of_truth(setup.method));
    co_await advance_to(truth, the_end);
    marking.ran_to_the_end = std::ranges::all_of(compared, [&](State state) {
      return judge.agrees(state, truth.progress().value(state), setup.method.tolerance);
    });
  }
  for (const bool in_place : {setup.method.in_place, !setup.method.in_place}) {
    if (!marking.wrong.empty() && !marking.matches && !marking.ran_to_the_end) {
      marking.matches = co_await find_matching_sweep(judge, compared, setup, in_place);
    }
  }
}

Task<> mark_circles(Policy policy, const WrittenPolicy& written, std::span<const State> compared, const Setup& setup,
                    Marking& marking) {
  const Model& model = *setup.world->model;
  for (const State state : written.left_out) {
    policy.choose(state, model.choice_of(state, marking.right.policy[state]).value_or(0));
  }
  Solver solver(setup.world->model,
                {.algorithm = Algorithm::policy_evaluation, .discount = 1, .policy = std::move(policy)});
  co_await advance_to(solver, the_end);
  for (const State state : compared) {
    const double right = marking.right.values[state];
    if (std::isfinite(right) && solver.progress().value(state) < right - (1e-4 * std::max(1.0, std::abs(right)))) {
      marking.wrong.push_back(state);
    }
  }
  marking.goes_in_circles = !marking.wrong.empty();
}

Task<> mark_policy(const WrittenPolicy& written, const Setup& setup, Marking& marking) {
  const Model& model = *setup.world->model;
  std::vector<bool> left_out(model.state_count());
  for (const State state : written.left_out) {
    left_out[state] = true;
  }
  std::vector<State> compared = states_to_compare(*setup.world, left_out, marking);
  marking.compared -=
      static_cast<int>(std::erase_if(compared, [&](State state) { return model.choice_count(state) < 2; }));
  for (const State state : compared) {
    const auto best = marking.right.optimal_actions(state);
    for (int choice = 0; !best.empty() && choice < model.choice_count(state); ++choice) {
      if (written.policy.weight(model, state, choice) > 0 &&
          !std::ranges::binary_search(best, model.action(state, choice))) {
        marking.wrong.push_back(state);
        break;
      }
    }
  }
  const Method& method = setup.method;
  if (marking.wrong.empty() && method.discount == 1 && !counts_sweeps(method) &&
      method.algorithm != Algorithm::policy_evaluation) {
    co_await mark_circles(written.policy, written, compared, setup, marking);
  }
}

std::string cause_of_wrong_values(const Marking& marking) {
  if (marking.not_numbers > 0) {
    return " NaN or nothing stands in place of " + grouped_text(marking.not_numbers) +
           " of them. Look for 0 / 0, or for ∞ in a sum.";
  }
  if (marking.ran_to_the_end) {
    return " They are the values at convergence, but the settings ask to stop sooner.";
  }
  if (!marking.matches) {
    return " The largest difference is " + rounded_text(marking.largest_difference) +
           ", and they match no sweep. Check that γ, the rewards and the chances are the same as here.";
  }
  if (marking.matches->sweep == 0) {
    return " They are still the starting zeros.";
  }
  return " They match the values after " +
         counted(marking.matches->sweep, marking.matches->in_place ? "in-place sweep" : "synchronous sweep") +
         ", so your backup looks right, and the difference is in when or how it sweeps.";
}

}  // namespace

std::string Marking::verdict(bool of_values) const {
  const std::string noun = of_values ? "value" : "action";
  const std::string rest = left_out > 0 ? " Your answer leaves out " + counted(left_out, "state") + "." : "";
  const auto count = std::ssize(wrong);
  if (compared == 0) {
    return "There is nothing to check." + rest;
  }
  if (wrong.empty()) {
    return (compared == 1 ? "The " + noun + " is right" : "All " + counted(compared, noun) + " are right") +
           (of_values ? ", to the digits given." : ".") + rest;
  }
  if (goes_in_circles) {
    return "Every action ties with the best, but from " + counted(count, "state") +
           " the policy can go round in circles and miss the reward. At γ = 1 a tie is not enough." + rest;
  }
  return grouped_text(count) + " of " + counted(compared, noun) + (count == 1 ? " is" : " are") + " wrong." +
         (of_values ? cause_of_wrong_values(*this) : "") + rest;
}

Task<Marking> mark_answer(const Answer& answer, Setup setup) {
  Solver solver(setup.world->model, counts_sweeps(setup.method) ? setup.method : method_of_truth(setup.method));
  co_await advance_to(solver, the_end);
  Marking marking;
  marking.right = co_await gather_result(solver);
  if (const auto* const values = std::get_if<WrittenValues>(&answer)) {
    co_await mark_values(*values, setup, marking);
  } else {
    co_await mark_policy(std::get<WrittenPolicy>(answer), setup, marking);
  }
  co_return marking;
}

}  // namespace bellman
