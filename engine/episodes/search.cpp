#include "engine/episodes/search.hpp"

#include <cmath>
#include <tuple>

namespace bellman {
namespace {

auto merit_of(const Counts& counts) {
  const auto or_least = [](double figure) {
    return std::isnan(figure) ? -std::numeric_limits<double>::infinity() : figure;
  };
  const Figures figures = counts.figures();
  return std::tuple(or_least(figures.won), or_least(figures.mean_return), or_least(-figures.mean_steps));
}

Task<Counts> score_of(const Game& game, const Plan& plan, const Search& search, std::uint32_t seed) {
  Play play = co_await prepare_play(game, plan);
  Experiment all{search.experiment.episodes, search.policies};
  if (game.limit > ordinary_walk) {
    all = affordable(all, co_await mean_walk(play));
  }
  Sample sample;
  co_await sample_episodes(play, {all.episodes, 1, seed}, sample);
  co_return sample.total;
}

Task<> measure_afresh(const Game& game, const Plan& plan, Experiment experiment, Simulation& simulation) {
  simulation = {.wanted = experiment};
  co_await find_exact(game, plan, simulation);
  co_await find_sample(simulation);
}

}  // namespace

Settings with_search_defaults(const Settings& settings) { return settings.over({{"repeats", "10"}}); }

Search search_of(const Settings& settings) {
  return {.policies = settings.integer("policies"), .experiment = experiment_of(with_search_defaults(settings))};
}

Task<> try_policies(const Game& game, Search& search) {
  while (std::ssize(search.scores) < search.policies) {
    const auto seed = static_cast<std::uint32_t>(scramble(scramble(search.experiment.seed) + search.scores.size() + 1));
    Plan plan{.policy = Policy::random(game.model(), seed)};
    co_await Spend{4 * Work{game.model().state_count()}};
    const Counts score = co_await score_of(game, plan, search, seed);
    if (!search.best || merit_of(score) > merit_of(search.scores[*search.best])) {
      search.best = search.scores.size();
      search.best_plan = std::move(plan);
    }
    search.seeds.push_back(seed);
    search.scores.push_back(score);
  }
}

Task<> measure_best(const Game& game, const Plan& solved, Search& search) {
  co_await measure_afresh(game, search.best_plan, search.experiment, search.best_measured);
  co_await measure_afresh(game, solved, search.experiment, search.solved_measured);
}

}  // namespace bellman
