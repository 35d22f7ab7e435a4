// The ways that people write an action: its number, its name, an arrow, or L, D, R or U.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/formats/labels.hpp"
#include "engine/worlds/world.hpp"

namespace bellman {

class ActionWords {
 public:
  explicit ActionWords(const World& world);

  // The action numbers that some state offers.
  [[nodiscard]] const std::vector<int>& actions() const { return actions_; }
  [[nodiscard]] std::optional<int> by_number(std::string_view word) const;
  // A table's actions may be named −1, 0 and 1 and numbered 0, 1 and 2: `names_first` says which is meant.
  [[nodiscard]] std::optional<int> find(std::string_view word, bool names_first) const;

 private:
  [[nodiscard]] std::optional<int> by_name(std::string_view word) const;

  const World& world_;
  std::vector<int> actions_;
  Labels names_;
  std::vector<int> action_of_name_;
};

}  // namespace bellman
