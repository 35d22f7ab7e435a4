#include "web/panels/episodes.hpp"

#include "engine/text/numbers.hpp"
#include "web/app/playback.hpp"
#include "web/app/wording.hpp"
#include "web/panels/settings.hpp"
#include "web/widgets/fields.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/table.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

const app::Episodes& episodes_of(const Page& page) { return page.lab.part<app::Episodes>(); }

bool can_play(const Page& page) { return episodes_of(page).fault.empty(); }

const ActivityPanels& activity_of(const Page& page) {
  static const std::array all{watch_panels(), measure_panels(), horizon_panels(), search_panels()};
  return all.at(static_cast<std::size_t>(episodes_of(page).activity));
}

void activity_tabs(Page& page) {
  const bool short_names = full_width() < em(28);
  const std::array<Choice, 4> choices{{
      {"Watch", "See an agent play the policy, or play it yourself."},
      {"Measure", "Play many episodes, and compare them with the exact figures."},
      {short_names ? "Horizon" : "Finite horizon", "See the policy change as time runs out."},
      {short_names ? "Search" : "Random search", "Try random policies, to see how hard a good one is to guess."},
  }};
  const Row row({.alignment = 0.5F});
  if (const auto chosen = segmented("Activity", choices, static_cast<std::size_t>(episodes_of(page).activity))) {
    page.send(app::SetActivity{static_cast<app::Activity>(*chosen)});
  }
}

void episodes_stage(Page& page) {
  if (!page.lab.hides("modes") && !page.lab.hides("views")) {
    activity_tabs(page);
  }
  if (can_play(page)) {
    activity_of(page).stage(page);
  } else {
    space(2);
    text(app::sentence(episodes_of(page).fault), {.colour = palette().danger, .alignment = 0.5F, .role = Role::alert});
  }
}

void episodes_settings(Page& page) {
  const SettingsTarget target = settings_of(page.lab);
  activity_of(page).settings(page);
  option_control(page, target, "max-steps");
  option_control(page, target, "start");
  divider();
  draw_settings(page, target);
}

}  // namespace

ModePanels episodes_panels() {
  return {
      .mode = app::Mode::episodes,
      .name = "Episodes",
      .help = "Play the policy, and find out how often it wins.",
      .settings = episodes_settings,
      .stage = episodes_stage,
      .side =
          [](Page& page) { can_play(page) && !page.lab.hides("inspector") ? activity_of(page).side(page) : void(); },
      .transport = [](Page& page) { can_play(page) ? activity_of(page).transport(page) : void(); },
      .stage_height =
          [](const Page& page, float width) {
            return activity_of(page).stage_height(page, width) + control_height() + em(0.5F);
          },
      .details_first = true,
  };
}

void player_controls(Page& page) {
  const app::Lab& lab = page.lab;
  if (lab.setup.method.algorithm == Algorithm::policy_evaluation) {
    return;
  }
  const Stack stack(em(0.3F));
  label("Policy played",
        "Drag to play the policy of an earlier moment in the run. To play your own, choose Policy evaluation.");
  const Moment length = std::max<Moment>(lab.run.solver().pass_length(), 1);
  const Moment end = lab.run.end().value_or(lab.run.now().backups + length);
  const Moment last = (end + length - 1) / length;
  const Moment now = (lab.run.now().backups + length - 1) / length;
  const std::string title = app::player_title(lab);
  const auto chosen = slider("Policy played", static_cast<double>(std::max<Moment>(now, 1)),
                             {.low = 1,
                              .high = static_cast<double>(std::max<Moment>(last, 2)),
                              .step = 1,
                              .logarithmic = last > 60,
                              .shown = title});
  if (chosen) {
    page.send(app::Seek{static_cast<Moment>(*chosen) >= last ? the_end : static_cast<Moment>(*chosen) * length});
  }
  caption(title);
  if (lab.subject.given.has("horizon") && !lab.locks("horizon") && button("Drop the horizon")) {
    page.send(app::Set{{{"horizon", ""}}});
  }
}

Scene played_scene(const app::Lab& lab, const Policy* policy) {
  Scene scene = scene_of(lab.world(), lab.run.solver());
  if (policy != nullptr) {
    scene.arrows = policy_arrows(lab.model(), *policy);
  }
  if (lab.run.now().backups == 0) {
    scene.values = {};
  }
  return scene;
}

void figures_grid(std::string_view name, const TextRows& rows) {
  std::vector<Column> columns;
  for (const std::string& title : rows.front()) {
    columns.push_back({title, !columns.empty()});
  }
  std::vector<TableRow> body(rows.begin() + 1, rows.end());
  for (TableRow& row : body) {
    std::transform(row.begin() + 1, row.end(), row.begin() + 1, app::typeset);
  }
  table(name, columns, body);
}

std::optional<bool> work_button(Page& page, std::string_view again, bool working, bool stopped) {
  const bool reseeds = !working && !stopped;
  const bool pressed = button(working ? "Stop" : (stopped ? "Continue" : again),
                              {.help = reseeds ? "Use the next seed (Space)" : "Stop or go on (Space)",
                               .look = Look::primary,
                               .icon = working ? Icon::stop : Icon::play,
                               .enabled = !reseeds || !page.lab.locks("seed"),
                               .width = em(9.5F),
                               .key = "Space",
                               .id = "work"});
  if (pressed && reseeds) {
    const auto next = static_cast<std::uint32_t>(page.lab.setup.settings.integer("seed") + 1);
    page.send(app::Set{{{"seed", std::to_string(next)}}});
  }
  return pressed && !reseeds ? std::optional(working) : std::nullopt;
}

Axis percent_axis() {
  return {.format = [](double chance) { return app::shown(100 * chance, 4) + "%"; }};
}

void draw_plots(Rect rect, std::span<const Plot> plots) {
  const float gap = em(1.2F);
  const float width = ((rect.width() + gap) / static_cast<float>(plots.size())) - gap;
  for (const Plot& plot : plots) {
    draw_plot(rect.cut_left(width), plot);
    rect.cut_left(gap);
  }
}

}  // namespace bellman::ui
