// Gives a Task its share of a Tick.
#pragma once

#include "web/app/features.hpp"

namespace bellman::app {

// Does at least one slice. Returns whether work is left.
template <class T>
bool work_on(Task<T>& task, const Tick& tick) {
  Work budget = slice_of_work;
  while (!task.advance(budget) && tick.time_left()) {
    budget = slice_of_work;
  }
  return !task.done();
}

}  // namespace bellman::app
