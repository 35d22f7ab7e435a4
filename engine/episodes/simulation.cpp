#include "engine/episodes/simulation.hpp"

namespace bellman {

Task<> find_exact(Game game, const Plan& plan, Simulation& simulation) {
  simulation.play = co_await prepare_play(std::move(game), plan);
  simulation.exact = co_await exact_figures(*simulation.play);
}

Task<> find_sample(Simulation& simulation) {
  return sample_episodes(*simulation.play, simulation.played(), simulation.sample);
}

Task<> find_chance_by_limit(Simulation& simulation) {
  Play& play = *simulation.play;
  if (play.game.limit == no_limit) {
    simulation.eventual_chance = simulation.exact->won;
  } else if (play.switches.empty()) {
    simulation.eventual_chance = co_await eventual_chance(play);
  }
  co_await trace_chance_by_limit(play, simulation.eventual_chance.value_or(1), simulation.chance_by_limit);
}

}  // namespace bellman
