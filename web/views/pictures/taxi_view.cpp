// Taxi's town for one passenger and destination: 25 of its 500 states.
#include "engine/worlds/taxi.hpp"
#include "web/views/grid_cells.hpp"
#include "web/views/pictures/picture.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/menu.hpp"

namespace bellman::ui {
namespace {

constexpr int town_cells = taxi::side * taxi::side;
constexpr std::array<Colour, taxi::stand_count> stand_colours{rgb(0xC62F2A), rgb(0x1E7B44), rgb(0xFFD45E),
                                                              rgb(0x2150C4)};

// The states that share a passenger and a destination, laid out as the town's cells.
struct Town {
  taxi::Situation errand;
  GridGeometry geometry;

  [[nodiscard]] State state_in(int cell) const {
    return taxi::Situation{cell / taxi::side, cell % taxi::side, errand.passenger, errand.destination}.state();
  }
  [[nodiscard]] Rect tile(int row, int column) const { return tile_of(geometry, (row * taxi::side) + column); }
  [[nodiscard]] Places places() const {
    const auto of = [this](State state) {
      const auto now = taxi::Situation::of(state);
      const bool shown = now.passenger == errand.passenger && now.destination == errand.destination;
      return shown ? std::optional(tile(now.row, now.column)) : std::nullopt;
    };
    const auto for_each = [this](const std::function<void(State)>& visit) {
      for (int cell = 0; cell < town_cells; ++cell) {
        visit(state_in(cell));
      }
    };
    return {of, for_each};
  }
};

taxi::Situation errand_shown(const Scene& scene) {
  const app::Arrangement& chosen = scene.camera.arrangement;
  if (const auto state = scene.focus && scene.focus != chosen.chosen_despite ? scene.focus : scene.selected) {
    return taxi::Situation::of(*state);
  }
  return {0, 0, chosen.passenger, chosen.destination};
}

// Returns the errand that the user asked for, if any.
std::optional<taxi::Situation> pick_errand(const Rect& strip, taxi::Situation errand) {
  const Area area(strip);
  const Row row({.alignment = 0.5F, .gap = 0.3F});
  const float width = std::min((strip.width() / 2) - em(0.3F), em(13));
  const bool roomy = width >= em(12.6F);
  std::vector<Choice> passengers;
  std::vector<Choice> destinations;
  for (const taxi::Stand& stand : taxi::stands) {
    passengers.push_back({(roomy ? "Passenger at " : "At ") + std::string(stand.name)});
    destinations.push_back({(roomy ? "Going to " : "To ") + std::string(stand.name)});
  }
  passengers.push_back({roomy ? "Passenger aboard" : "Aboard"});
  const auto passenger =
      picker("Passenger", passengers, errand.passenger, {.help = "Where the passenger is.", .width = width});
  const auto destination = picker("Destination", destinations, errand.destination,
                                  {.help = "Where the passenger wants to go.", .width = width});
  errand.passenger = static_cast<int>(passenger.value_or(errand.passenger));
  errand.destination = static_cast<int>(destination.value_or(errand.destination));
  return passenger || destination ? std::optional(errand) : std::nullopt;
}

void draw_door_action(const Rect& tile, Point centre, int action, Colour ink) {
  const bool spelled = tile.width() >= em(4.2F);
  const std::string_view word = action == taxi::pickup ? "Pick up" : "Drop off";
  draw_text(centre, spelled ? word : word.substr(0, 1), ink,
            spelled && tile.width() < em(5.5F) ? Font::small : Font::strong, anchor::centre);
}

void draw_taxi_choice(const Rect& tile, const Scene& scene, State state, Colour ink) {
  const bool numbered = !scene.values.empty() && tile.width() >= em(2.2F);
  const Point centre = snapped(tile.point(0.5F, numbered ? 0.42F : 0.5F));
  const std::vector<double> weights = weights_in(scene, state);
  const bool drives =
      std::ranges::any_of(std::span(weights).first(taxi::pickup), [](double weight) { return weight > 0; });
  if (drives) {
    draw_moves(taxi::moves, std::span(weights).first(taxi::pickup), scene.arrows.ties, centre,
               tile.width() * (numbered ? 0.22F : 0.36F), ink);
  } else if (weights[taxi::pickup] + weights[taxi::dropoff] > 0) {
    draw_door_action(tile, centre, weights[taxi::pickup] > 0 ? taxi::pickup : taxi::dropoff, ink);
  }
  if (numbered) {
    draw_number(tile.point(0.5F, 0.8F), value_text(scene.value(state), scene.scale, false), tile.width() * 0.94F,
                std::max(tile.width() * 0.2F, em(0.85F)), ink);
  }
}

// A move's value at the side that it leaves by. The better of the two doors' goes in the middle, where there is room.
void draw_taxi_action_values(const Rect& tile, const Scene& scene, State state, Colour ink) {
  std::array<double, taxi::dropoff + 1> values{};
  scene.action_values(state, values);
  const std::vector<double> weights = weights_in(scene, state);
  const auto draw = [&](int action, Point offset, const std::string& prefix) {
    const std::string text = prefix + value_text(values.at(action), scene.scale, false);
    const Rect tag = Rect::around(tile.centre() + offset * tile.width(),
                                  {text_width(text, Font::digits_1) + em(0.3F), font_height(Font::digits_1)});
    fill(tag.snapped(), weights[action] > 0 ? ink : 0, em(0.2F));
    draw_text(tag.centre(), text, weights[action] > 0 ? ink_on(ink) : ink, Font::digits_1, anchor::centre);
  };
  for (int action = 0; action < taxi::pickup; ++action) {
    const Point way = vector_of(taxi::moves.at(action));
    draw(action, way * Point{0.26F, 0.37F} - Point{0, way.y == 0 ? 0.11F : 0}, "");
  }
  const bool picks_up = values[taxi::pickup] >= values[taxi::dropoff];
  draw(picks_up ? taxi::pickup : taxi::dropoff, {0, 0.13F}, picks_up ? "P " : "D ");
}

// With no room for numbers, each move's value colours the side that it leaves by.
void draw_taxi_sides(const Rect& tile, const Scene& scene, State state) {
  std::array<double, taxi::dropoff + 1> values{};
  scene.action_values(state, values);
  for (int action = 0; action < taxi::pickup; ++action) {
    const Point out = vector_of(taxi::moves.at(action)) * tile.size() / 2;
    const Point along{-out.y, out.x};
    canvas().AddQuadFilled(tile.centre() + out - along, tile.centre() + out + along,
                           tile.centre() + (out + along) * 0.7F, tile.centre() + (out - along) * 0.7F,
                           scene.scale.colour(values.at(action)));
  }
}

void draw_passenger(const Rect& badge, Colour ink) {
  canvas().AddCircleFilled(badge.point(0.5F, 0.33F), badge.width() * 0.16F, ink);
  canvas().AddRectFilled(badge.point(0.24F, 0.54F), badge.point(0.76F, 0.84F), ink, badge.width() * 0.24F,
                         ImDrawFlags_RoundCornersTop);
}

void draw_destination(const Rect& badge, Colour ink) {
  canvas().AddRectFilled(badge.point(0.27F, 0.17F), badge.point(0.35F, 0.85F), ink);
  canvas().AddTriangleFilled(badge.point(0.33F, 0.17F), badge.point(0.82F, 0.37F), badge.point(0.33F, 0.57F), ink);
}

// Each stand's letter, with a person where the passenger waits and a flag where they are going.
void draw_stands(const Town& town) {
  for (int index = 0; const taxi::Stand& stand : taxi::stands) {
    const Rect tile = town.tile(stand.row, stand.column);
    const Point size = Point{1, 1} * std::round(std::clamp(tile.width() * 0.26F, em(0.85F), em(1.8F)));
    const Colour colour = stand_colours.at(index);
    const auto badge = [&](Point corner) {
      const Rect rect = Rect::at(corner, size);
      fill(rect.inset(-hairline()), palette().surface, size.x * 0.25F);
      fill(rect, colour, size.x * 0.2F);
      return rect;
    };
    draw_text(badge(tile.min).centre(), stand.name.substr(0, 1), ink_on(colour),
              size.x >= em(1.2F) ? Font::strong : Font::small, anchor::centre);
    Point corner{tile.max.x - size.x, tile.min.y};
    if (town.errand.destination == index) {
      draw_destination(badge(corner), ink_on(colour));
      corner.y += size.y + (2 * hairline());
    }
    if (town.errand.passenger == index++) {
      draw_passenger(badge(corner), ink_on(colour));
    }
  }
}

void draw_town(const Town& town, const Scene& scene) {
  draw_sheet(town.geometry.map().inset(-em(0.25F)));
  const float wall = std::max(std::round(town.geometry.cell_size() * 0.035F), 2 * hairline());
  const bool lists_actions = scene.action_values && town.geometry.cell_size() >= em(4.4F);
  for (int cell = 0; cell < town_cells; ++cell) {
    const State state = town.state_in(cell);
    const Rect tile = tile_of(town.geometry, cell);
    const Colour ground = state_colour(scene, state);
    fill(tile, ground, tile.width() * 0.05F);
    if (scene.action_values && !lists_actions) {
      draw_taxi_sides(tile, scene, state);
    }
    (lists_actions ? draw_taxi_action_values : draw_taxi_choice)(tile, scene, state, ink_on(ground));
  }
  for (int cell = 0; cell < town_cells; ++cell) {
    if (const Rect rect = town.geometry.cell(cell); taxi::wall_on_right(cell / taxi::side, cell % taxi::side)) {
      fill({{rect.max.x - wall, rect.min.y}, {rect.max.x + wall, rect.max.y}}, palette().text);
    }
  }
  draw_stands(town);
}

}  // namespace

SceneEvents taxi_view(const Rect& rect, const Scene& scene) {
  const float strip_height = control_height() + em(0.5F);
  const float side = std::min(rect.width(), rect.height() - strip_height);
  Rect room = Rect::around(rect.centre(), {rect.width(), side + strip_height});
  const taxi::Situation errand = errand_shown(scene);
  const auto picked = pick_errand(room.cut_top(strip_height), errand);
  const Town town{errand, GridGeometry(taxi::side, taxi::side, room.inset(em(0.25F)), {})};

  SceneEvents events = picture_control(town.geometry.map(), scene, "Arrow keys choose where the taxi is.");
  events.bottom += em(0.25F);
  const auto cell = town.geometry.state_at(events.use.pointer);
  point_at(events, events.use, cell ? std::optional(town.state_in(*cell)) : std::nullopt);
  const auto at = taxi::Situation::of(scene.selected.value_or(0));
  if (const KeyStep step = key_step(events.use)) {
    const auto within = [&](int index) { return scene.selected ? std::clamp(index, 0, taxi::side - 1) : 0; };
    events.selected = town.state_in((within(at.row + step.down) * taxi::side) + within(at.column + step.right));
  }
  if (picked && scene.selected) {
    events.selected = taxi::Situation{at.row, at.column, picked->passenger, picked->destination}.state();
  }
  if (picked || events.selected != scene.selected) {
    app::Arrangement& chosen = events.camera.arrangement;
    chosen.passenger = picked.value_or(errand).passenger;
    chosen.destination = picked.value_or(errand).destination;
    chosen.chosen_despite = scene.focus;
  }

  draw_town(town, scene);
  draw_marks(town.places(), scene, events.hovered);
  mirror_states(town.places(), scene);
  return events;
}

}  // namespace bellman::ui
