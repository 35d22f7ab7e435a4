// Text that someone brings, by the file chooser, a drop or a paste.
#pragma once

#include "web/app/lab.hpp"

namespace bellman::app {

inline constexpr std::string_view open_dialog_name = "open";

// Opens it as the world and says what was understood. While "Check my answer" is showing, it is an answer instead.
struct Receive {
  std::string name;  // Empty for pasted text.
  std::shared_ptr<const std::string> text;
  bool announced = false;  // A text that may block the page waits until a notice has been drawn.
};
Expected<> carry_out(Lab& lab, const Receive& command);
Command receive(std::string name, std::string text);

// The subject for a world's text. A saved file's settings become the subject's given ones.
Expected<Subject> subject_of_text(const std::string& text);

}  // namespace bellman::app
