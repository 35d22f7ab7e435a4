#include "engine/worlds/gambler.hpp"

#include <algorithm>

#include "engine/model/builder.hpp"

namespace bellman {
namespace {

Expected<World> build_gambler(const Settings& settings) {
  const int goal = static_cast<int>(settings.integer("goal"));
  const double heads = settings.number("heads");
  std::vector<std::string> stakes(1);  // Nobody may stake 0.
  for (int stake = 1; stake <= goal / 2; ++stake) {
    stakes.push_back("stake " + std::to_string(stake));
  }
  ModelBuilder builder(std::move(stakes));
  builder.reserve(static_cast<std::size_t>(goal) * goal / 2);
  for (int capital = 0; capital <= goal; ++capital) {
    for (int stake = 1; stake <= std::min(capital, goal - capital); ++stake) {
      const bool reaches_goal = capital + stake == goal;
      builder.add_action(stake);
      builder.add_outcome({heads, capital + stake, reaches_goal ? 1.0 : 0.0, reaches_goal});
      builder.add_outcome({1 - heads, capital - stake, 0, stake == capital});
    }
    builder.end_state();
  }
  return world_of(std::move(builder).finish({{goal / 2, 1}}), Picture::gambler);
}

}  // namespace

WorldSource gambler_source() {
  return {.name = "gambler",
          .title = "Gambler",
          .about =
              "Bet on a coin until you reach the goal or go broke. A state's value is the chance of winning, and "
              "many stakes tie for best. Sutton and Barto's example 4.3.",
          .defaults = {{"gamma", "1"}, {"heads", "0.4"}, {"goal", "100"}},
          .build = build_gambler};
}

}  // namespace bellman
