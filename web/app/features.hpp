// How a mode or a dialog joins in: its keys in a link, its work between frames, and what it is told of.
#pragma once

#include "web/app/subject.hpp"

namespace bellman::app {

// One slice of time for work.
struct Tick {
  double seconds = 0;               // Since the last slice, for things that move at a pace.
  std::function<bool()> time_left;  // False once the slice's few milliseconds are spent.
};

// What a feature needs after its slice. The greatest of them all wins.
enum class Demand : std::uint8_t {
  nothing,
  frames,      // It is playing: another slice with the next frame.
  spare_time,  // It has work that nobody is waiting for, such as a huge world's true values.
  processor,   // It owes the user a result: slices as fast as they can come. The API's promises wait for this to end.
};

struct Change {
  Subject before;
  Then then = Then::restart;
};

// Any of these may be left out.
struct Feature {
  std::vector<std::string_view> link_keys;
  // Sets the feature's state from a link, once the subject is loaded. A key that is absent means its default.
  Expected<> (*read_link)(Lab&, const Entries&) = nullptr;
  // Adds the keys that are not at their defaults.
  void (*write_link)(const Lab&, Entries&) = nullptr;
  // After the world or a setting has changed, and `lab.run` is a new run.
  void (*changed)(Lab&, const Change&) = nullptr;
  void (*mode_changed)(Lab&, Mode before) = nullptr;
  // Called in every mode.
  Demand (*work)(Lab&, const Tick&) = nullptr;
  // The command for one of window.bellman.send's words. Later features are asked first, so a mode can take over "play".
  std::optional<Command> (*verb)(const Lab&, std::string_view) = nullptr;
};

std::span<const Feature> features();

// Gives every feature its slice.
Demand work(Lab& lab, const Tick& tick);

struct Send {
  std::string verb;
};
Expected<> carry_out(Lab& lab, const Send& send);

}  // namespace bellman::app
