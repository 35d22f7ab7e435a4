// Episodes mode: which of its activities is shown, and the policy that is played.
#pragma once

#include "engine/episodes/simulation.hpp"
#include "web/app/features.hpp"

namespace bellman::app {

enum class Activity : std::uint8_t { watch, measure, horizon, search };

// The policy at one moment of the run, and all that is found out about it. Its tasks point into it.
struct Player {
  Moment moment = 0;
  std::optional<Plan> plan;
  Simulation simulation;
  Task<> finding;  // The plan, and then the exact figures.
  Task<> sampling;
  Task<> tracing;  // The chance by limit.
};

struct Episodes {
  Activity activity = Activity::watch;
  std::optional<Game> game;
  std::string fault;               // Why nothing can be played, if that is so.
  std::unique_ptr<Player> player;  // Null while the run is on its way somewhere.
  bool stopped = false;            // The measurement, by the user.
};

struct SetActivity {
  Activity activity;
};
Expected<> carry_out(Lab& lab, const SetActivity& command);

struct StopMeasuring {
  bool stopped = true;
};
Expected<> carry_out(Lab& lab, const StopMeasuring& command);

enum class EpisodesTable : std::uint8_t { figures, lengths, running_rate, chance_by_limit, horizon, search };
// Downloads it as CSV.
Expected<> carry_out(Lab& lab, EpisodesTable table);

// Null until the policy is known.
const Player* ready_player(const Lab& lab);
bool is_measured(const Player& player);

// "Value iteration's policy after 12 sweeps"
std::string player_title(const Lab& lab);

Feature episodes_feature();

}  // namespace bellman::app
