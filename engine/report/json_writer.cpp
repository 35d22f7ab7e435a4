#include "engine/report/json_writer.hpp"

#include <cmath>

#include "engine/text/numbers.hpp"

namespace bellman {

JsonWriter& JsonWriter::value(double number) { return std::isfinite(number) ? item(exact_text(number)) : null(); }

JsonWriter& JsonWriter::value(std::string_view text) {
  constexpr std::string_view hex_digits = "0123456789abcdef";
  item("\"");
  for (const char letter : text) {
    if (letter == '\n') {
      text_ += "\\n";
    } else if (const auto code = static_cast<unsigned char>(letter); code < ' ') {
      text_ += {'\\', 'u', '0', '0', hex_digits[code / 16], hex_digits[code % 16]};
    } else if (letter == '"' || letter == '\\') {
      text_ += {'\\', letter};
    } else {
      text_ += letter;
    }
  }
  return close('"');
}

JsonWriter& JsonWriter::item(std::string_view text) {
  if (!text_.empty() && text_.back() != '[' && text_.back() != '{' && text_.back() != ':') {
    text_ += ',';
  }
  text_ += text;
  return *this;
}

JsonWriter& JsonWriter::close(char mark) {
  text_ += mark;
  return *this;
}

}  // namespace bellman
