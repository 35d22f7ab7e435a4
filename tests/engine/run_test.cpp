#include "engine/run/run.hpp"

#include <algorithm>

#include "tests/engine/solving.hpp"

namespace bellman::test {
namespace {

struct Viewer {
  Run run;

  explicit Viewer(const Setup& setup) : run(setup.world->model, setup.method) {}
  explicit Viewer(std::string_view settings) : Viewer(setup_of("frozenlake-4x4", settings)) {}

  const Progress& settle() {
    while (run.work(slice_of_work)) {
    }
    return run.now();
  }
  const Progress& seek(Moment moment) {
    run.seek(moment);
    return settle();
  }
  const Progress& step(Stride stride) {
    run.step(stride);
    return settle();
  }
  const Progress& back(Stride stride) {
    run.step_back(stride);
    return settle();
  }
};

constexpr std::string_view firm_lake = "algorithm=value-iteration success-rate=1 gamma=0.9";
// The 4×4 lake has five endings.
constexpr Moment lake_sweep = 11;

}  // namespace

TEST_CASE("steps by state skip endings, and steps by sweep go to the nearest whole one") {
  Viewer viewer(firm_lake);
  std::vector<State> visited;
  visited.reserve(6);
  for (int step = 0; step < 6; ++step) {
    visited.push_back(viewer.step(Stride::state).last_state);
  }
  CHECK(visited == std::vector{0, 1, 2, 3, 4, 6});
  CHECK(viewer.step(Stride::sweep).backups == lake_sweep);
  CHECK(viewer.step(Stride::state).sweeps == 1);
  CHECK(viewer.back(Stride::sweep).backups == lake_sweep);
  CHECK(viewer.back(Stride::sweep).backups == 0);
  CHECK(viewer.back(Stride::state).backups == 0);
}

TEST_CASE("quick steps add up, and none goes past the end") {
  Viewer viewer(firm_lake);
  viewer.run.step(Stride::sweep);
  viewer.run.step(Stride::sweep);
  CHECK(viewer.step(Stride::sweep).sweeps == 3);
  CHECK(viewer.seek(the_end).sweeps == 7);
  CHECK(viewer.step(Stride::sweep).sweeps == 7);
  CHECK(viewer.run.end() == 7 * lake_sweep);
  CHECK(viewer.back(Stride::sweep).status == Status::running);
}

TEST_CASE("a round is an evaluation and an improvement") {
  Viewer viewer("evaluation-sweeps=4");
  viewer.run.step(Stride::round);
  CHECK(viewer.step(Stride::round).backups == lake_sweep * 5 * 2);
  CHECK(viewer.run.now().pass.kind == PassKind::improving);
  CHECK(viewer.back(Stride::round).rounds == 1);
  CHECK(viewer.back(Stride::sweep).pass.kind == PassKind::evaluating);
  CHECK(viewer.step(Stride::round).rounds == 1);
  viewer.run.step(Stride::round);
  CHECK(viewer.step(Stride::round).rounds == 3);
}

TEST_CASE("the history has each sweep's change, true error and arrows") {
  Viewer viewer(firm_lake);
  viewer.run.watch(0);
  viewer.seek(the_end);
  const auto& history = viewer.run.history();
  REQUIRE(history.size() == 7);
  CHECK(history[0].pass.largest_change == 1);
  CHECK(history[0].pass.changed_most == 14);
  CHECK(history[0].true_error.value_or(0) == doctest::Approx(0.9));
  // The two cells beside state 14 now point at it, and state 9 has nothing to go by yet.
  CHECK(history[0].arrows_turned == 2);
  CHECK(history[5].true_error.value_or(1) < 1e-15);
  REQUIRE(viewer.run.optimal_since() != nullptr);
  CHECK(viewer.run.optimal_since()->sweeps == 5);
  REQUIRE(viewer.run.trace().size() == 8);
  CHECK(viewer.run.trace()[5].value == 0);
  CHECK(viewer.run.trace()[6].value == doctest::Approx(0.59049));

  viewer.seek(lake_sweep);
  CHECK(viewer.run.optimal_since() == nullptr);
  const auto just_turned = [&](State state) {
    return viewer.run.former_arrows().at(state) != arrows_of(viewer.run.solver()).at(state);
  };
  CHECK(just_turned(13));
  CHECK(!just_turned(9));
  viewer.seek(lake_sweep + 1);
  CHECK(!just_turned(13));
  viewer.seek(5 * lake_sweep);
  CHECK(just_turned(0));
}

TEST_CASE("prioritized sweeping takes the head of its queue") {
  Viewer viewer("algorithm=prioritized-sweeping");
  CHECK(viewer.step(Stride::state).last_state == 14);
  for (int step = 0; step < 40; ++step) {
    const auto queue = viewer.run.solver().queue(5);
    CHECK(std::ranges::is_sorted(queue, std::greater(), &QueuedState::error));
    const double before = viewer.run.now().values[queue[0].state];
    CHECK(viewer.step(Stride::state).last_state == queue[0].state);
    CHECK(viewer.run.now().values[queue[0].state] - before == doctest::Approx(queue[0].error));
  }
}

TEST_CASE("a very long run keeps an even sample of its history") {
  Viewer viewer("algorithm=value-iteration sweeps=70000");
  viewer.seek(the_end);
  const auto& history = viewer.run.history();
  CHECK(history.size() == 17'500);
  CHECK(history.front().sweeps == 4);
  CHECK(history.back().sweeps == 70'000);
  CHECK(viewer.back(Stride::sweep).sweeps == 69'999);
}

}  // namespace bellman::test
