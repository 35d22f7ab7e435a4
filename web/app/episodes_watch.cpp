#include "web/app/episodes_watch.hpp"

#include <algorithm>

#include "engine/text/numbers.hpp"
#include "engine/worlds/grid_world.hpp"
#include "web/app/wording.hpp"

namespace bellman::app {
namespace {

// Finish takes no more than this at a press, which is a few milliseconds' work.
constexpr int most_steps_at_once = 20'000;
constexpr double seconds_between_episodes = 1.6;

Walk first_step_of(const Player& player, std::int64_t number) {
  return {{player.simulation.play->game, player.simulation.wanted.seed, number}, player.plan->policy};
}

void take_step(Walk& walk, const Player& player, int choice) {
  Episode& episode = walk.episode;
  episode.take(choice);
  const Plan& plan = *player.plan;
  for (; walk.switches_applied < plan.switches.size(); ++walk.switches_applied) {
    const Plan::Switch& change = plan.switches[walk.switches_applied];
    if (change.steps_left < plan.horizon - episode.steps()) {
      break;
    }
    walk.policy.choose(change.state, change.choice);
  }
}

// The agent circles for long enough to be seen doing it, and then says so, unless a time-out is near.
void follow_policy(Walk& walk, const Player& player) {
  Episode& episode = walk.episode;
  take_step(walk, player, episode.choice_by(walk.policy));
  const MoveRow row = player.simulation.play->rows[episode.state()];
  walk.steps_trapped = row.count == 0 && row.first >= 0 ? walk.steps_trapped + 1 : 0;
  if (!episode.fate() && walk.steps_trapped >= 12 && episode.game().limit - episode.steps() > 1000) {
    episode.give_up();
  }
}

void follow_to_the_end(Walk& walk, const Player& player) {
  for (int step = 0; step < most_steps_at_once && !walk.episode.fate(); ++step) {
    follow_policy(walk, player);
  }
}

std::optional<Finish> finish_of(const Episode& episode) {
  return episode.fate().transform([&](Fate fate) { return Finish{fate, episode.steps(), episode.reward()}; });
}

void after_step(Watching& watching, const Player& player) {
  watching.waited = watching.arriving = 0;
  const auto finish = finish_of(watching.walk->episode);
  if (!finish) {
    return;
  }
  (watching.walk->steered ? watching.own_score : watching.policy_score).add(*finish);
  if (watching.walk->steered) {
    Walk rival = first_step_of(player, watching.number);
    follow_to_the_end(rival, player);
    watching.rival = finish_of(rival.episode);
    if (watching.rival) {
      watching.policy_score.add(*watching.rival);
    }
  }
}

void begin_episode(Watching& watching, const Player& player) {
  watching.number += watching.walk ? 1 : 0;
  watching.walk = first_step_of(player, watching.number);
  watching.rival.reset();
  watching.waited = 0;
  watching.arriving = 1;
}

// A long episode gathers pace.
double seconds_a_step(const Episode& episode) {
  return std::max(0.5 / (1 + (static_cast<double>(episode.steps()) / 25)), 0.04);
}

bool is_on_exit(const Episode& episode) {
  const auto& grid = episode.game().world->grid;
  return !episode.fate() && grid && grid->cells[episode.state()] == Cell::exit;
}

std::string finish_text(const Finish& finish) {
  constexpr std::array<std::string_view, 4> verbs{"won in ", "lost after ", "ran out of time after ",
                                                  "was still going round after "};
  return std::string(verbs.at(static_cast<std::size_t>(finish.fate))) + counted(finish.steps, "step") +
         ", for a return of " + shown(finish.reward, 4);
}

std::string step_text(const Lab& lab, const Episode::Step& step) {
  const auto stagger = stagger_of(lab, step);
  std::string text = action_text(lab.world(), step.from, step.action);
  if (stagger && stagger->went != stagger->meant) {
    text = "meant " + text + ", but slipped " + std::string(name_of(stagger->went));
  }
  if (stagger && stagger->landed != step.outcome.next) {
    return text + ", over the cliff and back to the start.";
  }
  const bool stayed = step.outcome.next == step.from;
  return text + (stayed ? ", and stayed put." : ", to " + place_text(lab.world(), step.outcome.next) + ".");
}

}  // namespace

Expected<> carry_out(Lab& lab, const MoveAgent& command) {
  auto& watching = lab.part<Watching>();
  if (command.transport == Transport::back) {
    return refuse("an episode cannot go back");
  }
  watching.playing = command.transport == Transport::play;
  watching.steering &= !watching.playing;
  const Player* player = ready_player(lab);
  if (player == nullptr || !watching.walk || command.transport == Transport::pause) {
    return {};
  }
  if (command.transport == Transport::reset || watching.walk->episode.fate()) {
    begin_episode(watching, *player);
    if (command.transport != Transport::finish) {
      return {};
    }
  }
  (command.transport == Transport::finish ? follow_to_the_end : follow_policy)(*watching.walk, *player);
  after_step(watching, *player);
  return {};
}

Expected<> carry_out(Lab& lab, const TakeControls& command) {
  auto& watching = lab.part<Watching>();
  watching.steering = command.steering;
  watching.playing = false;
  const bool over = watching.walk && watching.walk->episode.fate();
  return command.steering && over ? carry_out(lab, MoveAgent{Transport::reset}) : Expected<>();
}

Expected<> carry_out(Lab& lab, const PickChoice& command) {
  lab.part<Watching>().picked = command.choice;
  return {};
}

Expected<> carry_out(Lab& lab, const Steer& command) {
  auto& watching = lab.part<Watching>();
  // Quick presses can arrive together, after the episode has ended or moved on.
  if (!watching.walk || watching.walk->episode.fate()) {
    return {};
  }
  const Player& player = *ready_player(lab);
  watching.walk->steered = true;
  take_step(*watching.walk, player,
            std::min(command.choice, lab.model().choice_count(watching.walk->episode.state()) - 1));
  after_step(watching, player);
  return {};
}

std::optional<Stagger> stagger_of(const Lab& lab, const Episode::Step& step) {
  const auto& grid = lab.world().grid;
  if (!grid || grid->cells[step.from] == Cell::exit || grid->teleports.contains(step.from)) {
    return std::nullopt;
  }
  // A fall and a plain move can both end on the start, and then only the reward tells them apart.
  const bool may_have_fallen = !grid->cliffs_end && grid->cells[step.outcome.next] == Cell::start &&
                               !lab.world().grid_is_only_a_picture &&
                               step.outcome.reward == lab.setup.settings.numbers("rewards").at(1);
  const Direction meant = grid->moves.at(step.action);
  for (const bool fell : {may_have_fallen, false}) {
    for (const int turn : {0, 1, 3}) {
      const auto went = static_cast<Direction>((static_cast<int>(meant) + turn) % 4);
      const State landed = landing(*grid, step.from, went);
      if (fell ? grid->cells[landed] == Cell::cliff : landed == step.outcome.next) {
        return Stagger{meant, went, landed};
      }
    }
  }
  return std::nullopt;
}

std::string action_text(const World& world, State state, int action) {
  if (world.grid && world.grid->cells[state] == Cell::exit) {
    return "exit";
  }
  const std::string& name = world.model->action_names()[action];
  if (!parse_number(name)) {
    return name;
  }
  return (world.picture == Picture::gambler ? "stake " : "action ") + name;
}

Narration narrate_walk(const Lab& lab) {
  const auto& watching = lab.part<Watching>();
  if (!watching.walk) {
    return {"", "Finding the policy…"};
  }
  const Episode& episode = watching.walk->episode;
  const std::string number = "Episode " + grouped_text(watching.number + 1);
  if (const auto finish = finish_of(episode)) {
    return {number + ":",
            (watching.walk->steered ? "you " : "the policy ") + finish_text(*finish) +
                (finish->fate == Fate::endless ? ". From here it never ends." : ".") +
                (watching.rival ? " With the same luck, the policy " + finish_text(*watching.rival) + "." : "")};
  }
  if (episode.steps() == 0) {
    return {number, "starts from " + place_text(lab.world(), episode.state()) +
                        (watching.steering ? ". Choose each move, and see if you can beat the policy." : ".")};
  }
  return {"Step " + grouped_text(episode.steps()) + ":",
          step_text(lab, episode.trail().back()) + " Return so far: " + shown(episode.reward(), 4) + "."};
}

void forget_episode(Lab& lab) {
  auto& watching = lab.part<Watching>();
  watching = {.playing = watching.playing, .steering = watching.steering};
}

Demand watch_work(Lab& lab, const Tick& tick) {
  auto& watching = lab.part<Watching>();
  const Player* player = ready_player(lab);
  if (player == nullptr) {
    return Demand::nothing;
  }
  if (!watching.walk) {
    begin_episode(watching, *player);
  }
  const Episode& episode = watching.walk->episode;
  watching.waited += tick.seconds * lab.part<Playback>().speed;
  const double sliding = watching.playing ? 0.7 * seconds_a_step(episode) : 0.2;
  watching.arriving = std::clamp(watching.waited / sliding, watching.arriving, 1.0);
  // An exit leaves nothing to choose.
  const bool goes_on = watching.playing || (watching.steering && is_on_exit(episode));
  if (goes_on && episode.fate() && watching.waited >= seconds_between_episodes) {
    begin_episode(watching, *player);
  } else if (goes_on && !episode.fate() && watching.waited >= seconds_a_step(episode)) {
    const int due = std::min(static_cast<int>(watching.waited / seconds_a_step(episode)), 10);
    for (int step = 0; step < due && !episode.fate(); ++step) {
      follow_policy(*watching.walk, *player);
    }
    after_step(watching, *player);
  }
  return goes_on || watching.arriving < 1 ? Demand::frames : Demand::nothing;
}

}  // namespace bellman::app
