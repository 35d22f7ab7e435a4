#include "engine/formats/listing.hpp"

#include <algorithm>

#include "engine/formats/characters.hpp"
#include "engine/formats/csv_header.hpp"
#include "engine/formats/csv_reader.hpp"
#include "engine/formats/escaping.hpp"
#include "engine/formats/items.hpp"
#include "engine/formats/labels.hpp"
#include "engine/model/limits.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

// Finds a state by its name, its number, or "(row, column)".
class StateFinder {
 public:
  explicit StateFinder(const World& world) : world_(world) {
    for (const std::string& name : world.model->state_names()) {
      names_.add(name);
    }
  }

  [[nodiscard]] Expected<State> find(std::string_view label, int line) const {
    const int count = world_.model->state_count();
    const bool named = !world_.model->state_names().empty();
    if (const auto place = names_.find(label)) {
      return *place;
    }
    if (const auto number = whole_number(label);
        number && *number >= 0 && *number < count && !(named && whole_number(world_.model->state_names().front()))) {
      return static_cast<State>(*number);
    }
    if (world_.grid && label.starts_with('(') && label.ends_with(')')) {
      const auto parts = split(label.substr(1, label.size() - 2), ',');
      const auto row = whole_number(parts.front()).value_or(-1);
      const auto column = whole_number(parts.back()).value_or(-1);
      if (parts.size() == 2 && row >= 0 && row < world_.grid->rows && column >= 0 && column < world_.grid->columns) {
        return world_.grid->at(static_cast<int>(row), static_cast<int>(column));
      }
    }
    return refuse("there is no state " + in_quotes(label), line);
  }

 private:
  const World& world_;
  Labels names_;
};

ItemVisitor collect_into(std::vector<Entry>& entries, const Model& model) {
  // Enough for a title, and a label and a row of probabilities for each state.
  const auto most =
      std::min<std::size_t>(1000 + (model.state_count() * (model.action_names().size() + 4ULL)), max_distinct_outcomes);
  return [&entries, most, &model](const Item& item) -> Expected<> {
    // Outside brackets it may be a policy's row of three dots.
    if (item.text == "..." && item.depth > 0) {
      return refuse(std::string(left_out_by_numpy), item.line);
    }
    if (entries.size() == most) {
      return refuse("there are far too many entries for " + counted(model.state_count(), "state"), item.line);
    }
    entries.push_back({std::string(item.text), item.line, item.row});
    return {};
  };
}

bool is_heading(std::string_view text, std::span<const std::string_view> headings) {
  return std::ranges::contains(headings, plain_heading(text));
}

// Reads a dictionary by state, or the wanted key of any other.
void read_keyed(LiteralReader& reader, const World& world, std::span<const std::string_view> headings,
                std::vector<Entry>& entries) {
  StateFinder states(world);
  std::vector<Entry> own;
  std::optional<Error> stray_key;
  for (reader.enter(""); reader.more();) {
    const std::string key(reader.key());
    const auto state = states.find(key, reader.line());
    if (!state && is_heading(key, headings) && entries.empty() && reader.opener() != 0) {
      reader.opener() == '{' ? read_keyed(reader, world, headings, entries)
                             : for_each_item(reader, collect_into(entries, *world.model));
      for (; reader.more(); reader.skip()) {
        reader.key();
      }
      return;
    }
    if (!state) {
      stray_key = stray_key.value_or(state.error());
      reader.skip();
      continue;
    }
    own.clear();
    for_each_item(reader, collect_into(own, *world.model));
    if (entries.empty() && own.size() <= world.model->action_names().size() &&
        own.size() <= max_distinct_outcomes / world.model->state_count()) {
      entries.resize(world.model->state_count() * own.size());
    }
    if (own.empty() || own.size() != entries.size() / world.model->state_count()) {
      reader.fail("state " + in_quotes(key) + " has " + grouped_text(std::ssize(own)) + " entries, which does not fit");
    } else {
      std::ranges::move(own, entries.begin() + (*state * std::ssize(own)));
    }
  }
  if (stray_key) {
    reader.fail(*stray_key);
  }
}

Expected<Listing> read_column(CsvReader& reader, std::size_t state_place, std::size_t place, const World& world) {
  Listing listing{std::vector<Entry>(world.model->state_count()), true};
  StateFinder states(world);
  while (reader.next()) {
    const auto state = states.find(from_spreadsheet_text(reader.field(state_place)), reader.line());
    if (!state || listing.entries[*state].line > 0) {
      return state ? refuse("state " + in_quotes(reader.field(state_place)) + " is listed twice", reader.line())
                   : std::unexpected(state.error());
    }
    listing.entries[*state] = {std::string(from_spreadsheet_text(reader.field(place))), reader.line(), *state};
  }
  return reader.finish().transform([&] { return std::move(listing); });
}

