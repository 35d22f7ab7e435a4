#include "web/panels/solve_stage.hpp"

#include "web/app/inspection.hpp"
#include "web/app/lens.hpp"
#include "web/app/timeline.hpp"
#include "web/panels/picture.hpp"
#include "web/panels/solve_marks.hpp"
#include "web/views/action_triangles.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/menu.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

using app::View;

bool has_phases(const app::Lab& lab) { return lab.setup.method.algorithm == Algorithm::policy_iteration; }

// Policy iteration's two phases, with the present one lit.
void draw_phases(const Progress& now, bool tight) {
  const bool improving = app::improves(now.pass.kind);
  const bool active = now.pass.kind != PassKind::none && !now.finished();
  const Font bold = tight ? Font::small : Font::strong;
  const Font plain = tight ? Font::small : Font::body;
  const float padding = em(tight ? 0.9F : 1.8F);
  const float first = text_width("Evaluate", bold) + padding;
  const float gap = em(tight ? 1.5F : 2.6F);
  Rect rest = place({first + gap + text_width("Improve", bold) + padding, em(1.9F)});
  const auto phase = [&](const Rect& rect, std::string_view name, bool lit, Colour colour) {
    fill(rect, lit ? colour : palette().sunken, rect.height() / 2);
    draw_text(rect.centre(), name, lit ? ink_on(colour) : palette().muted, lit ? bold : plain, anchor::centre);
    if (lit) {
      add_node({.name = "Phase: " + std::string(name), .rect = rect});
    }
  };
  phase(rest.cut_left(first), "Evaluate", active && !improving, palette().series[0]);
  const Rect between = rest.cut_left(gap).inset(gap / 6, 0);
  draw_arrow(between.point(0, 0.33F), between.point(1, 0.33F), em(1) / 9, palette().muted);
  draw_arrow(between.point(1, 0.67F), between.point(0, 0.67F), em(1) / 9, palette().muted);
  phase(rest, "Improve", active && improving, palette().series[1]);
}

void view_choice(Page& page, bool tight) {
  const std::array choices{
      Choice{"Values", "What each state is worth so far."},
      Choice{"Action values", "What each action is worth, looking one step ahead from the present values."},
      Choice{"Change", "How far the latest sweep moved each value.",
             page.lab.setup.method.algorithm != Algorithm::fastest},
      Choice{"Error", "Each value less the true one."},
  };
  const auto chosen = static_cast<std::size_t>(page.lab.part<app::Lens>().view);
  if (const auto picked = tight ? picker("View", choices, chosen, {.width = std::min(full_width() - em(11.6F), em(10))})
                                : segmented("View", choices, chosen)) {
    page.send(app::SetView{static_cast<View>(*picked)});
  }
}

void draw_stage_bar(Page& page) {
  const bool views = !page.lab.hides("views");
  const bool both = views && has_phases(page.lab);
  const bool tight = both && full_width() < em(40);
  const Row row({.alignment = both ? 0 : 0.5F});
  if (views) {
    view_choice(page, tight);
  }
  if (both) {
    push_right();
  }
  if (has_phases(page.lab)) {
    draw_phases(page.lab.run.now(), tight);
  }
}

// The scale takes in an even sample of the action values, besides the values.
void show_action_values(Scene& scene, const Solver& solver) {
  constexpr std::int64_t most_outcomes_sampled = 50'000;
  const Model& model = solver.model();
  scene.action_values = [greedy = Greedy(solver)](State state, std::span<double> values) mutable {
    greedy.look(state);
    std::ranges::copy(greedy.action_values(), values.begin());
  };
  if (!scene.world->grid) {
    return;
  }
  std::vector<double> sample{scene.scale.low(), scene.scale.high()};
  const auto stride = static_cast<int>(model.totals().outcomes / most_outcomes_sampled) + 1;
  for (State state = 0; state < model.state_count(); state += stride) {
    sample.resize(sample.size() + model.choice_count(state));
    scene.action_values(state, std::span(sample).last(model.choice_count(state)));
  }
  scene.scale = ColourScale(sample);
  scene.quantity = "Action value";
}

std::vector<double> differences(const Run& run, View view) {
  const Progress& now = run.now();
  std::vector<double> found(now.values.size());
  for (State state = 0; state < std::ssize(found); ++state) {
    if (view == View::error) {
      found[state] = app::error_of(run, state);
    } else if (!now.previous.empty() && std::isfinite(now.value(state))) {
      found[state] = now.values[state] - now.previous[state];
    }
  }
  return found;
}

}  // namespace

void draw_solve_stage(Page& page) {
  const app::Lab& lab = page.lab;
  const auto& lens = lab.part<app::Lens>();
  const Solver& solver = lab.run.solver();
  draw_stage_bar(page);
  Scene scene = scene_of(lab.world(), solver);
  GridHooks hooks;
  std::vector<double> numbers;
  if (lens.greedy_arrows) {
    scene.arrows = greedy_arrows(solver);
  }
  if (lens.view == View::action_values) {
    show_action_values(scene, solver);
    hooks.contents = [&scene](const GridGeometry& geometry, State state) {
      draw_action_triangles(scene, geometry, state);
    };
  } else if (lens.view == View::error && lab.run.truth() == nullptr) {
    scene.quantity = "Value, until the truth is found";
  } else if (lens.view == View::error ||
             (lens.view == View::change && solver.method().algorithm != Algorithm::fastest)) {
    numbers = differences(lab.run, lens.view);
    scene.values = numbers;
    scene.infinite = {};
    scene.scale = ColourScale(numbers, &lab.model());
    scene.quantity = lens.view == View::error ? "Error" : "Last change";
  }
  add_solve_marks(lab, scene);
  draw_picture(page, remaining_area(), scene, hooks);
}

float solve_stage_height(const Page& page, float width) {
  const bool has_bar = has_phases(page.lab) || !page.lab.hides("views");
  return picture_height(page.lab.world(), width) + (has_bar ? control_height() + em(0.5F) : 0);
}

}  // namespace bellman::ui
