#include "engine/formats/sweep_table.hpp"

#include <algorithm>
#include <cmath>

#include "engine/run/run.hpp"
#include "engine/text/numbers.hpp"

namespace bellman {
namespace {

// Below the length at which a Run thins its history, and what a spreadsheet opens.
constexpr std::int64_t most_sweep_rows = 20'000;
constexpr std::int64_t most_sweep_columns = 16'000;
constexpr std::int64_t most_sweep_cells = 10'000'000;

std::string_view step_name(PassKind kind) {
  switch (kind) {
    case PassKind::none:
      return "start";
    case PassKind::maximising:
      return "maximise";
    case PassKind::evaluating:
      return "evaluate";
    case PassKind::linear_solve:
      return "solve exactly";
    case PassKind::improving:
    case PassKind::rescuing:
      return "improve";
    case PassKind::taking_over:
      break;
  }
  return "finish by policy iteration";
}

void write_sweep_heading(TableWriter& table, const Model& model, std::span<const State> states, bool with_steps) {
  table.text("sweep");
  if (with_steps) {
    table.text("step");
  }
  for (const State state : states) {
    table.text("V(" + model.state_name(state) + ")");
  }
  table.heading({"change", "error", "arrows turned"});
}

// The true values are themselves computed, so digits below their own error bound would be noise.
std::optional<double> known_error(const Run& run, const Record& record) {
  const double bound = run.truth() != nullptr ? run.truth()->error_bound.value_or(0) : 0;
  if (!record.true_error || bound <= 0) {
    return record.true_error;
  }
  return parse_number(fixed_text(*record.true_error, static_cast<int>(-std::log10(2 * bound))));
}

void write_sweep_row(TableWriter& table, const Run& run, std::span<const State> states, bool with_steps) {
  const Progress& now = run.now();
  table.text(std::to_string(now.sweeps));
  if (with_steps) {
    table.text(step_name(now.pass.kind));
  }
  for (const State state : states) {
    table.number(now.value(state));
  }
  const Record* const record = now.backups > 0 ? run.latest_record() : nullptr;
  if (record == nullptr) {
    table.blank().blank().blank().end_row();
    return;
  }
  const bool moves_values = now.pass.kind != PassKind::improving && now.pass.kind != PassKind::rescuing;
  table.number(moves_values ? std::optional(now.pass.largest_change) : std::nullopt);
  table.number(known_error(run, *record));
  table.text(record->arrows_turned ? std::to_string(*record->arrows_turned) : "").end_row();
}

}  // namespace

Task<Expected<std::string>> write_sweep_table(const Setup& setup, TableStyle style, Moment until) {
  const Model& model = *setup.world->model;
  std::vector<State> states;
  for (State state = 0; state < model.state_count(); ++state) {
    states.insert(states.end(), style == TableStyle::csv || model.choice_count(state) > 0 ? 1 : 0, state);
  }
  if (std::ssize(states) > most_sweep_columns) {
    co_return refuse("this table has a column for each state, and " + counted(std::ssize(states), "state") +
                     " are past its limit of " + grouped_text(most_sweep_columns));
  }
  Method method = setup.method;
  method.algorithm = method.algorithm == Algorithm::fastest ? Algorithm::value_iteration : method.algorithm;
  const bool with_steps = method.algorithm == Algorithm::policy_iteration;
  const std::int64_t most_rows = std::min(most_sweep_rows, most_sweep_cells / (std::ssize(states) + 1));

  TableWriter table(style);
  write_sweep_heading(table, model, states, with_steps);
  // It never rewinds, so it needs no room for checkpoints.
  Run run(setup.world->model, std::move(method), 0);
  for (std::int64_t rows = 0; rows <= most_rows; ++rows, run.step(Stride::sweep)) {
    while (run.work(slice_of_work)) {
      co_await Spend{slice_of_work};
    }
    write_sweep_row(table, run, states, with_steps);
    co_await Spend{(work_of_a_number * (std::ssize(states) + 4)) + model.totals().outcomes};
    if (run.now().finished() || run.now().backups >= until) {
      co_return std::move(table).finish();
    }
  }
  co_return refuse("this run has more sweeps than the table's limit of " + grouped_text(most_rows) +
                   ". Stop it sooner, by a number of sweeps or a larger tolerance");
}

}  // namespace bellman
