#include "web/app/narration.hpp"

#include "engine/run/result.hpp"
#include "engine/text/numbers.hpp"
#include "web/app/subject.hpp"
#include "web/app/wording.hpp"

namespace bellman::app {
namespace {

std::string opening(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::policy_iteration:
      return "Press Play to evaluate the policy, improve it, and repeat.";
    case Algorithm::policy_evaluation:
      return "Press Play to find what the policy shown is worth.";
    default:
      return "Press Play to watch value spread out from the rewards.";
  }
}

std::string after_sweep(const Run& run) {
  const Progress& now = run.now();
  std::string text = "nothing changed.";
  if (now.pass.largest_change > 0 && now.pass.changed_most >= 0) {
    text = "the largest change was " + shown(now.pass.largest_change, 2) + ", at state " +
           run.solver().model().state_name(now.pass.changed_most) + ".";
  }
  if (const Record* record = run.latest_record(); record != nullptr && record->arrows_turned.value_or(0) > 0) {
    text += " " + counted(*record->arrows_turned, "arrow") + " turned.";
  }
  if (now.error_bound) {
    text += " Within " + shown(*now.error_bound, 2) + " of the truth.";
  }
  return text;
}

}  // namespace

Narration narrate(const Run& run) {
  const Progress& now = run.now();
  const Algorithm algorithm = run.solver().method().algorithm;
  if (now.finished()) {
    return {"", verdict(run.solver())};
  }
  const std::string sweep = grouped_text(now.sweeps);
  switch (now.pass.kind) {
    case PassKind::none:
      return {"Every value starts at 0.", opening(algorithm)};
    case PassKind::maximising:
      return {"Sweep " + sweep + ":", after_sweep(run)};
    case PassKind::evaluating:
      if (algorithm == Algorithm::policy_iteration) {
        return {"Round " + grouped_text(now.rounds + 1) + ", evaluating:",
                "in sweep " + sweep + " " + after_sweep(run)};
      }
      return {"Sweep " + sweep + ":", after_sweep(run)};
    case PassKind::linear_solve:
      return {"Evaluating exactly:", "one linear solve gives every value at once."};
    case PassKind::improving:
      return {"Round " + grouped_text(now.rounds) + ", improving:",
              counted(now.pass.switched, "state") + " switched to a better action."};
    case PassKind::rescuing:
      return {"Round " + grouped_text(now.rounds) + ", improving:",
              counted(now.pass.switched, "state") + " that would never end switched to actions that do."};
    case PassKind::taking_over:
      break;
  }
  return {"The sweeps settled short of the truth,", "so policy iteration takes over."};
}

std::optional<Offer> next_offer(const Lab& lab) {
  const bool first_lake =
      lab.subject.source->name == "frozenlake-4x4" && lab.setup.settings.number("success-rate") == 1;
  if (!first_lake || !lab.run.now().finished() || lab.locks("success-rate") || lab.hides("success-rate")) {
    return std::nullopt;
  }
  return Offer{"Now make the ice slippery", Set{{{"success-rate", "1/3"}, {"at", "0"}, {"autoplay", "1"}}}};
}

}  // namespace bellman::app
