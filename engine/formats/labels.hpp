// The states or the actions that a table mentions. Letter case and the spaces in a tuple do not matter, and 1, 01
// and 1.0 are one label.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bellman {

// Within the range that a double holds exactly.
std::optional<std::int64_t> whole_number(std::string_view text);

class Labels {
 public:
  // Its place in the order of first appearance.
  int add(std::string_view text);
  [[nodiscard]] std::optional<int> find(std::string_view text) const;
  [[nodiscard]] int size() const { return static_cast<int>(values_.size()); }
  // As it was first written.
  [[nodiscard]] std::string name(int place) const;

  struct Numbering {
    std::vector<int> numbers;        // By place.
    std::vector<std::string> names;  // By number; empty when each label is its own number.
  };
  // From 0: by value when all are whole numbers, otherwise by first appearance.
  [[nodiscard]] Numbering in_order() const;
  // The same, but whole numbers stay as they are unless some are negative or huge.
  [[nodiscard]] Numbering keeping_numbers() const;

 private:
  struct Slot {
    std::uint64_t key = 0;  // A short label's own letters, so that finding it reads nothing else. A long one's hash.
    int place = -1;
  };
  int add_small(std::int64_t value);
  int add_spelt(std::string_view text, std::int64_t value);
  [[nodiscard]] std::size_t slot_for(std::string_view text) const;
  [[nodiscard]] std::string_view spelling(int place) const;

  std::vector<std::int64_t> values_;  // By place.
  bool all_whole_ = true;
  // Small whole numbers are nearly all that large tables have, and need no hashing.
  std::vector<int> place_of_small_;
  std::vector<Slot> slots_;
  std::size_t slots_used_ = 0;
  std::string spellings_;
  std::vector<std::uint32_t> spelling_ends_{0};
};

}  // namespace bellman
