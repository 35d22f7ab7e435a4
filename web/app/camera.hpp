// Which part of a map is shown, or how another picture is arranged.
#pragma once

#include "web/app/arrangement.hpp"

namespace bellman::app {

struct Camera {
  float zoom = 1;  // 1 fits the whole map.
  // The point in the middle of the view, as fractions of the map's width and height.
  float x = 0.5F;
  float y = 0.5F;
  Arrangement arrangement{};

  bool operator==(const Camera&) const = default;
};

}  // namespace bellman::app
