// One suite over every built-in world and every algorithm.
#include <algorithm>
#include <cmath>

#include "engine/model/random.hpp"
#include "engine/run/run.hpp"
#include "engine/solvers/sweeps.hpp"
#include "tests/engine/solving.hpp"

namespace bellman::test {
namespace {

// Under sanitizers a dense world is too slow to run to its end ten times over.
bool is_dense(const Model& model) { return model.totals().outcomes > 20'000; }

template <class Check>
void for_each_pairing(Check check) {
  std::vector<std::string_view> algorithms(every_algorithm.begin(), every_algorithm.end());
  algorithms.emplace_back("algorithm=policy-evaluation");
  algorithms.emplace_back("horizon=9");
  for (const WorldSource& source : built_in_worlds()) {
    CAPTURE(source.name);
    const Setup plain = setup_of(source, "");
    for (const std::string_view algorithm : algorithms) {
      CAPTURE(algorithm);
      check(set_up(source, settings_of(algorithm), &plain).value());
    }
  }
}

void arrive(Run& run, Work budget = slice_of_work) {
  while (run.work(budget)) {
  }
}

void check_same(const Solver& a, const Solver& b) {
  const Progress& first = a.progress();
  const Progress& second = b.progress();
  REQUIRE(first.backups == second.backups);
  REQUIRE(first.values == second.values);
  REQUIRE(first.previous == second.previous);
  REQUIRE(first.infinite == second.infinite);
  REQUIRE(first.error_bound == second.error_bound);
  REQUIRE(first.policy.fingerprint() == second.policy.fingerprint());
  REQUIRE(std::tuple(first.status, first.sweeps, first.rounds, first.last_state) ==
          std::tuple(second.status, second.sweeps, second.rounds, second.last_state));
  REQUIRE(std::tuple(first.pass.kind, first.pass.largest_change, first.pass.switched) ==
          std::tuple(second.pass.kind, second.pass.largest_change, second.pass.switched));
}

void check_adds_up(const Explanation& explanation, double discount, double shown) {
  REQUIRE(explanation.value == shown);
  double best = -std::numeric_limits<double>::infinity();
  double average = 0;
  for (const Explanation::Line& line : explanation.lines) {
    double sum = 0;
    for (const auto& [outcome, next_value] : line.terms) {
      sum += outcome.probability * (outcome.reward + (discount * next_value));
    }
    REQUIRE((sum == line.value || sum == doctest::Approx(line.value).epsilon(1e-12)));
    best = std::max(best, sum);
    average += line.weight > 0 ? line.weight * sum : 0;
  }
  if (explanation.provenance.moment > 0) {
    REQUIRE(shown ==
            doctest::Approx(explanation.provenance.kind == PassKind::evaluating ? average : best).epsilon(1e-12));
  } else if (explanation.provenance.kind == PassKind::none) {
    REQUIRE((shown == 0 || std::isinf(shown)));
  }
}

}  // namespace

TEST_CASE("in every world, each action's probabilities and the starts sum to 1") {
  for (const WorldSource& source : built_in_worlds()) {
    CAPTURE(source.name);
    const auto model = setup_of(source, "").world->model;
    double furthest = 0;
    for (State state = 0; state < model->state_count(); ++state) {
      for (int choice = 0; choice < model->choice_count(state); ++choice) {
        double sum = 0;
        for (const Outcome outcome : model->outcomes(state, choice)) {
          sum += outcome.probability;
        }
        furthest = std::max(furthest, std::abs(sum - 1));
      }
    }
    CHECK(furthest < 1e-13);
    double starts = 0;
    for (const Start& start : model->starts()) {
      starts += start.probability;
    }
    CHECK(starts == doctest::Approx(1).epsilon(1e-12));
  }
}

TEST_CASE("in every world, all the algorithms agree within their bounds") {
  for (const WorldSource& source : built_in_worlds()) {
    CAPTURE(source.name);
    Setup setup = setup_of(source, "evaluation-sweeps=exact");
    const Result exact = result_of(solved(setup));
    for (const std::string_view algorithm : std::span(every_algorithm).first(is_dense(*setup.world->model) ? 2 : 10)) {
      CAPTURE(algorithm);
      const Result result = result_of(solved(set_up(source, settings_of(algorithm), &setup).value()));
      REQUIRE(result.status == Status::converged);
      CHECK(distance(result.values, exact.values) <= result.error_bound.value_or(0) + exact.error_bound.value_or(0));
    }
  }
}

TEST_CASE("in every world and algorithm, rewinding equals replaying, and the inspector's arithmetic adds up") {
  for_each_pairing([](const Setup& setup) {
    const Model& model = *setup.world->model;
    Random random(3);
    // Room for about three checkpoints, so that they are thinned.
    Run run(setup.world->model, setup.method, std::size_t{70} * model.state_count());
    const int passes = is_dense(model) ? 1 : 24;
    for (int jump = 0; jump < (is_dense(model) ? 2 : 10); ++jump) {
      const Moment moment = random.below(passes * model.state_count());
      const State state = random.below(model.state_count());
      CAPTURE(moment);
      CAPTURE(state);
      run.watch(state);
      // Changing one's mind in the middle of some work must leave no trace.
      run.seek(moment + random.below(2 * model.state_count()));
      run.work(1 + random.below(3000));
      run.seek(moment);
      while (run.explanation() == nullptr || !run.arrived()) {
        run.work(1 + random.below(20'000));
      }
      Solver direct = run.solver().restarted();
      Work budget = unlimited_work;
      direct.advance(moment, budget);
      check_same(run.solver(), direct);
      check_adds_up(*run.explanation(), setup.method.discount, run.now().value(state));
    }
  });
}

TEST_CASE("stepping to the end gives the same bits as solving") {
  for (const std::string world : {"frozenlake-4x4", "cliffwalking"}) {
    for (const std::string gamma : {" gamma=0.7", " gamma=1 tolerance=0.1"}) {
      for (const std::string_view algorithm : every_algorithm) {
        const Setup setup = setup_of(world, std::string(algorithm) + gamma);
        INFO(world, " ", algorithm, gamma);
        Run run(setup.world->model, setup.method);
        for (int step = 0; !run.now().finished(); ++step) {
          run.step(static_cast<Stride>(step % 3));
          arrive(run, 500);
        }
        check_same(run.solver(), solved(setup));
      }
    }
  }
}

}  // namespace bellman::test
