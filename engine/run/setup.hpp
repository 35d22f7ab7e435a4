// From a world's source and the user's settings to something that can be solved.
#pragma once

#include <memory>

#include "engine/solvers/method.hpp"
#include "engine/worlds/world.hpp"

namespace bellman {

struct Setup {
  std::shared_ptr<const World> world;
  Settings settings;  // The user's, over the world's defaults, with the algorithm filled in.
  Method method;
};

// Refuses a setting that the world does not have. Settings that the algorithm does not read are ignored: see
// applies(). With no algorithm given, it is the one that the other settings imply, or else `fastest`.
//
// Pass the last setup of the same source as `earlier`, and its world is reused unless a world option changed.
Expected<Setup> set_up(const WorldSource& source, const Settings& given, const Setup* earlier = nullptr);

// The given settings over those that the source's file held. A given stop rule replaces the file's.
Settings over_saved(const Settings& given, const WorldSource& source);

// Whether an option has any effect on this world under these settings' algorithm.
bool applies(const Option& option, const WorldSource& source, const Settings& settings);

// At most one of these may be given.
std::span<const std::string_view> stop_rule_options();

// "Value iteration", for an `algorithm` option's word.
std::string_view algorithm_title(std::string_view word);

}  // namespace bellman
