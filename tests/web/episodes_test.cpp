// The Episodes mode, drawn with no window.
#include <doctest/doctest.h>

#include "engine/worlds/catalogue.hpp"
#include "tests/web/harness.hpp"
#include "web/app/episodes_horizon.hpp"
#include "web/app/episodes_search.hpp"
#include "web/app/episodes_watch.hpp"
#include "web/app/link.hpp"

using namespace bellman;
using test::PageHarness;
using ui::Role;

namespace {

const Simulation& simulation_in(const PageHarness& page) { return app::ready_player(page.lab)->simulation; }
const Episode& episode_in(const PageHarness& page) { return page.lab.part<app::Watching>().walk->episode; }

// Gives the features this many chances to go on.
void work_a_little(app::Lab& lab, int slices) {
  app::work(lab, {.time_left = [&slices] { return --slices > 0; }});
}

}  // namespace

TEST_CASE("every activity of Episodes fits, in every world") {
  PageHarness page({}, "mode=episodes&episodes=20&repeats=2&policies=3&tolerance=0.1");
  for (const WorldSource& world : built_in_worlds()) {
    CAPTURE(world.name);
    page.perform(app::Set{{{"world", world.name}, {"max-steps", "6"}, {"gamma", "0.5"}}});
    for (const std::string activity : {"watch", "measure", "horizon", "search"}) {
      CAPTURE(activity);
      page.perform(app::Set{{{"activity", activity}}});
      for (const ui::Point size : {ui::Point{1440, 900}, ui::Point{360, 640}}) {
        page.show({.size = size});
        for (const std::string& fault : PageHarness::layout_faults()) {
          FAIL_CHECK(fault);
        }
      }
    }
    page.perform(app::SetActivity{app::Activity::watch});
    page.perform(app::TakeControls{true});
    CHECK(PageHarness::layout_faults().empty());
    page.perform(app::Steer{0});
    CHECK(episode_in(page).steps() == 1);
    page.perform(app::TakeControls{false});
  }
}

TEST_CASE("Episodes plays the policy of the run's moment, and a given one") {
  PageHarness page({}, "mode=episodes&activity=measure&world=frozenlake-4x4&episodes=10");
  CHECK(simulation_in(page).exact->won == doctest::Approx(0.7401648978));
  // After one sweep only the cells beside the goal know of it, and the start goes left for ever or into a hole.
  page.perform(app::Seek{page.lab.run.solver().pass_length()});
  CHECK(simulation_in(page).exact->won == 0);
  CHECK(PageHarness::text().contains("after 1 sweep"));
  // The uniform policy's chance is the textbook 1.39%.
  page.perform(app::Set{{{"algorithm", "policy-evaluation"}}});
  CHECK(simulation_in(page).exact->won == doctest::Approx(0.01394).epsilon(1e-4));
}

TEST_CASE("a fall from the cliff is told from a bump, though both end on the start") {
  PageHarness page({}, "mode=episodes&world=cliffwalking");
  page.click(Role::button, "Take the controls");
  page.press("ArrowLeft");
  CHECK(PageHarness::text().contains("left, and stayed put"));
  page.press("ArrowRight");
  CHECK(PageHarness::text().contains("right, over the cliff and back to the start. Return so far: −101."));
}

TEST_CASE("a watched policy that never ends says so") {
  PageHarness page({}, "mode=episodes&world=cliffwalking&policy=up");
  page.click(Role::button, "Finish");
  CHECK(episode_in(page).fate() == Fate::endless);
  CHECK(PageHarness::text().contains("From here it never ends."));
}

TEST_CASE("playing goes from one episode to the next, and then the page rests") {
  PageHarness page({}, "mode=episodes");
  page.click(Role::button, "Play");
  test::pass_time(page.lab, 10);
  CHECK(page.lab.part<app::Watching>().policy_score.of(Fate::won) == 2);
  page.click(Role::button, "Pause");
  test::pass_time(page.lab, 1);
  CHECK(app::work(page.lab, {.time_left = [] { return true; }}) == app::Demand::nothing);
}

TEST_CASE("a start with no actions is explained, and can be put right") {
  PageHarness page({}, "mode=episodes&start=5");
  CHECK(PageHarness::text().contains("row 1, column 1 has no actions"));
  page.type("Start", "14");
  CHECK(episode_in(page).state() == 14);
}

TEST_CASE("a link restores the activity and the steps left") {
  PageHarness page({}, "mode=episodes&world=frozenlake-4x4&gamma=1&activity=horizon");
  CHECK(PageHarness::text().contains("the start is worth 0.744"));
  page.type("Steps left", "6");
  const app::Entries link = app::link_of(page.lab);
  page.perform(app::OpenLink{});
  page.perform(app::OpenLink{link});
  CHECK(page.lab.part<app::Countdown>().study->run.now().sweeps == 6);
  CHECK(PageHarness::text().contains("6 steps left: the start is worth 0.00412"));
}

TEST_CASE("a search that is stopped and continued finds what an unbroken one does") {
  PageHarness page({}, "mode=episodes&activity=search&world=frozenlake-8x8&episodes=300");
  const auto search = [&]() -> const Search& { return page.lab.part<app::Searching>().hunt->search; };
  const std::vector<Counts> unbroken = search().scores;

  page.perform(app::Set{{{"seed", "2"}}});
  REQUIRE(app::perform(page.lab, app::Set{{{"seed", "1"}}}));
  while (!page.lab.part<app::Searching>().hunt || !search().best) {
    work_a_little(page.lab, 1);
  }
  page.perform(app::StopSearching{});
  CHECK(search().scores.size() < 100);
  CHECK(search().best_measured.exact.has_value());
  page.click(Role::button, "Continue");
  CHECK(search().scores == unbroken);
}
