#include "web/app/checking.hpp"

#include <cmath>

#include "engine/text/numbers.hpp"
#include "web/app/on_show.hpp"
#include "web/app/slices.hpp"

namespace bellman::app {
namespace {

// The task refers to the answer, so it goes first.
void forget_marking(Checking& checking) {
  checking.task = {};
  checking = {.of_values = checking.of_values, .texts = std::move(checking.texts)};
}

Expected<Answer> read_answer(const Lab& lab, std::string_view text) {
  const auto as_answer = [](auto written) { return Answer(std::move(written)); };
  return lab.part<Checking>().of_values ? read_values(text, lab.world()).transform(as_answer)
                                        : read_written_policy(text, lab.world()).transform(as_answer);
}

Demand work_on_marking(Lab& lab, const Tick& tick) {
  auto& checking = lab.part<Checking>();
  if (checking.task.empty() || lab.dialog != check_dialog_name) {
    return Demand::nothing;
  }
  // Out of its place meanwhile, so that a task that runs out of memory is dropped.
  Task<Marking> task = std::move(checking.task);
  if (!work_on(task, tick)) {
    checking.marking = std::move(task).finish();
    return Demand::nothing;
  }
  checking.task = std::move(task);
  return Demand::processor;
}

}  // namespace

std::string answer_key_in_words(const Lab& lab) {
  const Setup setup = on_show(lab).setup;
  const Method& method = setup.method;
  const Settings& settings = setup.settings;
  std::string words = lab.subject.source->title + " with γ = " + std::string(settings.text("gamma"));
  if (settings.has("success-rate")) {
    words += " and success rate " + std::string(settings.text("success-rate"));
  }
  words += method.algorithm == Algorithm::policy_evaluation ? ", under the policy being evaluated" : "";
  if (method.stop_rule == StopRule::sweeps || method.stop_rule == StopRule::horizon) {
    words += method.stop_rule == StopRule::sweeps ? ", after " + counted(method.sweeps, "sweep")
                                                  : ", with " + counted(method.sweeps, "step") + " left";
  }
  return "Checked against " + words + ". Endings are passed over, and any tied action is right.";
}

Expected<> carry_out(Lab& lab, const ChooseAnswerKind& command) {
  auto& checking = lab.part<Checking>();
  forget_marking(checking);
  checking.of_values = command.of_values;
  lab.notice.reset();
  return {};
}

Expected<> carry_out(Lab& lab, const CheckAnswer& command) {
  auto answer = read_answer(lab, command.text);
  if (!answer) {
    return std::unexpected(answer.error());
  }
  auto& checking = lab.part<Checking>();
  forget_marking(checking);
  checking.texts[checking.of_values ? 1 : 0] = command.text;
  checking.answer = std::make_shared<const Answer>(*std::move(answer));
  if (const auto* const written = std::get_if<WrittenValues>(checking.answer.get())) {
    for (const double value : written->values) {
      checking.values.push_back(std::isfinite(value) ? value : 0);
      checking.infinite.push_back(static_cast<std::int8_t>(std::isinf(value) ? std::copysign(1, value) : 0));
    }
  }
  checking.against = answer_key_in_words(lab);
  checking.task = mark_answer(*checking.answer, on_show(lab).setup);
  lab.notice.reset();
  return {};
}

Expected<> carry_out(Lab& lab, const LookAtAnswer& command) {
  lab.part<Checking>().selected = command.selected;
  lab.part<Checking>().camera = command.camera;
  return {};
}

Feature checking_feature() {
  return {.changed = [](Lab& lab, const Change&) { forget_marking(lab.part<Checking>()); }, .work = work_on_marking};
}

}  // namespace bellman::app
