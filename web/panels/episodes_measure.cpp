// Measure: the sampled figures beside the exact ones, and their plots.
#include "engine/report/episodes_text.hpp"
#include "engine/text/numbers.hpp"
#include "web/app/wording.hpp"
#include "web/panels/episodes.hpp"
#include "web/panels/episodes_plots.hpp"
#include "web/panels/picture.hpp"
#include "web/panels/settings.hpp"
#include "web/panels/transport_buttons.hpp"
#include "web/widgets/fields.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

const Simulation& simulation_of(const Page& page) {
  static const Simulation nothing_yet;
  const app::Player* player = page.lab.part<app::Episodes>().player.get();
  return player != nullptr ? player->simulation : nothing_yet;
}

bool has_goals(const Page& page) {
  const auto& game = page.lab.part<app::Episodes>().game;
  return !game || game->goals != Goals::none;
}

// The most telling first.
std::vector<Plot> measure_plots(const Page& page) {
  const Simulation& simulation = simulation_of(page);
  const bool repeated = page.lab.setup.settings.integer("repeats") > 1;
  if (!has_goals(page)) {
    std::vector plots{running_return_plot(simulation)};
    if (repeated) {
      plots.push_back(repeats_plot(simulation, Statistic::mean_return));
    }
    return plots;
  }
  std::vector plots{running_rate_plot(simulation), lengths_plot(simulation), chance_by_limit_plot(simulation)};
  if (repeated) {
    plots.push_back(repeats_plot(simulation, Statistic::wins));
    plots.push_back(repeats_plot(simulation, Statistic::steps));
  }
  return plots;
}

// Only the chance by limit can be picked from, which sets the limit.
void draw_measure_plot(Page& page, const Rect& rect, const Plot& plot) {
  if (const auto picked = draw_plot(rect, plot).picked; picked && !page.lab.locks("max-steps")) {
    page.send(app::Set{{{"max-steps", fixed_text(std::clamp(*picked, 1.0, 1e9), 0)}}});
  }
}

// The first plot has a row of its own, and pairs follow while there is room. The rest go among the details.
std::size_t plots_on_stage(const Page& page) {
  if (page.narrow || display().size.x < em(68)) {
    return 1;
  }
  return display().size.y < em(36) ? 1 : (display().size.y < em(48) ? 3 : 5);
}

void measure_stage(Page& page) {
  const std::vector<Plot> plots = measure_plots(page);
  const std::size_t shown = std::min(plots.size(), plots_on_stage(page));
  const std::size_t rows = (shown / 2) + 1;
  const float gap = em(1);
  Rect rest = remaining_area();
  rest.cut_top(page.narrow ? 0 : em(0.5F));
  const float height = ((rest.height() + gap) / static_cast<float>(rows)) - gap;
  for (std::size_t index = 0; index < shown; rest.cut_top(gap)) {
    Rect row = rest.cut_top(height);
    if (const float half = (row.width() - gap) / 2; index > 0 && index + 1 < shown) {
      draw_measure_plot(page, row.cut_left(half), plots[index++]);
      row.cut_left(gap);
    }
    draw_measure_plot(page, row, plots[index++]);
  }
}

void measure_side(Page& page) {
  const Simulation& simulation = simulation_of(page);
  TextRows figures = figures_table(simulation);
  // The counts give way where four columns would break their words.
  for (auto& row : figures) {
    row.resize(full_width() < em(21) ? 3 : 4);
  }
  figures_grid("Figures", figures);
  if (simulation.play) {
    caption(rules_text(simulation.play->game));
  }
  const std::vector<Plot> plots = measure_plots(page);
  for (std::size_t index = plots_on_stage(page); index < plots.size(); ++index) {
    draw_measure_plot(page, place(em(14)), plots[index]);
  }
  const app::Player* player = app::ready_player(page.lab);
  heading(app::player_title(page.lab));
  draw_picture(page, place(std::min(picture_height(page.lab.world(), full_width()), em(24))),
               played_scene(page.lab, player != nullptr ? &player->plan->policy : nullptr));
}

app::Narration narrate_measure(const Page& page) {
  const Simulation& simulation = simulation_of(page);
  const Counts& total = simulation.sample.total;
  if (!simulation.exact) {
    return {"", simulation.play ? "Working out the exact figures…" : "Finding the policy…"};
  }
  const std::string caveats = caveats_text(simulation);
  if (total.episodes == 0 || (simulation.play->never_ends() && has_goals(page))) {
    return {"", caveats};
  }
  const std::string lead = counted(total.episodes, "episode") + ":";
  if (!has_goals(page)) {
    return {lead, "the mean return was " + app::typeset(figure_text(total.figures().mean_return)) +
                      ". The exact one is " + app::typeset(figure_text(simulation.exact->mean_return)) + ". " +
                      caveats};
  }
  const RateInterval interval = wilson_interval(total.of(Fate::won), total.episodes);
  return {lead, percent_text(total.figures().won) + " were won (95% interval " + percent_text(interval.low) + " to " +
                    percent_text(interval.high) + "). The exact chance is " + percent_text(simulation.exact->won) +
                    ". " + caveats};
}

void export_menu(Page& page) {
  const bool ready = simulation_of(page).exact.has_value();
  const std::array<Choice, 4> choices{{{"Figures", "Exact, sampled, and for each repeat", ready},
                                       {"Lengths", "The histogram's bars", ready},
                                       {"Win rate so far", "With its interval", ready},
                                       {"Chance by limit", "The exact curve", ready}}};
  if (const auto chosen = menu("Save as CSV", choices)) {
    page.send(static_cast<app::EpisodesTable>(*chosen));
  }
}

void measure_transport(Page& page) {
  const auto& episodes = page.lab.part<app::Episodes>();
  const Simulation& simulation = simulation_of(page);
  const bool measured = episodes.player && app::is_measured(*episodes.player);
  const bool working = !measured && !episodes.stopped;
  if (!page.lab.hides("transport")) {
    const Row row({.alignment = page.narrow ? 0.5F : 0});
    if (const auto stop = work_button(page, "Play again", working, !measured && episodes.stopped)) {
      page.send(app::StopMeasuring{*stop});
    }
    if (!measured) {
      const Experiment played = simulation.exact ? simulation.played() : simulation.wanted;
      const auto all = static_cast<double>(std::max<std::int64_t>(played.episodes * played.repeats, 1));
      progress_bar("Episodes played", static_cast<double>(simulation.sample.total.episodes) / all,
                   em(page.narrow ? 9 : 16));
    } else if (!page.narrow && simulation.wanted.repeats == 1 && !page.lab.locks("repeats") &&
               button("Repeat 100 times", {.help = "See how far one measurement strays from another."})) {
      page.send(app::Set{{{"repeats", "100"}}});
    }
    if (!page.narrow) {
      push_right();
    }
    if (measured || !page.narrow || episodes.stopped) {
      export_menu(page);
    }
  }
  tell(page, narrate_measure(page), !working);
}

}  // namespace

ActivityPanels measure_panels() {
  return {.settings =
              [](Page& page) {
                player_controls(page);
                for (const std::string_view name : {"episodes", "repeats", "seed"}) {
                  option_control(page, settings_of(page.lab), name);
                }
              },
          .stage = measure_stage,
          .side = measure_side,
          .transport = measure_transport,
          .stage_height = [](const Page&, float) { return em(19); }};
}

}  // namespace bellman::ui
