#include "engine/compare/setting_sweep.hpp"

#include <algorithm>
#include <cmath>

#include "engine/compare/best_actions.hpp"
#include "engine/run/start_value.hpp"
#include "engine/text/numbers.hpp"

namespace bellman {
namespace {

std::vector<double> sample_points(const SweepPlan& plan) {
  constexpr int gaps = 40;
  const auto [from, to] = plan.range;
  std::vector<double> points{from};
  for (int index = 1; index < gaps; ++index) {
    const double point = from + ((to - from) * index / gaps);
    const double tidy = plan.dial.whole() ? std::round(point) : parse_number(rounded_text(point, 12)).value_or(point);
    if (tidy > points.back() && tidy < to) {
      points.push_back(tidy);
    }
  }
  points.push_back(to);
  return points;
}

class Sweeper {
 public:
  Sweeper(SweepPlan plan, SweepFindings& findings)
      : plan_(std::move(plan)),
        findings_(findings),
        points_(sample_points(plan_)),
        scale_(std::pow(10.0, plan_.decimals())) {}

  Task<Expected<>> take_samples() {
    for (const double point : points_) {
      const int states_before = setup_ ? setup_->world->model->state_count() : 0;
      if (const auto turned = co_await turn_to(point); !turned) {
        co_return turned;
      }
      findings_.comparable &= states_before == 0 || states_before == setup_->world->model->state_count();
      findings_.samples.push_back(co_await take_sample(*setup_, point, plan_.clock));
      findings_.fraction_done += 0.5 / static_cast<double>(points_.size());
    }
    co_return {};
  }

  // From left to right. `kept` is what has been optimal all the way since the last change.
  Task<Expected<>> find_changes() {
    ActionSets kept;
    for (const double point : points_) {
      std::vector<Probe> ahead;
      for (std::optional<double> next = point; next || !ahead.empty();) {
        if (next) {
          if (const auto turned = co_await turn_to(*next); !turned) {
            co_return turned;
          }
          BestActions best = co_await find_best_actions(setup_->world->model, setup_->method);
          ahead.push_back({*next, std::move(best.actions)});
        }
        next = take_in(ahead, kept);
        if (findings_.cut_short) {
          co_return {};
        }
      }
      findings_.fraction_done += 0.5 / static_cast<double>(points_.size());
    }
    co_return {};
  }

 private:
  struct Probe {
    double at;
    ActionSets actions;
  };

  Task<Expected<>> turn_to(double value) {
    const Settings present = over_saved(plan_.given, *plan_.source).over(plan_.source->defaults);
    const Settings turned{{std::string(plan_.dial.option->name), plan_.dial.text_at(present, value)}};
    auto setup = set_up(*plan_.source, turned.over(plan_.given), setup_ ? &*setup_ : nullptr);
    if (!setup) {
      co_return refuse("at " + exact_text(value) + ", " + setup.error().message());
    }
    setup_ = *std::move(setup);
    co_await Spend{slice_of_work};
    co_return {};
  }

  // Probes go halfway between the rounded numbers, so once none is left between two, the rounding is certain.
  [[nodiscard]] std::optional<double> between(double low, double high) const {
    const double middle = (low + high) / 2;
    const double probe = plan_.dial.whole() ? std::floor(middle) : (std::floor(middle * scale_) + 0.5) / scale_;
    return probe > low && probe < high ? std::optional(probe) : std::nullopt;
  }

  // Takes the nearest probe into the ranges, or else says where to look first.
  std::optional<double> take_in(std::vector<Probe>& ahead, ActionSets& kept) {
    std::vector<PolicyRange>& ranges = findings_.ranges;
    Probe& probe = ahead.back();
    std::vector<State> turned = ranges.empty() ? std::vector<State>() : kept.differences(probe.actions);
    if (ranges.empty()) {
      ranges.push_back({.range = {probe.at, probe.at}, .checked = {probe.at, probe.at}, .turned = {}});
      kept = std::move(probe.actions);
    } else if (turned.empty()) {
      ranges.back().range.to = ranges.back().checked.to = probe.at;
      kept = kept.shared_with(probe.actions);
    } else if (const auto nearer = between(ranges.back().checked.to, probe.at)) {
      return nearer;
    } else {
      open_range(probe.at, std::move(turned));
      kept = std::move(probe.actions);
    }
    ahead.pop_back();
    return std::nullopt;
  }

  void open_range(double at, std::vector<State> turned) {
    std::vector<PolicyRange>& ranges = findings_.ranges;
    // Adding 0 turns −0 into 0.
    const double rounded = (std::round((ranges.back().checked.to + at) / 2 * scale_) / scale_) + 0.0;
    const double change = plan_.dial.whole() ? at : std::clamp(rounded, plan_.range.from, plan_.range.to);
    if (!plan_.dial.whole()) {
      ranges.back().range.to = change;
    }
    // Two changes that round alike count as one.
    if (ranges.size() > 1 && ranges.back().range.from == change) {
      std::vector<State> both;
      std::ranges::set_union(ranges.back().turned, turned, std::back_inserter(both));
      turned = std::move(both);
      ranges.pop_back();
    }
    findings_.cut_short = ranges.size() == SweepFindings::most_ranges;
    if (!findings_.cut_short) {
      ranges.push_back({.range = {change, std::max(change, at)}, .checked = {at, at}, .turned = std::move(turned)});
    }
  }

  SweepPlan plan_;
  SweepFindings& findings_;
  std::vector<double> points_;
  double scale_;
  std::optional<Setup> setup_;
};

}  // namespace

int SweepPlan::decimals() const {
  return dial.whole()
             ? 0
             : std::clamp(2 - static_cast<int>(std::floor(std::log10((range.to - range.from) * 1.001))), 3, 12);
}

// A small world is solved again and again, since one solution is quicker than a browser's clock can tell.
Task<SweepSample> take_sample(Setup setup, double at, std::function<double()> clock) {
  constexpr double long_enough = 0.002;
  const int most_repeats = clock ? 100 : 1;
  const auto seconds = [&clock] { return clock ? clock() : 0; };
  SweepSample result{.at = at};
  int repeats = 0;
  for (; repeats < most_repeats && result.seconds < long_enough; ++repeats) {
    Solver solver(setup.world->model, setup.method);
    for (bool done = false; !done;) {
      Work budget = slice_of_work;
      const double began = seconds();
      done = solver.advance(the_end, budget);
      result.seconds += seconds() - began;
      co_await Spend{slice_of_work - budget};
    }
    const Progress& end = solver.progress();
    result.start_value = start_value(solver.model(), end.values, end.infinite);
    result.sweeps = end.sweeps;
    result.rounds = end.rounds;
    result.backups = end.backups;
  }
  result.seconds /= repeats;
  co_return result;
}

Task<Expected<>> sweep_setting(SweepPlan plan, SweepFindings& findings) {
  Sweeper sweeper(std::move(plan), findings);
  Expected<> outcome = co_await sweeper.take_samples();
  if (outcome && findings.comparable) {
    outcome = co_await sweeper.find_changes();
  }
  findings.fraction_done = 1;
  co_return outcome;
}

}  // namespace bellman
