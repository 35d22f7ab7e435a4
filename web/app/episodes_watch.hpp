// Watching an agent play the policy, and taking its controls.
#pragma once

#include "engine/episodes/episode.hpp"
#include "web/app/episodes.hpp"
#include "web/app/narration.hpp"
#include "web/app/playback.hpp"

namespace bellman::app {

// An episode, and the plan's policy for the steps that it has left.
struct Walk {
  Episode episode;
  Policy policy;
  std::size_t switches_applied = 0;
  int steps_trapped = 0;
  bool steered = false;  // Whether the user chose any of its steps.
};

struct Watching {
  std::optional<Walk> walk;
  std::int64_t number = 0;  // Of the episode, from 0.
  bool playing = false;
  bool steering = false;
  int picked = 0;       // The choice on the slider, where there are too many for buttons.
  double waited = 0;    // Seconds since the latest step.
  double arriving = 1;  // How far the agent has slid along that step, from 0 to 1.

  Counts policy_score;
  Counts own_score;
  std::optional<Finish> rival;  // The policy's, with the same luck as the user's finished episode.
};

// Reset goes on to the next episode, and Back is refused.
struct MoveAgent {
  Transport transport;
};
Expected<> carry_out(Lab& lab, const MoveAgent& command);

struct TakeControls {
  bool steering;
};
Expected<> carry_out(Lab& lab, const TakeControls& command);

struct PickChoice {
  int choice;
};
Expected<> carry_out(Lab& lab, const PickChoice& command);

// Takes a step by the user's own choice.
struct Steer {
  int choice;
};
Expected<> carry_out(Lab& lab, const Steer& command);

// A step as it looks on a map.
struct Stagger {
  Direction meant;
  Direction went;
  State landed;  // The cliff, where that is what sent the agent back.
};
// Nothing for a step that is not a move: an exit's, a teleport's, or any in a world with no map.
std::optional<Stagger> stagger_of(const Lab& lab, const Episode::Step& step);

std::string action_text(const World& world, State state, int action);
Narration narrate_walk(const Lab& lab);

void forget_episode(Lab& lab);
Demand watch_work(Lab& lab, const Tick& tick);

}  // namespace bellman::app
