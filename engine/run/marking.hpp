// Checks the values or the policy that a learner's own program printed.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/formats/policy_text.hpp"
#include "engine/formats/value_text.hpp"
#include "engine/run/result.hpp"
#include "engine/run/setup.hpp"

namespace bellman {

using Answer = std::variant<WrittenValues, WrittenPolicy>;

struct MatchingSweep {
  std::int64_t sweep = 0;
  bool in_place = false;
};

struct Marking {
  // The true answer or, where the settings ask for so many sweeps or a horizon, the one after those.
  Result right;
  int compared = 0;  // Not endings, states that the answer leaves out or, for a policy, those with one action.
  int left_out = 0;
  std::vector<State> wrong;  // Ascending.
  double largest_difference = 0;
  int not_numbers = 0;
  bool ran_to_the_end = false;  // The values are the true ones, where those after so many sweeps were asked for.
  std::optional<MatchingSweep> matches;  // Looked for when values are wrong.
  // At γ = 1 every action can tie with the best and the policy still go round in circles. Those states are in `wrong`.
  bool goes_in_circles = false;

  [[nodiscard]] std::string verdict(bool of_values) const;
};

// Any tied action is right, and a value is right to the digits that were printed.
Task<Marking> mark_answer(const Answer& answer, Setup setup);

}  // namespace bellman
