// Two runs on one clock, which counts backups. Run A is the Lab's own; run B has A's settings with some replaced.
#pragma once

#include "web/app/playback.hpp"

namespace bellman::app {

enum class Side : std::uint8_t { both, a, b };

struct Duel {
  struct Rival {
    Setup setup;
    Run run;
  };

  Settings replaced;           // With none, B is the other of value and policy iteration.
  std::optional<Rival> rival;  // Only while the two runs are on show.
  Side side = Side::both;      // Whose settings the controls change.

  Moment clock = 0;
  bool playing = false;
  std::int64_t steps = 0;
  double credit = 0;

  Task<std::vector<State>> comparing;
  std::optional<std::vector<State>> differences;  // In ascending order, once known for the present moment.
};

// Makes run B, or lets it go, once the two runs have come on show or left it.
void follow_view(Lab& lab);

// How far the further of the two runs has got. This and the next three need a rival.
Moment time_shown(const Lab& lab);
bool both_arrived(const Lab& lab);
bool both_finished(const Lab& lab);

// What would have to be given to get run B alone.
Settings rival_settings(const Lab& lab);

// What sets a run apart from the other: "Policy iteration", "γ 0.9".
std::string run_title(const Lab& lab, Side side);

// By the rules of Set. A setting that changes the states themselves always goes to both runs.
struct SetFor {
  Side side;
  Entries entries;
};
Expected<> carry_out(Lab& lab, const SetFor& command);

struct MoveClock {
  Transport transport;
};
Expected<> carry_out(Lab& lab, MoveClock command);

struct SetClock {
  Moment moment;
};
Expected<> carry_out(Lab& lab, SetClock command);

struct Preset {
  std::string_view name;
  std::string_view help;
  Entries a;
  Entries b;
};
std::span<const Preset> presets();
bool is_available(const Lab& lab, const Preset& preset);
// Plays it from the beginning.
Expected<> carry_out(Lab& lab, const Preset& preset);

Feature duel_feature();

}  // namespace bellman::app
