// The kinds of character that the readers tell apart, the same in every locale.
#pragma once

#include <cstddef>
#include <string_view>

namespace bellman {

// What a web page or a word processor leaves in place of a space.
inline constexpr std::string_view no_break_space = "\u00A0";

inline constexpr std::string_view left_out_by_numpy =
    "NumPy left some entries out and printed \"...\". Print array.tolist() to get them all";

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter; }
constexpr bool is_letter(char letter) { return lower(letter) >= 'a' && lower(letter) <= 'z'; }
constexpr bool is_blank(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }
constexpr bool is_quote(char letter) { return letter == '"' || letter == '\''; }

// True once for each LF, CR LF or lone CR.
constexpr bool ends_line(std::string_view text, std::size_t at) {
  return text[at] == '\n' || (text[at] == '\r' && (at + 1 == text.size() || text[at + 1] != '\n'));
}

// With all of its bytes.
constexpr std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
    ++length;
  }
  return text.substr(0, length);
}

}  // namespace bellman
