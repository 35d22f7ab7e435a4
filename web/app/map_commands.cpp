#include "web/app/map_commands.hpp"

#include <algorithm>

#include "engine/formats/policy_text.hpp"
#include "engine/model/limits.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"
#include "engine/worlds/grid_world.hpp"

namespace bellman::app {
namespace {

// Gives each cell that both maps have the same behaviour.
Policy carried_over(const Policy& policy, const World& from, const World& to) {
  Policy result = Policy::uniform(*to.model);
  for (int row = 0; row < std::min(from.grid->rows, to.grid->rows); ++row) {
    for (int column = 0; column < std::min(from.grid->columns, to.grid->columns); ++column) {
      const State before = from.grid->at(row, column);
      const State after = to.grid->at(row, column);
      std::array<double, 4> weights{};
      if (from.model->choice_count(before) == 4 && to.model->choice_count(after) == 4) {
        for (int choice = 0; choice < 4; ++choice) {
          weights.at(choice) = policy.weight(*from.model, before, choice);
        }
        result.mix(after, weights);
      }
    }
  }
  return result;
}

// Whether a policy's text means the same on the new map. Rows of plain letters ignore the cells that have no choice.
bool still_fits(std::string_view policy, const World& world, bool same_shape) {
  const bool one_word =
      policy == "uniform" || policy == "random" || std::ranges::contains(world.model->action_names(), policy);
  return one_word || (same_shape && policy.find_first_not_of("LDRU.\n") == std::string_view::npos);
}

// `base` is the version that the map was made from, and `old_map` its map.
Expected<> commit_made_from(Lab& lab, Grid map, const Version& base, const Grid& old_map, Gesture gesture) {
  const bool same_shape = map.rows == old_map.rows && map.columns == old_map.columns;
  Version version = painted_version(std::move(map), {});
  Settings given = settings_to_keep(lab, *version.subject.source);
  if (!same_shape) {
    given.unset("start");
  }
  for (const std::string_view name : policy_options) {
    const std::string_view text = base.subject.given.text(name);
    if (still_fits(text, lab.world(), same_shape)) {
      continue;
    }
    const auto from = grid_world(playable(old_map), lake_defaults());
    const auto to = grid_world(playable(*version.map), lake_defaults());
    given.unset(name);
    if (const auto policy = from && to ? read_policy(text, *from, 0) : refuse("")) {
      given = given.over({{std::string(name), write_policy(carried_over(*policy, *from, *to), *to)}});
    }
  }
  version.subject.given = std::move(given);
  return commit(lab, version, gesture);
}

Expected<int> read_side(std::string_view name, std::string_view text, int longest) {
  const auto number = parse_number(trimmed(text));
  if (!number || *number < 1 || *number > longest || *number != static_cast<int>(*number)) {
    return refuse(std::string(name) + " must be a whole number from 1 to " + grouped_text(longest) + ", not " +
                  in_quotes(text));
  }
  return static_cast<int>(*number);
}

}  // namespace

std::unexpected<Error> no_map() { return refuse("this world has no map to paint"); }

Expected<> commit_map(Lab& lab, Grid map, Gesture gesture) {
  if (map == *editable_map(lab)) {
    return {};
  }
  return commit_made_from(lab, std::move(map), present_version(lab), *editable_map(lab), gesture);
}

Expected<> carry_out(Lab& lab, const Resize& resize) {
  const Grid* map = editable_map(lab);
  if (map == nullptr) {
    return no_map();
  }
  // A file may hold a long thin map, which may stay as long as it is.
  const auto rows = read_side("the rows", resize.rows, std::max(max_side, map->rows));
  const auto columns = read_side("the columns", resize.columns, std::max(max_side, map->columns));
  if (!rows || !columns) {
    return std::unexpected(rows ? columns.error() : rows.error());
  }
  if (std::int64_t{*rows} * *columns > max_states) {
    return refuse("a map may have at most " + counted(max_states, "cell"));
  }
  if (*rows == map->rows && *columns == map->columns) {
    return {};
  }
  const auto& edits = lab.part<Edits>();
  if (edits.gesture != Gesture::resizing) {
    return commit_map(lab, resized(*map, *rows, *columns), Gesture::resizing);
  }
  const Version base = edits.before_gesture;
  const auto setup = set_up(*base.subject.source, base.subject.given);
  if (!setup) {
    return std::unexpected(setup.error());
  }
  const Grid& whole = base.map ? *base.map : *setup->world->grid;
  return commit_made_from(lab, resized(whole, *rows, *columns), base, whole, Gesture::resizing);
}

Expected<> carry_out(Lab& lab, const Redraw& redraw) {
  struct Draws {
    std::uint64_t count = 0;
  };
  const Grid* map = editable_map(lab);
  return map == nullptr ? no_map()
                        : commit_map(lab, redrawn(*map, redraw.pattern, ++lab.part<Draws>().count), Gesture::single);
}

Expected<> carry_out(Lab& lab, const SetCliffsEnd& command) {
  if (editable_map(lab) == nullptr) {
    return no_map();
  }
  Grid map = *editable_map(lab);
  map.cliffs_end = command.ends;
  return commit_map(lab, std::move(map), Gesture::single);
}

}  // namespace bellman::app
