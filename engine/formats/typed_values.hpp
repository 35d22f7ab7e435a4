// Numbers and truth values as people and spreadsheets write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/text/error.hpp"

namespace bellman {

// True, np.False_, 1, yes, and the words that spreadsheets in other languages save.
std::optional<bool> parse_truth(std::string_view text);

// Reads one file's numbers: 0.5, 1/2, 50%, 0,5 or 1,234.5. Whether 1,234 is a thousand depends on the file's other
// numbers, so it is taken as a decimal for now and judged by finish().
class TypedNumbers {
 public:
  // Semicolons between fields suggest decimal commas.
  explicit TypedNumbers(bool expect_commas = false) : expect_commas_(expect_commas) {}

  // Nothing unless it is finite.
  std::optional<double> read(std::string_view text, int line);
  [[nodiscard]] Expected<> finish() const;

 private:
  struct Mark {
    bool surely_decimal = false;
    std::string doubtful;  // The first number in which it may set off thousands.
    int line = 0;

    void note(std::string_view text, std::size_t at, int text_line);
  };
  std::optional<double> read_unusual(std::string_view text, int line);

  bool expect_commas_;
  Mark point_;
  Mark comma_;
};

}  // namespace bellman
