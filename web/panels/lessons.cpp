#include "web/panels/lessons.hpp"

#include "web/app/lessons.hpp"
#include "web/panels/closable_title.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/control.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

void lesson_entry(Page& page, const app::Lesson& lesson, std::size_t number) {
  const Point padding{em(0.5F), em(0.4F)};
  const float indent = em(2.5F);
  const std::array spans{Span{std::string(lesson.title) + "\n", 0, Font::strong},
                         Span{std::string(lesson.question), palette().muted, Font::small}};
  const Paragraph words = wrap(spans, full_width() - indent - (2 * padding.x));
  const Rect rect = place(words.size.y + (2 * padding.y));
  const Interaction use = interact({.role = Role::button,
                                    .name = std::string(lesson.title),
                                    .value = std::string(lesson.question),
                                    .rect = rect,
                                    .enabled = !page.lab.locks("world")});
  const bool open = &lesson == app::open_lesson(page.lab);
  fill(rect, use.hovered ? palette().sunken : 0, corner_radius());
  const Point disc = snapped(rect.min + padding + Point{em(0.9F), em(1.1F)});
  canvas().AddCircleFilled(disc, em(0.9F), open ? palette().accent : palette().accent_wash);
  draw_text(disc, std::to_string(number), open ? palette().on_accent : palette().accent, Font::strong, anchor::centre);
  draw_paragraph(rect.min + padding + Point{indent, 0}, words, spans);
  if (use.activated) {
    page.send(app::StartLesson{std::string(lesson.name)});
  }
}

void lesson_list(Page& page) {
  const Stack stack(0);
  const auto all = app::lessons();
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (index > 0 && all[index].from_textbook && !all[index - 1].from_textbook) {
      space(0.7F);
      heading("From the textbook");
      space(0.3F);
    }
    lesson_entry(page, all[index], index + 1);
  }
}

void lesson_ending(Page& page, const app::Lesson& lesson) {
  bool answered = false;
  {
    const Row row;
    answered = disclosure("Answer");
    push_right();
    if (&lesson != &app::lessons().back() && !page.lab.locks("world") &&
        button("Next", {.help = std::next(&lesson)->title, .look = Look::quiet, .icon = Icon::arrow_right})) {
      page.send(app::StartLesson{std::string(std::next(&lesson)->name)});
    }
  }
  if (answered) {
    text(lesson.answer, {.font = page.narrow ? Font::small : Font::body});
  }
}

}  // namespace

Dialog lessons_dialog() {
  return {.name = "lessons",
          .title = "Start here",
          .button = "Lessons",
          .help = "Short lessons, each with the page prepared and a question to answer.",
          .width = 40,
          .contents = lesson_list};
}

void draw_lesson(Page& page) {
  const app::Lesson* const lesson = app::open_lesson(page.lab);
  if (lesson == nullptr) {
    return;
  }
  const Group group(Role::group, lesson->title);
  const Fitted fitted("lesson");
  const float padding = page.narrow ? 0 : em(0.7F);
  const Rect card = place(fitted.height());
  fill(card, page.narrow ? 0 : faded(palette().accent_wash, 0.7F), corner_radius());
  const Area area(card.inset(padding), em(0.4F));
  if (closable_title("Close the lesson", [lesson] { heading(lesson->title); })) {
    page.send(app::CloseLesson{});
  }
  const Font font = page.narrow ? Font::small : Font::body;
  text(lesson->text, {.font = font});
  text(lesson->question, {.font = page.narrow ? font : Font::strong, .colour = palette().accent});
  lesson_ending(page, *lesson);
  fitted.set(area.used_height() + (2 * padding));
}

}  // namespace bellman::ui
