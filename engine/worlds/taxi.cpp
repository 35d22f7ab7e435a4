#include "engine/worlds/taxi.hpp"

#include <algorithm>

#include "engine/model/builder.hpp"

namespace bellman::taxi {
namespace {

constexpr int state_count = side * side * (stand_count + 1) * stand_count;
constexpr double step_reward = -1;
constexpr double mistake_reward = -10;
constexpr double fare = 20;

Outcome drive(Situation now, Action action) {
  if (action == south || action == north) {
    now.row = std::clamp(now.row + (action == south ? 1 : -1), 0, side - 1);
  } else if (!wall_on_right(now.row, action == east ? now.column : now.column - 1)) {
    now.column = std::clamp(now.column + (action == east ? 1 : -1), 0, side - 1);
  }
  return {1, now.state(), step_reward};
}

Outcome open_door(Situation now, Action action) {
  const auto is_here = [&](const Stand& stand) { return stand.row == now.row && stand.column == now.column; };
  const auto stand = static_cast<int>(std::ranges::find_if(stands, is_here) - stands.begin());
  if (stand == stand_count || now.passenger != (action == pickup ? stand : aboard)) {
    return {1, now.state(), mistake_reward};
  }
  now.passenger = action == pickup ? aboard : stand;
  const bool delivered = now.passenger == now.destination;
  return {1, now.state(), delivered ? fare : step_reward, delivered};
}

// "(2, 3) R→G"
std::string short_name(const Situation& now) {
  const auto letter = [](int stand) { return std::string(stands[stand].name.substr(0, 1)); };
  return "(" + std::to_string(now.row) + ", " + std::to_string(now.column) + ") " +
         (now.passenger == aboard ? "taxi" : letter(now.passenger)) + "→" + letter(now.destination);
}

Expected<World> build(const Settings& /*settings*/) {
  constexpr int start_count = side * side * stand_count * (stand_count - 1);
  std::vector<std::string> names;
  std::vector<Start> starts;
  for (State state = 0; state < state_count; ++state) {
    const Situation now = Situation::of(state);
    names.push_back(short_name(now));
    if (now.passenger != aboard && now.passenger != now.destination) {
      starts.push_back({state, 1.0 / start_count});
    }
  }
  ModelBuilder builder({"south", "north", "east", "west", "pickup", "dropoff"}, std::move(names));
  for (State state = 0; state < state_count; ++state) {
    const Situation now = Situation::of(state);
    for (const Action action : {south, north, east, west, pickup, dropoff}) {
      builder.add_action(action);
      builder.add_outcome(action < pickup ? drive(now, action) : open_door(now, action));
    }
    builder.end_state();
  }
  return world_of(std::move(builder).finish(std::move(starts)), Picture::taxi);
}

}  // namespace

Situation Situation::of(State state) {
  const int cell = state / (stand_count * (stand_count + 1));
  return {cell / side, cell % side, (state / stand_count) % (stand_count + 1), state % stand_count};
}

State Situation::state() const {
  return (((((row * side) + column) * (stand_count + 1)) + passenger) * stand_count) + destination;
}

std::string Situation::errand() const {
  return "passenger " + (passenger == aboard ? "aboard" : "at " + std::string(stands[passenger].name)) + ", going to " +
         std::string(stands[destination].name);
}

WorldSource source() {
  return {.name = "taxi",
          .title = "Taxi",
          .about =
              "Fetch the passenger, then deliver them: a state is more than a place on the map. Gymnasium's Taxi, "
              "after Dietterich.",
          .defaults = {{"gamma", "0.99"}, {"max-steps", "200"}},
          .build = build};
}

}  // namespace bellman::taxi
