#include "engine/solvers/mixing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/solvers/backup.hpp"
#include "engine/solvers/chosen_rows.hpp"
#include "engine/solvers/sweeps.hpp"

namespace bellman {
namespace {

constexpr double no_margin = std::numeric_limits<double>::infinity();

double best_reward(const Lanes& lanes, int block) {
  Double2 best{-no_margin, -no_margin};
  for (int pair = lanes.first_pair[block]; pair < lanes.first_pair[block + 1]; ++pair) {
    best = larger(best, Double2{lanes.pairs[pair].reward[0], lanes.pairs[pair].reward[1]});
  }
  return larger(best, Double2{best[1], best[0]})[0];
}

// Brings the states' rows into the cache. WebAssembly has no prefetch, but a loop that does nothing except read has
// many more reads under way at once than the backup has.
[[gnu::noinline]] void fetch_rows(const Model& model, std::span<const State> states) {
  const Lanes::Pair* const pairs = model.lanes().pairs.data();
  const Lanes::Term* const terms = model.lanes().terms.data();
  const int* const first_pair = model.lanes().first_pair.data();
  for (const int* const blocks = model.blocks().data(); const State state : states) {
    const Lanes::Pair& last = pairs[first_pair[blocks[state] + 1] - 1];
    const int end = last.first_term + last.term_count;
    for (int term = pairs[first_pair[blocks[state]]].first_term; term < end; term += 2) {
      [[maybe_unused]] const Link read = static_cast<const volatile Link&>(terms[term].link[0]);
    }
  }
}

class Mixer {
 public:
  Mixer(const Model& model, double discount, std::vector<double>& values, Moment& backups)
      : model_(model),
        discount_(discount),
        values_(values),
        backups_(backups),
        rows_(model, discount),
        leaders_(model.state_count()),
        doubtful_(model.state_count()) {
    values.resize(model.state_count());
  }

  // Guesses that each state is worth its best reward plus a constant, and chooses by that.
  Task<> begin() {
    co_await in_slices(model_, [this](StateRange range) {
      rows_.make_room(range);
      for (State state = range.first; state < range.end; ++state) {
        values_[state] = best_reward(model_.lanes(), model_.blocks()[state]);
      }
    });
    co_await check();
    shift(total_error_);
  }

  // Chooses for every state, and leaves the values as they are. Returns their largest Bellman error.
  Task<double> check() {
    co_await choose(no_margin, false);
    co_return residual_;
  }

  // Chooses anew for, and backs up, the states whose best action last led by no more than `margin`.
  Task<> improve(double margin) {
    co_await choose(margin, true);
    shift(errors_after_sweep(total_error_));
  }

  std::vector<Leader> take_leaders() { return std::move(leaders_); }

  // One in-place sweep of the chosen rows, and a shift. Returns the largest change before the shift.
  Task<double> sweep() {
    total_change_ = Double2{};
    largest_change_ = Double2{};
    const int length =
        static_cast<int>(1 + (slice_of_work * rows_.lanes().pairs.size() / (2 * rows_.lanes().terms.size() + 1)));
    const int pairs = (model_.state_count() + 1) / 2;
    for (int first = 0; first < pairs; first += length) {
      const int end = std::min(first + length, pairs);
      with_backup(model_, rows_.lanes(), discount_, [&](const auto backup) { sweep_pairs(backup, first, end); });
      co_await Spend{slice_of_work * (end - first) / length};
    }
    backups_ += model_.totals().deciding_states;
    shift(errors_after_sweep(total_change_[0] + total_change_[1]));
    co_return std::max(largest_change_[0], largest_change_[1]);
  }

 private:
  Task<> choose(double margin, bool backs_up) {
    std::size_t count = 0;
    for (State state = 0; state < model_.state_count(); ++state) {
      doubtful_[count] = state;
      count += static_cast<std::size_t>(leaders_[state].lead <= margin);
    }
    residual_ = 0;
    total_error_ = 0;
    // Few enough for their rows to stay in the cache.
    const auto length = static_cast<std::size_t>(1 + (slice_of_work / 4 / backup_cost(model_)));
    for (std::size_t first = 0; first < count; first += length) {
      const auto states = std::span(doubtful_).subspan(first, std::min(length, count - first));
      fetch_rows(model_, states);
      with_backup(model_, discount_, [&](const auto backup) { choose_for(backup, states, backs_up); });
      backups_ += std::ssize(states);
      co_await Spend{backup_cost(model_) * std::ssize(states)};
    }
  }

