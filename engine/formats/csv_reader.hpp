// Splits text into records of fields, with quoting as in RFC 4180, and with any line ends.
#pragma once

#include <cstddef>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/error.hpp"

namespace bellman {

// In the order that they are tried. A space stands for any run of them.
inline constexpr std::string_view csv_separators = ",;\t| ";

// The first separator or line end from `from` on, or else the text's size.
std::size_t find_break(std::string_view text, std::size_t from, char separator);

class CsvReader {
 public:
  CsvReader(std::string_view text, char separator) : text_(text), separator_(separator) {}

  // Moves to the next record that is not blank. False at the end, and after a fault.
  bool next();
  // Trimmed, and without the empty ones at the end. They last until the next record.
  [[nodiscard]] std::span<const std::string_view> fields() const { return std::span(fields_).first(count_); }
  [[nodiscard]] std::string_view field(std::size_t index) const { return index < count_ ? fields_[index] : ""; }
  // Where the record begins.
  [[nodiscard]] int line() const { return record_line_; }
  [[nodiscard]] char separator() const { return separator_; }
  [[nodiscard]] Expected<> finish() const { return state_; }

 private:
  void read_record();
  std::string_view plain_field();
  std::string_view quoted_field();

  std::string_view text_;
  char separator_;
  std::size_t at_ = 0;
  int line_ = 1;
  int record_line_ = 0;
  std::vector<std::string_view> fields_;
  std::size_t count_ = 0;
  std::deque<std::string> unquoted_;
  Expected<> state_;
};

}  // namespace bellman
