// The entries of a small printed array, however it is written: as bare lines, a Python list or NumPy's print.
#pragma once

#include <functional>
#include <string_view>

#include "engine/formats/literal.hpp"
#include "engine/text/error.hpp"

namespace bellman {

struct Item {
  std::string_view text;  // Without quotation marks. It lasts only as long as the visit.
  int line = 0;
  int row = 0;            // Differs between one line, or innermost list, and the next.
  int depth = 0;          // How many brackets are around it.
  int blanks_before = 0;  // Empty fields, as a spreadsheet leaves them.
};

using ItemVisitor = std::function<Expected<>(const Item&)>;

// Stops at the first refusal.
Expected<> for_each_item(std::string_view text, const ItemVisitor& visit);
// The same for the reader's next value. A refusal becomes the reader's fault.
void for_each_item(LiteralReader& reader, const ItemVisitor& visit);

}  // namespace bellman
