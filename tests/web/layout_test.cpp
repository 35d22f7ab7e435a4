// The page as a whole, drawn with no window.
#include <doctest/doctest.h>

#include "engine/worlds/catalogue.hpp"
#include "tests/web/harness.hpp"
#include "web/app/view.hpp"
#include "web/panels/registry.hpp"

using namespace bellman;
using test::PageHarness;
using ui::Role;

namespace {

constexpr std::array<ui::Display, 5> displays{{
    {.size = {1440, 900}},
    {.size = {800, 500}, .dark = true},
    {.size = {360, 640}},
    {.size = {640, 1136}, .pixel_ratio = 2},
    {.size = {1440, 900}, .pixel_ratio = 2},
}};

void check_layout() {
  for (const std::string& fault : PageHarness::layout_faults()) {
    FAIL_CHECK(fault);
  }
}

}  // namespace

TEST_CASE("no mode or dialog has controls that overlap or are cut off, at any size") {
  PageHarness page({}, "algorithm=policy-iteration&at=3&state=9");
  for (const ui::Display& display : displays) {
    CAPTURE(display.size.x);
    page.show(display);
    if (PageHarness::find(Role::button, "Stop") == nullptr) {
      page.click(Role::button, "More");
    }
    for (const ui::ModePanels& mode : ui::modes()) {
      CAPTURE(mode.name);
      page.perform(app::SetMode{mode.mode});
      check_layout();
    }
    page.perform(app::SetMode{app::Mode::solve});
    for (const ui::Dialog& dialog : ui::dialogs()) {
      CAPTURE(dialog.name);
      page.perform(app::ShowDialog{std::string(dialog.name)});
      CHECK(PageHarness::find(Role::dialog, dialog.title) != nullptr);
      check_layout();
    }
    page.perform(app::ShowDialog{});
  }
}

TEST_CASE("every world is drawn with its transport on the first screen") {
  PageHarness page;
  for (const ui::Display& display : std::span(displays).first(3)) {
    CAPTURE(display.size.x);
    page.show(display);
    for (const WorldSource& world : built_in_worlds()) {
      CAPTURE(world.name);
      page.perform(app::Set{{{"world", world.name}, {"at", "2"}}});
      const ui::Node* play = PageHarness::find(Role::button, "Play");
      REQUIRE(play != nullptr);
      CHECK(play->visible.height() == play->rect.height());
      check_layout();
    }
  }
}

TEST_CASE("a window of any size, however small, can be drawn") {
  PageHarness page({}, "world=random-lake&size=40&at=2");
  for (const float width : {1.0F, 30.0F, 200.0F, 3000.0F}) {
    for (const float height : {1.0F, 90.0F, 400.0F}) {
      page.show({.size = {width, height}});
      CHECK(PageHarness::find(Role::button, "Play") != nullptr);
    }
  }
}

TEST_CASE("an idle page asks for no frame") {
  PageHarness page;
  page.click(Role::button, "Finish");
  page.click({1, 1});
  CHECK(page.lab.run.now().finished());
  CHECK_FALSE(ui::next_frame_in());
}
