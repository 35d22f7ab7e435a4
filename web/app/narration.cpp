#include "web/app/narration.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/run/result.hpp"
#include "engine/text/numbers.hpp"
#include "web/app/inspection.hpp"
#include "web/app/lens.hpp"
#include "web/app/lessons.hpp"
#include "web/app/subject.hpp"
#include "web/app/timeline.hpp"
#include "web/app/wording.hpp"

namespace bellman::app {
namespace {

constexpr std::array<std::string_view, 13> number_words{"no",    "one",   "two",  "three", "four",   "five",  "six",
                                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};

std::string spelled(std::int64_t count, std::string_view singular) {
  const std::string text = counted(count, singular);
  return count < std::ssize(number_words) ? std::string(number_words.at(count)) + text.substr(text.find(' ')) : text;
}

// Rounded up, so that "within" is true.
std::string at_most(double error) {
  const double unit = std::pow(10, std::floor(std::log10(error)) - 1);
  return shown(unit > 0 ? std::ceil((error / unit) - 1e-9) * unit : error, 2);
}

bool has_rounds(const Solver& solver) { return solver.method().algorithm == Algorithm::policy_iteration; }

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

// "Sweep 12", "Round 2, improving"
std::string pass_name(const Solver& solver) {
  const Progress& now = solver.progress();
  const int under_way = in_mid_pass(solver) ? 1 : 0;
  if (improves(now.pass.kind)) {
    return "Round " + grouped_text(now.rounds + under_way) + ", improving";
  }
  const std::string sweep = grouped_text(now.sweeps + under_way);
  if (!has_rounds(solver)) {
    return "Sweep " + sweep;
  }
  return "Round " + grouped_text(now.rounds + 1) + ", evaluating" +
         (now.pass.kind == PassKind::linear_solve ? "" : ", sweep " + sweep);
}

std::string when_optimal(const Run& run) {
  const Record* const since = run.optimal_since();
  const Progress& now = run.now();
  if (since == nullptr || run.solver().method().algorithm == Algorithm::fastest) {
    return {};
  }
  if (since->backups == now.backups) {
    const bool early = !now.finished() && true_error(run, *since) > 0;
    return early ? " The policy is now optimal, though the values have yet to settle." : "";
  }
  if (has_rounds(run.solver())) {
    return " The policy has been optimal since " +
           (since->rounds == 0 ? "the start." : "round " + grouped_text(since->rounds) + ".");
  }
  return " The policy has been optimal since sweep " + grouped_text(since->sweeps) + ".";
}

std::string turns_in_words(const World& world, int states) {
  if (!world.grid) {
    return "The best action changed in " + spelled(states, "state") + ".";
  }
  return states < std::ssize(number_words) ? capitalised(spelled(states, "arrow")) + " turned."
                                           : "Arrows turned in " + counted(states, "cell") + ".";
}

std::string infinite_in_words(const Progress& now) {
  std::string text;
  for (const int sign : {-1, 1}) {
    if (const auto count = std::ranges::count(now.infinite, sign); count > 0) {
      text += " " + capitalised(spelled(count, "state")) + " may never end, and " + (count == 1 ? "is" : "are") +
              " worth " + (sign < 0 ? "−∞." : "∞.");
    }
  }
  return text;
}

std::string after_sweep(const Lab& lab) {
  const Run& run = lab.run;
  const Progress& now = run.now();
  std::string text = now.infinite.empty() ? "nothing changed." : "no finite value changed.";
  if (now.pass.largest_change > 0 && now.pass.changed_most >= 0) {
    text = "the largest change was " + shown(now.pass.largest_change, 2) + ", at state " +
           lab.model().state_name(now.pass.changed_most) + ".";
  }
  text += infinite_in_words(now);
  // In policy iteration the arrows stand still, and the values head for the present policy's.
  if (has_rounds(run.solver())) {
    return text + when_optimal(run);
  }
  const Record* const latest = run.latest_record();
  const Record record = latest != nullptr && latest->backups == now.backups ? *latest : Record{};
  const bool shows_greedy = now.policy.state_count() == 0 || lab.part<Lens>().greedy_arrows;
  if (shows_greedy && record.arrows_turned > 0) {
    text += " " + turns_in_words(lab.world(), *record.arrows_turned);
  }
  if (const auto error = true_error(run, record).or_else([&] { return now.error_bound; })) {
    text += *error > 0 ? " Within " + at_most(*error) + " of the truth." : " The values are the true ones.";
  }
  return text + when_optimal(run);
}

std::string after_improvement(const Run& run) {
  const Pass& pass = run.now().pass;
  const std::string states = pass.switched == 0 ? "no state" : spelled(pass.switched, "state");
  if (pass.kind == PassKind::rescuing) {
    return states + " that would never end switched to actions that do.";
  }
  return states + (pass.switched <= 1 ? " changed its action." : " changed their actions.") + when_optimal(run);
}

std::string policy_in_words(const Lab& lab, State state) {
  const auto choice = lab.run.now().policy.sure_choice(state);
  if (!choice) {
    return "keeps several actions";
  }
  return "takes " + action_label(lab.world(), state, lab.model().action(state, *choice));
}

Narration after_one_state(const Lab& lab, State state) {
  const Solver& solver = lab.run.solver();
  const Progress& now = solver.progress();
  const std::string name = lab.model().state_name(state);
  const std::string value = shown(now.value(state), 4);
  if (solver.method().algorithm == Algorithm::prioritized_sweeping) {
    return {"Backup " + grouped_text(now.backups) + ":",
            "state " + name + " had the largest error, and is now worth " + value + "."};
  }
  const std::string lead = pass_name(solver) + ", state " + name + ":";
  if (improves(now.pass.kind)) {
    return {lead, "looking one step ahead, the policy " + policy_in_words(lab, state) + " here."};
  }
  if (std::isinf(now.value(state))) {
    return {lead, "it has no finite value, so the sweep passes over it."};
  }
  const std::string before = shown(now.previous[state], 4);
  return {lead, (before == value ? "its value stayed at " : "its value went from " + before + " to ") + value +
                    (solver.method().in_place ? ", using the newest values." : ", using only the old values.")};
}

}  // namespace

Narration narrate(const Lab& lab) {
  const Run& run = lab.run;
  const Solver& solver = run.solver();
  const Progress& now = run.now();
  if (now.finished()) {
    return {"", verdict(solver) + when_optimal(run)};
  }
  if (now.pass.kind == PassKind::none) {
    return {"Every value starts at 0.", opening(solver.method().algorithm)};
  }
  if (solver.method().algorithm == Algorithm::fastest) {
    return {"Solving:", counted(now.backups, "backup") + " so far, in whatever order is quickest."};
  }
  if (now.pass.kind == PassKind::taking_over) {
    return {"The sweeps are not reaching the truth,", "so an exact method takes over."};
  }
  const std::string lead = pass_name(solver) + ":";
  if (now.pass.kind == PassKind::linear_solve) {
    return {lead, in_mid_pass(solver)
                      ? "a linear solve is under way, and will give every value at once."
                      : "one linear solve gave every value at once." + infinite_in_words(now) + when_optimal(run)};
  }
  if (const auto state = stepped_state(lab)) {
    return after_one_state(lab, *state);
  }
  if (in_mid_pass(solver)) {
    return {lead, grouped_text(now.backups % solver.pass_length()) + " of " + counted(solver.pass_length(), "state") +
                      " done."};
  }
  return {lead, improves(now.pass.kind) ? after_improvement(run) : after_sweep(lab)};
}

std::optional<Offer> next_offer(const Lab& lab) {
  const bool first_lake =
      lab.subject.source->name == "frozenlake-4x4" && lab.setup.settings.number("success-rate") == 1;
  if (!first_lake || open_lesson(lab) != nullptr || !lab.run.now().finished() || lab.locks("success-rate") ||
      lab.hides("success-rate")) {
    return std::nullopt;
  }
  return Offer{"Now make the ice slippery", Set{{{"success-rate", "1/3"}, {"at", "0"}, {"autoplay", "1"}}}};
}

}  // namespace bellman::app
