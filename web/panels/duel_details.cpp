#include "web/panels/duel_details.hpp"

#include "engine/run/start_value.hpp"
#include "engine/text/numbers.hpp"
#include "web/app/duel.hpp"
#include "web/app/wording.hpp"
#include "web/views/scene.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/table.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

// 1.2 k, 30 M
std::string short_count(double count) {
  if (count >= 1e6) {
    return rounded_text(count / 1e6) + " M";
  }
  return count >= 1e3 ? rounded_text(count / 1e3) + " k" : grouped_text(static_cast<std::int64_t>(count));
}

void draw_race(Page& page, const std::array<Runner, 2>& runners) {
  // A huge world's true values come too late for its first sweeps.
  const bool by_error = std::ranges::all_of(runners, [](const Runner& runner) {
    return runner.run->history().empty() || runner.run->history().front().true_error;
  });
  Plot plot{.name = by_error ? "True error" : "Largest change",
            .x = {.name = "backups", .whole = true, .low = 0, .format = short_count},
            .y = {.logarithmic = true},
            .cursor = static_cast<double>(app::time_shown(page.lab)),
            .pickable = true,
            .when_empty = "Each sweep of each run adds a point here."};
  double last = 8.0 * static_cast<double>(page.lab.run.solver().pass_length());
  for (const Runner& runner : runners) {
    Series& series =
        plot.series.emplace_back(Series{.name = runner.letter, .mark = runner.mark, .colour = runner.colour});
    for (const Record& record : runner.run->history()) {
      series.add(static_cast<double>(record.backups),
                 by_error ? record.true_error.value_or(NAN) : record.pass.largest_change);
      last = std::max(last, series.x.back());
    }
  }
  plot.x.high = last;
  if (const auto picked =
          draw_plot(place(std::clamp(remaining_area().height() - em(17), em(12), em(19))), plot).picked) {
    const auto length = static_cast<double>(page.lab.run.solver().pass_length());
    const double towards = *picked > *plot.cursor ? std::ceil(*picked / length) : std::floor(*picked / length);
    page.send(app::SetClock{static_cast<Moment>(towards * length)});
  }
}

void draw_work_table(const std::array<Runner, 2>& runners) {
  std::vector<TableRow> rows;
  const auto add = [&](std::string name, const auto& cell) {
    rows.push_back({std::move(name), cell(*runners[0].run), cell(*runners[1].run)});
  };
  add("Status", [](const Run& run) {
    const Status status = run.now().status;
    return std::string(run.now().backups == 0 ? "ready" : (status == Status::converged ? "solved" : name_of(status)));
  });
  add("Backups", [](const Run& run) { return grouped_text(run.now().backups); });
  add("Sweeps", [](const Run& run) { return grouped_text(run.now().sweeps); });
  add("Rounds", [](const Run& run) { return run.now().rounds > 0 ? grouped_text(run.now().rounds) : "–"; });
  add("Backups to the best policy",
      [](const Run& run) { return run.optimal_since() != nullptr ? grouped_text(run.optimal_since()->backups) : "–"; });
  add("Error bound",
      [](const Run& run) { return run.now().error_bound ? app::shown(*run.now().error_bound, 2) : "–"; });
  add("Start's value", [](const Run& run) {
    return app::shown(start_value(run.solver().model(), run.now().values, run.now().infinite), 4);
  });
  table("Work done", std::array{Column{"Work done"}, Column{"A", true}, Column{"B", true}}, rows);
  if (std::ranges::any_of(runners, [](const Runner& runner) {
        const Method& method = runner.setup->method;
        return method.exact_evaluation || method.algorithm == Algorithm::fastest;
      })) {
    caption("A linear solve costs more than the backups that this clock counts for it.");
  }
}

// On a map the outlines say where. Otherwise, and for those who cannot see them, the first few are named.
void draw_differences(const app::Lab& lab, const std::array<Runner, 2>& runners) {
  constexpr std::ptrdiff_t most_listed = 8;
  const auto& differences = lab.part<app::Duel>().differences;
  if (!differences || (differences->empty() && !lab.selected)) {
    return;
  }
  std::vector<State> states(differences->begin(),
                            differences->begin() + std::min(std::ssize(*differences), most_listed));
  if (lab.selected && !std::ranges::contains(states, *lab.selected)) {
    states.insert(states.begin(), *lab.selected);
  }
  const std::array scenes{scene_of(*runners[0].setup->world, runners[0].run->solver()),
                          scene_of(*runners[1].setup->world, runners[1].run->solver())};
  std::vector<TableRow> rows;
  TableOptions look;
  for (const State state : states) {
    const std::string place = place_of(lab.world(), state);
    look.marked = state == lab.selected ? rows.size() : look.marked;
    rows.push_back({app::capitalised(place.empty() ? "state " + lab.model().state_name(state) : place),
                    actions_in_words(scenes[0], state), actions_in_words(scenes[1], state)});
  }
  table("Where the policies differ", std::array{Column{"Actions in"}, Column{"A"}, Column{"B"}}, rows, look);
  if (std::ssize(*differences) > most_listed) {
    caption("And " + grouped_text(std::ssize(*differences) - most_listed) + " more.");
  }
}

}  // namespace

std::array<Runner, 2> runners_of(const app::Lab& lab) {
  const app::Duel::Rival& rival = *lab.part<app::Duel>().rival;
  return {{{"A", app::run_title(lab, app::Side::a), &lab.setup, &lab.run, Mark::line, palette().series[0]},
           {"B", app::run_title(lab, app::Side::b), &rival.setup, &rival.run, Mark::dashes, palette().series[1]}}};
}

void duel_side(Page& page) {
  const auto runners = runners_of(page.lab);
  if (!page.lab.hides("plot")) {
    draw_race(page, runners);
  }
  if (!page.lab.hides("inspector")) {
    draw_work_table(runners);
    draw_differences(page.lab, runners);
  }
}

}  // namespace bellman::ui
