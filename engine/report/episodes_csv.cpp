#include "engine/report/episodes_csv.hpp"

#include "engine/formats/table_writer.hpp"

namespace bellman {
namespace {

void end_figures_heading(TableWriter& csv) {
  csv.heading({"episodes", "wins", "success_rate", "interval_low", "interval_high", "loss_rate", "timeout_rate",
               "endless_rate", "mean_steps", "mean_return"});
}

void end_row_with(TableWriter& csv, const Figures& figures) {
  csv.number(figures.lost).number(figures.timed_out).number(figures.endless);
  csv.number(figures.mean_steps).number(figures.mean_return).end_row();
}

TableWriter& add_win_rate(TableWriter& csv, std::int64_t wins, std::int64_t episodes) {
  const RateInterval interval = wilson_interval(wins, episodes);
  const double rate = static_cast<double>(wins) / static_cast<double>(episodes);
  return csv.number(episodes).number(wins).number(rate).number(interval.low).number(interval.high);
}

void end_row_with(TableWriter& csv, const Counts& counts) {
  end_row_with(add_win_rate(csv, counts.of(Fate::won), counts.episodes), counts.figures());
}

}  // namespace

std::string figures_csv(const Simulation& simulation) {
  TableWriter csv(TableStyle::csv);
  end_figures_heading(csv.text("measurement"));
  end_row_with(csv.text("exact").blank().blank().number(simulation.exact->won).blank().blank(), *simulation.exact);
  end_row_with(csv.text("sampled"), simulation.sample.total);
  if (simulation.wanted.repeats > 1) {
    for (int repeat = 1; const Counts& counts : simulation.sample.repeats) {
      end_row_with(csv.number(repeat++), counts);
    }
  }
  return std::move(csv).finish();
}

std::string lengths_csv(const Simulation& simulation) {
  const Histogram& lengths = simulation.sample.lengths;
  TableWriter csv(TableStyle::csv);
  csv.heading({"from_steps", "to_steps", "wins", "losses"});
  for (std::int64_t before = 0; const Histogram::Bin& bin : lengths.bins()) {
    csv.number(before + 1).number(before + lengths.width()).number(bin.won).number(bin.lost).end_row();
    before += lengths.width();
  }
  return std::move(csv).finish();
}

std::string running_rate_csv(const Simulation& simulation) {
  TableWriter csv(TableStyle::csv);
  csv.heading({"episodes", "wins", "success_rate", "interval_low", "interval_high", "mean_return"});
  for (const RunningPoint& point : simulation.sample.running) {
    add_win_rate(csv, point.wins, point.episodes).number(point.reward / static_cast<double>(point.episodes)).end_row();
  }
  return std::move(csv).finish();
}

std::string chance_by_limit_csv(const Simulation& simulation) {
  TableWriter csv(TableStyle::csv);
  csv.heading({"max_steps", "success_rate"});
  for (const CurvePoint& point : simulation.chance_by_limit) {
    csv.number(point.limit).number(point.won).end_row();
  }
  return std::move(csv).finish();
}

std::string horizon_csv(const HorizonStudy& study) {
  TableWriter csv(TableStyle::csv);
  csv.heading({"steps_left", "best_value", "value_never_hurrying", "states_that_hurry"});
  for (int steps_left = 1; const HorizonStudy::Point& point : study.points) {
    csv.number(steps_left++).number(point.best).number(point.unhurried).number(point.hurried).end_row();
  }
  return std::move(csv).finish();
}

std::string search_csv(const Search& search) {
  TableWriter csv(TableStyle::csv);
  end_figures_heading(csv.text("policy").text("seed"));
  for (std::size_t tried = 0; tried < search.scores.size(); ++tried) {
    end_row_with(csv.number(tried + 1).number(search.seeds[tried]), search.scores[tried]);
  }
  return std::move(csv).finish();
}

}  // namespace bellman
