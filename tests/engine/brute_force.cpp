#include "tests/engine/brute_force.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "engine/model/builder.hpp"
#include "engine/model/random.hpp"

namespace bellman::test {
namespace {

using Column = std::vector<long double>;
using Square = std::vector<Column>;

constexpr double endless = std::numeric_limits<double>::infinity();
constexpr long double negligible = 1e-13L;

Column eliminate(Square matrix, Column wanted) {
  const std::size_t size = wanted.size();
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    std::size_t best = pivot;
    for (std::size_t row = pivot; row < size; ++row) {
      best = std::abs(matrix[row][pivot]) > std::abs(matrix[best][pivot]) ? row : best;
    }
    std::swap(matrix[pivot], matrix[best]);
    std::swap(wanted[pivot], wanted[best]);
    for (std::size_t row = 0; row < size; ++row) {
      const long double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t column = 0; column < size; ++column) {
        matrix[row][column] -= factor * matrix[pivot][column];
      }
      wanted[row] -= factor * wanted[pivot];
    }
  }
  for (std::size_t row = 0; row < size; ++row) {
    wanted[row] /= matrix[row][row];
  }
  return wanted;
}

struct DenseChain {
  std::size_t size;
  Square moves;
  Column rewards;
  std::vector<std::vector<bool>> reaches;
  std::vector<bool> ends;

  DenseChain(const Table& table, const Weights& policy)
      : size(table.size()),
        moves(size, Column(size)),
        rewards(size),
        reaches(size, std::vector<bool>(size)),
        ends(size) {
    for (std::size_t state = 0; state < size; ++state) {
      reaches[state][state] = true;
      ends[state] = table[state].empty();
      for (std::size_t action = 0; action < table[state].size(); ++action) {
        for (const Outcome& outcome : table[state][action]) {
          add(state, outcome, static_cast<long double>(policy[state][action]) * outcome.probability);
        }
      }
    }
    for (std::size_t via = 0; via < size; ++via) {
      for (auto& row : reaches) {
        for (std::size_t to = 0; to < size; ++to) {
          row[to] = row[to] || (row[via] && reaches[via][to]);
        }
      }
    }
  }

  void add(std::size_t state, const Outcome& outcome, long double chance) {
    rewards[state] += chance * outcome.reward;
    if (chance > 0 && outcome.done) {
      ends[state] = true;
    } else if (chance > 0) {
      moves[state][outcome.next] += chance;
      reaches[state][outcome.next] = true;
    }
  }

  [[nodiscard]] bool recurs(std::size_t state) const {
    for (std::size_t other = 0; other < size; ++other) {
      if (reaches[state][other] && (ends[other] || !reaches[other][state])) {
        return false;
      }
    }
    return true;
  }

  // From the stationary distribution of a recurring state's class.
  [[nodiscard]] long double gain(std::size_t state) const {
    Square balance(size, Column(size));
    Column wanted(size);
    for (std::size_t to = 0; to < size; ++to) {
      for (std::size_t from = 0; from < size; ++from) {
        balance[to][from] = (from == to ? 1 : 0) - (reaches[state][to] && reaches[state][from] ? moves[from][to] : 0);
      }
    }
    balance[state].assign(size, 1);
    wanted[state] = 1;
    const Column share = eliminate(balance, wanted);
    long double gain = 0;
    for (std::size_t other = 0; other < size; ++other) {
      gain += share[other] * rewards[other];
    }
    return gain;
  }
};

template <class Visit>
void for_each_policy(const Table& table, Visit visit) {
  for (std::vector<int> actions(table.size());;) {
    visit(surely(table, actions));
    std::size_t state = 0;
    while (state < table.size() && std::cmp_greater_equal(++actions[state], table[state].size())) {
      actions[state++] = 0;
    }
    if (state == table.size()) {
      return;
    }
  }
}

}  // namespace

