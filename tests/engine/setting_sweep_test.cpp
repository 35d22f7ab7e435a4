// Sweeping a setting, against answers worked out on paper or by plain arithmetic.
#include "engine/compare/setting_sweep.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "engine/compare/action_sets.hpp"
#include "engine/formats/read_world.hpp"
#include "engine/run/setup.hpp"
#include "engine/worlds/catalogue.hpp"

using namespace bellman;

namespace {

SweepPlan plan_of(const Expected<WorldSource>& source, std::string_view dial, Interval range, Settings given = {}) {
  REQUIRE(source);
  const std::vector<Dial> dials = dials_of(*source);
  const auto found = std::ranges::find(dials, dial, &Dial::name);
  REQUIRE(found != dials.end());
  return {std::make_shared<const WorldSource>(*source), std::move(given), *found, range, {}};
}

SweepFindings swept(const SweepPlan& plan) {
  SweepFindings findings;
  REQUIRE(sweep_setting(plan, findings).finish());
  return findings;
}

std::vector<long> changes_in_thousandths(const SweepFindings& findings) {
  std::vector<long> changes;
  for (std::size_t index = 1; index < findings.ranges.size(); ++index) {
    CHECK(findings.ranges[index].range.from == findings.ranges[index - 1].range.to);
    changes.push_back(std::lround(1000 * findings.ranges[index].range.from));
  }
  return changes;
}

// By state, a bit for each best choice, from value iteration in long doubles that shares nothing with the solvers.
std::vector<unsigned> plainly_best(const Model& model, long double discount) {
  std::vector<long double> values(model.state_count());
  const auto worth = [&](State state, int choice) {
    long double sum = 0;
    for (const Outcome outcome : model.outcomes(state, choice)) {
      sum += outcome.probability * (outcome.reward + (outcome.done ? 0 : discount * values[outcome.next]));
    }
    return sum;
  };
  std::vector<unsigned> best(model.state_count());
  for (int sweep = 0; sweep < 120; ++sweep) {
    for (State state = 0; state < model.state_count(); ++state) {
      for (int choice = 0; choice < model.choice_count(state); ++choice) {
        values[state] = std::max(values[state], worth(state, choice));
      }
    }
  }
  for (State state = 0; state < model.state_count(); ++state) {
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      best[state] |= worth(state, choice) >= values[state] * (1 - 1e-13L) ? 1U << choice : 0U;
    }
  }
  return best;
}

}  // namespace

// Bisection over a separate value iteration gives −1.6497, −1.5643, −0.7311, −0.4526, −0.0850, −0.0448, −0.0274 and
// −0.0222.
TEST_CASE("the 4×3 world's policy changes at eight step rewards") {
  const auto findings = swept(plan_of(find_world("russell-norvig-4x3"), "rewards.step", {-2, -0.001}));
  CHECK(changes_in_thousandths(findings) == std::vector<long>{-1650, -1564, -731, -453, -85, -45, -27, -22});
}

TEST_CASE("waiting two steps for 7 beats taking 1 now from γ = √(1/7)") {
  const auto source = read_world(
      "state,action,next_state,probability,reward\na,now,end,1,1\na,wait,b,1,0\n"
      "b,wait,c,1,0\nc,wait,end,1,7\n");
  const auto findings = swept(plan_of(source, "gamma", {0, 1}));
  CHECK(changes_in_thousandths(findings) == std::vector<long>{378});
  CHECK(findings.ranges.back().turned == std::vector<State>{0});
  REQUIRE(findings.samples.size() == 41);
  for (const SweepSample& sample : findings.samples) {
    CHECK(sample.start_value == doctest::Approx(std::max(1.0, 7 * sample.at * sample.at)).epsilon(1e-6));
  }

  const auto narrow = swept(plan_of(source, "gamma", {0.377, 0.378}));
  CHECK(narrow.ranges.back().range.from == 0.37796);
}

