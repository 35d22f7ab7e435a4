// Bad input as a value: the cause, and the line where there is one.
#pragma once

#include <expected>
#include <string>
#include <utility>

namespace bellman {

struct Error {
  std::string cause;
  int line = 0;  // Counted from 1; 0 when the input has no lines.

  [[nodiscard]] std::string message() const { return line > 0 ? "line " + std::to_string(line) + ": " + cause : cause; }
};

template <class T = void>
using Expected = std::expected<T, Error>;

inline std::unexpected<Error> refuse(std::string cause, int line = 0) {
  return std::unexpected(Error{std::move(cause), line});
}

}  // namespace bellman
