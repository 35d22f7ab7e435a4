#include "web/panels/convergence.hpp"

#include "engine/text/numbers.hpp"
#include "web/app/inspection.hpp"
#include "web/app/lens.hpp"
#include "web/app/playback.hpp"
#include "web/app/timeline.hpp"
#include "web/app/wording.hpp"

namespace bellman::ui {
namespace {

// A logarithmic axis has no 0, so a run that gets there exactly is given a floor that says so.
void make_room_for_zero(Plot& plot) {
  double least = std::numeric_limits<double>::infinity();
  bool has_zero = false;
  for (const Series& series : plot.series) {
    for (const double y : series.y) {
      least = y > 0 ? std::min(least, y) : least;
      has_zero |= y == 0;
    }
  }
  const double floor = std::pow(10, std::floor(std::log10(least)) - 1);
  if (has_zero && std::isnormal(floor)) {
    plot.y.low = floor;
    plot.y.format = [floor](double y) { return app::shown(y < 2 * floor ? 0 : y); };
  }
}

}  // namespace

Plot plot_by_sweep(const app::Lab& lab, std::string name) {
  const Run& run = lab.run;
  const Method& method = lab.setup.method;
  const bool solves = method.algorithm == Algorithm::policy_iteration && method.exact_evaluation;
  const double recorded = run.history().empty() ? 0 : static_cast<double>(run.history().back().sweeps);
  const double now = app::sweeps_so_far(run.solver());
  Plot plot{.name = std::move(name),
            .x = {.name = solves ? "evaluation" : "sweep",
                  .whole = true,
                  .low = 0,
                  .high = std::max({recorded, std::ceil(now), run.end() ? 1.0 : 8.0})},
            .cursor = now,
            .pickable = true,
            .when_empty = "Each sweep adds a point here."};
  for (const Record& record : run.history()) {
    if (app::improves(record.pass.kind) && !solves && &record != &run.history().back()) {
      // The label stands to the right of the line, so it names the round that begins there.
      const std::string label = (record.rounds == 1 ? "round " : "") + grouped_text(record.rounds + 1);
      plot.markers.push_back({.at = static_cast<double>(record.sweeps), .label = label});
    }
  }
  return plot;
}

void draw_plot_by_sweep(Page& page, const Rect& rect, const Plot& plot) {
  if (const auto picked = draw_plot(rect, plot).picked) {
    page.send(app::Seek{app::moment_of_sweep(page.lab.run, std::llround(*picked))});
  }
}

void draw_convergence(Page& page, const Rect& rect) {
  const Run& run = page.lab.run;
  const auto& lens = page.lab.part<app::Lens>();
  Series change{.name = "Largest change", .colour = palette().series[0]};
  Series error{.name = "True error", .colour = palette().series[1]};
  // Policy iteration proves a bound only as it improves, and it does not hold in between.
  const bool has_rounds = page.lab.setup.method.algorithm == Algorithm::policy_iteration;
  Series bound{.name = "Bound", .mark = has_rounds ? Mark::points : Mark::dashes, .colour = palette().series[5]};
  for (const Record& record : run.history()) {
    const auto sweep = static_cast<double>(record.sweeps);
    // A gap where there is none, or the readout would give a neighbour's.
    bound.add(sweep, record.error_bound.value_or(std::numeric_limits<double>::quiet_NaN()));
    if (app::improves(record.pass.kind)) {
      continue;
    }
    change.add(sweep, record.pass.largest_change);
    if (const auto known = app::true_error(run, record)) {
      error.add(sweep, *known);
    }
  }
  Plot plot = plot_by_sweep(page.lab, "Convergence");
  plot.y.logarithmic = true;
  // `fastest` makes no sweeps whose changes could be measured.
  const bool sweeps = page.lab.setup.method.algorithm != Algorithm::fastest;
  if (sweeps) {
    plot.series.push_back(std::move(change));
  }
  if (lens.shows(app::Extra::error) || lens.view == app::View::error || !sweeps) {
    plot.series.push_back(std::move(error));
  }
  if (lens.shows(app::Extra::bound)) {
    plot.series.push_back(std::move(bound));
  }
  if (const Record* since = run.optimal_since(); since != nullptr && sweeps && !has_rounds) {
    plot.markers.push_back(
        {.at = static_cast<double>(since->sweeps), .label = "policy optimal", .colour = palette().success});
  }
  make_room_for_zero(plot);
  draw_plot_by_sweep(page, rect, plot);
}

}  // namespace bellman::ui
