// The commands that change what is being solved.
#pragma once

#include "web/app/lab.hpp"

namespace bellman::app {

// Where the run stands after a change.
enum class Then : std::uint8_t {
  restart,     // At the beginning, paused.
  keep_place,  // Finished if it was, and otherwise at the same moment, still playing if it was.
};

// Every other change of subject ends in this one.
struct Load {
  Subject subject;
  Then then = Then::restart;
};
Expected<> carry_out(Lab& lab, const Load& load);

// `entries` may hold `world` or `text`, any option, and any other key of a link. An empty value restores the default,
// and a stop rule replaces the others. A new world or algorithm restarts the run; anything else keeps its place.
struct Set {
  Entries entries;
};
Expected<> carry_out(Lab& lab, const Set& set);

// The subject that `entries` make of this one, by the rules of Set. Keys that are not options are passed over.
Expected<Subject> changed(const Subject& subject, const Entries& entries);

// The options that still make sense in another world: the algorithm and how it works, but not γ.
Settings portable(const Settings& given);

Subject first_visit_subject();

}  // namespace bellman::app
