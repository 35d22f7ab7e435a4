#include "web/views/scene.hpp"

#include "engine/run/explanation.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman::ui {

Arrows greedy_arrows(const Solver& solver) {
  return {.weigh = [greedy = Greedy(solver)](State state, std::span<double> weights) mutable {
    greedy.look(state);
    std::ranges::fill(weights, 0);
    for (const int choice : greedy.best_choices()) {
      weights[choice] = 1;
    }
  }};
}

Arrows policy_arrows(const Model& model, const Policy& policy) {
  const auto weigh = [&model, &policy](State state, std::span<double> weights) {
    for (std::size_t choice = 0; choice < weights.size(); ++choice) {
      weights[choice] = policy.weight(model, state, static_cast<int>(choice));
    }
  };
  return {.weigh = weigh, .ties = false};
}

Scene scene_of(const World& world, const Solver& solver) {
  const Progress& now = solver.progress();
  const bool has_policy = now.policy.state_count() > 0;
  return {.world = &world,
          .values = now.values,
          .infinite = now.infinite,
          .scale = ColourScale(now.values, world.model.get()),
          .arrows = has_policy ? policy_arrows(*world.model, now.policy) : greedy_arrows(solver)};
}

std::string actions_in_words(const Scene& scene, State state) {
  const Model& model = scene.model();
  std::vector<double> weights(model.choice_count(state));
  if (!scene.arrows.weigh || weights.empty()) {
    return {};
  }
  scene.arrows.weigh(state, weights);
  std::vector<std::string> names;
  for (int choice = 0; choice < model.choice_count(state); ++choice) {
    if (weights[choice] > 0) {
      const bool sure = scene.arrows.ties || weights[choice] == 1;
      names.push_back(model.action_names()[model.action(state, choice)] +
                      (sure ? "" : " " + rounded_text(100 * weights[choice], 2) + "%"));
    }
  }
  if (scene.arrows.ties && names.size() == weights.size() && names.size() > 1) {
    return "all actions tie";
  }
  return listed(std::vector<std::string_view>(names.begin(), names.end()));
}

}  // namespace bellman::ui
