// Writes JSON straight to text, with no tree in between, since a result can hold millions of numbers.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bellman {

// It places the commas; the caller balances the brackets.
class JsonWriter {
 public:
  JsonWriter& begin_object() { return item("{"); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return item("["); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name) { return value(name).close(':'); }

  JsonWriter& null() { return item("null"); }
  JsonWriter& boolean(bool truth) { return item(truth ? "true" : "false"); }
  // Null unless finite.
  JsonWriter& value(double number);
  JsonWriter& value(std::integral auto number) { return item(std::to_string(number)); }
  JsonWriter& value(std::string_view text);
  template <class T>
  JsonWriter& value(const std::optional<T>& optional) {
    return optional ? value(*optional) : null();
  }
  JsonWriter& array(const auto& values) {
    begin_array();
    for (const auto& each : values) {
      value(each);
    }
    return end_array();
  }

  [[nodiscard]] std::string take() { return std::move(text_); }

 private:
  JsonWriter& item(std::string_view text);
  JsonWriter& close(char mark);

  std::string text_;
};

}  // namespace bellman
