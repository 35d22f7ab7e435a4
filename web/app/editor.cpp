#include "web/app/editor.hpp"

#include "engine/solvers/advance.hpp"
#include "web/app/painting.hpp"
#include "web/app/playback.hpp"
#include "web/app/slices.hpp"
#include "web/app/table_draft.hpp"

namespace bellman::app {
namespace {

Task<Policy> improved(std::shared_ptr<const Model> model, Method evaluation) {
  Solver solver(model, {.algorithm = Algorithm::policy_iteration,
                        .discount = evaluation.discount,
                        .policy = std::move(evaluation.policy),
                        .exact_evaluation = true});
  const Progress& now = solver.progress();
  while (now.rounds == 0 && !now.finished()) {
    co_await advance(solver, now.backups + solver.pass_length());
  }
  co_return now.policy;
}

std::vector<State> turned_states(const Model& model, const Policy& before, const Policy& after) {
  std::vector<State> states;
  for (State state = 0; state < model.state_count(); ++state) {
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      if (before.weight(model, state, choice) != after.weight(model, state, choice)) {
        states.push_back(state);
        break;
      }
    }
  }
  return states;
}

void take_improvement(Lab& lab) {
  auto& editor = lab.part<Editor>();
  const Policy policy = std::exchange(editor.improving, {}).finish();
  std::vector<State> turned = turned_states(lab.model(), evaluated_policy(lab), policy);
  const int rounds = editor.rounds + (turned.empty() ? 0 : 1);
  ++lab.revision;
  if (const auto done = commit_policy(lab, policy, Gesture::single); !done) {
    complain(lab, done.error());
    return;
  }
  editor.rounds = rounds;
  editor.turned = std::move(turned);
}

// The truth is known long before a slow algorithm reaches it.
void keep_answer(Lab& lab) {
  auto& editor = lab.part<Editor>();
  const bool aims_at_truth = lab.setup.method.stop_rule == StopRule::tolerance;
  const Progress* answer = aims_at_truth ? lab.run.truth() : nullptr;
  answer = lab.run.now().finished() ? &lab.run.now() : answer;
  if (answer != nullptr && !std::exchange(editor.values_are_current, true)) {
    editor.values = answer->values;
    editor.infinite = answer->infinite;
  }
}

void aim_at_end(Lab& lab) {
  if (lab.mode == Mode::edit && lab.run.target() != lab.run.end().value_or(the_end)) {
    lab.run.seek(the_end);
  }
}

Demand editor_work(Lab& lab, const Tick& tick) {
  if (lab.mode != Mode::edit) {
    return Demand::nothing;
  }
  auto& editor = lab.part<Editor>();
  if (!editor.improving.empty() && !work_on(editor.improving, tick)) {
    take_improvement(lab);
  }
  aim_at_end(lab);
  const bool busy = work_on(lab.run, tick);
  keep_answer(lab);
  if (!lab.run.arrived() || !editor.improving.empty()) {
    return Demand::processor;
  }
  return busy ? Demand::spare_time : Demand::nothing;
}

void forget_answer(Lab& lab, const Change& change) {
  auto& editor = lab.part<Editor>();
  const bool same_states = std::ssize(editor.values) == lab.model().state_count();
  if (!same_states || (change.then == Then::restart && change.before.source != lab.subject.source)) {
    editor.values.clear();
  }
  editor.values_are_current = false;
  editor.improving = {};
  editor.rounds = 0;
  editor.turned.reset();
  aim_at_end(lab);
}

}  // namespace

Expected<> carry_out(Lab& lab, Layer layer) {
  auto& editor = lab.part<Editor>();
  if (paints_policy(lab) == (layer == Layer::policy)) {
    return {};
  }
  if (layer == Layer::map) {
    return carry_out(lab, Set{{{"algorithm", editor.algorithm_for_map}}});
  }
  editor.algorithm_for_map = lab.setup.settings.text("algorithm");
  return carry_out(lab, Set{{{"algorithm", "policy-evaluation"}}});
}

Expected<> carry_out(Lab& lab, Improve /*command*/) {
  if (!paints_policy(lab) || lab.mode != Mode::edit) {
    return refuse("no policy is being edited");
  }
  lab.part<Editor>().improving = improved(lab.world().model, lab.setup.method);
  return {};
}

Expected<> carry_out(Lab& lab, IterateFromPolicy /*command*/) {
  return carry_out(lab, Set{{{"algorithm", "policy-iteration"},
                             {"initial-policy", std::string(lab.setup.settings.text("policy"))},
                             {"mode", "solve"},
                             {"at", "0"},
                             {"autoplay", "1"}}});
}

Feature editor_feature() {
  return {
      .changed = forget_answer,
      .mode_changed =
          [](Lab& lab, Mode before) {
            if (const auto draft = before == Mode::edit ? table_draft(lab) : std::nullopt; draft && draft->fault) {
              lab.notice = {.text = "This is the table from before your last edits, since " + draft->fault->cause + ".",
                            .is_error = true,
                            .action_name = "Back to Edit",
                            .action = Set{{{"mode", "edit"}}}};
            }
            auto& editor = lab.part<Editor>();
            editor = {.algorithm_for_map = std::move(editor.algorithm_for_map)};
            aim_at_end(lab);
          },
      .work = editor_work,
  };
}

}  // namespace bellman::app
