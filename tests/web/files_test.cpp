// Opening, exporting and checking, through the page's own commands and dialogs.
#include <doctest/doctest.h>

#include "tests/web/harness.hpp"
#include "web/app/checking.hpp"
#include "web/app/exporting.hpp"
#include "web/app/link.hpp"
#include "web/app/opening.hpp"
#include "web/app/services.hpp"
#include "web/app/view.hpp"

namespace bellman::test {
namespace {

TEST_CASE("a saved file's setting can be unset, and stays so in a link") {
  app::Lab lab;
  const std::string saved = R"({"format": 1, "world": {"map": ["SFG"]}, "settings": {"sweeps": 2, "gamma": 0.5}})";
  REQUIRE(app::perform(lab, app::receive("saved.json", saved)));
  CHECK(lab.setup.method.stop_rule == StopRule::sweeps);
  REQUIRE(app::perform(lab, app::Set{{{"sweeps", ""}}}));

  app::Lab other;
  REQUIRE(app::perform(other, app::OpenLink{app::link_of(lab)}));
  CHECK(other.setup.method.stop_rule == StopRule::tolerance);
  CHECK(other.setup.method.discount == 0.5);
  CHECK(other.world().grid == lab.world().grid);
}

TEST_CASE("a locked world cannot be replaced by a drop") {
  app::Lab lab;
  REQUIRE(open_link(lab, "world=taxi&lock=world"));
  CHECK(!app::perform(lab, app::receive("", "SFG")));
  CHECK(lab.subject.source->name == "taxi");
}

TEST_CASE("the file dialogs fit a phone, and every export gives a file or a reason") {
  for (const char* link : {"world=frozenlake-4x4&sweeps=3", "world=forest&algorithm=policy-iteration&at=2"}) {
    PageHarness page({.size = {360, 640}}, link);
    page.perform(app::ShowDialog{"open"});
    CHECK(PageHarness::layout_faults().empty());
    page.perform(app::ShowDialog{"export"});
    for (const ExportInfo& info : exports()) {
      for (const Format format : info.formats) {
        page.perform(app::ChooseExport{ExportChoice{info.what, format}});
        CHECK(PageHarness::layout_faults().empty());
        auto& requests = page.lab.part<app::Requests>().unsent;
        requests.clear();
        page.click(ui::Role::button, "Download");
        if (info.what == Exported::map && !page.lab.world().grid) {
          CHECK(page.lab.notice.value().is_error);
        } else {
          REQUIRE(requests.size() == 1);
          CHECK(requests[0].fields.at("name").ends_with(info_of(format).extension));
        }
      }
    }
  }
}

TEST_CASE("an answer is marked in every kind of picture, and forgotten when the world changes") {
  for (const char* name : {"cliffwalking", "gambler", "forest", "taxi"}) {
    PageHarness page({.size = {360, 640}}, std::string("world=") + name);
    page.perform(app::ShowDialog{"check"});
    std::string values;
    for (State state = 0; state < page.lab.model().state_count(); ++state) {
      values += "-0.123 ";
    }
    page.perform(app::receive("", values));
    CHECK(PageHarness::text().contains("values are wrong"));
    CHECK(PageHarness::layout_faults().empty());
    page.perform(app::Set{{{"world", "frozenlake-4x4"}}});
    CHECK(!page.lab.part<app::Checking>().marking);
  }
}

}  // namespace
}  // namespace bellman::test
