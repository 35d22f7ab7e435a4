#include "engine/report/columns.hpp"

#include <algorithm>

namespace bellman {
namespace {

// Counts characters, leaving out the bytes that continue one in UTF-8.
std::size_t width_of(std::string_view text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
}

// One very long name must not pad every other row to its length.
constexpr std::size_t widest_padding = 60;

}  // namespace

std::string in_columns(const TextRows& rows, std::string_view alignment, int gap) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], std::min(width_of(row[column]), widest_padding));
    }
  }

  std::string text;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - std::min(widths[column], width_of(row[column])), ' ');
      const bool left = alignment[std::min(column, alignment.size() - 1)] == 'l';
      line += left ? row[column] + padding : padding + row[column];
      line.append(gap, ' ');
    }
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' '; }, ' ');
    line.erase(line.find_last_not_of(' ') + 1);
    text += line + '\n';
  }
  return text;
}

}  // namespace bellman
