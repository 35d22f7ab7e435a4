// One value of each type that is asked for, so that a mode keeps its state in its own header and changing that header
// recompiles nothing else.
#pragma once

#include <map>
#include <memory>

namespace bellman::app {

class Parts {
 public:
  // Made on first use.
  template <class Part>
  Part& get() const {
    static char key = 0;  // Only its address matters: there is one for each type.
    std::shared_ptr<void>& slot = slots_[&key];
    if (!slot) {
      slot = std::make_shared<Part>();
    }
    return *static_cast<Part*>(slot.get());
  }

 private:
  mutable std::map<const void*, std::shared_ptr<void>> slots_;
};

}  // namespace bellman::app
