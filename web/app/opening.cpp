#include "web/app/opening.hpp"

#include "engine/formats/lab_json.hpp"
#include "engine/formats/read_world.hpp"
#include "engine/formats/summary.hpp"
#include "engine/text/words.hpp"
#include "web/app/checking.hpp"
#include "web/app/services.hpp"
#include "web/app/subject.hpp"

namespace bellman::app {
namespace {

// A 512 × 512 map.
constexpr std::size_t longest_unannounced_text = 250'000;

// The same world without its settings, which a link carries by themselves and the user may since have unset.
std::function<std::string()> bare_text_of(const std::shared_ptr<const WorldSource>& source) {
  return [source, kept = std::make_shared<std::string>()] {
    if (kept->empty()) {
      *kept = source->build(source->defaults)
                  .transform([](const World& world) { return write_lab_json(world); })
                  .value_or("");
    }
    return *kept;
  };
}

Expected<> open_as_world(Lab& lab, const Receive& command) {
  if (lab.locks("world")) {
    return refuse("this page's world is locked");
  }
  if (auto opened = carry_out(lab, Set{{{"text", *command.text}}}); !opened) {
    return opened;
  }
  const WorldSource& source = *lab.subject.source;
  // Another feature may have left word that work was replaced, with a way to undo that.
  Notice notice = lab.notice.value_or(Notice{});
  notice.text = (command.name.empty() ? "" : "Opened " + command.name + ". ") + source.title + ": " +
                summary_text(lab.world()) + (source.name.empty() && !source.about.empty() ? " " + source.about : "");
  lab.notice = std::move(notice);
  lab.dialog.clear();
  return {};
}

}  // namespace

Command receive(std::string name, std::string text) {
  return Receive{std::move(name), std::make_shared<const std::string>(std::move(text))};
}

Expected<> carry_out(Lab& lab, const Receive& command) {
  if (!command.announced && command.text->size() > longest_unannounced_text) {
    const std::string what = command.name.empty() ? "the text" : command.name;
    lab.notice = Notice{.text = "Reading " + what + ". The page may pause for a moment."};
    const auto then = [command](const Entries&) { return Receive{command.name, command.text, true}; };
    return carry_out(lab, Request{"after-frame", {}, then});
  }
  const auto done =
      lab.dialog == check_dialog_name ? carry_out(lab, CheckAnswer{*command.text}) : open_as_world(lab, command);
  return done || command.name.empty() ? done : refuse("could not read " + command.name + ": " + done.error().message());
}

Expected<Subject> subject_of_text(const std::string& text) {
  auto source = read_world(text);
  if (!source) {
    return std::unexpected(source.error());
  }
  Subject subject{.given = std::exchange(source->saved, {})};
  subject.source = std::make_shared<const WorldSource>(*std::move(source));
  if (!subject.source->name.empty()) {
    return subject;
  }
  if (subject.given.entries().empty()) {
    subject.text = [kept = std::make_shared<const std::string>(text)] { return *kept; };
  } else {
    subject.text = bare_text_of(subject.source);
  }
  return subject;
}

}  // namespace bellman::app
