// Every algorithm against brute force, on seeded random MDPs.
#include <algorithm>
#include <cmath>

#include "engine/model/random.hpp"
#include "engine/text/numbers.hpp"
#include "tests/engine/brute_force.hpp"
#include "tests/engine/solving.hpp"

namespace bellman::test {
namespace {

constexpr int case_count = 400;
// The brute force is itself rounded to doubles.
constexpr double rounding_of_answers = 1e-14;

bool all_finite(const std::vector<double>& values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

void check_within(const std::vector<double>& values, const std::vector<double>& truth, double bound) {
  for (std::size_t state = 0; state < truth.size(); ++state) {
    CAPTURE(state);
    if (std::isfinite(truth[state])) {
      REQUIRE(std::abs(values[state] - truth[state]) <= bound + (rounding_of_answers * (1 + std::abs(truth[state]))));
    } else {
      REQUIRE(values[state] == truth[state]);
    }
  }
}

void check_converged(const Result& result, const std::vector<double>& truth) {
  REQUIRE(result.status == (all_finite(truth) ? Status::converged : Status::diverges));
  REQUIRE(result.error_bound.value_or(1) <= 1e-6);
  check_within(result.values, truth, result.error_bound.value_or(0));
}

void check_policy_attains(const Table& table, const Result& result, const std::vector<double>& truth, double discount) {
  std::vector<double> attained = policy_values(table, surely(table, result.policy), discount);
  for (std::size_t state = 0; state < truth.size(); ++state) {
    REQUIRE((result.policy[state] == no_action) == (table[state].empty() || !std::isfinite(truth[state])));
    attained[state] = std::isfinite(truth[state]) ? attained[state] : truth[state];
  }
  check_within(attained, truth, discount < 1 ? 2e-6 / (1 - discount) : 1e-10);
}

template <class Check>
void for_each_case(int count, double discount, Check check) {
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    CAPTURE(discount);
    const Table table = random_table(seed + static_cast<int>(discount * 1e6));
    check(table, source_of(model_of(table)), "gamma=" + exact_text(discount) + " ");
  }
}

}  // namespace

TEST_CASE("every algorithm finds the optimal values, and a policy that attains them") {
  for (const auto& [discount, count] : {std::pair{0.0, 20}, {0.5, 60}, {0.95, 60}, {1.0, case_count}}) {
    for_each_case(count, discount, [&](const Table& table, const WorldSource& source, const std::string& gamma) {
      const std::vector<double> truth = optimal_values(table, discount);
      for (const std::string_view algorithm : every_algorithm) {
        CAPTURE(algorithm);
        const Result result = solve(source, gamma + std::string(algorithm));
        check_converged(result, truth);
        check_policy_attains(table, result, truth, discount);
      }
    });
  }
}

TEST_CASE("at γ = 1 the policy ends in the fewest steps that an optimal one can") {
  for_each_case(case_count, 1, [](const Table& table, const WorldSource& source, const std::string& gamma) {
    const std::vector<double> fewest = fewest_steps(table);
    const std::vector<double> steps = expected_steps(table, surely(table, solve(source, gamma).policy));
    for (std::size_t state = 0; state < table.size(); ++state) {
      if (std::isfinite(fewest[state])) {
        REQUIRE(steps[state] == doctest::Approx(fewest[state]).epsilon(1e-9));
      }
    }
  });
}

TEST_CASE("policy evaluation finds a stochastic policy's values") {
  for (const double discount : {0.9, 1.0}) {
    Random random(5);
    for_each_case(case_count, discount, [&](const Table& table, const WorldSource& source, const std::string& gamma) {
      Setup setup =
          setup_of(source, gamma + "algorithm=policy-evaluation" + (random.below(2) == 0 ? "" : " order=in-place"));
      Policy policy = Policy::uniform(*setup.world->model);
      Weights weights(table.size());
      for (State state = 0; std::cmp_less(state, table.size()); ++state) {
        weights[state].resize(table[state].size());
        for (int quarter = 0; quarter < 4 && !table[state].empty(); ++quarter) {
          weights[state][random.below(static_cast<int>(table[state].size()))] += 0.25;
          policy.mix(state, weights[state]);
        }
      }
      setup.method.policy = policy;
      check_converged(result_of(solved(setup)), policy_values(table, weights, discount));
    });
  }
}

TEST_CASE("the error bound never understates, at any moment and under any stop rule") {
  for (const double discount : {0.8, 1.0}) {
    for_each_case(case_count / 10, discount,
                  [&](const Table& table, const WorldSource& source, const std::string& gamma) {
                    const std::vector<double> truth = optimal_values(table, discount);
                    for (const std::string_view algorithm : every_algorithm) {
                      for (const std::string_view rule : {" tolerance=0.01", " theta=0.01", " sweeps=7"}) {
                        const std::string settings = gamma + std::string(algorithm) + std::string(rule);
                        CAPTURE(settings);
                        const Setup setup = setup_of(source, settings);
                        for (Solver solver(setup.world->model, setup.method); !solver.progress().finished();) {
                          const Progress& now = solver.progress();
                          Work budget = unlimited_work;
                          solver.advance(now.backups + 1 + (now.backups / 20), budget);
                          if (now.error_bound) {
                            check_within(result_of(solver).values, truth, *now.error_bound);
                          }
                        }
                      }
                    }
                  });
  }
}

TEST_CASE("θ detects values that are not finite") {
  for_each_case(case_count / 4, 1, [](const Table& table, const WorldSource& source, const std::string& gamma) {
    const Status status = all_finite(optimal_values(table, 1)) ? Status::stopped : Status::diverges;
    for (const std::string_view algorithm : std::span(every_algorithm).subspan(1)) {
      CAPTURE(algorithm);
      REQUIRE(solve(source, gamma + "theta=1e-4 " + std::string(algorithm)).status == status);
    }
  });
}

}  // namespace bellman::test
