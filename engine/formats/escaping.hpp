// Keeps a user's text as text in a spreadsheet, in Markdown and in LaTeX.
#pragma once

#include <string>
#include <string_view>

namespace bellman {

// Or like a comment. Apostrophes in front are looked past, so that adding one can always be undone.
bool looks_like_formula(std::string_view text);

// One CSV field, quoted if need be. Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_field(std::string_view text);
// Takes that apostrophe off again.
inline std::string_view from_spreadsheet_text(std::string_view field) {
  return field.starts_with('\'') && looks_like_formula(field) ? field.substr(1) : field;
}

// Each of these is safe in a table's cell.
std::string markdown_text(std::string_view text);
std::string latex_text(std::string_view text);

}  // namespace bellman
