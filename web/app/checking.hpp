// "Check my answer": a learner's values or policy, and how they were marked.
#pragma once

#include "engine/run/marking.hpp"
#include "web/app/features.hpp"

namespace bellman::app {

inline constexpr std::string_view check_dialog_name = "check";

struct Checking {
  bool of_values = true;             // Otherwise of a policy.
  std::array<std::string, 2> texts;  // The last policy and the last values, to edit and check again.

  std::shared_ptr<const Answer> answer;
  std::string against;
  Task<Marking> task;
  std::optional<Marking> marking;
  // The answer's values as a picture takes them: finite, with a sign for each infinite one.
  std::vector<double> values;
  std::vector<std::int8_t> infinite;

  std::optional<State> selected;
  Camera camera;

  [[nodiscard]] const std::string& text() const { return texts[of_values ? 1 : 0]; }
};

// What an answer would be checked against now.
std::string answer_key_in_words(const Lab& lab);

struct ChooseAnswerKind {
  bool of_values;
};
Expected<> carry_out(Lab& lab, const ChooseAnswerKind& command);

struct CheckAnswer {
  std::string text;
};
Expected<> carry_out(Lab& lab, const CheckAnswer& command);

struct LookAtAnswer {
  std::optional<State> selected;
  Camera camera;
};
Expected<> carry_out(Lab& lab, const LookAtAnswer& command);

Feature checking_feature();

}  // namespace bellman::app
