#include "web/widgets/table.hpp"

#include <numeric>

#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

Point padding() { return {em(0.35F), em(0.2F)}; }

// Spare room is shared equally. When there is none, the widest columns give way first.
std::vector<float> column_widths(std::span<const Column> columns, std::span<const TableRow> rows) {
  std::vector<float> widths;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    float width = text_width(columns[column].name, Font::small);
    for (const TableRow& row : rows) {
      width = std::max(width, column < row.size() ? text_width(row[column]) : 0);
    }
    widths.push_back(std::ceil(width) + 2 * padding().x);
  }
  const auto total_under = [&widths](float cap) {
    return std::accumulate(widths.begin(), widths.end(), 0.0F,
                           [cap](float sum, float width) { return sum + std::min(width, cap); });
  };
  float cap = full_width();
  while (cap > em() && total_under(cap) > full_width()) {
    cap -= em(0.25F);
  }
  const float spare = (full_width() - total_under(cap)) / static_cast<float>(widths.size());
  for (float& width : widths) {
    width = std::min(width, cap) + spare;
  }
  return widths;
}

struct RowStyle {
  Role role;
  bool marked;
};

// With no widths, the row is only mirrored.
Rect table_row(const TableRow& cells, std::span<const Column> columns, std::span<const float> widths, RowStyle style) {
  const bool header = style.role == Role::columnheader;
  const std::size_t count = std::min(cells.size(), columns.size());
  std::vector<Span> spans;
  std::vector<Paragraph> paragraphs;
  spans.reserve(count);
  float height = 0;
  for (std::size_t column = 0; column < std::min(count, widths.size()); ++column) {
    spans.push_back({cells[column], header ? palette().muted : palette().text, header ? Font::small : Font::body});
    paragraphs.push_back(wrap({&spans.back(), 1}, widths[column] - 2 * padding().x, columns[column].numeric ? 1 : 0));
    height = std::max(height, paragraphs.back().size.y + 2 * padding().y);
  }
  const Rect rect = widths.empty() ? Rect{} : place(height);
  if (!rect.empty()) {
    fill(rect, style.marked ? palette().accent_wash : 0);
    fill({rect.point(0, 1) - Point{0, hairline()}, rect.max}, faded(palette().rule, header ? 1 : 0.6F));
  }
  const Group row(Role::row, {});
  Rect rest = rect;
  for (std::size_t column = 0; column < count; ++column) {
    const Rect cell = widths.empty() ? Rect{} : rest.cut_left(widths[column]);
    if (!widths.empty()) {
      draw_paragraph(cell.min + padding(), paragraphs[column], {&spans[column], 1});
    }
    // A header with nothing to say is an ordinary cell to a screen reader.
    const Role role = cells[column].empty() ? Role::cell : style.role;
    add_node({.role = role, .name = cells[column], .rect = cell, .id = make_id("cell")});
  }
  return rect;
}

}  // namespace

std::optional<std::size_t> table(std::string_view name, std::span<const Column> columns, std::span<const TableRow> rows,
                                 const TableOptions& options) {
  const Group group(Role::table, name);
  const Stack stack(0);
  const std::vector<float> widths = options.mirror_only ? std::vector<float>{} : column_widths(columns, rows);
  TableRow names;
  for (const Column& column : columns) {
    names.push_back(column.name);
  }
  table_row(names, columns, widths, {Role::columnheader, false});
  std::optional<std::size_t> pointed;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Rect rect = table_row(rows[index], columns, widths, {Role::cell, index == options.marked});
    if (ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(rect.min, rect.max)) {
      pointed = index;
    }
  }
  return pointed;
}

}  // namespace bellman::ui
