#include "engine/formats/transition_csv.hpp"

#include <algorithm>

#include "engine/formats/csv_reader.hpp"
#include "engine/formats/escaping.hpp"
#include "engine/formats/table.hpp"
#include "engine/formats/typed_values.hpp"
#include "engine/model/limits.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

Expected<> check_header(const CsvHeader& header) {
  if (!header.repeated.empty()) {
    return refuse("the columns " + header.repeated + " mean the same: keep one", header.line);
  }
  std::vector<std::string_view> missing;
  for (std::size_t column = 0; column + 1 < column_names.size(); ++column) {
    if (header.places[column] == CsvHeader::absent) {
      missing.push_back(column_names[column]);
    }
  }
  if (missing.empty()) {
    return {};
  }
  return refuse("the header has no column for " + listed(missing) +
                    (header.unused.empty() ? "" : ", and " + in_quotes(header.unused.front()) + " is not a known one") +
                    ". It needs state, action, next_state, probability and reward",
                header.line);
}

// Near enough to reserve room by, and quick.
std::size_t count_rows(std::string_view text) {
  std::size_t rows = 1;
  for (std::size_t at = find_break(text, 0, '\n'); at + 1 < text.size(); at = find_break(text, at + 1, '\n')) {
    rows += static_cast<unsigned char>(text[at + 1]) > ' ' && text[at + 1] != ',' && text[at + 1] != ';' ? 1 : 0;
  }
  return rows;
}

class RowReader {
 public:
  RowReader(std::string_view text, const CsvHeader& header)
      : reader_(text, header.separator), header_(header), numbers_(header.separator == ';') {}

  Expected<Table> read(std::size_t likely_rows) && {
    table_.transitions.reserve(likely_rows);
    while (reader_.next()) {
      if (reader_.line() <= header_.line || is_comment()) {
        continue;
      }
      if (const auto added = add_row(); !added && !is_decoration()) {
        return std::unexpected(added.error());
      }
    }
    return reader_.finish().and_then([&] { return numbers_.finish(); }).transform([&] {
      table_.number_by(states_, actions_);
      return std::move(table_);
    });
  }

 private:
  [[nodiscard]] std::string_view field(Column column) const { return reader_.field(header_.place(column)); }

  // Unless states are named #1, #2 and so on.
  [[nodiscard]] bool is_comment() const {
    return reader_.field(0).starts_with('#') &&
           (reader_.field(0).starts_with("# ") || !TypedNumbers().read(field(Column::probability), 0) ||
            whole_number(field(Column::next_state)));
  }

  // A rule under the header, or the header again where two files were joined.
  [[nodiscard]] bool is_decoration() const {
    const auto ruled = [](std::string_view text) { return text.find_first_not_of("-=:+") == std::string_view::npos; };
    return std::ranges::all_of(reader_.fields(), ruled) ||
           (column_of(field(Column::probability)) == Column::probability &&
            column_of(field(Column::reward)) == Column::reward);
  }

  [[nodiscard]] std::unexpected<Error> refuse_field(Column column, std::string_view wanted) const {
    const std::string name(column_names[std::to_underlying(column)]);
    return refuse(field(column).empty()
                      ? "the " + name + " is missing"
                      : "the " + name + " " + in_quotes(field(column)) + " is not " + std::string(wanted),
                  reader_.line());
  }

  int place_of(Labels& labels, Column column) { return labels.add(from_spreadsheet_text(field(column))); }

  // A call of its own, because V8 optimises a function only between calls.
  [[gnu::noinline]] Expected<> add_row() {
    const int line = reader_.line();
    if (reader_.fields().size() > header_.width) {
      return refuse(
          "the row has " + counted(std::ssize(reader_.fields()), "field") + ", but the header has " +
              std::to_string(header_.width) +
              (header_.separator == ',' ? ". A decimal comma or a name with a comma needs quotation marks" : ""),
          line);
    }
    const auto probability = numbers_.read(field(Column::probability), line);
    if (!probability) {
      return refuse_field(Column::probability, "a finite number");
    }
    if (*probability == 0 && field(Column::next_state).empty() &&
        field(Column::state).empty() != field(Column::action).empty()) {
      // Such a row only gives a state or an action its place in the order.
      field(Column::state).empty() ? place_of(actions_, Column::action) : place_of(states_, Column::state);
      return check_counts();
    }
    const auto reward = numbers_.read(field(Column::reward), line);
    if (!reward) {
      return refuse_field(Column::reward, "a finite number");
    }
    const auto done = field(Column::done).empty() ? false : parse_truth(field(Column::done));
    if (!done) {
      return refuse_field(Column::done, "true or false");
    }
    const Column next = *done && field(Column::next_state).empty() ? Column::state : Column::next_state;
    for (const Column column : {Column::state, Column::action, next}) {
      if (field(column).empty()) {
        return refuse_field(column, "");
      }
    }
    return table_
        .add({*probability, *reward, place_of(states_, Column::state), place_of(actions_, Column::action),
              place_of(states_, next), static_cast<unsigned>(line), *done})
        .and_then([&] { return check_counts(); });
  }

  [[nodiscard]] Expected<> check_counts() const {
    return check_count(states_, "states", reader_.line()).and_then([&] {
      return check_count(actions_, "actions", reader_.line());
    });
  }

  CsvReader reader_;
  const CsvHeader& header_;
  TypedNumbers numbers_;
  Labels states_;
  Labels actions_;
  Table table_;
};

}  // namespace

Expected<WorldSource> read_transition_csv(std::string_view text, const CsvHeader& header) {
  const std::size_t rows = count_rows(text);
  if (rows > max_distinct_outcomes + header.line) {
    return too_many_outcomes(0);
  }
  auto source =
      check_header(header).and_then([&] { return RowReader(text, header).read(rows); }).and_then([](Table table) {
        return table_source(std::move(table), "Transition table");
      });
  if (source && !header.unused.empty()) {
    source->about =
        "The column " + in_quotes(header.unused.front()) +
        (header.unused.size() > 1 ? " and " + grouped_text(std::ssize(header.unused) - 1) + " more were" : " was") +
        " not used.";
  }
  return source;
}

}  // namespace bellman
