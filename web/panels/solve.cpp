#include "web/panels/solve.hpp"

#include "web/panels/convergence.hpp"
#include "web/panels/picture.hpp"
#include "web/panels/settings.hpp"
#include "web/panels/transport.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/icons.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

// Policy iteration's two phases, with the present one lit.
void draw_phases(const Progress& now) {
  const PassKind kind = now.pass.kind;
  const bool improving = kind == PassKind::improving || kind == PassKind::rescuing;
  const bool active = kind != PassKind::none && !now.finished();
  const Row row({.alignment = 0.5F});
  const auto phase = [](std::string_view name, bool lit, Colour colour) {
    const Rect rect = place({text_width(name, Font::strong) + em(1.8F), em(1.9F)});
    fill(rect, lit ? colour : palette().sunken, rect.height() / 2);
    draw_text(rect.centre(), name, lit ? ink_on(colour) : palette().muted, lit ? Font::strong : Font::body,
              anchor::centre);
    if (lit) {
      add_node({.name = "Phase: " + std::string(name), .rect = rect});
    }
  };
  phase("Evaluate", active && !improving, palette().series[0]);
  const Rect between = place({em(1.8F), em(1.2F)});
  draw_arrow(between.point(0, 0.22F), between.point(1, 0.22F), em(1) / 9, palette().muted);
  draw_arrow(between.point(1, 0.78F), between.point(0, 0.78F), em(1) / 9, palette().muted);
  phase("Improve", active && improving, palette().series[1]);
}

bool has_phases(const app::Lab& lab) { return lab.setup.method.algorithm == Algorithm::policy_iteration; }

void solve_stage(Page& page) {
  if (has_phases(page.lab)) {
    draw_phases(page.lab.run.now());
  }
  draw_picture(page, remaining_area(), scene_of(page.lab.world(), page.lab.run.solver()));
}

void solve_side(Page& page) {
  if (!page.lab.hides("plot")) {
    draw_convergence(page, place(std::clamp(remaining_area().height(), em(13), em(21))));
  }
}

}  // namespace

ModePanels solve_panels() {
  return {
      .mode = app::Mode::solve,
      .name = "Solve",
      .help = "Watch an algorithm find the values and the policy.",
      .settings = [](Page& page) { draw_settings(page, settings_of(page.lab)); },
      .stage = solve_stage,
      .side = solve_side,
      .transport =
          [](Page& page) {
            draw_transport(page);
            draw_narration(page);
          },
      .stage_height =
          [](const Page& page, float width) {
            return picture_height(page.lab.world(), width) + (has_phases(page.lab) ? em(2.8F) : 0);
          },
  };
}

}  // namespace bellman::ui
