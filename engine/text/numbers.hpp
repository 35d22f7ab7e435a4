// Numbers to and from text, the same in every locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bellman {

// A finite decimal or a fraction such as 1/3, and nothing after it.
std::optional<double> parse_number(std::string_view text);

// The shortest text that parse_number reads back as the same double.
std::string exact_text(double number);

// For people: 0.0312, 421, 1.5e-7, ∞. The minus sign is ASCII, so the text can be pasted into a program.
std::string rounded_text(double number, int significant_digits = 3);
std::string fixed_text(double number, int decimals);

// 1,048,576
std::string grouped_text(std::int64_t count);

// "1 sweep", "2,000 sweeps"
std::string counted(std::int64_t count, std::string_view singular);

}  // namespace bellman
