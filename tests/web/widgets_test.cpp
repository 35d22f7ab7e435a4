// The colour scale, the grid and the controls.
#include <doctest/doctest.h>

#include "tests/web/harness.hpp"
#include "web/views/axis.hpp"
#include "web/views/colour_scale.hpp"
#include "web/widgets/text.hpp"

using namespace bellman;
using namespace bellman::ui;
using test::PageHarness;

TEST_CASE("text has 4.5:1 contrast on every cell and every surface, light and dark") {
  CHECK(contrast(rgb(0x000000), rgb(0xFFFFFF)) == doctest::Approx(21));
  CHECK(contrast(rgb(0x767676), rgb(0xFFFFFF)) == doctest::Approx(4.54).epsilon(0.002));
  const Screen screen;
  for (const bool dark : {false, true}) {
    set_display({.dark = dark});
    for (int step = -256; step <= 256; ++step) {
      const Colour ground = ramp(static_cast<float>(step) / 256);
      REQUIRE(contrast(ink_on(ground), ground) >= 4.5F);
    }
    const Palette& colours = palette();
    for (const Colour ground :
         {colours.page, colours.surface, colours.sunken, colours.accent_wash, colours.danger_wash}) {
      for (const Colour ink : {colours.text, colours.muted, colours.accent, colours.danger, colours.success}) {
        CHECK(contrast(ink, ground) >= 4.5F);
      }
    }
    for (const Colour ink : colours.series) {
      CHECK(contrast(ink, colours.surface) >= 4.5F);
    }
    CHECK(contrast(colours.on_accent, colours.accent) >= 4.5F);
    CHECK(contrast(colours.outline, colours.surface) >= 3);
  }
}

TEST_CASE("the colour scale is linear for even values, and loses neither small nor tiny ones") {
  CHECK(ColourScale(std::array{0.0, 0.25, 0.5, 1.0}).position(0.25) == 0.25F);
  CHECK(ColourScale(std::array{-2.0, 1.0, 2.0}).position(-1) == -0.5F);

  const ColourScale cliff(std::array{-1.0, -2.0, -3.0, -4.0, -5.0, -100.0});
  CHECK(cliff.position(-1) - cliff.position(-5) > 0.2F);

  std::vector<double> lake;
  for (int steps = 0; steps < 10'000; ++steps) {
    lake.push_back(std::pow(0.99, steps));
  }
  CHECK(ColourScale(lake).position(lake[5000]) == doctest::Approx(0.5).epsilon(0.05));
}

TEST_CASE("an axis has round ticks") {
  CHECK(AxisScale({}, 0.3, 9.2, 5, true).ticks() == std::vector{0.0, 2.0, 4.0, 6.0, 8.0, 10.0});
  CHECK(AxisScale({.logarithmic = true}, 2, 800, 5, true).ticks() == std::vector{1.0, 10.0, 100.0, 1000.0});
  CHECK(AxisScale({.whole = true}, 0, 2, 10, false).ticks() == std::vector{0.0, 1.0, 2.0});
}

TEST_CASE("wrapping keeps every character within the width, and digits are all as wide") {
  const Screen screen;
  set_display({});
  CHECK(text_width("1111") == text_width("8080"));
  const std::array spans{Span{.text = "a short line, then "}, Span{.text = std::string(90, 'w') + "γ∞\nend"}};
  const Paragraph paragraph = wrap(spans, 120);
  std::string set;
  for (const Paragraph::Piece& piece : paragraph.pieces) {
    set += piece.text;
  }
  CHECK(set == spans[0].text + std::string(90, 'w') + "γ∞end");
  CHECK(paragraph.size.x <= 121);
}

TEST_CASE("the mirror's activation does what a click does, and neither moves a locked control") {
  PageHarness page({}, "lock=gamma");
  page.click(Role::button, "Step");
  feed_event({ControlEvent::Kind::activate, PageHarness::find(Role::button, "Step")->id});
  page.draw();
  CHECK(page.lab.run.now().sweeps == 2);

  page.click(Role::slider, "Discount γ");
  page.press("Home", PageHarness::find(Role::slider, "Discount γ")->id);
  page.type("Discount γ", "0.1");
  CHECK(page.lab.setup.method.discount == 0.9);
}

TEST_CASE("a menu takes all input until it is dismissed") {
  PageHarness page;
  const Point step = PageHarness::find(Role::button, "Step")->rect.centre();
  page.click(Role::button, "Algorithm");
  page.press("ArrowRight");
  page.click(step);
  CHECK(page.lab.run.now().sweeps == 0);
  page.click(step);
  CHECK(page.lab.run.now().sweeps == 1);
}

TEST_CASE("a large map is one image, and zooming in brings the cells back") {
  PageHarness page({}, "world=random-lake&size=120&gamma=0.5&at=3");
  REQUIRE(frame_images().size() == 1);
  CHECK(frame_images()[0].width == 120);
  for (int press = 0; press < 3; ++press) {
    page.press("+");
  }
  CHECK(page.lab.camera.zoom == 8);
  CHECK(frame_images().empty());
}