std::optional<Expected<Listing>> read_table(std::string_view text, const World& world,
                                            std::span<const std::string_view> headings) {
  constexpr int most_title_rows = 5;
  for (const char separator : csv_separators) {
    CsvReader reader(text, separator);
    for (int row = 0; row < most_title_rows && reader.next(); ++row) {
      const auto fields = reader.fields();
      const auto state = std::ranges::find_if(fields, [&](auto field) {
        return plain_heading(field) == "state" || (separator != ' ' && fields.size() == 2 && field == "s");
      });
      const auto wanted = std::ranges::find_if(fields, [&](auto field) { return is_heading(field, headings); });
      // "State value function" is a title, even if the first value is 0.
      if (state != fields.end() && wanted != fields.end() && !fields.back().ends_with(':') &&
          (separator != ' ' || fields.size() == 2)) {
        const auto [state_place, place] = std::pair(state - fields.begin(), wanted - fields.begin());
        if (CsvReader ahead = reader;
            ahead.next() && ahead.fields().size() <= fields.size() &&
            (separator != ' ' || StateFinder(world).find(from_spreadsheet_text(ahead.field(state_place)), 0))) {
          return read_column(reader, state_place, place, world);
        }
      }
    }
  }
  return std::nullopt;
}

// Takes off "Optimal policy:", "V[3] =" and the rules of a drawn table, keeping every line in its place.
std::string without_captions(std::string_view text) {
  std::string rest;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, std::min(text.find_first_of("\r\n"), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    const bool ruled = line.contains("---") && line.find_first_not_of("-+|: \r\n") == std::string_view::npos;
    rest +=
        line.substr(ruled || line.contains("dtype:") ? line.find_last_not_of("\r\n") + 1 : line.find_last_of(":=") + 1);
  }
  return rest;
}

// pandas numbers the columns along the top and the rows down the side, so its first row is one short.
void drop_frame_labels(std::vector<Entry>& entries) {
  std::size_t columns = 0;
  while (columns < entries.size() && entries[columns].row == entries[0].row) {
    ++columns;
  }
  std::vector<Entry> cells;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    // As if the corner had an entry.
    const std::size_t row = (at + 1) / (columns + 1);
    const std::size_t column = (at + 1) % (columns + 1);
    const bool opens_row = at > 0 && entries[at].row != entries[at - 1].row;
    if (opens_row != (column == 0) ||
        ((row == 0 || column == 0) && entries[at].text != std::to_string(row + column - 1))) {
      return;
    }
    cells.insert(cells.end(), row > 0 && column > 0 ? 1 : 0, entries[at]);
  }
  if (!cells.empty() && cells.size() % columns == 0) {
    entries = std::move(cells);
  }
}

// Drops a title above the entries, and a column of state numbers beside them.
void tidy(std::vector<Entry>& entries, const Model& model, std::span<const std::string_view> headings) {
  const auto states = static_cast<std::size_t>(model.state_count());
  if (entries.size() > 1 && entries[0].row != entries[1].row && entries[0].text.size() > 2 &&
      is_heading(entries[0].text, headings)) {
    entries.erase(entries.begin());
  }
  if (entries.size() > states) {
    drop_frame_labels(entries);
  }
  if (entries.size() <= states) {
    return;
  }
  const auto body = std::ranges::find_if(entries, [&](const Entry& entry) { return entry.row != entries[0].row; });
  const auto is_prose = [&](const Entry& entry) {
    const std::string word = lower_case(entry.text);
    return word.contains("polic") || word.contains("value") || word.contains("action");
  };
  if (body != entries.end() && (entries.end() - body) % states == 0 && std::any_of(entries.begin(), body, is_prose)) {
    entries.erase(entries.begin(), body);
  }
  bool numbered = entries.size() == 2 * states && states > 2;
  for (State state = 0; numbered && state < model.state_count(); ++state) {
    numbered = entries[2 * state].text == model.state_name(state);
  }
  for (std::size_t state = 0; numbered && state < states; ++state) {
    entries[state] = std::move(entries[(2 * state) + 1]);
  }
  entries.resize(numbered ? states : entries.size());
}

}  // namespace

Expected<Listing> read_listing(std::string_view text, const World& world, std::span<const std::string_view> headings) {
  text = unwrapped(text);
  const auto start = literal_start(text);
  if (auto table =
          start && trimmed(text.substr(0, *start)).empty() ? std::nullopt : read_table(text, world, headings)) {
    return *std::move(table);
  }
  Listing listing;
  if (LiteralReader reader(text, start.value_or(0)); start && reader.opener() == '{') {
    read_keyed(reader, world, headings, listing.entries);
    return reader.finish().transform([&] { return std::move(listing); });
  }
  const std::string bare = start ? "" : without_captions(text);
  return for_each_item(start ? text : bare, collect_into(listing.entries, *world.model)).transform([&] {
    tidy(listing.entries, *world.model, headings);
    return std::move(listing);
  });
}

bool fit_to_states(std::vector<Entry>& entries, const Model& model, int width) {
  if (std::ssize(entries) == std::int64_t{model.state_count()} * width) {
    return true;
  }
  if (std::ssize(entries) != std::int64_t{model.totals().deciding_states} * width || entries.empty() ||
      std::int64_t{model.state_count()} * width > std::int64_t{max_distinct_outcomes}) {
    return false;
  }
  std::vector<Entry> spread(static_cast<std::size_t>(model.state_count()) * width);
  auto next = entries.begin();
  for (State state = 0; state < model.state_count(); ++state) {
    if (model.choice_count(state) > 0) {
      std::move(next, next + width, spread.begin() + (state * width));
      next += width;
    }
  }
  entries = std::move(spread);
  return true;
}

}  // namespace bellman
