// What a control keeps from one frame to the next, for as long as it is drawn in every frame.
#pragma once

#include <memory>

#include "web/widgets/mirror.hpp"

namespace bellman::ui {

std::shared_ptr<void>& kept_slot(Id id);

// A control has one of these, always of the same type.
template <class Memory>
Memory& kept_between_frames(Id id) {
  std::shared_ptr<void>& slot = kept_slot(id);
  if (!slot) {
    slot = std::make_shared<Memory>();
  }
  return *static_cast<Memory*>(slot.get());
}

}  // namespace bellman::ui
