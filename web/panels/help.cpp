#include "web/panels/help.hpp"

#include "web/app/services.hpp"
#include "web/app/subject.hpp"
#include "web/views/terrain.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/table.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

void terrain_key() {
  const Row row({.gap = 0.6F});
  for (const Cell cell : {Cell::start, Cell::ice, Cell::hole, Cell::cliff, Cell::wall, Cell::goal, Cell::exit}) {
    const float side = em(3);
    const Rect rect = place({side, side + line_height(Font::small)});
    draw_terrain(Rect::at(rect.min, {side, side}), cell, flat_colour(Cell::ice));
    draw_text(rect.point(0.5F, 1), name_of(cell), palette().muted, Font::small, anchor::bottom);
  }
}

void help_contents(Page& page) {
  text(
      "A state's value is the reward that you can expect from there on, with later rewards discounted by γ. The "
      "algorithms find the values by looking one step ahead, over and over. An arrow is the best move by the present "
      "values, and a dot means that every move ties.");
  terrain_key();
  space(0.2F);
  const std::vector<TableRow> keys{
      {"Space", "Play or pause"},
      {"→  ←", "Step forwards or back"},
      {"Home  End", "Reset or finish"},
      {"Tab", "Move between controls"},
      {"Arrows", "In the world, choose a cell; with Shift, pan"},
      {"+  −  0", "On a large map, zoom in, zoom out, or fit"},
      {"1 to 9", "In Edit, choose a brush; Space paints the chosen cell"},
      {"Ctrl+Z", "In Edit, undo; with Shift, redo"},
      {"Esc", "Close a card, or clear the selection"},
      {"?", "Show this card"},
  };
  table("Keys", std::array{Column{"Key"}, Column{"What it does"}}, keys);
  caption("For help on a control, rest the mouse on it, reach it with Tab, or hold a finger on it.");
  const Row row;
  const bool large = page.lab.presentation.large_text;
  if (checkbox("Large text, for projectors", large)) {
    page.send(app::Set{{{"large-text", large ? "0" : "1"}}});
  }
  push_right();
  if (button("Licences")) {
    page.send(app::Request{.service = "show-licences"});
  }
}

}  // namespace

Dialog help_dialog() {
  return {.name = "help",
          .title = "How to read this page",
          .button = "Help",
          .help = "What the picture means, and the keys (?)",
          .key = "?",
          .contents = help_contents};
}

}  // namespace bellman::ui
