#include "engine/episodes/episode.hpp"

#include "engine/episodes/sampler.hpp"

namespace bellman {
namespace {

// No measurement has this repeat, so watched episodes have streams of their own.
constexpr std::int64_t watched_repeat = -1;

// The item on which a draw from [0, 1) falls. Rounding may leave a sliver past the end, which goes to the last.
int item_drawn(double draw, int count, const auto& chance_of) {
  int drawn = 0;
  for (int item = 0; item < count && draw >= 0; ++item) {
    if (const double chance = chance_of(item); chance > 0) {
      drawn = item;
      draw -= chance;
    }
  }
  return drawn;
}

}  // namespace

Episode::Episode(Game game, std::uint64_t seed, std::int64_t number)
    : game_(std::move(game)),
      random_(random_for_episode(seed, watched_repeat, number)),
      state_(StartDraw(game_.starts())(random_)),
      choice_draw_(random_.unit()) {}

int Episode::choice_by(const Policy& policy) const {
  const Model& model = game_.model();
  return item_drawn(choice_draw_, model.choice_count(state_),
                    [&](int choice) { return policy.weight(model, state_, choice); });
}

void Episode::take(int choice) {
  const Model& model = game_.model();
  const Outcomes outcomes = model.outcomes(state_, choice);
  const Outcome outcome =
      outcomes[item_drawn(random_.unit(), outcomes.size(), [&](int index) { return outcomes[index].probability; })];
  choice_draw_ = random_.unit();
  trail_.push_back({state_, model.action(state_, choice), outcome});
  if (trail_.size() > steps_remembered) {
    trail_.pop_front();
  }
  state_ = outcome.next;
  reward_ += outcome.reward;
  ++steps_;
  if (model.ends(outcome)) {
    fate_ = game_.fate_of(outcome.next, outcome.reward);
  } else if (steps_ == game_.limit) {
    fate_ = Fate::timed_out;
  }
}

}  // namespace bellman
