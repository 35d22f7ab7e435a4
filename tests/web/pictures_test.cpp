// The pictures of worlds that are not plain grids, drawn with no window.
#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

#include "engine/model/random.hpp"
#include "engine/worlds/taxi.hpp"
#include "tests/web/harness.hpp"
#include "web/app/link.hpp"
#include "web/app/pictures.hpp"
#include "web/app/playback.hpp"
#include "web/app/ranking.hpp"
#include "web/app/view.hpp"
#include "web/views/world_view.hpp"

using namespace bellman;
using test::PageHarness;
using ui::Role;

namespace {

const ui::Node& picture_node() {
  const ui::Node* node = PageHarness::find(Role::application, "World");
  REQUIRE(node != nullptr);
  return *node;
}

void press_in_picture(PageHarness& page, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    page.press(key, picture_node().id);
  }
}

constexpr std::array picture_links{"world=gambler",   "world=car-rental&capacity=5", "world=taxi",
                                   "world=riverswim", "world=forest&ages=9",         "world=forest&ages=500",
                                   "world=windy",     "world=gridworld-5x5"};

}  // namespace

TEST_CASE("every picture shows the state in focus to the marks, at any size and with or without values") {
  PageHarness page;
  for (const std::string link : picture_links) {
    CAPTURE(link);
    REQUIRE(test::open_link(page.lab, link + "&at=2"));
    const State focus = page.lab.model().state_count() - 2;
    for (const ui::Point size : {ui::Point{900, 700}, {340, 300}, {130, 130}, {1, 1}}) {
      for (const bool bare : {false, true}) {
        CAPTURE(size.x);
        ui::Scene scene =
            bare ? ui::Scene{.world = &page.lab.world()} : ui::scene_of(page.lab.world(), page.lab.run.solver());
        const ui::Rect rect = ui::Rect::at({20, 20}, size);
        bool marked = false;
        scene.focus = focus;
        scene.marks = [&](const ui::Places& places) {
          const auto place = places.of(focus);
          marked = place && rect.contains(place->centre());
        };
        if (!bare) {
          scene.selected = 1;
          scene.action_values = [](State, std::span<double> values) { std::iota(values.begin(), values.end(), 0); };
        }
        // A frame without it makes the table forget where it was.
        ui::draw_frame(ui::now() + 1, [] {});
        scene.selected = page.lab.world().picture == Picture::table ? std::nullopt : scene.selected;
        ui::draw_frame(ui::now() + 1, [&] { ui::world_view(rect, scene); });
        CHECK((marked || size.x < 300));
      }
    }
  }
}

TEST_CASE("the gambler's capital is chosen by pointer and keyboard, and all its tied stakes are read out") {
  PageHarness page({}, "world=gambler&at=end");
  page.click(PageHarness::find(Role::img, "Best stakes")->rect.centre());
  CHECK(page.lab.selected == 50);
  press_in_picture(page, {"ArrowRight"});
  CHECK(picture_node().value == "Capital 51: 0.4031, stake 1 or stake 49");
}

TEST_CASE("the gambler's overlaid sweeps are the ones that the run has passed") {
  PageHarness page({}, "world=gambler&at=3");
  page.type("Overlay sweeps", "2 1, 32");
  CHECK(app::link_of(page.lab).at("overlay") == "1,2,32");
  const auto kept = app::overlaid_sweeps(page.lab);
  REQUIRE(kept.size() == 2);
  CHECK(kept[0].values[25] == 0);
  CHECK(kept[1].values[25] == doctest::Approx(0.16));
  page.perform(app::Set{{{"heads", "0.25"}}});
  CHECK(app::overlaid_sweeps(page.lab)[1].values[25] == doctest::Approx(0.0625));
  page.perform(app::Transport::reset);
  CHECK(app::overlaid_sweeps(page.lab).empty());
  CHECK(!app::attempt(page.lab, app::OverlaySweeps{"1.5"}));
}

TEST_CASE("car rental's first lot goes up and its second to the right") {
  PageHarness page({}, "world=car-rental&capacity=4");
  press_in_picture(page, {"ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight"});
  CHECK(picture_node().value.starts_with("2 cars at the first lot, 1 at the second"));
  page.click(picture_node().rect.point(0.08F, 0.22F));
  CHECK(page.lab.selected == 20);
}

TEST_CASE("Taxi's selection stays in its cell when the errand changes") {
  PageHarness page({}, "world=taxi&at=end&passenger=0&destination=3");
  page.click(picture_node().rect.point(0.7F, 0.9F));
  CHECK(page.lab.selected == taxi::Situation{4, 3, 0, 3}.state());
  page.click(Role::button, "Passenger");
  page.click(Role::menuitemradio, "Passenger aboard");
  CHECK(picture_node().value == "Row 4, column 3, passenger aboard, going to Blue: 20, dropoff");
  CHECK(app::link_of(page.lab).at("passenger") == "4");
}

TEST_CASE("a diagram's states can be dragged, and a link puts them back") {
  PageHarness page({}, "world=forest");
  const ui::Point to = picture_node().rect.point(0.4F, 0.25F);
  const auto middle = [] { return PageHarness::find(Role::img, "State 1")->rect.centre(); };
  page.drag(middle(), to);
  CHECK(ui::length(middle() - to) < 2);
  CHECK(!page.lab.selected);
  const app::Entries link = app::link_of(page.lab);
  page.perform(app::OpenLink{{{"world", "forest"}}});
  CHECK(ui::length(middle() - to) > 50);
  page.perform(app::OpenLink{link});
  CHECK(ui::length(middle() - to) < 2);
  page.click(middle());
  CHECK(page.lab.selected == 1);
  CHECK(!test::open_link(page.lab, "world=forest&spots=7,0.5,0.5"));
}

TEST_CASE("the table sorts by value, and its keys follow the order") {
  PageHarness page({}, "world=forest&ages=5000&at=3");
  press_in_picture(page, {"End", "ArrowUp"});
  CHECK(page.lab.selected == 4998);
  CHECK(PageHarness::text().contains("State 4990"));
  page.click(Role::button, "Sort by value");
  press_in_picture(page, {"ArrowUp"});
  CHECK(page.lab.selected == 4999);
  page.click(Role::button, "Sort by value");
  press_in_picture(page, {"Home"});
  CHECK(page.lab.selected == 0);
}

TEST_CASE("a ranking agrees with a full sort, in whatever order it is asked") {
  Random random(5);
  app::Ranking ranking;
  for (const int count : {1, 2, 37, 1000, 1000}) {
    std::vector<double> values(count);
    std::ranges::generate(values, [&] { return random.below(40); });
    std::vector<State> sorted(count);
    std::iota(sorted.begin(), sorted.end(), 0);
    std::ranges::stable_sort(sorted, std::greater(), [&](State state) { return values[state]; });
    ranking.update(values, {}, true);
    for (int trial = 0; trial < 200; ++trial) {
      const int rank = random.below(count);
      CHECK(ranking.rank_of(sorted[rank]) == rank);
      CHECK(ranking.at(rank) == sorted[rank]);
    }
  }
}
