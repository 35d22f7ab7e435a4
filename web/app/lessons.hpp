// Short lessons: a link that prepares the page, a few sentences, and a question.
#pragma once

#include "web/app/features.hpp"

namespace bellman::app {

struct Lesson {
  std::string_view name;  // As `lesson=` has it.
  std::string_view title;
  std::string_view link;  // A fragment, with nothing encoded.
  std::string_view text;
  std::string_view question;
  std::string_view answer;
  bool from_textbook = false;  // Listed apart from the introductory ones.
};

std::span<const Lesson> lessons();

// The one whose card is shown, if any.
const Lesson* open_lesson(const Lab& lab);

// Opens the lesson's link, and leaves the page's presentation as it is.
struct StartLesson {
  std::string name;
};
Expected<> carry_out(Lab& lab, const StartLesson& command);

struct CloseLesson {};
Expected<> carry_out(Lab& lab, const CloseLesson& command);

Feature lessons_feature();

}  // namespace bellman::app
