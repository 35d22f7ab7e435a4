#include "engine/solvers/elimination.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace bellman {
namespace {

// Products of smaller chances would be subnormal, which some processors take a hundred times as long over.
double unless_negligible(double chance) { return chance < 1e-150 ? 0 : chance; }

// The chances between some states, with one more column for exits.
struct Square {
  std::span<const int> states;
  std::vector<double> chances = std::vector<double>(states.size() * width());

  [[nodiscard]] std::size_t width() const { return states.size() + 1; }
  std::span<double> row(std::size_t index) { return std::span(chances).subspan(index * width(), width()); }
};

// `place` gives each of the front's states its index there, and −1 for the rest.
void add_own_moves(Square& square, int own, const SparseMoves& moves, std::span<const double> exits,
                   const std::vector<int>& place) {
  for (int index = 0; index < own; ++index) {
    const int state = square.states[index];
    square.row(index).back() += exits[state];
    for (SparseMoves::Rows::InnerIterator entry(moves.from, state); entry; ++entry) {
      if (place[entry.index()] >= 0) {
        square.row(index)[place[entry.index()]] -= entry.value();
      }
    }
    for (SparseMoves::Columns::InnerIterator entry(moves.into, state); entry; ++entry) {
      if (place[entry.index()] >= own) {
        square.row(place[entry.index()])[index] -= entry.value();
      }
    }
  }
}

void add_detours(Square& square, Square detours, const std::vector<int>& place) {
  for (std::size_t from = 0; from < detours.states.size(); ++from) {
    const std::span<double> source = detours.row(from);
    const std::span<double> row = square.row(place[detours.states[from]]);
    for (std::size_t to = 0; to < detours.states.size(); ++to) {
      row[place[detours.states[to]]] += source[to];
    }
    row.back() += source.back();
  }
}

// Sends a row's chances of entering these `Count` states on to where they lead. Several at once save memory traffic.
template <std::size_t Count>
void send_on(Square& square, std::span<double> row, std::size_t first) {
  std::array<double, Count> chances{};
  std::array<const double*, Count> onward{};
  for (std::size_t i = 0; i < Count; ++i) {
    onward[i] = square.row(first + i).data();
    chances[i] = row[first + i] = unless_negligible(row[first + i]);
    for (std::size_t to = first + i + 1; to < first + Count; ++to) {
      row[to] += chances[i] * onward[i][to];
    }
  }
  if (chances == std::array<double, Count>{}) {
    return;
  }
  double* __restrict const target = row.data();
  for (std::size_t to = first + Count; to < row.size(); ++to) {
    double sum = target[to];
#pragma GCC unroll 4
    for (std::size_t i = 0; i < Count; ++i) {
      sum += chances[i] * onward[i][to];
    }
    target[to] = sum;
  }
}

// Takes one row past those of the front's own states that come before it.
[[gnu::noinline]] void reduce_row(Square& square, std::size_t index, std::size_t own) {
  const std::span<double> row = square.row(index);
  std::size_t done = 0;
  for (; done + 4 <= std::min(index, own); done += 4) {
    send_on<4>(square, row, done);
  }
  for (; done < std::min(index, own); ++done) {
    send_on<1>(square, row, done);
  }
  if (index < own) {
    const std::span<double> onward = row.subspan(index + 1);
    const double moving_on = row[index] = std::accumulate(onward.begin(), onward.end(), 0.0);
    for (double& chance : onward) {
      chance = unless_negligible(chance / moving_on);
    }
  }
}

double dot(const double* chances, std::span<const double> values) {
  return std::inner_product(values.begin(), values.end(), chances, 0.0);
}

}  // namespace

double Elimination::cost_of(const std::vector<Front>& fronts) {
  // A gigabyte, of the four that WebAssembly can have.
  constexpr double most_chances = 1.25e8;
  double kept = 0;
  double largest = 0;
  double cost = 0;
  for (const Front& front : fronts) {
    const double size = front.size();
    const double rest = size - front.own;
    kept += (size * size) - (rest * rest);
    largest = std::max(largest, size * size);
    cost += 1000 + (4 * size * size) + (((size * size * size) - (rest * rest * rest)) / 9);
  }
  return kept + (2 * largest) <= most_chances ? cost : std::numeric_limits<double>::infinity();
}

Task<Elimination> Elimination::of(const SparseMoves& moves, std::span<const double> exits, std::vector<Front> fronts) {
  Elimination result;
  result.fronts_ = std::move(fronts);
  std::vector<int> place(exits.size(), -1);
  // For each part whose parent is yet to come: the chances of crossing it, between the states around it.
  std::vector<Square> detours;
  for (const Front& front : result.fronts_) {
    for (int index = 0; index < front.size(); ++index) {
      place[front.states[index]] = index;
    }
    Square square{front.states};
    add_own_moves(square, front.own, moves, exits, place);
    for (int child = 0; child < front.children; ++child) {
      add_detours(square, std::move(detours.back()), place);
      detours.pop_back();
    }
    Work work = 1000 + (4 * std::ssize(square.chances));
    for (int index = 0; index < front.size(); ++index) {
      reduce_row(square, index, front.own);
      place[front.states[index]] = -1;
      work += std::min(index, front.own) * front.size() / 4;
      if (work > slice_of_work) {
        co_await Spend{std::exchange(work, 0)};
      }
    }
    Block& block = result.blocks_.emplace_back();
    block.own_rows.assign(square.chances.data(), square.chances.data() + (front.own * square.width()));
    block.other_rows.resize(static_cast<std::size_t>(front.own) * (front.size() - front.own));
    Square& rest = detours.emplace_back(square.states.subspan(front.own));
    for (std::size_t other = 0; other < rest.states.size(); ++other) {
      const std::span<double> row = square.row(front.own + other);
      std::ranges::copy(row.first(front.own), block.other_rows.data() + (other * front.own));
      std::ranges::copy(row.subspan(front.own), rest.row(other).begin());
    }
    co_await Spend{work};
  }
  co_return result;
}

Task<> Elimination::solve(std::span<double> values) const {
  std::vector<double> local;
  // Forwards, each state gathers the rewards that it earns before it reaches a later one.
  for (std::size_t at = 0; at < fronts_.size(); ++at) {
    const Front& front = fronts_[at];
    local.clear();
    for (int index = 0; index < front.own; ++index) {
      const double* const row = blocks_[at].own_rows.data() + (index * (front.size() + 1));
      double& value = values[front.states[index]];
      value = (value + dot(row, local)) / row[index];
      local.push_back(value);
    }
    for (int index = front.own; index < front.size(); ++index) {
      values[front.states[index]] += dot(blocks_[at].other_rows.data() + ((index - front.own) * front.own), local);
    }
    co_await Spend{50 + (front.own * front.size())};
  }
  // Backwards, it adds what those later ones are worth.
  for (std::size_t at = fronts_.size(); at-- > 0;) {
    const Front& front = fronts_[at];
    local.resize(front.size());
    for (int index = front.size() - 1; index >= 0; --index) {
      double& value = values[front.states[index]];
      if (index < front.own) {
        const double* const row = blocks_[at].own_rows.data() + (index * (front.size() + 1));
        value += dot(row + index + 1, std::span(local).subspan(index + 1));
      }
      local[index] = value;
    }
    co_await Spend{50 + (front.own * front.size())};
  }
}

}  // namespace bellman
