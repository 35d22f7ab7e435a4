#include "web/views/action_triangles.hpp"

#include <numbers>
#include <utility>

#include "web/app/wording.hpp"
#include "web/views/grid_cells.hpp"
#include "web/widgets/frame.hpp"

namespace bellman::ui {
namespace {

Point turned(Point way) { return {-way.y, way.x}; }

// The quarter of a rounded tile that faces this way.
void fill_quarter(const Rect& tile, Point way, Colour colour) {
  constexpr float eighth = std::numbers::pi_v<float> / 4;
  const float radius = tile.width() * 0.05F;
  const float angle = std::atan2(way.y, way.x);
  const Point reach = (tile.size() / 2) - Point{radius, radius};
  canvas().PathLineTo(tile.centre());
  canvas().PathArcTo(tile.centre() + ((way - turned(way)) * reach), radius, angle - eighth, angle, 3);
  canvas().PathArcTo(tile.centre() + ((way + turned(way)) * reach), radius, angle, angle + eighth, 3);
  canvas().PathFillConvex(colour);
}

void draw_pointer(const Rect& tile, Point way, float tip, Colour ink) {
  const float size = tile.width() * tip * 0.52F;
  const Point point = tile.centre() + (way * tile.width() * tip);
  const Point base = point - (way * size);
  canvas().AddTriangleFilled(point, base + (turned(way) * size * 0.6F), base - (turned(way) * size * 0.6F), ink);
}

// Where numbers leave no room for a pointer.
void outline_quarter(const Rect& tile, Point way, Colour ink) {
  const Point reach = (tile.size() / 2) - Point{hairline(), hairline()};
  canvas().AddTriangle(tile.centre() + (way * hairline()), tile.centre() + ((way - turned(way)) * reach),
                       tile.centre() + ((way + turned(way)) * reach), ink, hairline());
}

bool is_cramped(const Rect& tile) { return tile.width() < em(6); }

void draw_action_value(const Rect& tile, Point way, double value, const ColourScale& scale, Colour ink) {
  const float side = tile.width();
  const float room = side * (way.x == 0 ? 0.6F : (is_cramped(tile) ? 0.42F : 0.32F));
  std::string text = value_text(value, scale, side >= em(8));
  text = text_width(text, Font::digits_1) <= room ? text : app::shown(value, 2);
  draw_number(tile.centre() + (way * side * (way.x == 0 ? 0.36F : (is_cramped(tile) ? 0.275F : 0.325F))), text, room,
              side * 0.125F, ink);
}

}  // namespace

void draw_action_triangles(const Scene& scene, const GridGeometry& geometry, State state) {
  const Grid& grid = *scene.world->grid;
  std::array<double, 4> values{};
  std::array<double, 4> weights{};
  if (std::cmp_not_equal(scene.model().choice_count(state), values.size())) {
    draw_contents(scene, geometry, state);
    return;
  }
  scene.action_values(state, values);
  scene.arrows.weigh(state, weights);
  const Rect tile = tile_of(geometry, state);
  const bool numbered = tile.width() >= em(3.6F);
  const bool all_tie = scene.arrows.ties && !std::ranges::contains(weights, 0.0);
  for (std::size_t move = 0; move < values.size(); ++move) {
    fill_quarter(tile, vector_of(grid.moves.at(move)), scene.scale.colour(values.at(move)));
  }
  const Colour seam = faded(palette().surface, 0.6F);
  canvas().AddLine(tile.point(0.01F, 0.01F), tile.point(0.99F, 0.99F), seam, hairline());
  canvas().AddLine(tile.point(0.99F, 0.01F), tile.point(0.01F, 0.99F), seam, hairline());
  for (std::size_t move = 0; move < values.size(); ++move) {
    const Point way = vector_of(grid.moves.at(move));
    const Colour ink = ink_on(scene.scale.colour(values.at(move)));
    if (weights.at(move) > 0 && !all_tie) {
      numbered&& is_cramped(tile) ? outline_quarter(tile, way, ink)
                                  : draw_pointer(tile, way, numbered ? 0.15F : 0.42F, ink);
    }
    if (numbered) {
      draw_action_value(tile, way, values.at(move), scene.scale, ink);
    }
  }
  if (grid.cells[state] == Cell::start && !is_cramped(tile)) {
    const Rect tag = Rect::at(tile.point(0.03F, 0.03F), {em(), em()}).snapped();
    fill(tag, palette().text, em(0.25F));
    draw_text(tag.centre(), "S", palette().surface, Font::digits_1, anchor::centre);
  }
}

}  // namespace bellman::ui
