#include "web/app/episodes_search.hpp"

#include <algorithm>

#include "engine/run/result.hpp"
#include "engine/solvers/advance.hpp"
#include "web/app/slices.hpp"

namespace bellman::app {
namespace {

using Hunt = Searching::Hunt;

// Value iteration would keep the user waiting on a huge world, for the same policy.
bool is_huge(const Model& model) { return model.state_count() > 100'000; }

Task<> compare_with_solved(Hunt& hunt, double discount) {
  if (!hunt.solved) {
    const Model& model = hunt.game.model();
    Solver solver(
        hunt.game.world->model,
        {.algorithm = is_huge(model) ? Algorithm::fastest : Algorithm::value_iteration, .discount = discount});
    co_await advance(solver);
    const Result result = co_await gather_result(solver);
    hunt.solved = {.policy = policy_of(model, result)};
  }
  co_await measure_best(hunt.game, *hunt.solved, hunt.search);
}

void forget_comparison(Hunt& hunt) {
  hunt.comparing = {};
  hunt.compared = false;
  hunt.search.best_measured = {};
  hunt.search.solved_measured = {};
}

}  // namespace

Expected<> carry_out(Lab& lab, const StopSearching& command) {
  Hunt* hunt = lab.part<Searching>().hunt.get();
  if (hunt == nullptr) {
    return {};
  }
  if (command.stopped && is_comparing(*hunt)) {
    hunt->comparing = {};
    hunt->compared = true;
  } else if (!command.stopped && hunt->stopped) {
    forget_comparison(*hunt);
  }
  hunt->stopped = command.stopped;
  return {};
}

bool is_trying(const Hunt& hunt) { return !hunt.stopped && std::ssize(hunt.search.scores) < hunt.search.policies; }

bool is_comparing(const Hunt& hunt) { return !is_trying(hunt) && hunt.search.best && !hunt.compared; }

std::string_view rival_title(const Model& model) { return is_huge(model) ? "Optimal" : "Value iteration"; }

void forget_stale_search(Lab& lab) {
  auto& hunt = lab.part<Searching>().hunt;
  if (!hunt) {
    return;
  }
  const Settings& settings = lab.setup.settings;
  const auto same = [&](std::string_view name) { return hunt->settings.text(name) == settings.text(name); };
  const Search wanted = search_of(settings);
  if (hunt->game.world != lab.setup.world || wanted.policies < std::ssize(hunt->search.scores) ||
      !std::ranges::all_of(std::array{"start", "max-steps", "episodes", "seed"}, same)) {
    hunt.reset();
    return;
  }
  forget_comparison(*hunt);
  hunt->solved.reset();
  hunt->trying = {};
  hunt->stopped &= wanted.policies == hunt->search.policies;
  hunt->search.policies = wanted.policies;
  hunt->search.experiment = wanted.experiment;
}

Demand search_work(Lab& lab, const Tick& tick) {
  auto& hunt = lab.part<Searching>().hunt;
  if (!hunt) {
    hunt = std::make_unique<Hunt>(*lab.part<Episodes>().game, lab.setup.settings, search_of(lab.setup.settings));
  }
  if (is_trying(*hunt)) {
    if (hunt->trying.empty()) {
      hunt->trying = try_policies(hunt->game, hunt->search);
    }
    work_on(hunt->trying, tick);
  }
  if (is_comparing(*hunt)) {
    if (hunt->comparing.empty()) {
      hunt->comparing = compare_with_solved(*hunt, lab.setup.method.discount);
    }
    hunt->compared = !work_on(hunt->comparing, tick);
  }
  return is_trying(*hunt) || is_comparing(*hunt) ? Demand::processor : Demand::nothing;
}

}  // namespace bellman::app
