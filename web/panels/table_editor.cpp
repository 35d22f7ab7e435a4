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
  float share;  // Of the width that the buttons leave.
};
constexpr std::array<TableColumn, 5> table_columns{{{TableField::state, "From", 0.21F},
                                                    {TableField::action, "Action", 0.21F},
                                                    {TableField::next_state, "To", 0.21F},
                                                    {TableField::probability, "Chance", 0.185F},
                                                    {TableField::reward, "Reward", 0.185F}}};

// Calls visit(column, cell) for each field of a line, and returns what is left for its buttons.
Rect for_each_field(Rect line, bool has_endings, const std::function<void(const TableColumn&, const Rect&)>& visit) {
  const float width = line.width() - (control_height() * (has_endings ? 2.0F : 1.0F));
  for (const TableColumn& column : table_columns) {
    Rect cell = line.cut_left(std::floor(width * column.share));
    cell.cut_right(em(0.2F));
    visit(column, cell);
  }
  return line;
}

void table_headings(bool has_endings) {
  const Rect rest =
      for_each_field(place(line_height(Font::small)), has_endings, [](const TableColumn& column, const Rect& cell) {
        draw_text(cell.min, elided(column.name, cell.width() + em(0.2F), Font::small), palette().muted, Font::small);
      });
  draw_text(rest.min, has_endings ? "Ends" : "", palette().muted, Font::small);
}

void table_row(Page& page, const app::DraftRow& row, std::size_t index, bool has_endings) {
  const std::string number = std::to_string(index + 1);
  const Rect line = place(control_height());
  if (page.lab.selected && page.lab.model().state_name(*page.lab.selected) == row[TableField::state]) {
    fill(line.inset(-em(0.3F), -em(0.1F)), palette().accent_wash, corner_radius());
  }
  Rect rest = for_each_field(line, has_endings, [&](const TableColumn& column, const Rect& cell) {
    const Area area(cell);
    if (auto typed = text_field(std::string(column.name) + " in row " + number, row[column.field])) {
      page.send(app::SetTableField{index, column.field, *std::move(typed)});
    }
  });
  if (has_endings) {
    const Area area(rest.cut_left(control_height()));
    const bool ends = !row[TableField::done].empty();
    if (button("Row " + number + " ends the episode",
               {.look = Look::quiet, .icon = ends ? Icon::check : Icon::minus, .icon_only = true, .pressed = ends})) {
      page.send(app::SetTableField{index, TableField::done, ends ? "" : "true"});
    }
  }
  const Area area(rest);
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
  const bool has_endings =
      std::ranges::any_of(draft->rows, [](const auto& row) { return !row[TableField::done].empty(); });
  {
    const Stack stack(em(0.2F));
    table_headings(has_endings);
    for (std::size_t index = 0; index < draft->rows.size(); ++index) {
      table_row(page, draft->rows[index], index, has_endings);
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
