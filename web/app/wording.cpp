#include "web/app/wording.hpp"

#include "engine/text/numbers.hpp"

namespace bellman::app {

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
    result[0] = static_cast<char>(result[0] - 'a' + 'A');
  }
  return result;
}

std::string sentence(std::string_view text) {
  return capitalised(text) + (text.ends_with('.') || text.ends_with('?') ? "" : ".");
}

std::string typeset(std::string_view number) {
  std::string result;
  for (const char character : number) {
    result += character == '-' ? std::string_view("−") : std::string_view(&character, 1);
  }
  return result;
}

std::string shown(double number, int significant_digits) { return typeset(rounded_text(number, significant_digits)); }

}  // namespace bellman::app
