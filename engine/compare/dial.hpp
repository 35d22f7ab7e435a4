// One number among a world's settings: γ, one of its own options, or one part of a list such as the rewards.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/worlds/world.hpp"

namespace bellman {

struct Interval {
  double from = 0;
  double to = 1;

  bool operator==(const Interval&) const = default;
};

struct Dial {
  const Option* option = nullptr;
  std::optional<std::size_t> part;

  // "gamma", "rewards.step"
  [[nodiscard]] std::string name() const;
  // "Discount γ", "Rewards: step"
  [[nodiscard]] std::string label() const;
  [[nodiscard]] bool whole() const { return option->kind == OptionKind::integer; }

  // These take settings that include the world's defaults.
  [[nodiscard]] double value_in(const Settings& settings) const;
  // The option's text with the dial turned to this value.
  [[nodiscard]] std::string text_at(const Settings& settings, double value) const;

  // A range worth looking at in this world.
  [[nodiscard]] Interval usual_range(const WorldSource& source) const;
  [[nodiscard]] Expected<> check(Interval range) const;

  bool operator==(const Dial&) const = default;
};

// γ comes first.
std::vector<Dial> dials_of(const WorldSource& source);

}  // namespace bellman
