#include "web/app/services.hpp"

#include "web/app/view.hpp"

namespace bellman::app {
namespace {

auto with_text(std::function<Command(std::string)> then) {
  return [then = std::move(then)](Entries answer) { return then(std::move(answer["text"])); };
}

}  // namespace

Expected<> carry_out(Lab& lab, const Request& command) {
  lab.part<Requests>().unsent.push_back(command);
  return {};
}

Expected<> carry_out(Lab& lab, const EditText& command) {
  const Entries fields{
      {"title", command.title}, {"help", command.help}, {"text", command.text}, {"confirm", command.confirm}};
  return carry_out(lab, Request{"edit-text", fields, with_text(command.then)});
}

Expected<> carry_out(Lab& lab, const OpenFile& command) {
  const auto then = [then = command.then](Entries answer) { return then(answer["name"], std::move(answer["text"])); };
  return carry_out(lab, Request{"open-file", {}, then});
}

Expected<> carry_out(Lab& lab, const Download& command) {
  return carry_out(lab,
                   Request{"download", {{"name", command.name}, {"type", command.type}, {"bytes", command.bytes}}});
}

Expected<> carry_out(Lab& lab, const CopyText& command) {
  const auto then = [what = command.what](const Entries&) {
    return ShowNotice{Notice{.text = what + " is on the clipboard."}};
  };
  return carry_out(lab, Request{"copy", {{"what", command.what}, {"text", command.text}}, then});
}

Expected<> carry_out(Lab& lab, const Store& command) {
  return carry_out(lab, Request{"store", {{"key", command.key}, {"text", command.text}}});
}

Expected<> carry_out(Lab& lab, const Recall& command) {
  return carry_out(lab, Request{"recall", {{"key", command.key}}, with_text(command.then)});
}

}  // namespace bellman::app
