// What is written, checked and said must be about the numbers on the screen.
#include <doctest/doctest.h>

#include <algorithm>

#include "tests/web/harness.hpp"
#include "web/app/checking.hpp"
#include "web/app/exporting.hpp"
#include "web/app/narration.hpp"
#include "web/app/services.hpp"
#include "web/app/table_draft.hpp"
#include "web/app/view.hpp"

namespace bellman::test {
namespace {

// Two moves from the goal, so the start is worth γ.
constexpr std::string_view short_lake = "text=SFG&success-rate=1&gamma=0.5&";

std::string exported(std::string_view keys, Exported what) {
  PageHarness page({}, std::string(short_lake) + std::string(keys));
  page.perform(app::ShowDialog{"export"});
  page.perform(app::ChooseExport{ExportChoice{what, Format::csv}});
  auto& requests = page.lab.part<app::Requests>().unsent;
  requests.clear();
  page.click(ui::Role::button, "Download");
  REQUIRE(requests.size() == 1);
  return requests[0].fields.at("bytes");
}

std::string verdict_on(std::string_view link, const std::string& answer, bool of_values = true) {
  PageHarness page({}, link);
  page.perform(app::ShowDialog{"check"});
  page.perform(app::ChooseAnswerKind{of_values});
  page.perform(app::CheckAnswer{answer});
  return page.lab.part<app::Checking>().marking.value().verdict(of_values);
}

}  // namespace

TEST_CASE("Export writes the run and the moment that are shown") {
  CHECK(exported("mode=episodes&activity=horizon&steps-left=1", Exported::values) ==
        exported("at=1", Exported::values));
  CHECK(exported("at=1", Exported::values) != exported("at=end", Exported::values));
  CHECK(exported("mode=compare&b-gamma=0.25&at=end&settings-for=b", Exported::values).contains("0.25"));
  CHECK_FALSE(exported("mode=compare&b-gamma=0.25&at=end", Exported::values).contains("0.25"));
  // A heading, the start, and each sweep.
  CHECK(std::ranges::count(exported("at=1", Exported::sweeps), '\n') == 3);
  CHECK(std::ranges::count(exported("at=0", Exported::sweeps), '\n') == 5);
}

TEST_CASE("a map is exported without waiting for a long run") {
  app::Lab lab;
  REQUIRE(open_link(lab, "world=random-lake&size=64"));
  REQUIRE(app::perform(lab, app::ShowDialog{"export"}));
  REQUIRE(app::perform(lab, app::ChooseExport{ExportChoice{Exported::map, Format::text}}));
  REQUIRE(app::perform(lab, app::Send{"finish"}));
  REQUIRE(app::perform(lab, app::Export{app::Exporting::Destination::file}));
  app::work(lab, {0, [] { return false; }});
  REQUIRE_FALSE(lab.run.arrived());
  CHECK(std::ranges::contains(lab.part<app::Requests>().unsent, "download", &app::Request::service));
}

TEST_CASE("an answer is checked against what is shown, and its fault is named") {
  const std::string lake(short_lake);
  CHECK(verdict_on(lake + "mode=episodes&activity=horizon&steps-left=1", "0 1 0").starts_with("All 2"));
  CHECK(verdict_on(lake + "mode=compare&b-gamma=0.25&settings-for=b", "0.25 1 0").starts_with("All 2"));
  CHECK(verdict_on(lake + "sweeps=1", "0.5 1 0").contains("at convergence"));
  CHECK(verdict_on(lake + "at=0", "[nan nan nan]").contains("NaN"));

  const std::string table =
      "gamma=0&text=state,action,next_state,probability,reward\nA,stay,A,1,10\nA,go,B,1,0\nB,go,A,1,5.2";
  CHECK(verdict_on(table, "[10. 5.]").starts_with("1 of 2"));
  CHECK(verdict_on(table, "stay stay", false) == "The action is right.");
}

TEST_CASE("values that are not finite are narrated, and are no success") {
  app::Lab lab;
  REQUIRE(open_link(lab, "world=gridworld-4x4&algorithm=policy-evaluation&policy=up&at=1"));
  CHECK(app::narrate(lab).rest.contains("Eleven states may never end, and are worth −∞"));
  REQUIRE(open_link(lab, "world=forest&gamma=1&at=end"));
  CHECK(lab.run.optimal_since() == nullptr);
}

TEST_CASE("leaving a table unfinished says that it is not the one being solved") {
  PageHarness page({}, "world=forest&mode=edit");
  page.perform(app::SetTableField{0, app::TableField::probability, "0.7"});
  page.click(ui::Role::radio, "Solve");
  CHECK(page.lab.notice.value().text.contains("before your last edits"));
  page.click(ui::Role::button, "Back to Edit");
  CHECK(page.lab.mode == app::Mode::edit);
  CHECK_FALSE(page.lab.notice);
}

TEST_CASE("an edited lake keeps its step limit") {
  PageHarness page({}, "world=frozenlake-4x4&mode=edit");
  page.click(PageHarness::find(ui::Role::application, "World")->rect.point(0.6F, 0.1F));
  REQUIRE(page.lab.world().grid->cells[2] == Cell::hole);
  CHECK(page.lab.setup.settings.text("max-steps") == "100");
}

TEST_CASE("on a phone, selecting a cell brings its arithmetic under the map") {
  PageHarness page({.size = {360, 640}}, "at=3");
  page.click(PageHarness::find(ui::Role::application, "World")->rect.point(0.6F, 0.6F));
  const ui::Node* const world = PageHarness::find(ui::Role::application, "World");
  const ui::Node* const close = PageHarness::find(ui::Role::button, "Clear the selection");
  CHECK(world->visible.height() == world->rect.height());
  CHECK(close->visible.height() == close->rect.height());
  CHECK(close->rect.min.y > world->rect.max.y);
  CHECK(close->rect.max.y < 450);
}

}  // namespace bellman::test
