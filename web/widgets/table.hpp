// A small table of text, with columns as wide as their contents need.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bellman::ui {

struct Column {
  std::string name{};
  bool numeric = false;  // Set flush right.
};

using TableRow = std::vector<std::string>;

struct TableOptions {
  std::optional<std::size_t> marked{};  // A row to highlight.
  bool mirror_only = false;             // For what a picture already shows to those who can see it.
};

// Text that does not fit wraps. Returns the row under the mouse or a finger.
std::optional<std::size_t> table(std::string_view name, std::span<const Column> columns, std::span<const TableRow> rows,
                                 const TableOptions& options = {});

}  // namespace bellman::ui
