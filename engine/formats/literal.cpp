#include "engine/formats/literal.hpp"

#include <algorithm>
#include <charconv>

#include "engine/formats/characters.hpp"
#include "engine/formats/typed_values.hpp"
#include "engine/model/limits.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

// Stands among the closing brackets for a call's parenthesis.
constexpr char call = 'c';

std::string too_deep() { return "the brackets are nested deeper than the limit of " + std::to_string(max_nesting); }

bool in_name(char letter) { return is_letter(letter) || is_digit(letter) || letter == '_' || letter == '.'; }
bool is_closer(char letter) { return letter == ']' || letter == ')' || letter == '}'; }
char closer_of(char letter) { return letter == '[' ? ']' : letter == '(' ? ')' : letter == '{' ? '}' : '\0'; }

bool ends_word(char letter) {
  return static_cast<unsigned char>(letter) <= ' ' || letter == ',' || letter == ':' || is_quote(letter) ||
         is_closer(letter) || closer_of(letter) != 0;
}

// Takes "np.array(" or "defaultdict(<class 'list'>," off the end.
std::string_view without_calls(std::string_view before) {
  before = trimmed(before);
  if (const auto factory = before.rfind("(<"); factory != std::string_view::npos && before.ends_with(">,")) {
    before = before.substr(0, factory + 1);
  }
  while (before.ends_with('(')) {
    do {
      before.remove_suffix(1);
    } while (!before.empty() && in_name(before.back()));
    before = trimmed(before);
  }
  return before;
}

void append_utf8(std::string& text, unsigned code) {
  const unsigned following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>((following == 0 ? 0 : 0xFF80U >> following) | (code >> (6 * following)));
  for (unsigned left = following; left > 0; --left) {
    text += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3FU));
  }
}

std::optional<unsigned> escaped_code(std::string_view text) {
  constexpr std::size_t length = 6;
  unsigned code = 0;
  const bool good = text.size() >= length && text.starts_with("\\u") &&
                    std::from_chars(&text[2], &text[2] + 4, code, 16).ptr == &text[2] + 4;
  return good ? std::optional(code) : std::nullopt;
}

}  // namespace

std::string_view unwrapped(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  constexpr std::string_view fence = "```";
  text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  const std::string_view body = trimmed(text);
  if (!body.starts_with(fence) || !body.ends_with(fence)) {
    return text;
  }
  const std::string_view inside = body.substr(0, body.size() - fence.size());
  return inside.substr(std::min(inside.find_first_of("\r\n"), inside.size()));
}

std::optional<std::size_t> literal_start(std::string_view text) {
  constexpr std::size_t longest_preamble = 4096;
  const std::string_view head = trimmed(text).substr(0, longest_preamble);
  if (head.starts_with('(')) {
    return head.data() - text.data();
  }
  for (auto at = head.find_first_of("[{"); at != std::string_view::npos; at = head.find_first_of("[{", at + 1)) {
    const std::string_view before = without_calls(head.substr(0, at));
    // Lines above it are a title or a comment, unless they could be a map's rows.
    const bool after_title = head.find_first_of("\r\n", before.size()) < at &&
                             before.find_first_not_of("SFHGCsfhgc#_0123456789.,- \t\r\n") != std::string_view::npos;
    if (before.empty() || before.ends_with('=') || before.ends_with(':') || after_title) {
      return head.data() - text.data() + before.size();
    }
  }
  return std::nullopt;
}

LiteralReader::LiteralReader(std::string_view text, std::size_t start) : text_(text) {
  while (at_ < start) {
    advance();
  }
}

void LiteralReader::advance() { line_ += ends_line(text_, at_++) ? 1 : 0; }

void LiteralReader::skip_blanks() {
  while (at_ < text_.size()) {
    if (is_blank(text_[at_])) {
      advance();
    } else if (text_[at_] == '#' || (text_[at_] == '/' && text_.substr(at_).starts_with("//"))) {
      at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
    } else if (text_[at_] == no_break_space.front() && text_.substr(at_).starts_with(no_break_space)) {
      at_ += no_break_space.size();
    } else {
      return;
    }
  }
}

void LiteralReader::open(char closer) {
  ++at_;
  closers_ += closer;
  if (closers_.size() > max_nesting) {
    fail(too_deep());
  }
}

char LiteralReader::opener() {
  for (skip_blanks(); is_letter(peek()); skip_blanks()) {
    const auto end = std::find_if_not(text_.begin() + at_, text_.end(), in_name);
    if (end == text_.end() || *end != '(') {
      break;
    }
    at_ = end - text_.begin();
    open(call);
    if (const auto factory_end = peek() == '<' ? text_.find(">,", at_) : 0; factory_end + 1 > at_) {
      at_ = factory_end + 2;
    }
  }
  return closer_of(peek()) != 0 ? peek() : '\0';
}

// Further arguments, such as dtype=float32, say nothing about the data.
void LiteralReader::close_calls() {
  while (closers_.ends_with(call)) {
    for (int unclosed = 1; unclosed > 0; advance()) {
      if (at_ >= text_.size()) {
        fail_expecting("\")\"");
        return;
      }
      unclosed += peek() == '(' ? 1 : peek() == ')' ? -1 : 0;
    }
    closers_.pop_back();
  }
}

