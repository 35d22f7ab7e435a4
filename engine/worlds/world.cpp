#include "engine/worlds/world.hpp"

#include "engine/text/numbers.hpp"
#include "engine/worlds/car_rental.hpp"
#include "engine/worlds/taxi.hpp"

namespace bellman {

Picture plain_picture(const Model& model) {
  constexpr int most_states = 16;
  constexpr int most_outcomes = 80;
  const bool legible = model.state_count() <= most_states && model.totals().outcomes <= most_outcomes;
  return legible ? Picture::diagram : Picture::table;
}

Expected<World> world_of(Expected<Model> model, std::optional<Picture> picture) {
  if (!model) {
    return std::unexpected(model.error());
  }
  World world;
  world.picture = picture.value_or(plain_picture(*model));
  world.model = std::make_shared<const Model>(*std::move(model));
  return world;
}

std::string place_of(const World& world, State state) {
  const auto cell = [](int row, int column) {
    return "row " + std::to_string(row) + ", column " + std::to_string(column);
  };
  if (world.grid) {
    return cell(world.grid->row_of(state), world.grid->column_of(state));
  }
  if (world.picture == Picture::gambler) {
    return "capital " + std::to_string(state);
  }
  if (world.picture == Picture::car_rental) {
    const CarLots lots = CarLots::of(*world.model);
    return counted(lots.first(state), "car") + " at the first lot, " + std::to_string(lots.second(state)) +
           " at the second";
  }
  if (world.picture == Picture::taxi) {
    const auto now = taxi::Situation::of(state);
    return cell(now.row, now.column) + ", " + now.errand();
  }
  return "";
}

}  // namespace bellman
