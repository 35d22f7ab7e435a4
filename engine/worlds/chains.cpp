#include "engine/worlds/chains.hpp"

#include <algorithm>

#include "engine/model/builder.hpp"

namespace bellman {
namespace {

// Every state between the two ends has the same rows, so only the first of them is spelled out.
Expected<World> chain_world(ModelBuilder builder, int length, const auto& add_actions) {
  int middle_block = 0;
  for (State state = 0; state < length; ++state) {
    if (state > 1 && state < length - 1) {
      builder.repeat_block(middle_block);
    } else {
      add_actions(builder, state);
      middle_block = builder.end_state();
    }
  }
  return world_of(std::move(builder).finish({{0, 1}}));
}

Expected<World> build_forest(const Settings& settings) {
  const int oldest = static_cast<int>(settings.integer("ages")) - 1;
  const double fire = settings.number("fire");
  const std::vector<double> oldest_pays = settings.numbers("oldest-rewards");
  return chain_world(ModelBuilder({"wait", "cut"}), oldest + 1, [&](ModelBuilder& builder, State age) {
    const double for_waiting = age == oldest ? oldest_pays[0] : 0;
    builder.add_action(0);
    builder.add_outcome({1 - fire, std::min(age + 1, oldest), for_waiting});
    builder.add_jump({fire, 0, for_waiting});
    builder.add_action(1);
    builder.add_jump({1, 0, age == oldest ? oldest_pays[1] : std::min(age, 1)});
  });
}

Expected<World> build_riverswim(const Settings& settings) {
  const int last = static_cast<int>(settings.integer("length")) - 1;
  const int current = static_cast<int>(settings.integer("current"));
  return chain_world(ModelBuilder({"left", "right"}), last + 1, [&](ModelBuilder& builder, State state) {
    builder.add_action(0);
    builder.add_outcome({1, std::max(state - 1, 0), state == 0 ? 0.005 : 0});
    // In hundredths, so that each chance is the double nearest to its decimal.
    const int back = state == 0 ? 0 : (state == last ? 40 : 9 * current);
    const double reward = state == last ? 1 : 0;
    builder.add_action(1);
    builder.add_outcome({back / 100.0, state - 1, reward});
    builder.add_outcome({0.6, state, reward});
    builder.add_outcome({(40 - back) / 100.0, state + 1, reward});
  });
}

}  // namespace

WorldSource forest_source() {
  return {
      .name = "forest",
      .title = "Forest",
      .about =
          "Cut the trees for a little now, or let them age and risk a fire. A state's number is the forest's "
          "age. The MDP Toolbox's forest example.",
      .defaults = {{"gamma", "0.9"}, {"max-steps", "100"}, {"ages", "3"}, {"fire", "0.1"}, {"oldest-rewards", "4,2"}},
      .build = build_forest};
}

WorldSource riverswim_source() {
  return {.name = "riverswim",
          .title = "RiverSwim",
          .about =
              "A tiny reward is at hand and a large one is far upstream, so only a patient swimmer fights the "
              "current. After Strehl and Littman's RiverSwim.",
          .defaults = {{"gamma", "0.99"}, {"max-steps", "100"}, {"length", "6"}, {"current", "1"}},
          .build = build_riverswim};
}

}  // namespace bellman
