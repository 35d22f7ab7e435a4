// How the Solve mode shows its run: what colours the world, which extras are on, and what is being pointed at.
#pragma once

#include <bitset>

#include "web/app/features.hpp"

namespace bellman::app {

enum class View : std::uint8_t { values, action_values, change, error };

// What can be added to the first screen. A link lists them under `show`.
enum class Extra : std::uint8_t { turns, code, error, bound, ahead, transitions };

// One outcome in the inspector's arithmetic, whose next state the picture lights.
struct Pointed {
  State from = 0;
  int action = 0;
  State next = 0;
  bool pinned = false;  // By a click or a tap, so that it stays lit.

  bool operator==(const Pointed&) const = default;
};

struct Lens {
  View view = View::values;
  bool greedy_arrows = false;  // In place of the evaluated policy's.
  std::bitset<6> extras;
  std::optional<int> action;  // The one to write out, where a state has too many outcomes to write them all.
  std::optional<Pointed> pointed;

  [[nodiscard]] bool shows(Extra extra) const { return extras[static_cast<std::size_t>(extra)]; }
};

struct SetView {
  View view;
};
Expected<> carry_out(Lab& lab, const SetView& command);

struct ShowGreedyArrows {
  bool greedy;
};
Expected<> carry_out(Lab& lab, const ShowGreedyArrows& command);

struct ShowExtra {
  Extra extra;
  bool shown;
};
Expected<> carry_out(Lab& lab, const ShowExtra& command);

struct WriteOutAction {
  int action;
};
Expected<> carry_out(Lab& lab, const WriteOutAction& command);

struct PointAt {
  std::optional<Pointed> pointed;
};
Expected<> carry_out(Lab& lab, const PointAt& command);

// The state just updated, while the user steps by state.
std::optional<State> stepped_state(const Lab& lab);

// The selected state or else, in a small world, the stepped one.
std::optional<State> inspected_state(const Lab& lab);

Feature lens_feature();

}  // namespace bellman::app