Table random_table(std::uint64_t seed) {
  Random random(seed);
  constexpr std::array<std::array<double, 6>, 5> palettes{
      {{0, 0, 0, 0, 1, -1}, {0, 0, -1, -1, -2, 1}, {0, 0, 0, -1, -3, -1}, {-2, -1, -1, 1, -3, 2}, {0, 0, 0, 0, 0, 0}}};
  const std::array<std::vector<double>, 6> splits{
      {{1}, {1}, {1}, {0.5, 0.5}, {0.25, 0.75}, {1.0 / 3, 1.0 / 3, 1.0 / 3}}};
  const auto& rewards = palettes[random.below(palettes.size())];
  const int states = 1 + random.below(5);
  Table table(states);
  for (auto& actions : table) {
    actions.resize(random.below(8) == 0 ? 0 : 1 + random.below(3));
    for (auto& outcomes : actions) {
      for (const double probability : splits[random.below(splits.size())]) {
        const bool done = random.below(5) == 0;
        const double reward = done ? random.below(7) - 3 : rewards[random.below(rewards.size())];
        outcomes.push_back({probability, random.below(states), reward, done});
      }
    }
  }
  return table;
}

std::shared_ptr<const Model> model_of(const Table& table) {
  ModelBuilder builder;
  for (const auto& actions : table) {
    for (int action = 0; const auto& outcomes : actions) {
      builder.add_action(action++);
      for (const Outcome& outcome : outcomes) {
        builder.add_outcome(outcome);
      }
    }
    builder.end_state();
  }
  return std::make_shared<const Model>(std::move(builder).finish().value());
}

Weights surely(const Table& table, const std::vector<int>& actions) {
  Weights weights(table.size());
  for (std::size_t state = 0; state < table.size(); ++state) {
    weights[state].resize(table[state].size());
    if (!table[state].empty()) {
      weights[state][std::max(actions[state], 0)] = 1;
    }
  }
  return weights;
}

std::vector<double> policy_values(const Table& table, const Weights& policy, double discount) {
  const DenseChain chain(table, policy);
  std::vector<double> values(chain.size);
  Square matrix(chain.size, Column(chain.size));
  Column rewards(chain.size);
  for (std::size_t state = 0; state < chain.size; ++state) {
    matrix[state][state] = 1;
    if (discount < 1 || !chain.recurs(state)) {
      rewards[state] = chain.rewards[state];
      for (std::size_t next = 0; next < chain.size; ++next) {
        matrix[state][next] -= discount * chain.moves[state][next];
      }
    } else if (std::abs(chain.rewards[state]) > negligible) {
      const double fate = chain.gain(state) > negligible ? endless : -endless;
      for (std::size_t from = 0; from < chain.size; ++from) {
        values[from] = chain.reaches[from][state] && values[from] != endless ? fate : values[from];
      }
    }
  }
  const Column finite = eliminate(matrix, rewards);
  for (std::size_t state = 0; state < chain.size; ++state) {
    values[state] += static_cast<double>(finite[state]);
  }
  return values;
}

std::vector<double> optimal_values(const Table& table, double discount) {
  std::vector<double> best(table.size(), -endless);
  for_each_policy(table, [&](const Weights& policy) {
    std::ranges::transform(best, policy_values(table, policy, discount), best.begin(), std::ranges::max);
  });
  return best;
}

std::vector<double> expected_steps(const Table& table, const Weights& policy) {
  Table counting = table;
  for (auto& actions : counting) {
    for (auto& outcomes : actions) {
      for (Outcome& outcome : outcomes) {
        outcome.reward = 1;
      }
    }
  }
  return policy_values(counting, policy, 1);
}

std::vector<double> fewest_steps(const Table& table) {
  const std::vector<double> best = optimal_values(table, 1);
  std::vector<double> fewest(table.size(), endless);
  for_each_policy(table, [&](const Weights& policy) {
    const std::vector<double> values = policy_values(table, policy, 1);
    const std::vector<double> steps = expected_steps(table, policy);
    for (std::size_t state = 0; state < table.size(); ++state) {
      fewest[state] =
          std::abs(values[state] - best[state]) < 1e-10 ? std::min(fewest[state], steps[state]) : fewest[state];
    }
  });
  return fewest;
}

}  // namespace bellman::test
