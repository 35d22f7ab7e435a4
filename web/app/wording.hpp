// The engine's plain text, dressed for the page.
#pragma once

#include <string>
#include <string_view>

namespace bellman::app {

std::string capitalised(std::string_view text);

// With a capital letter and a full stop.
std::string sentence(std::string_view text);

// A number's text with true minus signs.
std::string typeset(std::string_view number);

// Rounded and typeset: 0.0312, −421, 1.5e−7.
std::string shown(double number, int significant_digits = 3);

}  // namespace bellman::app
