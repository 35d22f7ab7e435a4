// Names and texts across the border with JavaScript. The other side is shell/page/program.js.
#pragma once

#include "web/app/command.hpp"

namespace bellman::platform {

// The fields of the call that JavaScript is making.
app::Entries call_fields();

// A text may be any bytes.
void tell_shell(const char* kind, const app::Entries& fields);

}  // namespace bellman::platform
