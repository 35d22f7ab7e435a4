#include "web/panels/solve.hpp"

#include "web/app/lens.hpp"
#include "web/panels/convergence.hpp"
#include "web/panels/inspector.hpp"
#include "web/panels/settings.hpp"
#include "web/panels/solve_stage.hpp"
#include "web/panels/transport.hpp"
#include "web/panels/workings.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

using app::Extra;

void extras_under_more(Page& page) {
  const auto toggle = [&page](Extra extra, std::string_view name, std::string_view help) {
    const bool shown = page.lab.part<app::Lens>().shows(extra);
    if (checkbox(name, shown, help)) {
      page.send(app::ShowExtra{extra, !shown});
    }
  };
  const Stack stack(em(0.3F));
  label("Show");
  toggle(Extra::code, "Pseudocode", "The algorithm in a few lines, with the present one lit.");
  toggle(Extra::turns, "Arrows that turned", "Marks each state whose action the latest step changed.");
  toggle(Extra::error, "True error", "Plots how far the values really are from the true ones.");
  toggle(Extra::bound, "Error bound", "Plots how far from the truth the algorithm itself can prove the values to be.");
  if (!transport_has_speed(page)) {
    speed_slider(page);
  }
}

void arrows_choice(Page& page) {
  const std::array choices{Choice{"Policy", "The policy that is being evaluated."},
                           Choice{"Greedy", "The best actions by the present values, which improvement would take."}};
  const Stack stack(em(0.3F));
  label("Arrows");
  if (const auto picked =
          segmented("Arrows", choices, page.lab.part<app::Lens>().greedy_arrows ? 1 : 0, {.fill = true})) {
    page.send(app::ShowGreedyArrows{*picked == 1});
  }
}

void solve_settings(Page& page) {
  const Algorithm algorithm = page.lab.setup.method.algorithm;
  if ((algorithm == Algorithm::policy_iteration || algorithm == Algorithm::policy_evaluation) &&
      !page.lab.hides("views")) {
    arrows_choice(page);
  }
  draw_settings(page, settings_of(page.lab), [&page] { extras_under_more(page); });
}

void solve_side(Page& page) {
  const app::Lab& lab = page.lab;
  const bool inspects = !lab.hides("inspector");
  const auto state = inspects ? app::inspected_state(lab) : std::nullopt;
  // What the user asked for comes first, and otherwise the queue, which is the point of that algorithm.
  const bool has_queue = inspects && lab.setup.method.algorithm == Algorithm::prioritized_sweeping;
  if (has_queue && !lab.selected) {
    draw_queue(lab);
  }
  if (state) {
    draw_inspector(page, *state);
  }
  if (lab.part<app::Lens>().shows(Extra::code)) {
    draw_pseudocode(lab);
  }
  if (has_queue && lab.selected) {
    draw_queue(lab);
  }
  if (state && lab.selected && lab.model().choice_count(*state) > 0) {
    draw_trace(page, *state);
  }
  if (!lab.hides("plot")) {
    draw_convergence(page, place(std::clamp(remaining_area().height() - em(3.5F), em(14), em(21))));
    if (inspects && !state) {
      caption(std::string("Select ") + (lab.world().grid ? "a cell" : "a state") +
              " to see where its value comes from.");
    }
  }
}

}  // namespace

ModePanels solve_panels() {
  return {
      .mode = app::Mode::solve,
      .name = "Solve",
      .help = "Watch an algorithm find the values and the policy.",
      .settings = solve_settings,
      .stage = draw_solve_stage,
      .side = solve_side,
      .transport =
          [](Page& page) {
            draw_transport(page);
            draw_narration(page);
          },
      .stage_height = solve_stage_height,
  };
}

}  // namespace bellman::ui
