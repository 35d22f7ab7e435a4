#include "engine/report/episodes_text.hpp"

#include <algorithm>
#include <cmath>

#include "engine/text/numbers.hpp"
#include "engine/worlds/grid_world.hpp"

namespace bellman {
namespace {

constexpr std::string_view dash = "–";

std::string sentence_line(const std::string& text) { return text.empty() ? "" : in_columns({{text}}, "l"); }

std::string interval_text(const Counts& counts) {
  const RateInterval interval = wilson_interval(counts.of(Fate::won), counts.episodes);
  return counts.episodes > 0 ? percent_text(interval.low) + " to " + percent_text(interval.high) : std::string(dash);
}

std::string endless_text(const Play& play, const Exact& exact) {
  if (play.game.goals == Goals::none) {
    return play.game.limit == no_limit ? "With no step limit, an episode here never ends." : "";
  }
  if (play.never_ends()) {
    return "This policy never ends: it cannot reach any ending from the start.";
  }
  if (play.can_circle && play.game.limit == no_limit) {
    return "With a chance of " + percent_text(exact.endless) + " this policy never ends.";
  }
  return play.can_circle ? "This policy can get where it never ends, so some time-outs would outlast any limit." : "";
}

std::string shortfall_text(const Simulation& simulation) {
  const std::int64_t played = simulation.played().episodes;
  if (played == simulation.wanted.episodes) {
    return "";
  }
  const double walk = simulation.exact->mean_walk;
  return (std::isfinite(walk) ? "An episode takes " + figure_text(walk) + " steps on average"
                              : std::string("An episode takes more steps than can be computed")) +
         (played == 0 ? ", so none is played" : ", so only " + grouped_text(played) + " are played") +
         (played > 0 && simulation.wanted.repeats > 1 ? " in each repeat" : "") + ": set a lower step limit for " +
         (played == 0 ? "a sample." : "more.");
}

std::string repeats_text(const Simulation& simulation) {
  const std::vector<Counts>& repeats = simulation.sample.repeats;
  if (repeats.size() < 2) {
    return "";
  }
  TextRows rows{{"Wins", scatter_text(scatter_of_wins(repeats))},
                {"Mean steps to win", scatter_text(scatter_of_steps(repeats))},
                {"Mean return", scatter_text(scatter_of_returns(repeats))}};
  if (simulation.play->game.goals == Goals::none) {
    rows.erase(rows.begin(), rows.end() - 1);
  }
  return "\nAcross " + counted(std::ssize(repeats), "repeat") + " of " + counted(repeats[0].episodes, "episode") +
         " (mean ± standard deviation)\n" + in_columns(rows, "l");
}

std::string arrows_text(const World& world, const Policy& policy) {
  constexpr int most_cells_a_side = 64;
  if (!world.grid || std::max(world.grid->rows, world.grid->columns) > most_cells_a_side) {
    return "";
  }
  const Grid& grid = *world.grid;
  TextRows rows(grid.rows);
  for (State state = 0; const Cell cell : grid.cells) {
    const bool moves = (cell == Cell::ice || cell == Cell::start) && world.model->choice_count(state) > 0;
    const int action = moves ? world.model->action(state, *policy.sure_choice(state)) : 0;
    rows[grid.row_of(state)].push_back(moves ? std::string(arrow_of(grid.moves.at(action)))
                                             : std::string{cell == Cell::exit ? 'E' : letter_of(cell)});
    ++state;
  }
  return in_columns(rows, "l") + "\n";
}

}  // namespace

std::string percent_text(double chance) {
  if (std::isnan(chance)) {
    return std::string(dash);
  }
  if (chance > 0 && chance < 1e-4) {
    return rounded_text(100 * chance, 2) + "%";
  }
  if (chance > 0.9999 && chance < 1 - 1e-12) {
    return fixed_text(100 * chance, static_cast<int>(std::ceil(-std::log10(100 * (1 - chance))))) + "%";
  }
  return fixed_text(100 * chance, chance == 0 || chance > 0.9999 ? 0 : 2) + "%";
}

std::string figure_text(double figure) {
  if (std::isnan(figure)) {
    return std::string(dash);
  }
  const bool whole = std::abs(figure) >= 999.95 && std::abs(figure) < 1e12;
  return whole ? grouped_text(std::llround(figure)) : rounded_text(figure, 4);
}

std::string scatter_text(Scatter scatter) {
  if (std::isnan(scatter.deviation)) {
    return figure_text(scatter.mean);
  }
  if (scatter.deviation < 1e-4 || scatter.deviation >= 9.95) {
    return figure_text(scatter.deviation < 1 ? scatter.mean : std::round(scatter.mean)) + " ± " +
           (scatter.deviation < 1 ? rounded_text(scatter.deviation, 2) : figure_text(std::round(scatter.deviation)));
  }
  // Both to the deviation's second digit.
  const int decimals = 1 - static_cast<int>(std::floor(std::log10(scatter.deviation)));
  return fixed_text(scatter.mean, decimals) + " ± " + fixed_text(scatter.deviation, decimals);
}

TextRows figures_table(const Simulation& simulation) {
  const Counts& total = simulation.sample.total;
  const Figures sampled = total.figures();
  const Figures exact = simulation.exact ? Figures(*simulation.exact) : Counts().figures();
  TextRows rows{{"", "Exact", "Sampled", "Episodes"}};
  const auto add_fate = [&](std::string name, double Figures::* chance, Fate fate) {
    rows.push_back(
        {std::move(name), percent_text(exact.*chance), percent_text(sampled.*chance), grouped_text(total.of(fate))});
  };
  const bool can_end = !simulation.play || simulation.play->game.goals != Goals::none;
  if (can_end) {
    add_fate("Wins", &Figures::won, Fate::won);
    add_fate("Losses", &Figures::lost, Fate::lost);
  }
  if (!simulation.play || simulation.play->game.limit != no_limit || total.of(Fate::timed_out) > 0) {
    add_fate("Time-outs", &Figures::timed_out, Fate::timed_out);
  }
  if (simulation.play && simulation.play->game.limit == no_limit && simulation.play->can_circle) {
    add_fate("Never ending", &Figures::endless, Fate::endless);
  }
  if (can_end) {
    rows.push_back({"Mean steps to win", figure_text(exact.mean_steps), figure_text(sampled.mean_steps), ""});
  }
  rows.push_back({"Mean return", figure_text(exact.mean_return), figure_text(sampled.mean_return), ""});
  return rows;
}

TextRows comparison_table(const Search& search, std::string_view solver_title) {
  TextRows rows{{"", "Best random", std::string(solver_title)}};
  const auto add = [&](std::string name, const auto& text_of) {
    const auto cell = [&](const Simulation& side) { return side.exact ? text_of(side) : std::string(dash); };
    rows.push_back({std::move(name), cell(search.best_measured), cell(search.solved_measured)});
  };
  const std::optional<Play>& play = search.best_measured.play;
  if (!play || play->game.goals != Goals::none) {
    add("Exact chance", [](const Simulation& side) { return percent_text(side.exact->won); });
    add("Wins in " + grouped_text(search.experiment.episodes), [](const Simulation& side) {
      return side.played() == side.wanted ? scatter_text(scatter_of_wins(side.sample.repeats)) : std::string(dash);
    });
    add("Steps to win", [](const Simulation& side) { return scatter_text(scatter_of_steps(side.sample.repeats)); });
  } else {
    add("Sampled return", [](const Simulation& side) { return scatter_text(scatter_of_returns(side.sample.repeats)); });
  }
  add("Exact return", [](const Simulation& side) { return figure_text(side.exact->mean_return); });
  return rows;
}

std::string caveats_text(const Simulation& simulation) {
  const std::string endless = endless_text(*simulation.play, *simulation.exact);
  const std::string shortfall = shortfall_text(simulation);
  return endless + (endless.empty() || shortfall.empty() ? "" : " ") + shortfall;
}

std::string best_policy_text(const Game& game, const Search& search) {
  const auto tried = std::ssize(search.scores);
  const Counts& score = search.scores[*search.best];
  const std::string episodes = counted(score.episodes, "episode");
  const std::string which = "The best of " + grouped_text(tried) +
                            (tried == 1 ? " random policy" : " random policies") + " is number " +
                            grouped_text(static_cast<std::int64_t>(*search.best) + 1);
  if (score.of(Fate::won) > 0) {
    return which + ": it won " + percent_text(score.figures().won) + " of its " + episodes + ".";
  }
  return (game.goals == Goals::none ? "" : "No policy won a single episode. ") + which + ", with a mean return of " +
         figure_text(score.figures().mean_return) + ".";
}

std::string simulation_text(const Simulation& simulation) {
  const Game& game = simulation.play->game;
  const Counts& total = simulation.sample.total;
  std::string text = sentence_line(rules_text(game)) + "\n" + in_columns(figures_table(simulation), "lr") + "\n";
  if (total.episodes > 0) {
    text += counted(total.episodes, "episode") + " with seed " + std::to_string(simulation.wanted.seed) +
            (game.goals == Goals::none ? "" : ": the 95% interval for wins is " + interval_text(total)) + ".\n";
  }
  return text + sentence_line(caveats_text(simulation)) + repeats_text(simulation);
}

std::string search_text(const Search& search, std::string_view solver_title) {
  const Game& game = search.best_measured.play->game;
  return sentence_line(rules_text(game)) + "\n" + best_policy_text(game, search) + "\nIt is --policy random --seed " +
         std::to_string(search.seeds[*search.best]) + ".\n\n" + arrows_text(*game.world, search.best_plan.policy) +
         in_columns(comparison_table(search, solver_title), "lr") +
         "\nSampled figures are the mean ± standard deviation of " + counted(search.experiment.repeats, "repeat") +
         ", on fresh episodes.\n" + sentence_line(caveats_text(search.best_measured));
}

}  // namespace bellman
