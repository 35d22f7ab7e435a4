#include "web/views/pictures/grid_forces.hpp"

#include "web/app/wording.hpp"
#include "web/views/grid_cells.hpp"
#include "web/views/pictures/curved_arrow.hpp"
#include "web/views/terrain.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/icons.hpp"
#include "web/widgets/mirror.hpp"

namespace bellman::ui {
namespace {

// One chevron up the cell's left side for each cell that the wind pushes.
void draw_gusts(const Rect& tile, int push, Colour ink) {
  for (int gust = 0; gust < push; ++gust) {
    const float y = 0.52F - (0.09F * static_cast<float>(gust));
    for (const Point point : {tile.point(0.05F, y + 0.07F), tile.point(0.125F, y), tile.point(0.2F, y + 0.07F)}) {
      canvas().PathLineTo(point);
    }
    canvas().PathStroke(faded(ink, 0.55F), 0, std::max(tile.width() * 0.025F, 1.0F));
  }
}

void draw_teleport_tag(const Rect& tile, const std::string& text, Colour colour) {
  const Font font = tile.width() >= em(5) ? Font::strong : Font::small;
  const Rect tag = Rect::at(tile.point(0.03F, 0.03F), {text_width(text, font) + em(0.4F), font_height(font)}).snapped();
  fill(tag.inset(-hairline()), palette().surface, em(0.3F));
  fill(tag, colour, em(0.25F));
  draw_text(tag.centre(), text, ink_on(colour), font, anchor::centre);
}

// The arc runs down the cells' right-hand edges, where it hides nothing.
void draw_teleport(const Rect& from, const Rect& to, double reward, char letter, Colour colour) {
  const Point swing{from.width() * 0.22F, 0};
  const Point start = from.point(0.84F, 0.42F);
  const Point end = to.point(0.82F, 0.42F);
  const std::vector<Point> path =
      Bezier{start, start + swing + (end - start) * 0.04F, end + swing - (end - start) * 0.08F, end}.points();
  const float thickness = std::max(from.width() * 0.035F, 1.5F * hairline());
  for (const Point shift : {Point{1, 0}, Point{-1, 0}, Point{0, 1}}) {
    std::vector<Point> halo = path;
    std::ranges::for_each(halo, [&](Point& point) { point += shift * 1.5F * hairline(); });
    draw_curved_arrow(halo, thickness, palette().surface);
  }
  draw_curved_arrow(path, thickness, colour);
  const std::string pay = (reward > 0 ? " +" : " ") + app::shown(reward);
  draw_teleport_tag(from, letter + pay, colour);
  draw_teleport_tag(to, letter + std::string("′"), colour);
}

}  // namespace

float wind_strip_height(const Grid& grid) { return grid.wind.empty() ? 0 : line_height() + em(0.2F); }

void draw_wind_strip(const Grid& grid, const GridGeometry& geometry) {
  if (grid.wind.empty()) {
    return;
  }
  const Rect seen = geometry.visible();
  const Rect strip = Rect::at(seen.point(0, 1) + Point{0, em(0.35F)}, {seen.width(), line_height()});
  std::string pushes;
  for (int column = 0; const int push : grid.wind) {
    pushes += " " + std::to_string(push);
    const Point centre{geometry.cell(column++).centre().x, strip.centre().y};
    if (strip.contains(centre) && geometry.cell_size() >= em(1.5F)) {
      draw_text(centre, (push > 0 ? "↑" : "") + std::to_string(push), push > 0 ? palette().text : palette().muted,
                push > 0 ? Font::strong : Font::body, anchor::centre);
    }
  }
  add_node({.role = Role::img, .name = "Upward wind by column:" + pushes, .rect = strip});
}

void draw_forces(const Grid& grid, const GridGeometry& geometry, const std::function<Colour(State)>& ink_of) {
  if (!grid.wind.empty() && geometry.cell_size() >= em(2.3F)) {
    geometry.for_each_visible([&](State state) {
      if (shows_value(grid.cells[state])) {
        draw_gusts(tile_of(geometry, state), grid.wind[grid.column_of(state)], ink_of(state));
      }
    });
  }
  constexpr std::size_t letters = 26;
  for (std::size_t index = 0; const auto& [from, teleport] : grid.teleports) {
    draw_teleport(tile_of(geometry, from), tile_of(geometry, teleport.to), teleport.reward,
                  static_cast<char>('A' + (index % letters)), palette().series.at(1 + (index % 2)));
    ++index;
  }
}

}  // namespace bellman::ui
