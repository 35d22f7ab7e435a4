// Building a small table in Edit mode.
#include <doctest/doctest.h>

#include "engine/formats/lab_json.hpp"
#include "tests/web/harness.hpp"
#include "web/app/pictures.hpp"
#include "web/app/table_draft.hpp"

using namespace bellman;
using test::PageHarness;
using ui::Role;

namespace {

double first_value(const PageHarness& page) { return page.lab.run.now().values[0]; }

}  // namespace

TEST_CASE("a table that is only half changed waits, and one more row completes it") {
  PageHarness page({}, "mode=edit");
  page.click(Role::button, "New table");
  CHECK(first_value(page) == doctest::Approx(0.8 * 18 / (1 - (0.2 * 0.9))));

  page.type("Chance in row 4", "3/4");
  CHECK(PageHarness::text().contains("sum to 0.75"));
  CHECK(page.lab.model().state_count() == 3);
  page.click(Role::button, "Add a row");
  CHECK(!PageHarness::text().contains("sum to"));
  page.type("To in row 5", "=Lost, <b>");
  CHECK(page.lab.model().state_name(3) == "=Lost, <b>");
  CHECK(first_value(page) == doctest::Approx(0.8 * 0.9 * 15 / (1 - (0.2 * 0.9))));
  CHECK(PageHarness::find(Role::textbox, "Chance in row 4")->value == "3/4");

  page.click(Role::button, "Undo");
  CHECK(page.lab.model().state_count() == 3);
  CHECK(PageHarness::find(Role::textbox, "To in row 5")->value == "B");
}

TEST_CASE("editing a built-in world's rows keeps its discount, and a bad number is named beside its row") {
  PageHarness page({}, "world=forest&mode=edit");
  page.type("Reward in row 9", "lots");
  CHECK(app::table_draft(page.lab).value().fault.value().line == 9);
  page.type("Reward in row 9", "-0,5");
  CHECK(page.lab.model().expected_reward(2, 1) == -0.5);
  CHECK(first_value(page) == doctest::Approx(26.244));
  page.click(Role::button, "Remove row 9");
  CHECK(page.lab.model().choice_count(2) == 1);
  for (const ui::Point size : {ui::Point{800, 500}, {360, 640}}) {
    page.show({.size = size});
    for (const std::string& fault : PageHarness::layout_faults()) {
      FAIL_CHECK(fault);
    }
  }
}

TEST_CASE("dragged states stay put while the table grows, and are saved with it") {
  PageHarness page({}, "mode=edit");
  page.perform(app::NewTable{});
  const auto centre_of = [](std::string_view name) { return PageHarness::find(Role::img, name)->rect.centre(); };
  const ui::Point to = centre_of("State B") - ui::Point{0, 150};
  page.drag(centre_of("State B"), to);
  page.type("To in row 3", "C");
  CHECK(ui::length(centre_of("State B") - to) < 10);

  const auto spots = page.lab.camera.arrangement.spots;
  const std::string saved = write_lab_json(app::arranged_world(page.lab));
  page.perform(app::Set{{{"world", "forest"}}});
  page.perform(app::Set{{{"text", saved}}});
  for (const std::string name : {"A", "B", "C", "End"}) {
    CHECK(std::abs(page.lab.camera.arrangement.spots.at(name).y - spots.at(name).y) < 0.001);
  }
}