  template <class Kernel>
  [[gnu::noinline]] void choose_for(const Kernel backup, std::span<const State> states, bool backs_up) {
    double* const values = values_.data();
    Leader* const leaders = leaders_.data();
    Double2 largest{residual_, residual_};
    double total = total_error_;
    for (const State state : states) {
      const auto [best, leader] = backup.leader(state, values);
      leaders[state] = leader;
      largest = larger(largest, absolute(best - values[state]));
      total += best[0] - values[state];
      if (backs_up) {
        values[state] = best[0];
      }
    }
    // Apart, so that no mispredicted branch holds up the reading above.
    for (const State state : states) {
      rows_.choose(state, leaders[state].choice);
    }
    residual_ = largest[0];
    total_error_ = total;
  }

  template <class Kernel>
  [[gnu::noinline]] void sweep_pairs(const Kernel backup, int first, int end) {
    double* const values = values_.data();
    const State last = model_.state_count() - 1;
    Double2 total = total_change_;
    Double2 largest = largest_change_;
    for (int pair = first; pair < end; ++pair) {
      const State state = 2 * pair;
      const Double2 both = backup.pair_values(pair, state, values);
      // An odd last state has the pair to itself.
      const State other = std::min(state + 1, last);
      const Double2 change = both - Double2{values[state], other > state ? values[other] : 0};
      values[other] = both[1];
      values[state] = both[0];
      total += change;
      largest = larger(largest, absolute(change));
    }
    total_change_ = total;
    largest_change_ = largest;
  }

  // The Bellman errors sum to about γ × the mean change × the chances of reading an unswept state.
  [[nodiscard]] double errors_after_sweep(double total_change) const {
    return discount_ * rows_.unswept() * total_change / model_.totals().deciding_states;
  }

  // Adding c to every value lowers the sum of the Bellman errors by c × the chances of not going on, as discounting
  // sees them. This brings that sum to 0.
  void shift(double errors) {
    const double states = model_.totals().deciding_states;
    const double by = errors / (states - (discount_ * rows_.onward()));
    for (double& value : values_) {
      value += by;
    }
    for (State state = 0; states < model_.state_count() && state < model_.state_count(); ++state) {
      values_[state] = model_.choice_count(state) > 0 ? values_[state] : 0;
    }
  }

  const Model& model_;
  double discount_;
  std::vector<double>& values_;
  Moment& backups_;
  ChosenRows rows_;
  std::vector<Leader> leaders_;
  std::vector<State> doubtful_;
  double residual_ = 0;
  double total_error_ = 0;
  Double2 total_change_{};
  Double2 largest_change_{};
};

}  // namespace

Task<std::optional<double>> solve_by_mixing(const Model& model, double discount, double goal, Progress& progress,
                                            Moment& backups) {
  // A model mixes quickly if this many sweeps at least halve the change.
  constexpr int patience = 6;
  constexpr int sweeps_between_choices = 2;
  // Rounding alone can fail the check again and again.
  int checks_left = 12;
  Mixer mixer(model, discount, progress.values, backups);
  co_await mixer.begin();
  double to_halve = no_margin;
  for (int sweeps = 1, idle = 0; idle < patience && checks_left > 0; ++sweeps, ++idle) {
    const double change = co_await mixer.sweep();
    if (change < to_halve / 2) {
      to_halve = change;
      idle = 0;
    }
    if (change <= 2 * goal) {
      const double residual = co_await mixer.check();
      if (residual <= goal) {
        progress.leaders = mixer.take_leaders();
        co_return residual;
      }
      --checks_left;
      // A state that was thought settled has switched, so the change will jump.
      to_halve = residual > 2 * to_halve ? 4 * residual : to_halve;
    } else if (sweeps % sweeps_between_choices == 0) {
      co_await mixer.improve(2.5 * change);
    }
  }
  co_return std::nullopt;
}

}  // namespace bellman
