// Finds a transition table's header, under any title, and tells its columns by their usual names.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bellman {

enum class Column : std::uint8_t { state, action, next_state, probability, reward, done };
inline constexpr std::array<std::string_view, 6> column_names{"state",       "action", "next_state",
                                                              "probability", "reward", "done"};

struct CsvHeader {
  static constexpr std::size_t absent = -1;

  char separator = ',';
  int line = 0;
  std::size_t width = 0;
  std::array<std::size_t, column_names.size()> places{absent, absent, absent, absent, absent, absent};
  std::vector<std::string> unused;
  std::string repeated;  // The words for two headings that mean the same, if any do.

  // Whether it has every column but `done`, which is optional.
  [[nodiscard]] bool complete() const {
    return std::find(places.begin(), places.end() - 1, absent) == places.end() - 1;
  }
  [[nodiscard]] std::size_t place(Column column) const { return places[std::to_underlying(column)]; }
};

// "Next State", "s'" and "P(s'|s,a)" give "nextstate", "sprime" and "p".
std::string plain_heading(std::string_view heading);
std::optional<Column> column_of(std::string_view heading);

// The line near the top that names the most columns, if it names at least two.
std::optional<CsvHeader> find_csv_header(std::string_view text);

}  // namespace bellman
