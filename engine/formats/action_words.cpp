#include "engine/formats/action_words.hpp"

#include <algorithm>
#include <array>

#include "engine/text/words.hpp"
#include "engine/worlds/grid_world.hpp"

namespace bellman {
namespace {

std::optional<Direction> direction_of(std::string_view word) {
  // In the order of Direction.
  constexpr std::array<std::string_view, 4> spellings{" l ← < left west ⬅ ⇐ ◀ ◄ ", " d ↓ v down south ⬇ ⇓ ▼ ",
                                                      " r → > right east ➡ ⇒ ▶ ► ", " u ↑ ^ up north ⬆ ⇑ ▲ "};
  // An emoji arrow ends in a variation selector.
  const std::string padded = " " + lower_case(word.substr(0, word.size() - (word.ends_with("\uFE0F") ? 3 : 0))) + " ";
  const auto found = std::ranges::find_if(spellings, [&](std::string_view all) { return all.contains(padded); });
  return found != spellings.end() ? std::optional(static_cast<Direction>(found - spellings.begin())) : std::nullopt;
}

}  // namespace

ActionWords::ActionWords(const World& world) : world_(world) {
  const auto& names = world.model->action_names();
  for (int action = 0; action < std::ssize(names); ++action) {
    if (!names[action].empty()) {
      actions_.push_back(action);
      action_of_name_.resize(std::max<std::size_t>(action_of_name_.size(), names_.add(names[action]) + 1), action);
    }
  }
}

std::optional<int> ActionWords::by_number(std::string_view word) const {
  const auto& names = world_.model->action_names();
  const std::int64_t number = whole_number(word).value_or(-1);
  const bool known = number >= 0 && number < std::ssize(names) && !names[number].empty();
  return known ? std::optional(static_cast<int>(number)) : std::nullopt;
}

std::optional<int> ActionWords::by_name(std::string_view word) const {
  return names_.find(word).transform([&](int place) { return action_of_name_[place]; });
}

std::optional<int> ActionWords::find(std::string_view word, bool names_first) const {
  if (const auto number = names_first ? std::nullopt : by_number(word)) {
    return number;
  }
  if (const auto named = by_name(word)) {
    return named;
  }
  if (const auto direction = direction_of(word)) {
    return world_.grid
               ? static_cast<int>(std::ranges::find(world_.grid->moves, *direction) - world_.grid->moves.begin())
               : by_name(name_of(*direction));
  }
  return by_number(word);
}

}  // namespace bellman
