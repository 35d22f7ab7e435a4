#include "web/app/lessons.hpp"

#include <algorithm>

#include "engine/text/words.hpp"
#include "web/app/link.hpp"
#include "web/app/presentation.hpp"

namespace bellman::app {
namespace {

struct Classroom {
  const Lesson* lesson = nullptr;
};

Expected<const Lesson*> lesson_in(const Entries& entries) {
  std::vector<std::string_view> names;
  std::ranges::transform(lessons(), std::back_inserter(names), &Lesson::name);
  return read_word(entries, "lesson", names).transform([](std::size_t index) { return &lessons()[index]; });
}

// `changes` go before the lesson's own keys.
Expected<> open_prepared(Lab& lab, const Lesson& lesson, const Entries& changes) {
  Entries entries = changes;
  presentation_feature().write_link(lab, entries);
  entries.merge(entries_of(lesson.link));
  return carry_out(lab, OpenLink{entries});
}

// A link that names no world of its own means the lesson as it was prepared.
Expected<> read_lesson(Lab& lab, const Entries& entries) {
  lab.part<Classroom>() = {};
  if (!entries.contains("lesson")) {
    return {};
  }
  return lesson_in(entries).and_then([&](const Lesson* lesson) -> Expected<> {
    if (!entries.contains("world") && !entries.contains("text")) {
      return open_prepared(lab, *lesson, entries);
    }
    lab.part<Classroom>().lesson = lesson;
    return {};
  });
}

void write_lesson(const Lab& lab, Entries& entries) {
  if (const Lesson* lesson = open_lesson(lab)) {
    entries["lesson"] = lesson->name;
  }
}

void leave_with_its_world(Lab& lab, const Change& change) {
  if (change.then == Then::restart && change.before.source != lab.subject.source) {
    lab.part<Classroom>() = {};
  }
}

}  // namespace

const Lesson* open_lesson(const Lab& lab) { return lab.part<Classroom>().lesson; }

Expected<> carry_out(Lab& lab, const StartLesson& command) {
  const Entries entries{{"lesson", command.name}};
  return lesson_in(entries).and_then([&](const Lesson* lesson) { return open_prepared(lab, *lesson, entries); });
}

Expected<> carry_out(Lab& lab, const CloseLesson& /*command*/) {
  lab.part<Classroom>() = {};
  return {};
}

Feature lessons_feature() {
  return {
      .link_keys = {"lesson"}, .read_link = read_lesson, .write_link = write_lesson, .changed = leave_with_its_world};
}

}  // namespace bellman::app
