// Random search: every policy's score, and the best beside value iteration's.
#include "web/app/episodes_search.hpp"

#include "engine/report/episodes_text.hpp"
#include "engine/text/numbers.hpp"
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

using Hunt = app::Searching::Hunt;

const Hunt* hunt_of(const Page& page) { return page.lab.part<app::Searching>().hunt.get(); }

Statistic main_figure(const Hunt& hunt) {
  return hunt.game.goals == Goals::none ? Statistic::mean_return : Statistic::wins;
}

std::vector<Plot> score_plots(const Hunt& hunt) {
  std::vector plots{policies_plot(hunt.search, main_figure(hunt))};
  if (hunt.game.goals != Goals::none) {
    plots.push_back(policies_plot(hunt.search, Statistic::steps));
  }
  return plots;
}

bool has_room_for_plots(const Page& page) {
  return !page.narrow && display().size.x >= em(68) && display().size.y >= em(40);
}

void draw_rival(Page& page, Rect rect, std::string_view title, const Plan* plan, const Simulation& measured) {
  const Group group(Role::group, title);
  {
    const Area area(rect, 0);
    text(title, {.font = Font::strong, .alignment = 0.5F, .role = Role::heading});
    std::string score = " ";
    if (measured.exact) {
      score = measured.play->game.goals == Goals::none ? "return " + figure_text(measured.exact->mean_return)
                                                       : "wins " + percent_text(measured.exact->won);
    }
    text(score, {.colour = palette().muted, .alignment = 0.5F});
  }
  rect.cut_top((2 * line_height()) + em(0.2F));
  Scene scene{.world = &page.lab.world(), .name = std::string(title)};
  if (plan != nullptr) {
    scene.arrows = policy_arrows(page.lab.model(), plan->policy);
  }
  draw_picture(page, rect, scene);
}

// Side by side, unless the map is so wide that one above the other is larger.
bool are_stacked(const World& world) { return world.grid && world.grid->columns >= 2 * world.grid->rows; }

void search_stage(Page& page) {
  const Hunt* hunt = hunt_of(page);
  if (hunt == nullptr) {
    return;
  }
  Rect rest = remaining_area();
  if (has_room_for_plots(page)) {
    draw_plots(rest.cut_bottom(std::min(rest.height() * 0.42F, em(20))), score_plots(*hunt));
    rest.cut_bottom(em(0.8F));
  }
  const bool stacked = are_stacked(page.lab.world());
  const float half = ((stacked ? rest.height() : rest.width()) - em(0.6F)) / 2;
  const Search& search = hunt->search;
  draw_rival(page, stacked ? rest.cut_top(half) : rest.cut_left(half), "Best random",
             search.best ? &search.best_plan : nullptr, search.best_measured);
  draw_rival(page, stacked ? rest.cut_bottom(half) : rest.cut_right(half), app::rival_title(page.lab.model()),
             hunt->solved ? &*hunt->solved : nullptr, search.solved_measured);
}

void search_side(Page& page) {
  const Hunt* hunt = hunt_of(page);
  if (hunt == nullptr) {
    return;
  }
  if (!has_room_for_plots(page)) {
    for (const Plot& plot : score_plots(*hunt)) {
      draw_plot(place(em(13)), plot);
    }
  }
  const std::string_view rival = app::rival_title(page.lab.model());
  figures_grid("Comparison", comparison_table(hunt->search, rival));
  caption("Sampled figures are the mean ± standard deviation of " + counted(hunt->search.experiment.repeats, "repeat") +
          ", on fresh episodes. " + rules_text(hunt->game));
  draw_plot(place(em(13)), rivals_plot(hunt->search, main_figure(*hunt), rival));
  if (hunt->game.goals != Goals::none) {
    draw_plot(place(em(13)), rivals_plot(hunt->search, Statistic::steps, rival));
  }
}

app::Narration narrate_search(const Hunt& hunt) {
  const Search& search = hunt.search;
  const std::string best = search.best ? best_policy_text(hunt.game, search) : "";
  if (app::is_trying(hunt) || app::is_comparing(hunt)) {
    return {app::is_trying(hunt) ? "Searching." : "Measuring the best.", best};
  }
  return {hunt.stopped ? "Stopped." : "",
          best + (search.best_measured.exact ? " " + caveats_text(search.best_measured) : "")};
}

void search_transport(Page& page) {
  const Hunt* hunt = hunt_of(page);
  if (hunt == nullptr) {
    return;
  }
  const Search& search = hunt->search;
  const bool working = app::is_trying(*hunt) || app::is_comparing(*hunt);
  if (!page.lab.hides("transport")) {
    const Row row({.alignment = page.narrow ? 0.5F : 0});
    if (const auto stop = work_button(page, "Search again", working, hunt->stopped)) {
      page.send(app::StopSearching{*stop});
    }
    if (working || (hunt->stopped && !page.narrow)) {
      progress_bar("Policies tried", static_cast<double>(search.scores.size()) / static_cast<double>(search.policies),
                   em(page.narrow ? 9 : 16));
    }
    if (!page.narrow) {
      push_right();
    }
    if ((!working || !page.narrow) && button("Save as CSV", {.help = "A row for each policy tried"})) {
      page.send(app::EpisodesTable::search);
    }
  }
  tell(page, narrate_search(*hunt), !working);
}

void search_settings(Page& page) {
  // The Repeats field shows the search's own default.
  const Setup setup{page.lab.setup.world, with_search_defaults(page.lab.setup.settings)};
  SettingsTarget target = settings_of(page.lab);
  target.setup = &setup;
  for (const std::string_view name : {"policies", "episodes", "repeats", "seed"}) {
    option_control(page, target, name);
  }
}

}  // namespace

ActivityPanels search_panels() {
  return {.settings = search_settings,
          .stage = search_stage,
          .side = search_side,
          .transport = search_transport,
          .stage_height = [](const Page& page, float width) {
            const World& world = page.lab.world();
            const float titled = (2 * line_height()) - legend_height();
            return are_stacked(world) ? 2 * (picture_height(world, width) + titled)
                                      : picture_height(world, width / 2) + titled;
          }};
}

}  // namespace bellman::ui
