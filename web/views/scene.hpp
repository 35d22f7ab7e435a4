// What any picture of a world is asked to show, and what the user did to it.
#pragma once

#include <functional>

#include "engine/solvers/solver.hpp"
#include "engine/worlds/world.hpp"
#include "web/app/camera.hpp"
#include "web/app/kept_sweep.hpp"
#include "web/views/colour_scale.hpp"
#include "web/views/places.hpp"
#include "web/widgets/control.hpp"

namespace bellman::ui {

struct Arrows {
  // Fills in one weight for each of a state's choices; 0 draws nothing. Only asked of states that are on screen.
  std::function<void(State, std::span<double>)> weigh;
  // Whether the weights mark tied actions, so that a state where all tie shows a dot, and not probabilities.
  bool ties = true;
};

// Each of these refers to its argument, and lasts a frame.
Arrows greedy_arrows(const Solver& solver);
Arrows policy_arrows(const Model& model, const Policy& policy);

struct Scene {
  const World* world = nullptr;
  std::string name = "World";  // For the mirror.
  std::string quantity = "Value";

  std::span<const double> values;         // By state. With none, the world is drawn bare.
  std::span<const std::int8_t> infinite;  // As Progress has it.
  ColourScale scale;
  Arrows arrows;
  // Fills in a state's action values, by choice. When set, the pictures that are not grids show those too.
  std::function<void(State, std::span<double>)> action_values{};
  std::span<const app::KeptSweep> earlier{};  // Overlaid on the gambler's values.
  // Draws over the states. A picture that shows them twice calls it twice.
  std::function<void(const Places&)> marks{};

  std::optional<State> focus{};  // A picture that cannot show every state brings this one into view.
  std::optional<State> selected;
  app::Camera camera;

  [[nodiscard]] const Model& model() const { return *world->model; }
  [[nodiscard]] double value(State state) const {
    const bool finite = infinite.empty() || infinite[state] == 0;
    return finite ? values[state] : infinite[state] * std::numeric_limits<double>::infinity();
  }
};

// A solver's present values, with the policy that it is evaluating or else the greedy one.
Scene scene_of(const World& world, const Solver& solver);

// The actions that the scene shows in a state, in words: "down or right". Empty if it shows none.
std::string actions_in_words(const Scene& scene, State state);

struct SceneEvents {
  std::optional<State> selected;  // The selection as the user leaves it: compare it with the scene's.
  app::Camera camera;             // Likewise.
  std::optional<State> hovered;
  float bottom = 0;  // How far down the picture reaches.
  Interaction use;   // The picture as a control, for claiming further keys or asking for the focus.
};

}  // namespace bellman::ui
