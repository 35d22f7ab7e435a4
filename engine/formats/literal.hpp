// Walks through nested data as Python and NumPy print it. JSON is a special case of that.
//
//   reader.enter("a list");
//   while (reader.more()) { sum += reader.number("a number"); }
//
// It builds no tree. After a fault more() is false and every value is empty, so loops need no checks of their own.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "engine/text/error.hpp"

namespace bellman {

// Without a byte-order mark, or the Markdown fence that comes with text copied from a chat or a README.
std::string_view unwrapped(std::string_view text);

// Where the data begins, if the text is a list or dictionary, perhaps after "P =" or "Optimal policy:".
std::optional<std::size_t> literal_start(std::string_view text);

class LiteralReader {
 public:
  explicit LiteralReader(std::string_view text, std::size_t start = 0);

  // The bracket that opens the next value, or 0. Calls such as np.int64(3) and array([…]) stand for their argument.
  char opener();
  // `expected` completes "expected …" in a fault. Returns whether the value is a dictionary.
  bool enter(std::string_view expected);
  // Whether another value follows. If not, leaves the brackets.
  bool more();

  // A word, a number or a string's content. The views that these return last until the next call.
  std::string_view scalar(std::string_view expected);
  // A scalar, or a tuple of them written as "(0, 1)".
  std::string_view label(std::string_view expected);
  // A label and its colon.
  std::string_view key();
  double number(std::string_view expected);
  bool truth(std::string_view expected);
  void skip();
  // Passes over a null, and says whether there was one.
  bool skip_null();

  // The line of the value just read or about to be.
  [[nodiscard]] int line() const { return line_; }
  void fail(const std::string& cause) { fail(Error{cause, line_}); }
  void fail(const Error& error);
  [[nodiscard]] bool failed() const { return fault_.has_value(); }
  // Refuses whatever follows the data.
  Expected<> finish();

 private:
  [[nodiscard]] char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }
  void advance();
  void skip_blanks();
  void open(char closer);
  void close_calls();
  void fail_expecting(std::string_view expected);
  std::string_view quoted();
  void unescape();

  std::string_view text_;
  std::size_t at_ = 0;
  int line_ = 1;
  std::string closers_;
  std::string unescaped_;
  std::string tuple_;
  std::optional<Error> fault_;
};

}  // namespace bellman
