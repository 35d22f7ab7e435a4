#include "engine/formats/items.hpp"

#include <algorithm>

#include "engine/formats/characters.hpp"
#include "engine/model/limits.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

void visit_value(LiteralReader& reader, const ItemVisitor& visit, int depth, int& row) {
  if (reader.opener() == 0) {
    const std::string_view text = reader.scalar("an entry");
    if (const auto visited = visit({text, reader.line(), row, depth}); !visited) {
      reader.fail(visited.error());
    }
    return;
  }
  ++row;
  for (reader.enter(""); reader.more();) {
    visit_value(reader, visit, depth + 1, row);
  }
  ++row;
}

// They are when each stands between digits, and something else is there to split the entries.
bool commas_are_decimal(std::string_view text) {
  bool other_separator = false;
  bool in_line = false;
  bool apart = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == ',' && !(at > 0 && at + 1 < text.size() && is_digit(text[at - 1]) && is_digit(text[at + 1]))) {
      return false;
    }
    const bool breaks = letter == '\n' || letter == '\r';
    const bool separates = is_blank(letter) || letter == ';';
    other_separator = other_separator || (apart && !separates);
    in_line = !breaks && (in_line || !separates);
    apart = in_line && separates;
  }
  return other_separator;
}

// How many bytes at the front only set entries apart or decorate them.
std::size_t separator_length(std::string_view text, bool decimal_commas) {
  const char first = text.front();
  if (is_blank(first) || is_quote(first) || first == ';' || first == '|' || first == '[' || first == ']') {
    return 1;
  }
  if (static_cast<unsigned char>(first) < 0x80) {
    return first == ',' && !decimal_commas ? 1 : 0;
  }
  const std::string_view character = first_character(text);
  return character.size() > 1 && std::string_view("\u00A0‘’“”│").contains(character) ? character.size() : 0;
}

Expected<> for_each_bare_item(std::string_view text, const ItemVisitor& visit) {
  const bool decimal_commas = text.contains(',') && commas_are_decimal(text);
  Item item{.line = 1};
  for (std::size_t at = 0; at < text.size();) {
    if (const auto length = separator_length(text.substr(at), decimal_commas); length > 0) {
      item.blanks_before += text[at] == ',' || text[at] == ';' || text[at] == '\t' ? 1 : 0;
      if (ends_line(text, at)) {
        item = {.line = item.line + 1, .row = item.row + 1};
      }
      at += length;
      continue;
    }
    const std::size_t first = at;
    // An arrow for every state would be shorter than this, so every reader refuses an item that is cut here.
    const std::size_t end = std::min(text.size(), first + (std::size_t{8} * max_states));
    while (at < end && (is_letter(text[at]) || separator_length(text.substr(at), decimal_commas) == 0)) {
      ++at;
    }
    item.text = text.substr(first, at - first);
    item.blanks_before = std::max(item.blanks_before, 0);
    if (item.text == "b" && at < text.size() && is_quote(text[at]) && (first == 0 || !is_quote(text[first - 1]))) {
      continue;
    }
    if (auto visited = visit(item); !visited) {
      return visited;
    }
    item.blanks_before = -1;
  }
  return {};
}

}  // namespace

Expected<> for_each_item(std::string_view text, const ItemVisitor& visit) {
  const auto start = literal_start(text);
  if (!start) {
    return for_each_bare_item(text, visit);
  }
  // A loop that prints each row leaves several lists.
  LiteralReader reader(text, *start);
  for (int row = 0; reader.more() && reader.opener() != 0;) {
    visit_value(reader, visit, 0, row);
  }
  return reader.finish();
}

void for_each_item(LiteralReader& reader, const ItemVisitor& visit) {
  int row = 0;
  visit_value(reader, visit, 0, row);
}

}  // namespace bellman
