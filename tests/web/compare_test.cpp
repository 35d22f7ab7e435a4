// Two runs on one clock, and the sweep of a setting, as the page holds them.
#include <doctest/doctest.h>

#include "tests/web/harness.hpp"
#include "web/app/duel.hpp"
#include "web/app/link.hpp"
#include "web/app/varying.hpp"

using namespace bellman;
using namespace bellman::app;

namespace {

struct Comparing {
  explicit Comparing(const std::string& link = "") { REQUIRE(test::open_link(lab, "mode=compare&" + link)); }

  void does(const Command& command) {
    const auto done = perform(lab, command);
    REQUIRE_MESSAGE(done, (done ? "" : done.error().message()));
    test::settle(lab);
  }
  [[nodiscard]] const Duel& duel() const { return lab.part<Duel>(); }
  [[nodiscard]] const Progress& b() const { return duel().rival->run.now(); }
  [[nodiscard]] const Method& method_b() const { return duel().rival->setup.method; }

  Lab lab;
};

}  // namespace

TEST_CASE("both runs have done as many backups at every step, until one finishes") {
  Comparing user("b-algorithm=prioritized-sweeping&success-rate=1/3");
  for (int step = 1; step <= 5; ++step) {
    user.does(Send{"step"});
    CHECK(user.lab.run.now().backups == 11 * step);
    CHECK(user.b().backups == 11 * step);
  }
  user.does(Send{"back"});
  CHECK(user.b().backups == 44);
  user.does(Send{"finish"});
  CHECK(both_finished(user.lab));
  CHECK(user.b().backups < user.lab.run.now().backups);
}

TEST_CASE("every preset plays to the end, and only a different problem has a different policy") {
  for (const Preset& preset : presets()) {
    CAPTURE(preset.name);
    Comparing user("world=frozenlake-4x4");
    user.does(preset);
    test::pass_time(user.lab, 20);
    REQUIRE(both_finished(user.lab));
    CHECK(run_title(user.lab, Side::a) != run_title(user.lab, Side::b));
    CHECK(user.duel().differences->empty() == preset.a.contains("algorithm"));
  }
}

TEST_CASE("tied actions are not differences, even where two policy iterations hold different ones") {
  Comparing user("world=gridworld-4x4&algorithm=policy-iteration&initial-policy=left&b-initial-policy=up&at=end");
  REQUIRE(user.lab.run.now().policy.fingerprint() != user.b().policy.fingerprint());
  CHECK(user.duel().differences->empty());
}

TEST_CASE("choosing at random differs from choosing the best, but not from the same chances") {
  CHECK(Comparing("b-algorithm=policy-evaluation&at=end").duel().differences->size() == 11);
  CHECK(Comparing("algorithm=policy-evaluation&b-gamma=0&at=end").duel().differences->empty());
}

// Cutting a forest of age 1 pays 1 at once, which beats waiting only for the impatient.
TEST_CASE("the policies differ exactly where they must") {
  const Comparing user("world=forest&gamma=0.9&b-gamma=0.1&at=end");
  CHECK(user.duel().differences == std::vector<State>{1});
}

TEST_CASE("a setting goes to the run that it is meant for") {
  Comparing user("world=random-lake&size=4&gamma=0.9");
  user.does(SetFor{Side::a, {{"gamma", "0.5"}}});
  CHECK(user.method_b().discount == 0.9);
  user.does(SetFor{Side::b, {{"theta", "0.01"}}});
  CHECK(user.lab.setup.method.stop_rule == StopRule::tolerance);
  CHECK(user.method_b().stop_rule == StopRule::theta);
  user.does(SetFor{Side::both, {{"gamma", "0.7"}}});
  CHECK(user.method_b().discount == 0.7);
  CHECK(user.method_b().algorithm == Algorithm::policy_iteration);
  user.does(SetFor{Side::b, {{"size", "5"}}});
  CHECK(user.lab.model().state_count() == 25);
  CHECK(user.b().values.size() == 25);

  CHECK_FALSE(perform(user.lab, SetFor{Side::b, {{"gamma", "2"}}}));
  CHECK_FALSE(perform(user.lab, Set{{{"b-size", "6"}}}));
  CHECK(user.method_b().discount == 0.7);
}

TEST_CASE("a link restores the comparison, also when one run has finished and the other has not") {
  Comparing user("b-gamma=0.99&b-success-rate=1/3&settings-for=b");
  user.does(SetClock{220});
  REQUIRE(user.lab.run.now().finished());
  Comparing other;
  other.does(OpenLink{link_of(user.lab)});
  CHECK(other.b().backups == 220);
  CHECK(other.b().values == user.b().values);
  CHECK(link_of(other.lab) == link_of(user.lab));
}

TEST_CASE("choosing a range sets the setting, and does not sweep again") {
  Comparing user("world=russell-norvig-4x3&algorithm=fastest&vary=rewards.step&vary-from=-1&vary-to=-0.1");
  const auto& varying = user.lab.part<Varying>();
  REQUIRE(varying.findings.ranges.size() == 3);
  REQUIRE(perform(user.lab, ShowRange{1}));
  CHECK(varying.finished());
  CHECK(user.lab.setup.settings.text("rewards") == "0.96,-1.04,-0.592");
  CHECK(present_range(user.lab) == 1);

  Comparing other;
  other.does(OpenLink{link_of(user.lab)});
  CHECK(present_range(other.lab) == 1);

  REQUIRE(perform(user.lab, Set{{{"gamma", "0.5"}}}));
  user.does(StopSweep{true});
  CHECK(varying.findings.samples.empty());
  user.does(StopSweep{false});
  CHECK(varying.finished());
  CHECK_FALSE(perform(user.lab, Set{{{"vary-from", "5"}}}));
}

TEST_CASE("both halves of Compare, and Edit, fit the screen with every kind of picture") {
  test::PageHarness page({}, "gamma=0.5");
  for (const std::string world :
       {"frozenlake-8x8", "cliffwalking", "gambler&goal=20", "car-rental&capacity=3", "forest"}) {
    CAPTURE(world);
    for (const std::string link :
         {"mode=compare&b-gamma=0.1&at=2&state=1&settings-for=b", "mode=compare&vary=gamma&vary-from=0.3&vary-to=0.301",
          "mode=edit&brush=reward", "mode=edit&algorithm=policy-evaluation&state=1"}) {
      CAPTURE(link);
      REQUIRE(test::open_link(page.lab, "gamma=0.5&world=" + world + "&" + link));
      for (const ui::Point size : {ui::Point{1440, 900}, ui::Point{800, 500}, ui::Point{360, 640}}) {
        CAPTURE(size.x);
        page.show({.size = size});
        for (const std::string& fault : test::PageHarness::layout_faults()) {
          FAIL_CHECK(fault);
        }
      }
    }
  }
}
