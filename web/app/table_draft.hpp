// A small transition table that is edited row by row. Each change that leaves it valid becomes the world.
#pragma once

#include <array>
#include <utility>

#include "web/app/subject.hpp"

namespace bellman::app {

enum class TableField : std::uint8_t { state, action, next_state, probability, reward, done };

// As typed, so that 1/3 stays 1/3 and a mistake stays where it can be corrected.
struct DraftRow {
  std::array<std::string, 6> fields;

  std::string& operator[](TableField field) { return fields.at(std::to_underlying(field)); }
  const std::string& operator[](TableField field) const { return fields.at(std::to_underlying(field)); }
};

struct TableDraft {
  std::vector<DraftRow> rows;
  // Why the rows are not the world yet. Its line is a row's number, from 1.
  std::optional<Error> fault;
};

inline constexpr int most_draft_rows = 100;

// The rows as last edited, or else the world's own. Nothing for a world with more outcomes than `most_draft_rows`.
std::optional<TableDraft> table_draft(const Lab& lab);

struct SetTableField {
  std::size_t row;
  TableField field;
  std::string text;
};
Expected<> carry_out(Lab& lab, const SetTableField& command);

// Completes an action whose chances fall short of 1 or, if none does, gives the selected or last state another action.
struct AddTableRow {};
Expected<> carry_out(Lab& lab, const AddTableRow& command);

struct RemoveTableRow {
  std::size_t row;
};
Expected<> carry_out(Lab& lab, const RemoveTableRow& command);

// Three states to build on.
struct NewTable {};
Expected<> carry_out(Lab& lab, const NewTable& command);

}  // namespace bellman::app
