// One piece of work for the command or the package, which JavaScript advances in short calls.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "engine/run/setup.hpp"
#include "engine/solvers/task.hpp"

namespace bellman {

struct Activity {
  std::string text;
  std::optional<double> fraction;  // How much is done, if there is any telling.
};

// Counts only while the job works, and not while JavaScript does something else between calls.
class Stopwatch {
 public:
  void resume() { since_ = Clock::now(); }
  void pause() { before_ = seconds(); }
  // While it runs.
  [[nodiscard]] double seconds() const {
    return before_ + std::chrono::duration<double>(Clock::now() - since_).count();
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point since_;
  double before_ = 0;
};

// By the time that a recipe sees this, the world is built and the settings are checked.
struct Job {
  WorldSource source;
  Settings given;
  Setup setup;
  // The command's own flags that were given, such as "json".
  std::map<std::string, std::string, std::less<>> flags;
  Stopwatch stopwatch;
  // Asked now and then, for a progress bar. Whatever it refers to must live until it is replaced or the job ends.
  std::function<Activity()> activity;
};

// Gives the bytes to print.
using Recipe = Task<Expected<std::string>> (*)(Job&);

// Call it inside EMSCRIPTEN_BINDINGS.
void add_recipe(const std::string& name, Recipe recipe);

}  // namespace bellman
