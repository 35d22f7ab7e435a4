// Random search, with its best policy set beside value iteration's.
#pragma once

#include "engine/episodes/search.hpp"
#include "web/app/episodes.hpp"

namespace bellman::app {

struct Searching {
  // Its tasks point into it.
  struct Hunt {
    Game game;
    Settings settings;  // Those that it began with.
    Search search;
    bool stopped = false;
    Task<> trying;

    std::optional<Plan> solved;
    Task<> comparing;
    bool compared = false;  // Or stopped while comparing.
  };

  std::unique_ptr<Hunt> hunt;
};

// Stopping keeps what has been found, and measures the best of it. Stopping that too leaves the figures as they are.
struct StopSearching {
  bool stopped = true;
};
Expected<> carry_out(Lab& lab, const StopSearching& command);

bool is_trying(const Searching::Hunt& hunt);
bool is_comparing(const Searching::Hunt& hunt);
// What the best is compared with.
std::string_view rival_title(const Model& model);

// Keeps the policies tried unless the settings now make it another search.
void forget_stale_search(Lab& lab);
Demand search_work(Lab& lab, const Tick& tick);

}  // namespace bellman::app
