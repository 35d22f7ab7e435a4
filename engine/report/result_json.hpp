// A result as the JSON object that the command prints, the package returns and the page's state() holds.
#pragma once

#include <string>

#include "engine/run/result.hpp"

namespace bellman {

std::string result_json(const Model& model, const Result& result, double seconds);

}  // namespace bellman
