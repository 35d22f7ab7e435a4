#include "web/panels/episodes_plots.hpp"

#include <cmath>

#include "engine/report/episodes_text.hpp"
#include "engine/text/numbers.hpp"
#include "web/app/wording.hpp"
#include "web/panels/episodes.hpp"

namespace bellman::ui {
namespace {

Colour win_colour() { return palette().series[0]; }
Colour loss_colour() { return palette().series[1]; }

std::string title_of(Statistic figure) {
  return std::array{"Wins", "Mean steps to win", "Mean return"}.at(static_cast<std::size_t>(figure));
}

double figure_of(const Counts& counts, Statistic figure) {
  if (figure == Statistic::wins) {
    return static_cast<double>(counts.of(Fate::won));
  }
  return figure == Statistic::steps ? counts.figures().mean_steps : counts.figures().mean_return;
}

Series points_of(std::string name, std::span<const Counts> measurements, Statistic figure, Colour colour) {
  Series points{.name = std::move(name), .mark = Mark::points, .colour = colour};
  for (double number = 1; const Counts& counts : measurements) {
    if (const double value = figure_of(counts, figure); std::isfinite(value)) {
      points.add(number, value);
    }
    ++number;
  }
  return points;
}

Axis numbered_axis(std::string name, std::int64_t count) {
  return {.name = std::move(name), .whole = true, .low = 0, .high = static_cast<double>(count) + 0.5};
}

// The first few episodes swing from one extreme to the other, and would flatten all the rest.
std::span<const RunningPoint> settled_points(const Sample& sample) {
  return std::span(sample.running).subspan(sample.total.episodes >= 100 ? 9 : 0);
}

Plot running_plot(std::string name, const Simulation& simulation, Series sampled, double Figures::* figure) {
  Series exact{.name = "Exact", .mark = Mark::dashes, .colour = palette().text};
  for (const double episodes : sampled.x) {
    exact.add(episodes, (*simulation.exact).*figure);
  }
  const auto all = static_cast<double>(simulation.wanted.episodes * simulation.wanted.repeats);
  const double first = sampled.x.empty() ? 1 : sampled.x.front();
  // The axis goes a little further, to leave room for its last label.
  return {.name = std::move(name),
          .x = {.name = "episodes",
                .logarithmic = true,
                .whole = true,
                .low = first,
                .high = std::pow(std::max(all, 10.0), 1.04)},
          .series = {std::move(sampled), std::move(exact)},
          .when_empty = "No episodes have been played."};
}

}  // namespace

Plot running_rate_plot(const Simulation& simulation) {
  Series band{.name = "95% interval", .mark = Mark::band, .colour = win_colour()};
  Series rate{.name = "Sampled", .colour = win_colour()};
  for (const RunningPoint& point : settled_points(simulation.sample)) {
    const auto episodes = static_cast<double>(point.episodes);
    const RateInterval interval = wilson_interval(point.wins, point.episodes);
    band.add(episodes, interval.low);
    band.y_high.push_back(interval.high);
    rate.add(episodes, static_cast<double>(point.wins) / episodes);
  }
  Plot plot = running_plot("Win rate so far", simulation, std::move(rate), &Figures::won);
  plot.y = percent_axis();
  plot.series.push_back(std::move(band));
  return plot;
}

Plot running_return_plot(const Simulation& simulation) {
  Series mean{.name = "Sampled", .colour = win_colour()};
  for (const RunningPoint& point : settled_points(simulation.sample)) {
    mean.add(static_cast<double>(point.episodes), point.reward / static_cast<double>(point.episodes));
  }
  return running_plot("Mean return so far", simulation, std::move(mean), &Figures::mean_return);
}

Plot lengths_plot(const Simulation& simulation) {
  const Histogram& lengths = simulation.sample.lengths;
  const auto width = static_cast<double>(lengths.width());
  Series won{.name = "Wins", .mark = Mark::bars, .colour = win_colour()};
  Series lost{.name = "Losses", .mark = Mark::bars, .colour = loss_colour()};
  for (double middle = (width + 1) / 2; const Histogram::Bin& bin : lengths.bins()) {
    won.add(middle, static_cast<double>(bin.won));
    lost.add(middle, static_cast<double>(bin.lost));
    middle += width;
  }
  lost.base = won.y;
  const std::string bars = lengths.width() > 1 ? " (" + grouped_text(lengths.width()) + " to a bar)" : "";
  return {.name = "Lengths of the episodes that ended",
          .x = {.name = "steps" + bars, .whole = true, .low = 0},
          .y = {.whole = true},
          .series = {std::move(won), std::move(lost)},
          .when_empty = "No episode has ended."};
}

Plot chance_by_limit_plot(const Simulation& simulation) {
  Plot plot{.name = "Exact chance of winning",
            .x = {.name = "step limit", .whole = true, .low = 0},
            .y = percent_axis(),
            .series = {{.name = "Within the limit", .colour = win_colour()}},
            .pickable = true,
            .when_empty = "It is being worked out."};
  plot.y.low = 0;
  Series& chance = plot.series[0];
  for (const CurvePoint& point : simulation.chance_by_limit) {
    chance.add(point.limit, point.won);
  }
  if (chance.x.empty()) {
    return plot;
  }
  // Where nothing more changes, the curve goes on level: a little way, or to a limit that is not far off.
  const auto limit = static_cast<double>(simulation.play->game.limit);
  const double reach = std::max(chance.x.back(), 10.0);
  const bool shows_limit = limit <= 20 * reach;
  if (const double end = shows_limit ? std::max(limit, reach) : reach; end > chance.x.back()) {
    chance.add(end, chance.y.back());
  }
  plot.cursor = shows_limit ? std::optional(limit) : std::nullopt;
  if (const auto eventual = simulation.eventual_chance; eventual && !std::isnan(*eventual)) {
    plot.markers = {{*eventual, "no limit: " + app::typeset(percent_text(*eventual)), palette().muted, true}};
    plot.y.high = *eventual > 0 ? std::optional(1.12 * *eventual) : 1.0;
  }
  return plot;
}

Plot repeats_plot(const Simulation& simulation, Statistic figure) {
  const std::vector<Counts>& repeats = simulation.sample.repeats;
  const auto scatter_of = std::array{scatter_of_wins, scatter_of_steps, scatter_of_returns};
  const Scatter scatter = scatter_of.at(static_cast<std::size_t>(figure))(repeats);
  Plot plot{.name = title_of(figure) + ": " + app::typeset(scatter_text(scatter)),
            .x = numbered_axis("repeat", simulation.wanted.repeats),
            .y = {.whole = figure == Statistic::wins},
            .series = {points_of("Each", repeats, figure, win_colour())},
            .when_empty = figure == Statistic::steps ? "No episode has been won." : "No repeat is complete."};
  if (!std::isnan(scatter.deviation)) {
    const double low = scatter.mean - scatter.deviation;
    const double high = scatter.mean + scatter.deviation;
    plot.series.push_back({"Mean ± SD", Mark::band, win_colour(), {0, *plot.x.high}, {low, low}, {high, high}});
    plot.markers = {{scatter.mean, "", win_colour(), true}};
  }
  return plot;
}

Plot policies_plot(const Search& search, Statistic figure) {
  Plot plot{.name = title_of(figure) +
                    (figure == Statistic::wins ? " in " + counted(search.experiment.episodes, "episode") : ""),
            .x = numbered_axis("policy", search.policies),
            .y = {.whole = figure == Statistic::wins},
            .series = {points_of("Each policy", search.scores, figure, loss_colour())},
            .when_empty = figure == Statistic::steps ? "No policy has won." : "No policy has a figure yet."};
  if (figure != Statistic::mean_return) {
    plot.y.low = 0;
  }
  if (search.best) {
    plot.markers = {{static_cast<double>(*search.best + 1), "best", palette().muted}};
  }
  return plot;
}

Plot rivals_plot(const Search& search, Statistic figure, std::string_view solver_title) {
  Plot plot{
      .name = title_of(figure) + " in each repeat",
      .x = numbered_axis("repeat", search.experiment.repeats),
      .y = {.whole = figure == Statistic::wins},
      .series = {points_of("Best random", search.best_measured.sample.repeats, figure, loss_colour()),
                 points_of(std::string(solver_title), search.solved_measured.sample.repeats, figure, win_colour())},
      .when_empty = "The best policy is measured when the search ends."};
  if (figure != Statistic::mean_return) {
    plot.y.low = 0;
  }
  return plot;
}

}  // namespace bellman::ui
