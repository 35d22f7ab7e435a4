// The calls that the shell makes by name: the API, links, the mirror's events, and answers to requests.
#pragma once

#include "web/app/lab.hpp"

namespace bellman::platform {

// The answer has `error` if the call was refused.
app::Entries answer_call(app::Lab& lab, std::string_view name, app::Entries fields);

// Hands the shell the requests that commands have left.
void send_requests(app::Lab& lab);

}  // namespace bellman::platform
