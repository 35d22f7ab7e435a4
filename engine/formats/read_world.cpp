#include "engine/formats/read_world.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>

#include "engine/formats/characters.hpp"
#include "engine/formats/gym_make.hpp"
#include "engine/formats/gym_table.hpp"
#include "engine/formats/items.hpp"
#include "engine/formats/lab_json.hpp"
#include "engine/formats/lake_map.hpp"
#include "engine/formats/number_grid.hpp"
#include "engine/formats/transition_csv.hpp"
#include "engine/model/limits.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"
#include "engine/worlds/grid_world.hpp"

namespace bellman {
namespace {

constexpr std::string_view header_hint =
    "A transition table needs a header: state, action, next_state, probability, reward";

Expected<> check_is_text(std::string_view text) {
  if (text.size() > max_text_bytes) {
    return refuse("the text is larger than the limit of " + std::to_string(max_text_bytes >> 20U) + " MB");
  }
  if (trimmed(text).empty()) {
    return refuse("the text is empty");
  }
  if (text.starts_with("PK\3\4")) {
    return refuse("this is a workbook or a zip archive, not text. Save the sheet as CSV");
  }
  if (text.substr(0, 4096).contains('\0')) {
    return refuse("this is not text, or it is UTF-16 with no byte-order mark. Save it as UTF-8");
  }
  return {};
}

// A table has lists three deep or a dictionary. A map has neither.
bool opens_table(LiteralReader reader) {
  int depth = 0;
  for (; reader.opener() != 0 && depth < 3; ++depth) {
    if (reader.enter("") || (!reader.more() && depth > 0)) {
      return true;
    }
  }
  return depth == 3;
}

enum class MapKind : std::uint8_t { lake, numbers, unknown };

// S and # belong to both kinds, so the first cell that is neither decides.
MapKind kind_of_map(std::string_view text) {
  MapKind kind = MapKind::lake;
  int cells = 0;
  std::ignore = for_each_item(text, [&](const Item& item) -> Expected<> {
    const std::string_view cell = trimmed(item.text).substr(0, max_side);
    if (cell.size() == 1 && std::string_view("Ss#").contains(cell.front()) && ++cells <= max_states) {
      return {};
    }
    const bool numeric = cell.empty() || cell.starts_with("−") || is_digit(cell.front()) ||
                         std::string_view("_+-.").contains(cell.front());
    const auto letters = std::ranges::count_if(cell, [](char letter) { return cell_of_letter(letter).has_value(); });
    kind = numeric ? MapKind::numbers : cells > 0 || 2 * letters >= std::ssize(cell) ? MapKind::lake : MapKind::unknown;
    return refuse("");
  });
  return kind;
}

Expected<WorldSource> read_map(std::string_view text) {
  const MapKind kind = kind_of_map(text);
  if (kind == MapKind::numbers) {
    auto grid = read_number_grid(text);
    const auto is_exit_or_wall = [](Cell cell) { return cell == Cell::exit || cell == Cell::wall; };
    if (grid && std::ranges::all_of(grid->cells, is_exit_or_wall)) {
      return refuse("this is no number grid, since it has no _ or S. " + std::string(header_hint));
    }
    if (!grid && !literal_start(text) && !text.contains('_')) {
      return refuse(grid.error().cause + ". " + std::string(header_hint), grid.error().line);
    }
    return std::move(grid).transform(
        [](Grid map) { return named("", "Number grid", "", grid_source(std::move(map), number_grid_defaults())); });
  }
  auto grid = read_lake_map(text);
  if (!grid && text.substr(0, 4096).contains(".make(")) {
    return refuse(
        "the only call that can be read is FrozenLake's, with straight quotation marks. For any other environment, "
        "print env.unwrapped.P and paste that");
  }
  if (!grid && kind == MapKind::unknown) {
    return refuse(grid.error().cause + ". " + std::string(header_hint), grid.error().line);
  }
  return std::move(grid).transform([](Grid map) { return grid_source(std::move(map)); });
}

// Words, rather than a row of cells with a mistake in it.
bool is_title(std::string_view line) {
  std::string cells;
  std::string others;
  for (const char letter : line | std::views::filter(is_letter)) {
    (cell_of_letter(letter) ? cells : others) += letter;
  }
  return others.size() > cells.size() && others.find_first_not_of(others.front()) != std::string::npos &&
         !line.contains('_') && !line.contains('#');
}

std::string_view without_title(std::string_view body) {
  constexpr int most_title_rows = 5;
  constexpr std::size_t longest_title = 200;
  for (int row = 0; row < most_title_rows; ++row) {
    const std::size_t end = body.substr(0, longest_title).find_first_of("\r\n");
    if (end == std::string_view::npos || !is_title(body.substr(0, end))) {
      break;
    }
    body.remove_prefix(std::min(body.find_first_not_of("\r\n", end), body.size()));
  }
  return body;
}

Expected<WorldSource> read_any_format(std::string_view text) {
  const auto start = literal_start(text);
  const bool only_data = start && trimmed(text.substr(0, *start)).empty();
  if (const auto header = only_data ? std::nullopt : find_csv_header(text); header && (!start || header->complete())) {
    return read_transition_csv(text, *header);
  }
  if (auto made = only_data ? std::nullopt : read_gym_make(text)) {
    return *std::move(made);
  }
  if (LiteralReader reader(text, start.value_or(0)); start && opens_table(reader)) {
    return reader.opener() == '{' && is_lab_json(reader) ? read_lab_json(reader) : read_gym_table(reader);
  }
  // A table that lacks its header begins with words too, and is better refused whole.
  return read_map(text).or_else([&](const Error& error) {
    const std::string_view body = start ? text : without_title(text);
    auto source = body.size() < text.size() ? read_map(body) : std::unexpected(error);
    return source ? source : std::unexpected(error);
  });
}

}  // namespace

Expected<WorldSource> read_world(std::string_view text) {
  text = unwrapped(text);
  if (const auto checked = check_is_text(text); !checked) {
    return std::unexpected(checked.error());
  }
  // Telling the format takes several looks at the top, so blank lines there are passed once and for all.
  const std::string_view body = trimmed(text);
  const std::string_view blank = text.substr(0, text.substr(0, body.data() - text.data()).find_last_of("\r\n") + 1);
  return read_any_format({blank.data() + blank.size(), body.data() + body.size()}).transform_error([&](Error error) {
    error.line += error.line > 0 ? LiteralReader(text, blank.size()).line() - 1 : 0;
    return error;
  });
}

std::string write_grid(const Grid& grid) {
  if (auto text = write_lake_map(grid).or_else([&] { return write_number_grid(grid); })) {
    return *std::move(text);
  }
  return write_lab_json(grid);
}

}  // namespace bellman
