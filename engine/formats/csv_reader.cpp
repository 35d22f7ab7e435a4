#include "engine/formats/csv_reader.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "engine/formats/characters.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

// As many as a spreadsheet has.
constexpr std::size_t most_fields = 16'384;

std::string_view without_spaces(std::string_view field) {
  for (field = trimmed(field); field.starts_with(no_break_space);) {
    field = trimmed(field.substr(no_break_space.size()));
  }
  while (field.ends_with(no_break_space)) {
    field = trimmed(field.substr(0, field.size() - no_break_space.size()));
  }
  return field;
}

}  // namespace

std::size_t find_break(std::string_view text, std::size_t from, char separator) {
  // Sixteen bytes at a time, so that a field's length costs no mispredicted branch.
  using Bytes [[gnu::vector_size(16)]] = char;
  for (Bytes bytes{}; from + sizeof bytes <= text.size(); from += sizeof bytes) {
    std::memcpy(&bytes, text.data() + from, sizeof bytes);
    const auto [low, high] =
        std::bit_cast<std::array<std::uint64_t, 2>>((bytes == separator) | (bytes == '\n') | (bytes == '\r'));
    if ((low | high) != 0) {
      return from + ((low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high)) / 8);
    }
  }
  return std::min(text.find_first_of(std::string{separator, '\n', '\r'}, from), text.size());
}

bool CsvReader::next() {
  for (count_ = 0; count_ == 0 && at_ < text_.size();) {
    read_record();
  }
  return count_ > 0 && state_;
}

void CsvReader::read_record() {
  record_line_ = line_;
  if (!unquoted_.empty()) {
    unquoted_.clear();
  }
  for (std::size_t index = 0;; ++index) {
    while (at_ < text_.size() && text_[at_] == ' ') {
      ++at_;
    }
    const std::string_view field = at_ < text_.size() && text_[at_] == '"' ? quoted_field() : plain_field();
    if (index == most_fields) {
      state_ = refuse("the row has more fields than the limit of " + grouped_text(most_fields), record_line_);
      at_ = text_.size();
    } else if (index == fields_.size()) {
      fields_.push_back(field);
    } else {
      fields_[index] = field;
    }
    count_ = field.empty() ? count_ : index + 1;
    if (at_ == text_.size()) {
      return;
    }
    if (text_[at_++] != separator_) {
      line_ += ends_line(text_, at_ - 1) ? 1 : 0;
      return;
    }
  }
}

std::string_view CsvReader::plain_field() {
  const char* const first = text_.data() + at_;
  at_ = find_break(text_, at_, separator_);
  const char* const stop = text_.data() + at_;
  const auto visible = [](char letter) { return static_cast<signed char>(letter) > ' '; };
  return first == stop || (visible(*first) && visible(stop[-1])) ? std::string_view(first, stop)
                                                                 : without_spaces({first, stop});
}

std::string_view CsvReader::quoted_field() {
  const std::size_t first = ++at_;
  bool doubled = false;
  for (; at_ < text_.size(); ++at_) {
    if (text_[at_] != '"') {
      line_ += ends_line(text_, at_) ? 1 : 0;
    } else if (text_.substr(at_).starts_with("\"\"")) {
      doubled = true;
      ++at_;
    } else {
      break;
    }
  }
  if (at_ == text_.size()) {
    state_ = refuse("a quotation mark is not closed", record_line_);
    return {};
  }
  const std::string_view inside = text_.substr(first, at_++ - first);
  const std::string_view after = plain_field();
  if (!doubled && after.empty()) {
    return without_spaces(inside);
  }
  std::string& field = unquoted_.emplace_back();
  for (std::size_t i = 0; i < inside.size(); i += inside[i] == '"' ? 2 : 1) {
    field += inside[i];
  }
  return without_spaces(field += after);
}

}  // namespace bellman
