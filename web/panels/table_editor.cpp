#include "web/panels/table_editor.hpp"

#include "engine/text/numbers.hpp"
#include "web/app/table_draft.hpp"
#include "web/app/wording.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/fields.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

using app::TableField;

struct TableColumn {
  TableField field;
  std::string_view name;
};
constexpr std::array<TableColumn, 5> table_columns{{{TableField::state, "From"},
                                                    {TableField::action, "Action"},
                                                    {TableField::next_state, "To"},
                                                    {TableField::probability, "Chance"},
                                                    {TableField::reward, "Reward"}}};

struct RowShape {
  bool has_endings = false;
  float name_width = 0;  // Of the longest.
};

// One row's place. Where the names would not fit, the numbers and the buttons go on a second line.
struct RowCells {
  Rect whole;
  std::array<Rect, table_columns.size()> fields;
  Rect buttons;

  RowCells(float height, const RowShape& shape) {
    const float gap = em(0.2F);
    const float buttons_width = control_height() * (shape.has_endings ? 2.0F : 1.0F);
    constexpr float share_of_names = 0.62F;
    const bool folded =
        full_width() - buttons_width < std::max(em(17), 3 * (shape.name_width + em(1.2F)) / share_of_names);
    whole = place(folded ? (2 * height) + gap : height);
    Rect names = Rect::at(whole.min, {whole.width(), height});
    Rect numbers = Rect::at(whole.max - names.size(), names.size());
    buttons = numbers.cut_right(buttons_width);
    if (!folded) {
      names = numbers.cut_left(numbers.width() * share_of_names);
    }
    for (std::size_t index = 0; index < fields.size(); ++index) {
      Rect& line = index < 3 ? names : numbers;
      fields.at(index) = line.cut_left(line.width() / static_cast<float>((index < 3 ? 3 : 5) - index));
      fields.at(index).cut_right(gap);
    }
    space(folded ? 0.4F : 0);
  }
};

void table_headings(const RowShape& shape) {
  const RowCells cells(line_height(Font::small), shape);
  for (std::size_t index = 0; const TableColumn& column : table_columns) {
    draw_text(cells.fields.at(index++).min, column.name, palette().muted, Font::small);
  }
  draw_text(cells.buttons.min, shape.has_endings ? "Ends" : "", palette().muted, Font::small);
}

void table_row(Page& page, const app::DraftRow& row, std::size_t index, const RowShape& shape) {
  const std::string number = std::to_string(index + 1);
  RowCells cells(control_height(), shape);
  if (page.lab.selected && page.lab.model().state_name(*page.lab.selected) == row[TableField::state]) {
    fill(cells.whole.inset(-em(0.3F), -em(0.1F)), palette().accent_wash, corner_radius());
  }
  for (std::size_t cell = 0; const TableColumn& column : table_columns) {
    const Area area(cells.fields.at(cell++));
    if (auto typed = text_field(std::string(column.name) + " in row " + number, row[column.field])) {
      page.send(app::SetTableField{index, column.field, *std::move(typed)});
    }
  }
  if (shape.has_endings) {
    const Area area(cells.buttons.cut_left(control_height()));
    const bool ends = !row[TableField::done].empty();
    if (button("Row " + number + " ends the episode",
               {.look = Look::quiet, .icon = ends ? Icon::check : Icon::minus, .icon_only = true, .pressed = ends})) {
      page.send(app::SetTableField{index, TableField::done, ends ? "" : "true"});
    }
  }
  const Area area(cells.buttons);
  if (button("Remove row " + number, {.look = Look::quiet, .icon = Icon::close, .icon_only = true})) {
    page.send(app::RemoveTableRow{index});
  }
}

void table_fault(const Error& fault) {
  text(app::sentence(fault.cause) + " The picture waits until this is put right.",
       {.font = Font::small, .colour = palette().danger, .role = Role::alert});
}

}  // namespace

void draw_table_editor(Page& page) {
  heading("Transitions");
  const auto draft = app::table_draft(page.lab);
  if (!draft) {
    caption("This world has " + counted(page.lab.model().totals().outcomes, "transition") +
            ", too many to edit row by row. Change its settings, or start a new table.");
    return;
  }
  caption("A new name makes a new state or action. A state with no rows of its own is an ending.");
  RowShape shape;
  for (const app::DraftRow& row : draft->rows) {
    shape.has_endings |= !row[TableField::done].empty();
    for (const TableField field : {TableField::state, TableField::action, TableField::next_state}) {
      shape.name_width = std::max(shape.name_width, text_width(row[field]));
    }
  }
  {
    const Stack stack(em(0.2F));
    table_headings(shape);
    for (std::size_t index = 0; index < draft->rows.size(); ++index) {
      table_row(page, draft->rows[index], index, shape);
      if (draft->fault && std::cmp_equal(draft->fault->line, index + 1)) {
        table_fault(*draft->fault);
      }
    }
    if (draft->fault && (draft->fault->line == 0 || std::cmp_greater(draft->fault->line, draft->rows.size()))) {
      table_fault(*draft->fault);
    }
  }
  if (button("Add a row", {.help = "Makes up an action's missing chance, or gives the selected state another action.",
                           .icon = Icon::plus})) {
    page.send(app::AddTableRow{});
  }
}

void new_table_button(Page& page) {
  if (button("New table", {.help = "Start a world of your own states and actions, from a three-state example."})) {
    page.send(app::NewTable{});
  }
}

}  // namespace bellman::ui
