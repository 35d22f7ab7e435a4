#include "web/views/grid_cells.hpp"

#include "engine/text/numbers.hpp"
#include "web/app/wording.hpp"
#include "web/views/terrain.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/icons.hpp"

namespace bellman::ui {
namespace {

// One pixel for each cell or, where cells outnumber the screen's pixels, for an even sample of them.
void draw_as_image(const Scene& scene, const GridGeometry& geometry) {
  const Grid& grid = *scene.world->grid;
  const auto seen = geometry.window();
  const int stride = static_cast<int>(std::ceil(hairline() / geometry.cell_size()));
  const int width = (seen.end_column - seen.first_column + stride - 1) / stride;
  const int height = (seen.end_row - seen.first_row + stride - 1) / stride;
  if (width <= 0 || height <= 0) {
    return;
  }
  const Rect rect{geometry.cell(grid.at(seen.first_row, seen.first_column)).min,
                  geometry.cell(grid.at(seen.end_row - 1, seen.end_column - 1)).max};
  // Specks of full-strength terrain would drown the values around them.
  const float strength = std::clamp(geometry.cell_size() / em(0.35F), 0.25F, 1.0F);
  std::array<Colour, 7> flat{};
  for (std::size_t kind = 0; kind < flat.size(); ++kind) {
    flat.at(kind) = flat_colour(static_cast<Cell>(kind));
  }
  const auto weight = static_cast<Colour>(strength * 256);
  const auto blend = [weight](Colour under, Colour over) {
    constexpr Colour alternate = 0x00FF00FF;
    const auto half = [&](unsigned shift) {
      return (((under >> shift & alternate) * (256 - weight) + (over >> shift & alternate) * weight) >> 8U & alternate)
             << shift;
    };
    return half(0) | half(8);
  };
  Colour* pixel = draw_image(rect, width, height).data();
  for (int row = seen.first_row; row < seen.end_row; row += stride) {
    Colour ground = flat[0];
    for (int column = seen.first_column; column < seen.end_column; column += stride) {
      const State state = grid.at(row, column);
      const Cell cell = grid.cells[state];
      if (shows_value(cell) && !scene.values.empty()) {
        ground = scene.scale.colour(scene.value(state));
      }
      *pixel++ = shows_value(cell) ? ground : blend(ground, flat[static_cast<std::size_t>(cell)]);
    }
  }
}

// Starts and goals would be lost among the pixels, so they get a tile that is large enough to find.
void draw_landmarks(const Scene& scene, const GridGeometry& geometry) {
  constexpr int most = 16;
  const std::vector<Cell>& cells = scene.world->grid->cells;
  for (const Cell kind : {Cell::start, Cell::goal}) {
    auto found = std::ranges::find(cells, kind);
    for (int count = 0; count < most && found != cells.end();
         ++count, found = std::find(found + 1, cells.end(), kind)) {
      const Point centre = geometry.cell(static_cast<State>(found - cells.begin())).centre();
      const Point size = Point{1, 1} * em(0.9F);
      const Rect room = geometry.map().inset(size.x / 2);
      const Point kept{std::max(room.min.x, std::min(centre.x, room.max.x)),
                       std::max(room.min.y, std::min(centre.y, room.max.y))};
      draw_terrain(Rect::around(kept, size).snapped(), kind, flat_colour(Cell::ice));
    }
  }
}

void draw_arrows(const Scene& scene, State state, Point centre, float reach, Colour ink) {
  const Model& model = scene.model();
  std::array<double, 4> storage{};
  const std::span weights(storage.data(), std::min<std::size_t>(model.choice_count(state), storage.size()));
  scene.arrows.weigh(state, weights);
  std::array<Direction, 4> moves{};
  for (int choice = 0; choice < std::ssize(weights); ++choice) {
    moves.at(choice) = scene.world->grid->moves.at(model.action(state, choice));
  }
  draw_moves(moves, weights, scene.arrows.ties, centre, reach, ink);
}

// A small cell gives up digits before it gives up the number.
std::string cell_text(const Scene& scene, State state, float side) {
  const double value = scene.value(state);
  std::string text = value_text(value, scene.scale, side >= em(4.5F));
  const auto fits = [&] { return text_width(text, Font::digits_1) <= side * 0.94F; };
  for (int digits = 3; digits > 0 && !fits(); --digits) {
    text = std::abs(value) >= 10 && std::abs(value) < 1e4 ? app::typeset(fixed_text(value, digits - 1))
                                                          : app::shown(value, digits);
  }
  if (const std::size_t digit = text.find_last_of('0') + 1; !fits() && text.contains("0.000")) {
    text = app::typeset((value < 0 ? "-" : "") + text.substr(digit) + "e-4");
  }
  return text;
}

std::string signed_text(double reward) { return (reward > 0 ? "+" : "") + app::shown(reward); }

// What the cell pays on its own account, in its top right corner.
void draw_own_reward(const Rect& tile, double reward) {
  const std::string text = signed_text(reward);
  const Font font = tile.width() >= em(5) ? Font::digits_3 : Font::digits_1;
  const Point size{text_width(text, font) + em(0.45F), font_height(font) + em(0.1F)};
  const Rect tag = Rect::at(tile.point(0.96F, 0.04F) - Point{size.x, 0}, size).snapped();
  const Colour colour = reward < 0 ? palette().danger : palette().success;
  fill(tag, colour, em(0.25F));
  draw_text(tag.centre(), text, ink_on(colour), font, anchor::centre);
}

}  // namespace

void draw_moves(std::span<const Direction> moves, std::span<const double> weights, bool ties, Point centre, float reach,
                Colour ink) {
  const auto count = std::ranges::count_if(weights, [](double weight) { return weight > 0; });
  if (ties && count == 4) {
    canvas().AddCircleFilled(centre, std::max(reach * 0.15F, hairline()), faded(ink, 0.55F));
    return;
  }
  // Two or three arrows lean one way, so their root moves the other, and the whole stays in the middle.
  for (int choice = 0; choice < std::ssize(weights) && count > 1; ++choice) {
    centre -= weights[choice] > 0 ? snapped(vector_of(moves[choice]) * reach * 0.35F) : Point();
  }
  for (int choice = 0; choice < std::ssize(weights); ++choice) {
    if (weights[choice] <= 0) {
      continue;
    }
    const Point way = vector_of(moves[choice]);
    const auto share = static_cast<float>(weights[choice] / std::ranges::max(weights));
    const float thickness = std::max(reach * (count == 1 ? 0.17F : 0.125F) * (0.5F + (0.5F * share)), 1.0F);
    const Point tail = count == 1 ? centre - way * reach * 0.82F : centre - way * thickness / 2;
    const Point tip = centre + way * reach * (count == 1 ? 0.82F : 0.4F + (0.6F * share));
    draw_arrow(tail, tip, thickness, ink);
    if (!ties && count > 1 && reach >= em(1.7F)) {
      const Point beside = Point{-way.y, way.x} * (way.x == 0 ? em(1.35F) : em(0.95F));
      draw_text(centre + way * reach * 0.85F - beside, rounded_text(100 * weights[choice], 2) + "%", ink,
                Font::digits_1, anchor::centre);
    }
  }
}

float least_drawn_cell() { return em(0.85F); }

Rect tile_of(const GridGeometry& geometry, State state) {
  const float gap = std::max(std::round(geometry.cell_size() * 0.03F), hairline());
  const Rect cell = geometry.cell(state);
  return {cell.min + Point{1, 1} * std::floor(gap / 2), cell.max - Point{1, 1} * std::ceil(gap / 2)};
}

Colour ground_of(const Scene& scene, State state) {
  const Cell cell = scene.world->grid->cells[state];
  return shows_value(cell) && !scene.values.empty() ? scene.scale.colour(scene.value(state)) : flat_colour(cell);
}

void draw_ground(const Scene& scene, const GridGeometry& geometry) {
  if (geometry.cell_size() < least_drawn_cell()) {
    draw_as_image(scene, geometry);
    draw_landmarks(scene, geometry);
    return;
  }
  geometry.for_each_visible([&](State state) {
    draw_terrain(tile_of(geometry, state), scene.world->grid->cells[state], ground_of(scene, state));
  });
}

void draw_contents(const Scene& scene, const GridGeometry& geometry, State state, Colour ink) {
  const Grid& grid = *scene.world->grid;
  const Cell cell = grid.cells[state];
  const Rect tile = tile_of(geometry, state);
  const float side = tile.width();
  const bool has_room = geometry.cell_size() >= em(1.8F);
  if (const auto own = grid.own_rewards.find(state); has_room && own != grid.own_rewards.end()) {
    draw_own_reward(tile, own->second);
  }
  if (!shows_value(cell)) {
    return;
  }
  ink = ink != 0 ? ink : ink_on(ground_of(scene, state));
  const bool numbered = has_room && !scene.values.empty();
  const bool arrowed = scene.arrows.weigh && cell != Cell::exit && scene.model().choice_count(state) > 0;
  if (arrowed) {
    draw_arrows(scene, state, snapped(tile.point(0.5F, numbered ? 0.38F : 0.5F)), side * (numbered ? 0.25F : 0.4F),
                ink);
  }
  if (numbered) {
    draw_number(tile.point(0.5F, arrowed ? 0.8F : 0.53F), cell_text(scene, state, side), side * 0.94F,
                std::max(side * 0.24F, em(0.85F)), ink);
  }
}

std::string value_text(double value, const ColourScale& scale, bool roomy) {
  const double largest = scale.largest();
  const int whole_digits = largest < 10 ? 1 : static_cast<int>(std::log10(largest)) + 1;
  const int decimals = std::max((roomy ? 4 : 3) - whole_digits, 0);
  if (value == 0 || !std::isfinite(value) || whole_digits > 6) {
    return app::shown(value);
  }
  return std::abs(value) < std::pow(10, -decimals) ? app::shown(value, 1) : app::typeset(fixed_text(value, decimals));
}

void draw_number(Point centre, std::string_view text, float width, float height, Colour ink) {
  for (auto size = static_cast<int>(Font::digits_6); size >= static_cast<int>(Font::digits_1); --size) {
    const auto font = static_cast<Font>(size);
    if ((font == Font::digits_1 || font_height(font) <= height) && text_width(text, font) <= width) {
      draw_text(centre, text, ink, font, anchor::centre);
      return;
    }
  }
}

void outline_cell(const GridGeometry& geometry, State state, Colour colour) {
  outline_tile(tile_of(geometry, state), colour);
}

}  // namespace bellman::ui
