// Car rental's policy and value as maps, with the first lot's cars going up, as in Sutton and Barto's figure 4.2.
#include <map>

#include "engine/text/numbers.hpp"
#include "engine/worlds/car_rental.hpp"
#include "web/app/wording.hpp"
#include "web/views/grid_cells.hpp"
#include "web/views/pictures/picture.hpp"
#include "web/widgets/frame.hpp"

namespace bellman::ui {
namespace {

// One square map, with room above it for a title and beside it for the axes.
class LotMap {
 public:
  LotMap(const CarLots& lots, const Rect& room) : lots_(lots) {
    const auto side = static_cast<float>(lots.side());
    const Point free = room.size() - margins();
    const float fitted = std::clamp(std::min(free.x, free.y) / side, 0.1F, em(4));
    cell_ = fitted >= 12 ? std::floor(fitted) : fitted;
    const Point extent = Point{1, 1} * cell_ * side;
    const Point corner = room.centre() - (extent + margins()) / 2;
    map_ = Rect::at(snapped(corner + Point{em(1.5F), (2 * line_height(Font::small)) + em(0.25F)}), extent);
  }

  [[nodiscard]] const Rect& rect() const { return map_; }
  [[nodiscard]] float cell_size() const { return cell_; }
  [[nodiscard]] Rect cell(State state) const {
    const Point place(static_cast<float>(lots_.second(state)), static_cast<float>(lots_.capacity - lots_.first(state)));
    return Rect::at(map_.min + place * cell_, {cell_, cell_}).snapped();
  }
  [[nodiscard]] std::optional<State> state_at(Point point) const {
    if (!map_.contains(point)) {
      return std::nullopt;
    }
    const auto index = [&](float pixels) { return std::min(static_cast<int>(pixels / cell_), lots_.capacity); };
    return lots_.at(lots_.capacity - index(point.y - map_.min.y), index(point.x - map_.min.x));
  }
  [[nodiscard]] Places places() const {
    return all_placed(lots_.side() * lots_.side(), [this](State state) { return cell(state); });
  }

  void draw_axes(std::string_view title) const {
    const Colour muted = palette().muted;
    const float line = line_height(Font::small);
    const Point corner = map_.min - Point{em(1.5F), em(0.25F)};
    const float width = map_.width() + em(1.5F);
    const bool roomy = width > em(16);
    const Font font = roomy ? Font::strong : Font::small;
    draw_text(corner - Point{0, line}, elided(title, width, font), palette().text, font, {0, 1});
    draw_text(corner, roomy ? "↑ Cars at the first lot" : "↑ First lot", muted, Font::small, {0, 1});
    draw_text(map_.max + Point{0, line}, roomy ? "Cars at the second lot →" : "Second lot →", muted, Font::small,
              {1, 0});
    const int stride = cell_ >= em(1.6F) ? 1 : (cell_ * 5 >= em(1.4F) ? 5 : 10);
    for (int cars = 0; cars <= lots_.capacity; cars += stride) {
      const Point at = cell(lots_.at(cars, cars)).centre();
      draw_text({map_.min.x - em(0.3F), at.y}, std::to_string(cars), muted, Font::small, anchor::right);
      draw_text({at.x, map_.max.y + em(0.15F)}, std::to_string(cars), muted, Font::small, anchor::top);
    }
    stroke(map_.snapped().inset(-hairline()), palette().outline);
  }

 private:
  static Point margins() { return {em(1.9F), (4 * line_height(Font::small)) + em(0.25F)}; }

