#include "web/app/inspection.hpp"

#include <array>
#include <cmath>

#include "engine/text/numbers.hpp"
#include "web/app/lens.hpp"
#include "web/app/timeline.hpp"

namespace bellman::app {
namespace {

std::string why_no_actions(const World& world, State state) {
  const Cell cell = world.grid ? world.grid->cells[state] : Cell::ice;
  if (cell == Cell::wall) {
    return "Nothing can enter a wall, so its value stays 0.";
  }
  if (cell == Cell::cliff && !world.grid->cliffs_end) {
    return "A fall from the cliff leads straight back to the start. Nothing stays here, so the value stays 0.";
  }
  return "The episode ends here, and nothing is paid afterwards, so the value stays 0. What arriving here pays is "
         "counted in the states that lead to it.";
}

std::string why_infinite(const Solver& solver, double value) {
  if (value > 0) {
    return "From here rewards can be collected for ever, and γ = 1 counts them all.";
  }
  return solver.progress().policy.state_count() > 0
             ? "From here this policy may never end, and γ = 1 counts every reward on the way."
             : "From here no policy is sure to end, and γ = 1 counts every reward on the way.";
}

std::string which_backup(const Solver& solver, Moment made) {
  const Progress& now = solver.progress();
  if (solver.method().algorithm == Algorithm::prioritized_sweeping) {
    return "Backup " + grouped_text(made) + " made it, from the values of that moment.";
  }
  const bool in_this_pass = in_mid_pass(solver) && made > now.backups - (now.backups % solver.pass_length());
  const std::int64_t sweep = now.sweeps + (in_this_pass ? 1 : 0);
  const std::string text = "Sweep " + grouped_text(sweep) + " made it, from ";
  return text + (solver.method().in_place ? "the newest values." : "the values before that sweep.");
}

std::string other_origin(const Solver& solver, PassKind kind) {
  switch (kind) {
    case PassKind::linear_solve:
      return "This value came from a linear solve for all the states at once, not from one backup.";
    case PassKind::taking_over:
      return "The sweeps were not reaching the truth, so this value came from a linear solve, not from one backup.";
    default:
      break;
  }
  if (solver.method().algorithm == Algorithm::fastest && solver.progress().backups > 0) {
    return "This value came from the fastest method, which mixes several ways of solving, not from one backup.";
  }
  return solver.progress().rounds > 0 ? "This evaluation starts it at 0, and has not backed it up yet."
                                      : "It starts at 0, and has not been backed up yet.";
}

// Whether looking ahead means the policy's average, and not the best action as improvement takes it.
bool evaluates_next(const Progress& now) { return now.policy.state_count() > 0 && !improves(now.pass.kind); }

double unless_noise(const Run& run, double error) {
  return std::abs(error) <= run.truth()->error_bound.value_or(0) ? 0 : error;
}

}  // namespace

std::optional<Inspection> inspect(const Lab& lab) {
  const Explanation* const found = lab.run.explanation();
  if (found == nullptr || found->state != inspected_state(lab)) {
    return std::nullopt;
  }
  const Solver& solver = lab.run.solver();
  const auto& lens = lab.part<Lens>();
  const auto [kind, made] = found->provenance;
  Inspection result{.explanation = *found, .value = rounded_figure(found->value, 4)};
  if (found->lines.empty()) {
    result.origin = why_no_actions(lab.world(), found->state);
    return result;
  }
  // Stepping through an improvement, the choice is the news and the value is not.
  const bool choosing = !lab.selected && improves(solver.progress().pass.kind);
  result.has_backup = made > 0 && !choosing;
  result.made_the_value = result.has_backup && !lens.shows(Extra::ahead);
  const bool averages = result.made_the_value ? kind == PassKind::evaluating : evaluates_next(solver.progress());
  if (result.made_the_value) {
    result.origin = which_backup(solver, made);
  } else if (made > 0) {
    result.explanation = look_ahead(solver, found->state);
    result.origin = choosing ? "Improvement looks one step ahead from the present values, and takes the best action:"
                             : "Looking one step ahead from the present values:";
  } else {
    result.origin = (std::isinf(found->value) ? why_infinite(solver, found->value) : other_origin(solver, kind)) +
                    " Looking one step ahead:";
  }
  result.arithmetic = write_arithmetic(result.explanation, solver.method().discount, averages, lens.action);
  if (result.made_the_value) {
    result.value = result.arithmetic->total;
  }
  return result;
}

std::optional<double> true_value(const Run& run, State state) {
  return run.truth() != nullptr ? std::optional(unless_noise(run, run.truth()->value(state))) : std::nullopt;
}

double error_of(const Run& run, State state) {
  const double value = run.now().value(state);
  const double truth = run.truth()->value(state);
  return value == truth ? 0 : unless_noise(run, value - truth);
}

std::optional<double> true_error(const Run& run, const Record& record) {
  return record.true_error.transform([&](double error) { return unless_noise(run, error); });
}

std::string destination(const World& world, State from, const Outcome& outcome) {
  const State next = outcome.next;
  const Cell cell = world.grid ? world.grid->cells[next] : Cell::ice;
  if (outcome.done) {
    return cell == Cell::goal ? "goal" : (cell == Cell::hole ? "hole" : (cell == Cell::cliff ? "cliff" : "ends"));
  }
  if (world.grid) {
    const int down = world.grid->row_of(next) - world.grid->row_of(from);
    const int across = world.grid->column_of(next) - world.grid->column_of(from);
    if (std::abs(down) + std::abs(across) <= 1) {
      constexpr std::array<std::string_view, 5> neighbours{"above", "left", "stays", "right", "below"};
      return std::string(neighbours.at(2 + (2 * down) + across));
    }
  }
  if (cell == Cell::start) {
    return "start";
  }
  return world.model->state_names().empty() ? "state " + std::to_string(next) : world.model->state_name(next);
}

std::string action_label(const World& world, State state, int action) {
  if (!world.grid) {
    return world.model->action_names()[action];
  }
  if (world.grid->cells[state] == Cell::exit) {
    return "exit";
  }
  return std::string(arrow_glyph(world.grid->moves.at(action))) + " " + world.model->action_names()[action];
}

std::string_view arrow_glyph(Direction direction) {
  constexpr std::array<std::string_view, 4> glyphs{"←", "↓", "→", "↑"};
  return glyphs.at(static_cast<std::size_t>(direction));
}

}  // namespace bellman::app
