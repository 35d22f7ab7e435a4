// The table of options.
#include <vector>

#include "engine/model/limits.hpp"
#include "engine/run/settings.hpp"

namespace bellman {
namespace {

using enum OptionGroup;
using enum OptionKind;

constexpr double largest_seed = 4'294'967'295;

// clang-format off
std::vector<Option> make_options() {
  return {
    {.name = "algorithm", .label = "Algorithm", .group = solver, .kind = word,
     .words = {"value-iteration", "policy-iteration", "policy-evaluation", "prioritized-sweeping", "fastest"},
     .help = "How the values are found."},
    {.name = "gamma", .label = "Discount", .symbol = "γ", .group = solver, .most = 1, .fallback = "0.99",
     .help = "What a reward one step later is worth now. At 0 only the next reward counts; at 1 waiting is free."},

    {.name = "success-rate", .label = "Success rate", .most = 1,
     .help = "The chance that a move goes as meant. Otherwise it slips to one side or the other."},
    {.name = "rewards", .label = "Rewards", .kind = numbers, .least = -1e12, .most = 1e12,
     .parts = {"goal", "hole", "step"},
     .help = "What a move pays on arriving at a goal, at a hole or cliff, and anywhere else."},
    {.name = "size", .label = "Size", .kind = integer, .least = 2, .most = max_side,
     .help = "How many cells the map has along each side."},
    {.name = "frozen", .label = "Frozen share", .most = 1,
     .help = "The chance that a cell is ice and not a hole."},
    {.name = "world-seed", .label = "Map number", .kind = integer, .most = largest_seed,
     .help = "Picks one of the random maps. The same number always gives the same map."},
    {.name = "width", .label = "Grid width", .kind = integer, .least = 1, .most = max_states,
     .words = {"none", "auto"},
     .help = "Shows an imported table as a grid with this many columns, or as many as its moves suggest."},
    {.name = "wind", .label = "Wind strength", .kind = integer, .most = 3,
     .help = "Multiplies each column's upward push. At 0 the air is still."},
    {.name = "heads", .label = "Heads", .most = 1,
     .help = "The chance that the coin wins the gambler's stake."},
    {.name = "goal", .label = "Goal", .kind = integer, .least = 2, .most = 2000,
     .help = "The capital at which the gambler has won."},
    {.name = "requests", .label = "Requests", .kind = numbers, .most = 40, .parts = {"first lot", "second lot"},
     .help = "How many cars are asked for at each lot on an average day."},
    {.name = "returns", .label = "Returns", .kind = numbers, .most = 40, .parts = {"first lot", "second lot"},
     .help = "How many cars come back to each lot on an average day."},
    {.name = "rental-price", .label = "Rental price", .most = 1000,
     .help = "What each car that is rented pays."},
    {.name = "move-cost", .label = "Move cost", .most = 1000,
     .help = "What it costs to move one car overnight."},
    {.name = "capacity", .label = "Lot size", .kind = integer, .least = 1, .most = 40,
     .help = "How many cars a lot holds. Any more vanish."},
    {.name = "most-moved", .label = "Most moved", .kind = integer, .most = 20,
     .help = "How many cars can be moved in one night."},
    {.name = "free-moves", .label = "Free moves", .kind = integer, .most = 20,
     .help = "How many cars a night go from the first lot to the second for nothing."},
    {.name = "parking-cost", .label = "Parking cost", .most = 1000,
     .help = "What a night costs at each lot that is more than half full after the move."},
    {.name = "fire", .label = "Chance of fire", .most = 1,
     .help = "The chance that a forest left to grow burns back to age 0."},
    {.name = "ages", .label = "Ages", .kind = integer, .least = 2, .most = max_states,
     .help = "How many ages the forest can have. It stays at the oldest."},
    {.name = "oldest-rewards", .label = "Oldest forest pays", .kind = numbers, .least = -1e12, .most = 1e12,
     .parts = {"wait", "cut"}, .help = "What waiting and cutting pay once the forest is at its oldest."},
    {.name = "current", .label = "Current", .kind = integer, .least = 1, .most = 3,
     .help = "How strong the river is. Each step up adds 0.09 to the chance of being swept back."},
    {.name = "length", .label = "Length", .kind = integer, .least = 2, .most = max_states,
     .help = "How many states the river has."},

    {.name = "tolerance", .label = "Tolerance", .symbol = "ε", .group = solver, .least = 1e-300, .most = 1e12,
     .fallback = "1e-6", .help = "Stop once every value is certain to be this close to the true one."},
    {.name = "theta", .label = "Smallest change", .symbol = "θ", .group = solver, .least = 1e-300, .most = 1e12,
     .help = "The textbook's rule: stop after the first sweep whose largest change is below this."},
    {.name = "sweeps", .label = "Sweeps", .symbol = "k", .group = solver, .kind = integer, .most = 1e9,
     .help = "Stop after exactly this many sweeps."},
    {.name = "horizon", .label = "Horizon", .symbol = "H", .group = solver, .kind = integer, .least = 1, .most = 1e9,
     .help = "Count only this many steps. The policy is the one for this many steps left."},
    {.name = "order", .label = "Order", .group = solver, .kind = word, .words = {"synchronous", "in-place"},
     .fallback = "synchronous",
     .help = "A synchronous sweep reads the last sweep's values. An in-place sweep reads the newest ones."},
    {.name = "policy", .label = "Policy", .symbol = "π", .group = solver, .kind = text, .words = {"uniform", "random"},
     .fallback = "uniform",
     .help = "The policy to evaluate or play: uniform, random, one action everywhere, or a policy written out."},
    {.name = "initial-policy", .label = "First policy", .symbol = "π₀", .group = solver, .kind = text,
     .words = {"uniform", "random"}, .fallback = "uniform",
     .help = "Where policy iteration starts: uniform, random, one action everywhere, or a policy written out."},
    {.name = "evaluation-sweeps", .label = "Sweeps a round", .symbol = "K", .group = solver, .kind = integer,
     .least = 1, .most = 1e9, .words = {"full", "exact"}, .fallback = "full",
     .help = "How each policy is evaluated: by sweeps to the stop rule, by this many sweeps, or by a linear solve."},
    {.name = "evaluation-start", .label = "Evaluate from", .group = solver, .kind = word, .words = {"last", "zero"},
     .fallback = "last", .help = "Whether each evaluation starts from the last values or afresh from zero."},
    {.name = "ties", .label = "Ties", .group = solver, .kind = word, .words = {"first", "share"}, .fallback = "first",
     .help = "When actions tie, improvement keeps one of them, or shares the probability equally."},
    {.name = "seed", .label = "Seed", .group = solver, .kind = integer, .most = largest_seed, .fallback = "1",
     .help = "Picks the random policies and episodes. The same seed always gives the same ones."},

    {.name = "episodes", .label = "Episodes", .symbol = "N", .group = episodes, .kind = integer, .least = 1,
     .most = 1e9, .fallback = "10000", .help = "How many episodes to play."},
    {.name = "repeats", .label = "Repeats", .symbol = "M", .group = episodes, .kind = integer, .least = 1,
     .most = 1e5, .fallback = "1", .help = "How many times to repeat the whole measurement. Unless this is given, a search measures its best 10 times."},
    {.name = "max-steps", .label = "Step limit", .group = episodes, .kind = integer, .least = 1, .most = 1e9,
     .words = {"none"}, .fallback = "none", .help = "An episode that has not ended by then is a time-out."},
    {.name = "start", .label = "Start", .group = episodes, .kind = text,
     .help = "The state that episodes start in, by number, by name or as row,column, in place of the world's own."},
    {.name = "policies", .label = "Policies", .group = search, .kind = integer, .least = 1, .most = 1e6,
     .fallback = "100", .help = "How many random policies to try."},
  };
}
// clang-format on

}  // namespace

std::span<const Option> options() {
  static const std::vector<Option> table = make_options();
  return table;
}

}  // namespace bellman
