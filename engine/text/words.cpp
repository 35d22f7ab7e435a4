#include "engine/text/words.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace bellman {
namespace {

constexpr std::size_t longest_quotation = 40;

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);  // NOLINT(modernize-use-ranges): libc++ has no ranges::iota yet.
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  const auto blank = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
  while (!text.empty() && blank(text.front())) {
    text.remove_prefix(1);
  }
  while (!text.empty() && blank(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') {
      letter = static_cast<char>(letter - 'A' + 'a');
    }
  }
  return lowered;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(trimmed(text.substr(0, end)));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(trimmed(text));
  return pieces;
}

std::string in_quotes(std::string_view text) {
  std::size_t length = std::min(text.size(), longest_quotation);
  const auto continues_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
  while (length > 0 && length < text.size() && continues_character(text[length])) {
    --length;
  }
  std::string shown(text.substr(0, length));
  // Control characters would break the line, or drive the user's terminal.
  std::ranges::replace_if(shown, [](char byte) { return byte >= 0 && byte < ' '; }, ' ');
  return '"' + shown + (length < text.size() ? "…\"" : "\"");
}

std::string listed(std::span<const std::string_view> words, std::string_view conjunction) {
  std::string list;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) {
      list += i + 1 < words.size() ? ", " : " " + std::string(conjunction) + " ";
    }
    list += words[i];
  }
  return list;
}

std::string_view nearest_word(std::string_view word, std::span<const std::string_view> candidates) {
  const std::string typed = lower_case(word.substr(0, longest_quotation));
  std::string_view nearest;
  std::size_t least = std::max<std::size_t>(2, typed.size() / 2) + 1;
  for (const std::string_view candidate : candidates) {
    const std::string known = lower_case(candidate);
    const bool abbreviates = typed.size() >= 3 && known.contains(typed);
    const std::size_t distance = std::min(edit_distance(typed, known), abbreviates ? std::size_t{2} : least);
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> candidates) {
  const std::string_view nearest = nearest_word(word, candidates);
  return nearest.empty() ? "" : ". Did you mean " + std::string(nearest) + "?";
}

}  // namespace bellman
