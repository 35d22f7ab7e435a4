#include "web/app/command.hpp"

#include <new>
#include <stdexcept>

#include "web/app/lab.hpp"
#include "web/app/wording.hpp"

namespace bellman::app {

Error out_of_memory() { return {"that needs more memory than this device grants"}; }

Expected<> attempt(Lab& lab, const Command& command) {
  if (lab.notice && lab.notice->is_error) {
    lab.notice.reset();
  }
  ++lab.revision;
  try {
    return command(lab);
  } catch (const std::bad_alloc&) {
    return std::unexpected(out_of_memory());
  } catch (const std::length_error&) {
    return std::unexpected(out_of_memory());
  }
}

Expected<> perform(Lab& lab, const Command& command) {
  auto done = attempt(lab, command);
  if (!done) {
    complain(lab, done.error());
  }
  return done;
}

void complain(Lab& lab, const Error& error) {
  lab.notice = Notice{.text = sentence(error.message()), .is_error = true};
}

}  // namespace bellman::app
