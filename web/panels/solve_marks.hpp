// What the Solve mode lights on the picture: the state being updated and those it reads, the queue, the arrows that
// turned, and the outcome being pointed at.
#pragma once

#include "web/app/lab.hpp"
#include "web/views/scene.hpp"

namespace bellman::ui {

// Sets the scene's marks and focus, and tells the mirror what is lit.
void add_solve_marks(const app::Lab& lab, Scene& scene);

}  // namespace bellman::ui
