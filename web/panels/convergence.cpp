#include "web/panels/convergence.hpp"

#include "web/app/playback.hpp"
#include "web/views/plot.hpp"

namespace bellman::ui {

void draw_convergence(Page& page, const Rect& rect) {
  const Run& run = page.lab.run;
  const Moment length = std::max<Moment>(run.solver().pass_length(), 1);
  const auto passes = [length](Moment moment) { return static_cast<double>(moment) / static_cast<double>(length); };
  const bool has_rounds = page.lab.setup.method.algorithm == Algorithm::policy_iteration;
  Plot plot{.name = "Convergence",
            .x = {.name = has_rounds ? "step" : "sweep", .whole = true, .low = 0},
            .y = {.logarithmic = true},
            .series = {{.name = "Largest change"}},
            .cursor = passes(run.now().backups),
            .pickable = true,
            .when_empty = "Each sweep adds a point here."};
  for (const Record& record : run.history()) {
    if (record.pass.kind == PassKind::improving || record.pass.kind == PassKind::rescuing) {
      plot.markers.push_back({.at = passes(record.backups), .colour = faded(palette().series[1], 0.6F)});
    } else {
      plot.series[0].add(passes(record.backups), record.pass.largest_change);
    }
  }
  plot.x.high = std::max(run.history().empty() ? 0 : passes(run.history().back().backups), run.end() ? 1.0 : 8.0);
  if (const auto picked = draw_plot(rect, plot).picked) {
    page.send(app::Seek{static_cast<Moment>(*picked) * length});
  }
}

}  // namespace bellman::ui
