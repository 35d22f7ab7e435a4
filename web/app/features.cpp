#include "web/app/features.hpp"

#include <algorithm>
#include <new>
#include <ranges>
#include <tuple>

#include "engine/text/words.hpp"
#include "web/app/checking.hpp"
#include "web/app/duel.hpp"
#include "web/app/editor.hpp"
#include "web/app/episodes.hpp"
#include "web/app/exporting.hpp"
#include "web/app/lens.hpp"
#include "web/app/lessons.hpp"
#include "web/app/painting.hpp"
#include "web/app/pictures.hpp"
#include "web/app/playback.hpp"
#include "web/app/presentation.hpp"
#include "web/app/sharing.hpp"
#include "web/app/timeline.hpp"
#include "web/app/varying.hpp"
#include "web/app/view.hpp"

namespace bellman::app {

std::span<const Feature> features() {
  // One a line. Links are read in this order.
  // clang-format off
  static const std::vector<Feature> all{
      presentation_feature(),
      view_feature(),
      playback_feature(),
      sharing_feature(),
      pictures_feature(),
      edits_feature(),
      painting_feature(),
      editor_feature(),
      varying_feature(),
      duel_feature(),
      lens_feature(),
      timeline_feature(),
      exporting_feature(),
      checking_feature(),
      // Last, because it may open a link of its own.
      lessons_feature(),
      episodes_feature(),
  };
  // clang-format on
  return all;
}

Demand work(Lab& lab, const Tick& tick) {
  Demand demand = Demand::nothing;
  try {
    for (const Feature& feature : features()) {
      if (feature.work != nullptr) {
        demand = std::max(demand, feature.work(lab, tick));
      }
    }
  } catch (const std::bad_alloc&) {
    // Starting afresh lets go of the run's checkpoints, and keeps the world and its settings.
    std::ignore = attempt(lab, Load{lab.subject});
    complain(lab, out_of_memory());
    return Demand::nothing;
  }
  return demand;
}

Expected<> carry_out(Lab& lab, const Send& send) {
  for (const Feature& feature : std::views::reverse(features())) {
    if (const auto command = feature.verb != nullptr ? feature.verb(lab, send.verb) : std::nullopt) {
      return (*command)(lab);
    }
  }
  return refuse("there is no command " + in_quotes(send.verb) + ": try play, pause, step, back, reset or finish");
}

}  // namespace bellman::app
