// The jobs that play episodes: `simulate` and `search`.
#include <emscripten/bind.h>

#include <algorithm>
#include <array>

#include "engine/bindings/solve.hpp"
#include "engine/report/episodes_csv.hpp"
#include "engine/report/episodes_json.hpp"
#include "engine/report/episodes_text.hpp"
#include "engine/report/result_text.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

struct CsvTable {
  std::string_view name;
  std::string (*write)(const Simulation&);
};
constexpr std::array<CsvTable, 4> csv_tables{{{"figures", figures_csv},
                                              {"lengths", lengths_csv},
                                              {"running", running_rate_csv},
                                              {"limits", chance_by_limit_csv}}};

// Null unless CSV is asked for.
Expected<const CsvTable*> csv_table_for(const Job& job) {
  const auto named = job.flags.find("table");
  const bool wanted = named != job.flags.end() || job.flags.contains("csv");
  if (wanted && job.flags.contains("json")) {
    return refuse("give --json or CSV, not both");
  }
  if (named == job.flags.end()) {
    return wanted ? csv_tables.data() : nullptr;
  }
  std::vector<std::string_view> names;
  for (const CsvTable& table : csv_tables) {
    if (table.name == named->second) {
      return &table;
    }
    names.push_back(table.name);
  }
  return refuse("table must be " + listed(names) + ", not " + in_quotes(named->second));
}

struct Player {
  Game game;
  Plan plan;
  std::optional<Status> status;  // Of the run that found the plan.
  std::string remark;
};

// The given policy, or else the solved one.
Task<Expected<Player>> player_for(Job& job) {
  const Method& method = job.setup.method;
  auto game = check_all_apply(job).and_then([&] { return game_of(job.setup); });
  if (!game) {
    co_return std::unexpected(game.error());
  }
  Player player{.game = *std::move(game)};
  const bool has_horizon = method.stop_rule == StopRule::horizon;
  if (has_horizon && !job.given.has("max-steps")) {
    player.game.limit = no_limit;
  }
  if (method.algorithm == Algorithm::policy_evaluation) {
    player.plan = {method.policy.value_or(Policy::uniform(player.game.model())), has_horizon ? method.sweeps : 0};
    player.remark = "The policy played is the one given, not a solved one.\n";
  } else if (has_horizon) {
    job.activity = [] { return Activity{.text = "planning backwards"}; };
    auto plan = co_await plan_backwards(job.setup.world->model, method.discount, method.sweeps);
    if (!plan) {
      co_return std::unexpected(plan.error());
    }
    player.plan = *std::move(plan);
    player.remark = "Each step takes the best action for the steps left, of " + grouped_text(method.sweeps) + ".\n";
  } else {
    const Solution solution = (co_await solve(job)).value();
    player.plan.policy = policy_of(player.game.model(), solution.result);
    player.status = solution.result.status;
    player.remark = verdict(solution.solver) + "\n";
  }
  co_return player;
}

Activity share_done(std::int64_t done, std::int64_t wanted, std::string_view things) {
  return {grouped_text(done) + " of " + grouped_text(wanted) + " " + std::string(things),
          static_cast<double>(done) / static_cast<double>(std::max<std::int64_t>(wanted, 1))};
}

Task<Expected<std::string>> simulate_recipe(Job& job) {
  const auto table = csv_table_for(job);
  if (!table) {
    co_return std::unexpected(table.error());
  }
  const auto player = co_await player_for(job);
  if (!player) {
    co_return std::unexpected(player.error());
  }
  Simulation simulation{.wanted = experiment_of(job.setup.settings)};
  job.activity = [] { return Activity{.text = "computing the exact figures"}; };
  co_await find_exact(player->game, player->plan, simulation);
  if (*table != nullptr && (*table)->write == chance_by_limit_csv) {
    co_await find_chance_by_limit(simulation);
    co_return chance_by_limit_csv(simulation);
  }

  job.activity = [&simulation, played = simulation.played()] {
    return share_done(simulation.sample.total.episodes, played.episodes * played.repeats, "episodes");
  };
  const double start = job.stopwatch.seconds();
  co_await find_sample(simulation);
  const double seconds = job.stopwatch.seconds() - start;
  job.activity = nullptr;
  if (job.flags.contains("json")) {
    co_return simulation_json(simulation, player->status, seconds) + "\n";
  }
  if (*table != nullptr) {
    co_return (*table)->write(simulation);
  }
  co_return heading_text(job.source, job.setup) + "\n" + player->remark + simulation_text(simulation);
}

Task<Expected<std::string>> search_recipe(Job& job) {
  const auto table = csv_table_for(job);
  if (!table) {
    co_return std::unexpected(table.error());
  }
  // The textbook's comparison is with value iteration, unless another algorithm is asked for.
  if (job.setup.settings.text("algorithm") == "fastest" && !job.given.has("algorithm")) {
    job.setup = set_up(job.source, job.given.over({{"algorithm", "value-iteration"}}), &job.setup).value();
  }
  auto player = co_await player_for(job);
  if (!player) {
    co_return std::unexpected(player.error());
  }
  Game& game = player->game;
  game.limit = limit_for(game, player->plan);
  Search search = search_of(job.setup.settings);
  job.activity = [&search] { return share_done(std::ssize(search.scores), search.policies, "policies"); };
  const double start = job.stopwatch.seconds();
  co_await try_policies(game, search);
  const double seconds = job.stopwatch.seconds() - start;
  job.activity = [] { return Activity{.text = "measuring the best"}; };
  if (*table != nullptr) {
    co_return search_csv(search);
  }
  co_await measure_best(game, player->plan, search);
  if (job.flags.contains("json")) {
    co_return search_json(search, seconds) + "\n";
  }
  const bool given = job.setup.method.algorithm == Algorithm::policy_evaluation;
  co_return heading_text(job.source, job.setup) + "\n" +
      search_text(search, given ? "Given policy" : algorithm_title(job.setup.settings.text("algorithm")));
}

}  // namespace

EMSCRIPTEN_BINDINGS(episodes) {
  add_recipe("simulate", simulate_recipe);
  add_recipe("search", search_recipe);
}

}  // namespace bellman
