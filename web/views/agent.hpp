// An agent on a map: its token, its trail, the move that it meant and any slip.
#pragma once

#include <vector>

#include "engine/episodes/game.hpp"
#include "web/views/grid_geometry.hpp"
#include "web/views/places.hpp"

namespace bellman::ui {

struct AgentPose {
  struct Leg {
    State from;
    State to;
    bool walked;  // Otherwise it was a jump.
  };

  State state = 0;
  float arriving = 1;  // How far along the last leg, from 0 to 1.
  std::optional<Fate> fate;
  bool steered = false;
  std::vector<Leg> trail;  // Oldest first.
  // Of the last leg.
  std::optional<Direction> meant;
  std::optional<Direction> went;
};

void draw_agent(const GridGeometry& geometry, const AgentPose& pose);
// In any other picture: a ring round its state, and fainter ones where it has just been.
void draw_agent(const Places& places, const AgentPose& pose);

}  // namespace bellman::ui
