// A change to the Lab, as a value. Mouse, keyboard, link and API all make these.
#pragma once

#include <functional>
#include <type_traits>

#include "engine/run/settings.hpp"

namespace bellman::app {

struct Lab;

// Names and texts: a link's keys, the API's options, a service's fields.
using Entries = Settings::Entries;

// Any struct for which `Expected<> carry_out(Lab&, const Struct&)` is declared. One that refuses changes nothing.
class Command {
 public:
  template <class Action>
    requires(!std::is_same_v<Action, Command>)
  Command(Action action) : run_([action = std::move(action)](Lab& lab) { return carry_out(lab, action); }) {}

  Expected<> operator()(Lab& lab) const { return run_(lab); }

 private:
  std::function<Expected<>(Lab&)> run_;
};

// Where commands enter: running out of memory is one more refusal.
Expected<> attempt(Lab& lab, const Command& command);

// The same, and a refusal is shown on the page.
Expected<> perform(Lab& lab, const Command& command);

// Shows a refusal as a sentence.
void complain(Lab& lab, const Error& error);
Error out_of_memory();

}  // namespace bellman::app