bool LiteralReader::enter(std::string_view expected) {
  const char bracket = opener();
  if (bracket == 0) {
    fail_expecting(expected);
  } else {
    open(closer_of(bracket));
  }
  return bracket == '{';
}

bool LiteralReader::more() {
  skip_blanks();
  if (peek() == ',') {
    ++at_;
    skip_blanks();
  }
  if (at_ < text_.size() && !is_closer(peek())) {
    return true;
  }
  if (closers_.empty()) {
    return false;
  }
  if (peek() != closers_.back()) {
    fail_expecting(std::string{'"', closers_.back(), '"'});
    return false;
  }
  ++at_;
  closers_.pop_back();
  close_calls();
  return false;
}

void LiteralReader::unescape() {
  constexpr unsigned high_half = 0xD800;
  constexpr unsigned low_half = 0xDC00;
  constexpr unsigned half_size = 0x400;
  if (auto code = escaped_code(text_.substr(at_))) {
    at_ += 6;
    const unsigned second = escaped_code(text_.substr(at_)).value_or(0);
    if (*code - high_half < half_size && second - low_half < half_size) {
      code = 0x10000 + ((*code - high_half) * half_size) + (second - low_half);
      at_ += 6;
    }
    append_utf8(unescaped_, *code - high_half < 2 * half_size ? 0xFFFD : *code);
    return;
  }
  ++at_;
  const auto control = std::string_view("nrtbf").find(peek());
  unescaped_ += control == std::string_view::npos ? peek() : "\n\r\t\b\f"[control];
  at_ = std::min(at_ + 1, text_.size());
}

std::string_view LiteralReader::quoted() {
  const char quote = text_[at_++];
  unescaped_.clear();
  while (peek() != quote) {
    if (at_ >= text_.size() || peek() == '\n' || peek() == '\r') {
      fail("a quotation mark is not closed");
      return {};
    }
    if (peek() == '\\') {
      unescape();
    } else {
      unescaped_ += text_[at_++];
    }
  }
  ++at_;
  return unescaped_;
}

std::string_view LiteralReader::scalar(std::string_view expected) {
  if (opener() != 0) {
    // Of the two things that may be wrong here, a limit is the one to name.
    LiteralReader ahead = *this;
    ahead.skip();
    if (ahead.fault_ && ahead.fault_->cause == too_deep()) {
      fail(*ahead.fault_);
    }
  }
  const std::size_t first = at_;
  while (!ends_word(peek())) {
    ++at_;
  }
  std::string_view found = text_.substr(first, at_ - first);
  if (is_quote(peek()) && (found.empty() || found == "b" || found == "B" || found == "u")) {
    found = quoted();
  } else if (found.empty()) {
    fail_expecting(expected);
  } else if (found == "...") {
    fail(std::string(left_out_by_numpy));
  }
  close_calls();
  return found;
}

std::string_view LiteralReader::label(std::string_view expected) {
  if (opener() != '(') {
    return scalar(expected);
  }
  enter(expected);
  for (tuple_ = "("; more();) {
    tuple_ += tuple_.size() > 1 ? ", " : "";
    tuple_ += scalar(expected);
  }
  return tuple_ += ')';
}

std::string_view LiteralReader::key() {
  const std::string_view found = label("a key");
  skip_blanks();
  if (peek() == ':') {
    ++at_;
  } else {
    fail_expecting("\":\" after " + in_quotes(found));
  }
  return found;
}

double LiteralReader::number(std::string_view expected) {
  const std::string_view found = scalar(expected);
  const auto value = parse_number(found);
  if (!value) {
    fail("expected " + std::string(expected) + ", but " + in_quotes(found) + " is not a finite number");
  }
  return value.value_or(0);
}

bool LiteralReader::truth(std::string_view expected) {
  const std::string_view found = scalar(expected);
  const auto value = parse_truth(found);
  if (!value) {
    fail(std::string(expected) + " must be true or false, not " + in_quotes(found));
  }
  return value.value_or(false);
}

void LiteralReader::skip() {
  if (opener() == 0) {
    scalar("a value");
    return;
  }
  for (const bool keyed = enter(""); more(); skip()) {
    if (keyed) {
      key();
    }
  }
}

bool LiteralReader::skip_null() {
  const bool null = opener() == 0 && text_.substr(at_).starts_with("null");
  if (null) {
    skip();
  }
  return null;
}

void LiteralReader::fail_expecting(std::string_view expected) {
  const std::string_view rest = text_.substr(at_, text_.find_first_of("\r\n", at_) - at_);
  fail("expected " + std::string(expected) +
       (at_ < text_.size() ? ", but found " + in_quotes(rest) : ", but the text ends: it may be cut short"));
}

void LiteralReader::fail(const Error& error) {
  if (!fault_) {
    fault_ = error;
  }
  at_ = text_.size();
  closers_.clear();
}

Expected<> LiteralReader::finish() {
  if (more() || at_ < text_.size()) {
    fail_expecting("nothing after the closing bracket");
  }
  return fault_ ? Expected<>(std::unexpected(*fault_)) : Expected<>();
}

}  // namespace bellman
