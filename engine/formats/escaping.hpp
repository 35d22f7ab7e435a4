// Keeps a user's text as text in a spreadsheet, in Markdown and in LaTeX.
#pragma once

#include <string>
#include <string_view>

namespace bellman {

// One CSV field, quoted if need be. Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_field(std::string_view text);
// Takes that apostrophe off again.
std::string_view from_spreadsheet_text(std::string_view field);

// Each of these is safe in a table's cell.
std::string markdown_text(std::string_view text);
std::string latex_text(std::string_view text);

}  // namespace bellman
