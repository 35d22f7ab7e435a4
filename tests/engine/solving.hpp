// Short ways for tests to say what to solve.
#pragma once

#include <doctest/doctest.h>

#include <array>
#include <string>
#include <string_view>

#include "engine/run/result.hpp"
#include "engine/run/setup.hpp"
#include "engine/text/words.hpp"
#include "engine/worlds/catalogue.hpp"

namespace bellman::test {

// Every way of finding the optimal values, as settings.
inline constexpr std::array<std::string_view, 10> every_algorithm{
    "algorithm=fastest",
    "algorithm=value-iteration",
    "algorithm=value-iteration order=in-place",
    "algorithm=policy-iteration",
    "algorithm=policy-iteration initial-policy=random seed=7 order=in-place",
    "algorithm=policy-iteration evaluation-sweeps=5",
    "algorithm=policy-iteration evaluation-sweeps=3 evaluation-start=zero ties=share",
    "algorithm=policy-iteration evaluation-sweeps=exact initial-policy=random",
    "algorithm=policy-iteration evaluation-sweeps=exact ties=share",
    "algorithm=prioritized-sweeping",
};

// "gamma=0.9 order=in-place"
inline Settings settings_of(std::string_view text) {
  Settings settings;
  for (const std::string_view entry : split(text, ' ')) {
    if (const auto pieces = split(entry, '='); !entry.empty()) {
      const auto accepted = settings.set(pieces.at(0), pieces.at(1));
      REQUIRE_MESSAGE(accepted, accepted.error().message());
    }
  }
  return settings;
}

inline Setup setup_of(const WorldSource& source, std::string_view settings) {
  auto setup = set_up(source, settings_of(settings));
  REQUIRE_MESSAGE(setup, setup.error().message());
  return *std::move(setup);
}

inline Setup setup_of(std::string_view world, std::string_view settings) {
  return setup_of(find_world(world).value(), settings);
}

inline WorldSource source_of(const std::shared_ptr<const Model>& model) {
  WorldSource source;
  source.build = [model](const Settings&) {
    World world;
    world.model = model;
    return world;
  };
  return source;
}

inline Solver solved(const Setup& setup) {
  Solver solver(setup.world->model, setup.method);
  solver.finish();
  return solver;
}

template <class Where>
Result solve(const Where& world, std::string_view settings) {
  return result_of(solved(setup_of(world, settings)));
}

}  // namespace bellman::test
