#include "web/panels/compare.hpp"

#include "engine/text/numbers.hpp"
#include "web/app/duel.hpp"
#include "web/app/varying.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/layout.hpp"

namespace bellman::ui {
namespace {

// There is neither when memory ran out while it was being set up.
ModePanels half_on_show(const Page& page) {
  if (page.lab.part<app::Varying>().plan) {
    return varying_panels();
  }
  if (page.lab.part<app::Duel>().rival) {
    return duel_panels();
  }
  constexpr auto nothing = [](Page&) {};
  return {.settings = nothing,
          .stage = nothing,
          .side = nothing,
          .transport = nothing,
          .stage_height = [](const Page&, float) { return 0.0F; }};
}

void comparison_tabs(Page& page) {
  const auto& varying = page.lab.part<app::Varying>();
  const std::array halves{Choice{"Two runs", "Watch two algorithms or settings side by side."},
                          Choice{"Sweep a setting", "See how the answer and the work depend on one setting."}};
  const auto picked = segmented("Compare", halves, varying.shown ? 1 : 0);
  if (picked == 0) {
    page.send(app::Set{{{"vary", ""}, {"vary-from", ""}, {"vary-to", ""}}});
  } else if (picked) {
    page.send(app::Set{{{"vary", varying.dial.name()},
                        {"vary-from", exact_text(varying.range.from)},
                        {"vary-to", exact_text(varying.range.to)},
                        {"vary-plot", std::string(app::measure_words.at(std::to_underlying(varying.measure)))}}});
  }
}

}  // namespace

ModePanels compare_panels() {
  return {
      .mode = app::Mode::compare,
      .name = "Compare",
      .help = "Set two runs side by side, or sweep one setting.",
      .settings = [](Page& page) { half_on_show(page).settings(page); },
      .stage =
          [](Page& page) {
            if (!page.lab.hides("views")) {
              comparison_tabs(page);
            }
            half_on_show(page).stage(page);
          },
      .side = [](Page& page) { half_on_show(page).side(page); },
      .transport = [](Page& page) { half_on_show(page).transport(page); },
      .stage_height = [](const Page& page,
                         float width) { return half_on_show(page).stage_height(page, width) + em(2.8F); },
  };
}

}  // namespace bellman::ui
