#include "web/app/table_draft.hpp"

#include <algorithm>

#include "engine/formats/csv_header.hpp"
#include "engine/formats/table_writer.hpp"
#include "engine/formats/typed_values.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"
#include "web/app/edits.hpp"

namespace bellman::app {
namespace {

using enum TableField;

// The rows belong to the source that they made, or that was there when they went wrong. Any other has its own.
struct KeptDraft {
  TableDraft draft;
  std::weak_ptr<const WorldSource> source;
};

std::string csv_of(std::span<const DraftRow> rows) {
  TableWriter csv(TableStyle::csv);
  csv.heading(column_names);
  for (const DraftRow& row : rows) {
    csv.text(row[state]).text(row[action]).text(row[next_state]);
    // As text, -1/3 would be guarded like a formula. What is no number goes as it is, for the reader to name.
    for (const TableField field : {probability, reward}) {
      TypedNumbers numbers;
      const auto number = numbers.read(row[field], 0);
      number&& numbers.finish() ? csv.number(number) : csv.text(row[field]);
    }
    csv.text(row[done]).end_row();
  }
  return std::move(csv).finish();
}

// A table on its way from one valid state to the next is no mistake, so it is kept, and the fault is shown beside it.
Expected<> adopt(Lab& lab, std::vector<DraftRow> rows) {
  const Expected<> loaded = carry_out(lab, Rewrite{csv_of(rows)});
  auto& kept = lab.part<KeptDraft>();
  kept = {{std::move(rows), {}}, lab.subject.source};
  if (!loaded) {
    kept.draft.fault = Error{loaded.error().cause, std::max(loaded.error().line - 1, 0)};
  }
  return {};
}

Expected<std::vector<DraftRow>> rows_including(const Lab& lab, std::size_t row) {
  auto draft = table_draft(lab);
  if (!draft || row >= draft->rows.size()) {
    return refuse("the table has no row " + std::to_string(row + 1) + " to edit");
  }
  return std::move(draft->rows);
}

bool same_choice(const DraftRow& one, const DraftRow& other) {
  return one[state] == other[state] && one[action] == other[action];
}

double missing_chance(std::span<const DraftRow> rows, const DraftRow& of) {
  double missing = 1;
  for (const DraftRow& row : rows) {
    missing -= same_choice(row, of) ? TypedNumbers().read(row[probability], 0).value_or(1) : 0;
  }
  return missing;
}

// It stays put for nothing, under the name of another state's action if it can.
DraftRow another_action(std::span<const DraftRow> rows, const std::string& from) {
  DraftRow added{{from, "", from, "1", "0", ""}};
  const auto is_new = [&](const std::string& name) {
    added[action] = name;
    return std::ranges::none_of(rows, [&](const DraftRow& row) { return same_choice(row, added); });
  };
  if (std::ranges::none_of(rows, [&](const DraftRow& row) { return is_new(row[action]); })) {
    int number = 1;
    while (!is_new("a" + std::to_string(number))) {
      ++number;
    }
  }
  return added;
}

}  // namespace

std::optional<TableDraft> table_draft(const Lab& lab) {
  // Only a table from a file or from here has no settings that could change it behind the rows.
  if (const auto& kept = lab.part<KeptDraft>();
      kept.source.lock() == lab.subject.source && (lab.subject.text || kept.draft.fault)) {
    return kept.draft;
  }
  const Model& model = lab.model();
  if (model.totals().outcomes > most_draft_rows) {
    return std::nullopt;
  }
  TableDraft draft;
  for_each_outcome(model, [&](State from, int number, const Outcome& outcome) {
    const bool cut_short = outcome.done && model.choice_count(outcome.next) > 0;
    draft.rows.push_back({{model.state_name(from), model.action_names()[number], model.state_name(outcome.next),
                           exact_text(outcome.probability), exact_text(outcome.reward), cut_short ? "true" : ""}});
  });
  return draft;
}

Expected<> carry_out(Lab& lab, const SetTableField& command) {
  return rows_including(lab, command.row).and_then([&](std::vector<DraftRow> rows) {
    rows[command.row][command.field] = trimmed(command.text);
    return adopt(lab, std::move(rows));
  });
}

Expected<> carry_out(Lab& lab, const AddTableRow& /*command*/) {
  return rows_including(lab, 0).and_then([&](std::vector<DraftRow> rows) -> Expected<> {
    if (rows.size() >= most_draft_rows) {
      return refuse("at most " + std::to_string(most_draft_rows) + " rows can be edited here. Edit as text for more");
    }
    constexpr double rounded_thirds = 0.0015;
    const auto short_row = std::find_if(
        rows.rbegin(), rows.rend(), [&](const DraftRow& row) { return missing_chance(rows, row) > rounded_thirds; });
    if (short_row != rows.rend()) {
      const DraftRow& row = *short_row;
      rows.insert(short_row.base(),
                  {{row[state], row[action], row[state], rounded_text(missing_chance(rows, row), 12), "0", ""}});
    } else {
      rows.push_back(another_action(rows, lab.selected ? lab.model().state_name(*lab.selected) : rows.back()[state]));
    }
    return adopt(lab, std::move(rows));
  });
}

Expected<> carry_out(Lab& lab, const RemoveTableRow& command) {
  return rows_including(lab, command.row).and_then([&](std::vector<DraftRow> rows) -> Expected<> {
    if (rows.size() == 1) {
      return refuse("a table needs at least one row");
    }
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(command.row));
    return adopt(lab, std::move(rows));
  });
}

Expected<> carry_out(Lab& lab, const NewTable& /*command*/) {
  const std::array rows{DraftRow{{"A", "stay", "A", "1", "1", ""}}, DraftRow{{"A", "go", "B", "0.8", "0", ""}},
                        DraftRow{{"A", "go", "A", "0.2", "0", ""}}, DraftRow{{"B", "go", "End", "1", "20", ""}}};
  return carry_out(lab, Set{{{"text", csv_of(rows)}, {"gamma", "0.9"}}});
}

}  // namespace bellman::app
