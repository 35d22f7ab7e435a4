#include "web/app/episodes.hpp"

#include "engine/report/episodes_csv.hpp"
#include "engine/run/result.hpp"
#include "engine/text/numbers.hpp"
#include "web/app/episodes_horizon.hpp"
#include "web/app/episodes_search.hpp"
#include "web/app/episodes_watch.hpp"
#include "web/app/link.hpp"
#include "web/app/services.hpp"
#include "web/app/slices.hpp"

namespace bellman::app {
namespace {

constexpr std::array<std::string_view, 4> activity_words{"watch", "measure", "horizon", "search"};

bool plays_given_policy(const Lab& lab) { return lab.setup.method.algorithm == Algorithm::policy_evaluation; }

// The steps that the run's present values look ahead, if it has a horizon.
std::int64_t horizon_reached(const Solver& solver) {
  if (solver.method().stop_rule != StopRule::horizon) {
    return 0;
  }
  const bool whole = solver.progress().finished() || solver.method().algorithm == Algorithm::policy_evaluation;
  return whole ? solver.method().sweeps : std::max<std::int64_t>(solver.progress().sweeps, 1);
}

// The solver must stand still meanwhile.
Task<> find_player(const Solver& solver, Game game, Player& player, std::string& fault) {
  const Method& method = solver.method();
  const Progress& now = solver.progress();
  const std::int64_t horizon = horizon_reached(solver);
  if (method.algorithm == Algorithm::policy_evaluation || (now.policy.state_count() > 0 && !now.finished())) {
    player.plan = {now.policy, horizon};
  } else if (horizon > 0) {
    auto plan = co_await plan_backwards(game.world->model, method.discount, horizon);
    if (!plan) {
      fault = plan.error().message();
      co_return;
    }
    player.plan = *std::move(plan);
  } else {
    const Result result = co_await gather_result(solver);
    player.plan = {.policy = policy_of(solver.model(), result)};
  }
  co_await find_exact(std::move(game), *player.plan, player.simulation);
}

void forget_player(Lab& lab) {
  auto& episodes = lab.part<Episodes>();
  episodes.player.reset();
  episodes.stopped = false;
  forget_episode(lab);
}

// Keeps the player in step with the run. Returns null while the run is moving.
Player* present_player(Lab& lab) {
  auto& episodes = lab.part<Episodes>();
  // A run that has not begun has no policy worth playing.
  if (lab.run.target() == 0 && !plays_given_policy(lab) && !lab.run.now().finished()) {
    lab.run.seek(the_end);
    ++lab.revision;
  }
  if (episodes.player && (!lab.run.arrived() || episodes.player->moment != lab.run.now().backups)) {
    forget_player(lab);
  }
  if (!episodes.player && lab.run.arrived()) {
    Game game = *episodes.game;
    if (horizon_reached(lab.run.solver()) > 0 && !lab.subject.given.has("max-steps")) {
      game.limit = no_limit;
    }
    episodes.player = std::make_unique<Player>();
    Player& player = *episodes.player;
    player.moment = lab.run.now().backups;
    player.simulation.wanted = experiment_of(lab.setup.settings);
    player.finding = find_player(lab.run.solver(), std::move(game), player, episodes.fault);
  }
  return episodes.player.get();
}

Demand measure_on(Player& player, const Tick& tick) {
  if (work_on(player.finding, tick)) {
    return Demand::processor;
  }
  if (!player.simulation.exact) {
    return Demand::nothing;
  }
  if (player.sampling.empty()) {
    player.sampling = find_sample(player.simulation);
    player.tracing = find_chance_by_limit(player.simulation);
  }
  // Turn about, so that neither plot waits for the other.
  do {
    for (Task<>* task : {&player.sampling, &player.tracing}) {
      Work budget = slice_of_work;
      task->advance(budget);
    }
  } while (!is_measured(player) && tick.time_left());
  return is_measured(player) ? Demand::nothing : Demand::processor;
}

Demand episodes_work(Lab& lab, const Tick& tick) {
  auto& episodes = lab.part<Episodes>();
  if (lab.mode != Mode::episodes) {
    return Demand::nothing;
  }
  if (!episodes.game && episodes.fault.empty()) {
    if (auto game = game_of(lab.setup)) {
      episodes.game = *std::move(game);
    } else {
      episodes.fault = game.error().message();
    }
  }
  if (!episodes.fault.empty()) {
    return Demand::nothing;
  }
  if (episodes.activity == Activity::horizon) {
    return horizon_work(lab, tick);
  }
  if (episodes.activity == Activity::search) {
    return search_work(lab, tick);
  }
  Player* player = present_player(lab);
  if (player == nullptr) {
    return Demand::processor;
  }
  if (episodes.activity == Activity::measure) {
    return episodes.stopped ? Demand::nothing : measure_on(*player, tick);
  }
  const bool finding = work_on(player->finding, tick);
  return std::max(watch_work(lab, tick), finding ? Demand::processor : Demand::nothing);
}

Expected<> read_episodes(Lab& lab, const Entries& entries) {
  const auto activity = read_word(entries, "activity", activity_words);
  const auto steps_left = read_number(entries, "steps-left", 1, most_steps_left, 0);
  if (!activity || !steps_left) {
    return std::unexpected(activity ? steps_left.error() : activity.error());
  }
  lab.part<Episodes>().activity = static_cast<Activity>(*activity);
  return carry_out(lab, SetStepsLeft{static_cast<int>(*steps_left)});
}

void write_episodes(const Lab& lab, Entries& entries) {
  const Activity activity = lab.part<Episodes>().activity;
  if (lab.mode == Mode::episodes && activity != Activity::watch) {
    entries["activity"] = activity_words.at(static_cast<std::size_t>(activity));
  }
  if (const int chosen = lab.part<Countdown>().chosen; lab.mode == Mode::episodes && chosen > 0) {
    entries["steps-left"] = std::to_string(chosen);
  }
}

void pause_all(Lab& lab) {
  lab.part<Watching>().playing = false;
  lab.part<Countdown>().playing = false;
}

void episodes_changed(Lab& lab, const Change& change) {
  auto& episodes = lab.part<Episodes>();
  episodes.game.reset();
  episodes.fault.clear();
  forget_player(lab);
  lab.part<Countdown>().study.reset();
  forget_stale_search(lab);
  if (change.then == Then::restart) {
    pause_all(lab);
  }
}

// The API's words move whatever the activity's own buttons move.
std::optional<Command> episodes_verb(const Lab& lab, std::string_view verb) {
  const auto transport = transport_named(verb);
  if (lab.mode != Mode::episodes || !transport) {
    return std::nullopt;
  }
  const bool stop = transport == Transport::pause;
  switch (lab.part<Episodes>().activity) {
    case Activity::watch:
      return MoveAgent{*transport};
    case Activity::horizon:
      return MoveCountdown{*transport};
    case Activity::measure:
      return StopMeasuring{stop};
    default:
      return StopSearching{stop};
  }
}

}  // namespace

Expected<> carry_out(Lab& lab, const SetActivity& command) {
  lab.part<Episodes>().activity = command.activity;
  pause_all(lab);
  return {};
}

Expected<> carry_out(Lab& lab, const StopMeasuring& command) {
  lab.part<Episodes>().stopped = command.stopped;
  return {};
}

Expected<> carry_out(Lab& lab, EpisodesTable table) {
  const auto download = [&](std::string_view what, std::string text) {
    const std::string& world = lab.subject.source->name;
    return carry_out(lab, Download{(world.empty() ? "world" : world) + "-" + std::string(what) + ".csv", "text/csv",
                                   std::move(text)});
  };
  if (const auto& hunt = lab.part<Searching>().hunt; table == EpisodesTable::search && hunt) {
    return download("search", search_csv(hunt->search));
  }
  if (const auto& study = lab.part<Countdown>().study; table == EpisodesTable::horizon && study) {
    return download("horizon", horizon_csv(study->found));
  }
  const Player* player = ready_player(lab);
  if (player == nullptr || !player->simulation.exact) {
    return refuse("there is nothing to export yet");
  }
  switch (table) {
    case EpisodesTable::lengths:
      return download("lengths", lengths_csv(player->simulation));
    case EpisodesTable::running_rate:
      return download("running-rate", running_rate_csv(player->simulation));
    case EpisodesTable::chance_by_limit:
      return download("chance-by-limit", chance_by_limit_csv(player->simulation));
    default:
      return download("episodes", figures_csv(player->simulation));
  }
}

const Player* ready_player(const Lab& lab) {
  const Player* player = lab.part<Episodes>().player.get();
  return player != nullptr && player->simulation.play ? player : nullptr;
}

bool is_measured(const Player& player) {
  return !player.sampling.empty() && player.sampling.done() && player.tracing.done();
}

std::string player_title(const Lab& lab) {
  const Solver& solver = lab.run.solver();
  if (plays_given_policy(lab)) {
    return "The policy that you gave";
  }
  if (const std::int64_t horizon = horizon_reached(solver); horizon > 0) {
    return "The best plan for " + counted(horizon, "step");
  }
  const std::string algorithm(algorithm_title(lab.setup.settings.text("algorithm")));
  if (solver.progress().finished() || lab.run.target() == the_end) {
    return algorithm + ", finished";
  }
  return algorithm + ", after " + counted(solver.progress().sweeps, "sweep");
}

Feature episodes_feature() {
  return {.link_keys = {"activity", "steps-left"},
          .read_link = read_episodes,
          .write_link = write_episodes,
          .changed = episodes_changed,
          .mode_changed =
              [](Lab& lab, Mode) {
                pause_all(lab);
                // Another mode may move the run, which the player's task reads.
                forget_player(lab);
              },
          .work = episodes_work,
          .verb = episodes_verb};
}

}  // namespace bellman::app