TEST_CASE("a tie that comes or goes is no change of policy") {
  const auto findings = swept(plan_of(find_world("frozenlake-4x4"), "gamma", {0, 1}, {{"success-rate", "1"}}));
  REQUIRE(findings.ranges.size() == 1);
  CHECK(findings.ranges[0].range == Interval{0, 1});
}

TEST_CASE("changes are placed rightly where the values are far below any tolerance") {
  const SweepPlan plan = plan_of(find_world("frozenlake-8x8"), "gamma", {0.02, 0.6});
  const auto findings = swept(plan);
  const Setup setup = *set_up(*plan.source, {});
  const Model& model = *setup.world->model;
  const auto differ = [&](double low, double high) {
    const auto before = plainly_best(model, low);
    const auto after = plainly_best(model, high);
    return !std::ranges::equal(before, after, [](unsigned a, unsigned b) { return a == 0 || (a & b) != 0; });
  };
  REQUIRE(findings.ranges.size() > 1);
  for (const PolicyRange& found : findings.ranges) {
    CAPTURE(found.range.from);
    CHECK((found.turned.empty() || differ(found.range.from - 0.0005, found.range.from + 0.0005)));
    CHECK_FALSE(differ(found.range.from + 0.0005, found.range.to - 0.0005));
  }
}

TEST_CASE("a value that becomes infinite is a change") {
  const auto findings = swept(plan_of(find_world("russell-norvig-4x3"), "rewards.step", {-0.01, 0.99}));
  CHECK(changes_in_thousandths(findings) == std::vector<long>{0});
  CHECK(std::isinf(findings.samples.back().start_value));
}

TEST_CASE("sweeping the size counts the work, and compares no policies") {
  const Settings open{{"frozen", "1"}, {"success-rate", "1"}, {"algorithm", "value-iteration"}};
  const auto findings = swept(plan_of(find_world("random-lake"), "size", {2, 9}, open));
  CHECK_FALSE(findings.comparable);
  CHECK(findings.ranges.empty());
  REQUIRE(findings.samples.size() == 8);
  for (const SweepSample& sample : findings.samples) {
    const double moves = 2 * (sample.at - 1);
    CHECK(sample.sweeps == moves + 1);
    CHECK(sample.backups == (moves + 1) * (sample.at * sample.at - 1));
    CHECK(sample.start_value == doctest::Approx(std::pow(0.99, moves - 1)));
  }
}

TEST_CASE("where a sweep pauses does not change what it finds") {
  const SweepPlan plan = plan_of(find_world("forest"), "fire", {0, 1});
  SweepFindings paused;
  auto task = sweep_setting(plan, paused);
  double done = 0;
  for (Work budget = 1; !task.advance(budget); budget = 1) {
    REQUIRE(paused.fraction_done >= std::exchange(done, paused.fraction_done));
  }
  CHECK(paused.ranges.size() > 1);
  CHECK(changes_in_thousandths(paused) == changes_in_thousandths(swept(plan)));
}

TEST_CASE("a value that the world refuses ends the sweep with the reason") {
  SweepFindings findings;
  const auto outcome =
      sweep_setting(plan_of(find_world("random-lake"), "size", {2, 4}, {{"policy", "RD\nR."}}), findings).finish();
  REQUIRE_FALSE(outcome);
  CHECK(outcome.error().message().starts_with("at 3, policy"));
  CHECK(findings.samples.size() == 1);
}

TEST_CASE("every dial's usual range is allowed and holds the world's own value") {
  for (const WorldSource& source : built_in_worlds()) {
    for (const Dial& dial : dials_of(source)) {
      CAPTURE(source.name);
      CAPTURE(dial.name());
      const Interval range = dial.usual_range(source);
      CHECK(dial.check(range));
      CHECK(std::clamp(dial.value_in(source.defaults), range.from, range.to) == dial.value_in(source.defaults));
    }
  }
}
