#include "web/app/patch.hpp"

#include <algorithm>

#include "engine/formats/read_world.hpp"
#include "engine/worlds/grid_world.hpp"

namespace bellman::app {
namespace {

constexpr std::size_t bytes_a_reward = 48;

std::string_view given_text(const Version& version, std::string_view name) {
  return version.subject.given.has(name) ? version.subject.given.text(name) : "";
}

Grid rules_of(Grid map) {
  map.cells = std::vector<Cell>();
  map.own_rewards.clear();
  return map;
}

}  // namespace

Version painted_version(Grid map, Settings given) {
  const auto kept = std::make_shared<const Grid>(std::move(map));
  auto source = named("", "Your map", "A map that you have edited.", grid_source(playable(*kept)));
  return {.subject = {.source = std::make_shared<const WorldSource>(std::move(source)),
                      .text = [kept] { return write_grid(playable(*kept)); },
                      .given = std::move(given)},
          .map = kept};
}

Patch::TextChange::TextChange(std::string_view from, std::string_view to) {
  const std::size_t most = to.size() / sizeof(letters[0]);
  for (std::uint32_t at = 0; from.size() == to.size() && at < to.size() && letters.size() <= most; ++at) {
    if (from[at] != to[at]) {
      letters.emplace_back(at, to[at]);
    }
  }
  if (from.size() != to.size() || letters.size() > most) {
    whole = to;
    letters = decltype(letters)();
  }
}

std::string Patch::TextChange::applied_to(std::string_view text) const {
  std::string result = whole ? *whole : std::string(text);
  for (const auto& [at, letter] : letters) {
    result.at(at) = letter;
  }
  return result;
}

Patch::Patch(const Version& from, const Version& to, bool another_world) : another_world_(another_world), kept_(to) {
  for (std::size_t index = 0; index < policy_options.size(); ++index) {
    const std::string_view name = policy_options.at(index);
    policies_.at(index) = TextChange(given_text(from, name), given_text(to, name));
    kept_.subject.given.unset(name);
  }
  if (!to.map) {
    kept_.bytes = from.subject.source == to.subject.source ? 0 : to.bytes;
    return;
  }
  kept_.subject.source = nullptr;
  kept_.subject.text = nullptr;
  if (from.map && note_tiles(*from.map, *to.map)) {
    kept_.map = std::make_shared<const Grid>(rules_of(*to.map));
  }
  kept_.bytes = kept_.map->cells.size() + (kept_.map->own_rewards.size() * bytes_a_reward);
}

// Gives up where the whole map would be smaller.
bool Patch::note_tiles(const Grid& from, const Grid& to) {
  if (from.rows != to.rows || from.columns != to.columns) {
    return false;
  }
  std::vector<std::pair<State, Tile>> tiles;
  const std::size_t most = (to.cells.size() / sizeof(tiles[0])) + to.own_rewards.size();
  for (State state = 0; state < std::ssize(to.cells) && tiles.size() <= most; ++state) {
    if (from.cells[state] != to.cells[state]) {
      tiles.emplace_back(state, tile_at(to, state));
    }
  }
  for (const Grid* map : {&from, &to}) {
    for (const auto& [state, reward] : map->own_rewards) {
      if (tile_at(from, state).reward != tile_at(to, state).reward) {
        tiles.emplace_back(state, tile_at(to, state));
      }
    }
  }
  if (tiles.size() <= most) {
    tiles_ = std::move(tiles);
  }
  return tiles_.has_value();
}

Settings Patch::settings_over(const Settings& present, const WorldSource& source) const {
  Settings given = present;
  for (const Option& option : options()) {
    const bool of_world = option.group == OptionGroup::world;
    if (of_world && !source.defaults.has(option.name)) {
      given.unset(option.name);
    } else if (kept_.subject.given.has(option.name) && !given.has(option.name) &&
               (of_world || option.name == "gamma")) {
      given = given.over({{std::string(option.name), std::string(kept_.subject.given.text(option.name))}});
    }
  }
  return given;
}

Version Patch::applied_to(const Version& present) const {
  Version result = kept_;
  if (kept_.map) {
    Grid map = *kept_.map;
    if (tiles_) {
      map.cells = present.map->cells;
      map.own_rewards = present.map->own_rewards;
      std::ranges::for_each(*tiles_, [&](const auto& tile) { set_tile(map, tile.first, tile.second); });
    }
    result = painted_version(std::move(map), kept_.subject.given);
  }
  Settings& given = result.subject.given;
  if (!another_world_) {
    given = settings_over(present.subject.given, *result.subject.source);
  }
  for (std::size_t index = 0; index < policy_options.size(); ++index) {
    const std::string name(policy_options.at(index));
    given.unset(name);
    if (std::string text = policies_.at(index).applied_to(given_text(present, name)); !text.empty()) {
      given = given.over({{name, std::move(text)}});
    }
  }
  return result;
}

std::size_t Patch::bytes() const {
  constexpr std::size_t for_settings = 512;
  std::size_t total = sizeof(Patch) + for_settings + kept_.bytes + (tiles_ ? std::span(*tiles_).size_bytes() : 0);
  for (const TextChange& change : policies_) {
    total += (change.whole ? change.whole->size() : 0) + std::span(change.letters).size_bytes();
  }
  return total;
}

}  // namespace bellman::app
