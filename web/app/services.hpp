// What only the browser can do, as commands. Each leaves a request, which the shell picks up and may answer.
#pragma once

#include "web/app/lab.hpp"

namespace bellman::app {

// An HTML dialog for long text. If the command that the text makes is refused, the dialog says why and stays open.
struct EditText {
  std::string title;
  std::string help;
  std::string text;
  std::string confirm = "Apply";
  std::function<Command(std::string text)> then;
};
Expected<> carry_out(Lab& lab, const EditText& command);

// The file chooser. The text arrives decoded, as UTF-8.
struct OpenFile {
  std::function<Command(std::string name, std::string text)> then;
};
Expected<> carry_out(Lab& lab, const OpenFile& command);

struct Download {
  std::string name;
  std::string type;  // "text/csv"
  std::string bytes;
};
Expected<> carry_out(Lab& lab, const Download& command);

// Says that `what` was copied or, where the clipboard is forbidden, shows the text to copy by hand.
struct CopyText {
  std::string what;  // "The link"
  std::string text;
};
Expected<> carry_out(Lab& lab, const CopyText& command);

// The browser's storage. An empty text removes the key. Where storage is forbidden, nothing is kept or recalled.
struct Store {
  std::string key;
  std::string text;
};
Expected<> carry_out(Lab& lab, const Store& command);

// `then` is used only if something was stored.
struct Recall {
  std::string key;
  std::function<Command(std::string text)> then;
};
Expected<> carry_out(Lab& lab, const Recall& command);

// Any service that shell/page/services.js has. The others above are made of this.
struct Request {
  std::string service;
  Entries fields;
  std::function<Command(Entries answer)> then;
};
Expected<> carry_out(Lab& lab, const Request& command);

struct Requests {
  std::vector<Request> unsent;
};

}  // namespace bellman::app