  CarLots lots_;
  float cell_;
  Rect map_;
};

// The cars moved, or nothing where the scene shows several moves or none.
std::optional<int> move_in(const Scene& scene, const CarLots& lots, State state) {
  const std::vector<double> weights = weights_in(scene, state);
  const auto taken = [](double weight) { return weight > 0; };
  if (std::ranges::count_if(weights, taken) != 1) {
    return std::nullopt;
  }
  const auto choice = static_cast<int>(std::ranges::find_if(weights, taken) - weights.begin());
  return lots.moved(scene.model().action(state, choice));
}

// Green and purple, so that moves are not taken for values.
Colour move_colour(std::optional<int> moved, const CarLots& lots) {
  if (moved.value_or(0) == 0) {
    return moved ? palette().sunken : palette().rule;
  }
  const Colour green = dark_theme() ? rgb(0x7FD6A0) : rgb(0x146B3A);
  const Colour purple = dark_theme() ? rgb(0xD5A6EC) : rgb(0x6C2A8A);
  const float share = static_cast<float>(std::abs(*moved)) / static_cast<float>(lots.most_moved);
  return mix(palette().sunken, *moved > 0 ? green : purple, 0.08F + (0.92F * share));
}

// Where the cells are too small for a number each, a band of them gets one, in the cell nearest to its middle.
void label_bands(const LotMap& map, const CarLots& lots, std::span<const std::optional<int>> moves) {
  std::map<int, std::vector<Point>> bands;
  for (State state = 0; const std::optional<int> moved : moves) {
    if (const Point centre = map.cell(state++).centre(); moved) {
      bands[*moved].push_back(centre);
    }
  }
  std::vector<Rect> taken;
  for (auto& [moved, cells] : bands) {
    Point middle;
    for (const Point centre : cells) {
      middle += centre / static_cast<float>(cells.size());
    }
    std::ranges::stable_sort(cells, {}, [&](Point centre) { return length(centre - middle); });
    const std::string text = app::typeset(moved_text(moved));
    const auto tag = [&](Point centre) {
      return Rect::around(centre, {text_width(text, Font::digits_1) + em(0.2F), font_height(Font::digits_1)}).snapped();
    };
    const auto free = std::ranges::find_if(cells, [&](Point centre) {
      const Rect inside = map.rect().inset(-hairline());
      return inside.contains(tag(centre).min) && inside.contains(tag(centre).max) &&
             std::ranges::all_of(taken, [&](const Rect& other) { return tag(centre).within(other).empty(); });
    });
    if (free != cells.end()) {
      fill(taken.emplace_back(tag(*free)), move_colour(moved, lots), em(0.2F));
      draw_text(*free, text, ink_on(move_colour(moved, lots)), Font::digits_1, anchor::centre);
    }
  }
}

void draw_moved_cars(const LotMap& map, const Scene& scene, const CarLots& lots) {
  const bool numbered = map.cell_size() >= text_width("+5", Font::digits_1) + (2 * hairline());
  std::vector<std::optional<int>> moves;
  for (State state = 0; state < scene.model().state_count(); ++state) {
    const std::optional<int> moved = moves.emplace_back(move_in(scene, lots, state));
    const Rect cell = map.cell(state);
    const Colour colour = move_colour(moved, lots);
    fill(cell, colour);
    if (!moved && scene.arrows.weigh) {
      canvas().AddCircleFilled(cell.centre(), std::max(cell.width() / 10, 0.8F), palette().muted);
    } else if (moved && numbered) {
      draw_number(cell.centre(), app::typeset(moved_text(*moved)), cell.width(), cell.height() * 0.5F,
                  *moved == 0 ? palette().muted : ink_on(colour));
    }
  }
  if (!numbered) {
    label_bands(map, lots, moves);
  }
  map.draw_axes(map.cell_size() * static_cast<float>(lots.side()) > em(20)
                    ? "Cars moved from the first lot to the second"
                    : "Cars moved");
}

// Where the cells are too small for a number each, an even lattice of them gets one.
void draw_values(const LotMap& map, const Scene& scene, const CarLots& lots) {
  for (State state = 0; state < scene.model().state_count(); ++state) {
    fill(map.cell(state), state_colour(scene, state));
  }
  const float needed = text_width("−000", Font::digits_1);
  const int stride = map.cell_size() >= needed ? 1 : static_cast<int>(1.8F * needed / map.cell_size()) + 1;
  const int margin = ((lots.side() % stride) + stride - 1) / 2;
  for (int first = margin; !scene.values.empty() && first <= lots.capacity - margin; first += stride) {
    for (int second = margin; second <= lots.capacity - margin; second += stride) {
      const State state = lots.at(first, second);
      // The selection's ring would cut through a number that is wider than its cell.
      if (stride > 1 && state == scene.selected) {
        continue;
      }
      draw_number(map.cell(state).centre(), value_text(scene.value(state), scene.scale, false),
                  map.cell_size() * static_cast<float>(stride), map.cell_size() * 0.35F,
                  ink_on(state_colour(scene, state)));
    }
  }
  map.draw_axes(scene.quantity);
}

}  // namespace

SceneEvents car_rental_view(const Rect& room, const Scene& scene) {
  const CarLots lots = CarLots::of(scene.model());
  const bool beside = room.width() > room.height() * 0.85F;
  const Point one_map = beside ? Point{room.width() / 2, (room.width() / 2) + em(3.5F)}
                               : Point{(room.height() / 2) + em(1), room.height() / 2};
  const Rect rect = Rect::around(room.centre(), one_map * (beside ? Point{2, 1} : Point{1, 2})).within(room).snapped();
  draw_sheet(rect);
  SceneEvents events =
      picture_control(rect, scene, "Up and down arrows change the first lot's cars; left and right, the second's.");
  if (const KeyStep step = key_step(events.use)) {
    const auto within = [&](int cars) { return std::clamp(cars, 0, lots.capacity); };
    events.selected = scene.selected ? lots.at(within(lots.first(*scene.selected) - step.down),
                                               within(lots.second(*scene.selected) + step.right))
                                     : 0;
  }

  Rect second = rect.inset(em(0.4F));
  const Rect first = beside ? second.cut_left(second.width() / 2) : second.cut_top(second.height() / 2);
  const LotMap moves(lots, first);
  const LotMap values(lots, second);
  const Point pointer = events.use.pointer;
  point_at(events, events.use,
           first.contains(pointer) || scene.action_values ? moves.state_at(pointer) : values.state_at(pointer));

  draw_moved_cars(moves, scene, lots);
  draw_marks(moves.places(), scene, events.hovered);
  if (scene.action_values) {
    const Rect area = Rect::around(second.centre(), {second.width(), std::min(second.height(), second.width() * 1.2F)});
    draw_plot(area.inset(em(0.3F), 0),
              action_value_plot(scene, "Cars moved", [&](int action) { return lots.moved(action); }));
  } else {
    draw_values(values, scene, lots);
    draw_marks(values.places(), scene, events.hovered);
  }
  mirror_states(moves.places(), scene);
  return events;
}

}  // namespace bellman::ui
