#include "engine/solvers/linear_system.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "engine/solvers/elimination.hpp"

namespace bellman {
namespace {

using Vector = Eigen::VectorXd;

}  // namespace

struct LinearSystem::Parts {
  const Chain& chain;
  double discount;
  std::span<const State> members;
  std::span<const int> position;

  SparseMoves moves;  // Scaled to a unit diagonal.
  Vector scale;
  std::vector<double> exits;

  double iterated = 0;
  bool stalled = false;
  std::vector<Front> fronts;
  double elimination_cost = 0;
  std::optional<Elimination> eliminated;

  [[gnu::noinline]] void add_row(int index, std::vector<std::pair<int, double>>& row) {
    const State state = members[index];
    scale[index] = 1 / leaving_chance(chain, discount, state);
    double outside = chain.endings[state];
    row.assign(1, {index, 1.0});
    chain.for_each_move(state, [&](State next, double chance) {
      if (position[next] >= 0) {
        row.emplace_back(position[next], -discount * chance * scale[index]);
      } else {
        outside += chance;
      }
    });
    exits.push_back(((1 - discount) + (discount * outside)) * scale[index]);
    std::ranges::sort(row);
    moves.from.startVec(index);
    for (const auto& [column, entry] : row) {
      moves.from.insertBack(index, column) = entry;
    }
  }

  Task<> build() {
    const auto size = static_cast<int>(members.size());
    moves.from.resize(size, size);
    scale.resize(size);
    std::vector<std::pair<int, double>> row;
    for (int index = 0; index < size; ++index) {
      add_row(index, row);
      co_await Spend{15 * std::ssize(row)};
    }
    moves.from.finalize();
  }

  // Finding out what elimination would cost has a cost too, which is put off in the same way.
  Task<bool> has_iterated_enough() {
    constexpr std::size_t not_worth_iterating = 64;
    const bool must = stalled || members.size() <= not_worth_iterating;
    if (fronts.empty() && (must || iterated >= 100.0 * static_cast<double>(moves.from.nonZeros()))) {
      moves.into = moves.from;
      fronts = co_await dissect(moves);
      elimination_cost = Elimination::cost_of(fronts);
    }
    co_return !fronts.empty() && std::isfinite(elimination_cost) && (must || iterated >= elimination_cost / 2);
  }

  // One Gauss-Seidel sweep each way.
  [[nodiscard]] Vector precondition(Vector vector) const {
    moves.from.triangularView<Eigen::UnitLower>().solveInPlace(vector);
    moves.from.triangularView<Eigen::UnitUpper>().solveInPlace(vector);
    return vector;
  }

  // BiCGSTAB (van der Vorst, 1992), written out because Eigen's cannot pause. Returns the best x that it saw.
  Task<Vector> iterate(Vector residual, double goal) {
    const SparseMoves::Rows& matrix = moves.from;
    const Work step_cost = 100 + (3 * matrix.nonZeros()) + (10 * matrix.rows());
    const auto patience = static_cast<int>(50 + (4 * std::sqrt(matrix.rows())));
    const Vector shadow = residual;
    Vector x = Vector::Zero(residual.size());
    Vector best = x;
    Vector direction = residual;
    double least = residual.lpNorm<Eigen::Infinity>();
    double rho = shadow.dot(residual);
    for (int idle = 0; least > goal && idle < patience && !co_await has_iterated_enough(); ++idle) {
      const Vector step = precondition(direction);
      const Vector image = matrix * step;
      const double alpha = rho / shadow.dot(image);
      residual -= alpha * image;
      co_await Spend{step_cost};
      const Vector smoothed = precondition(residual);
      const Vector smoothed_image = matrix * smoothed;
      const double length = smoothed_image.squaredNorm();
      const double omega = length > 0 ? smoothed_image.dot(residual) / length : 0;
      x += alpha * step + omega * smoothed;
      residual -= omega * smoothed_image;
      iterated += 2.0 * static_cast<double>(step_cost);
      co_await Spend{step_cost};
      if (!std::isfinite(residual.sum())) {
        break;
      }
      if (const double size = residual.lpNorm<Eigen::Infinity>(); size < least) {
        least = size;
        best = x;
        idle = 0;
      }
      const double last_rho = std::exchange(rho, shadow.dot(residual));
      direction = residual + (rho / last_rho) * (alpha / omega) * (direction - omega * image);
    }
    stalled = least > goal;
    co_return best;
  }
};

double leaving_chance(const Chain& chain, double discount, State state) {
  double leaving = chain.endings[state];
  chain.for_each_move(state, [&](State, double chance) { leaving += chance; });
  return (1 - discount) + (discount * leaving);
}

LinearSystem::LinearSystem(const Chain& chain, double discount, std::span<const State> members,
                           std::span<const int> position)
    : parts_(std::make_unique<Parts>(chain, discount, members, position)) {}

LinearSystem::~LinearSystem() = default;

Task<> LinearSystem::solve(std::vector<double>& vector, double goal) {
  Parts& parts = *parts_;
  if (parts.exits.empty()) {
    co_await parts.build();
  }
  Eigen::Map<Vector> result(vector.data(), std::ssize(vector));
  // Brought to a size near 1, so that the inner products of tiny residuals do not underflow.
  const double size = result.lpNorm<Eigen::Infinity>();
  Vector x = result.cwiseProduct(parts.scale) / size;
  if (!parts.eliminated) {
    // The recurrence loses touch with the true residual after about this many digits.
    const double attainable = 1e-11 * x.lpNorm<Eigen::Infinity>();
    Vector iterate = co_await parts.iterate(x, std::max(goal / size, attainable));
    if (co_await parts.has_iterated_enough()) {
      parts.eliminated = co_await Elimination::of(parts.moves, parts.exits, std::move(parts.fronts));
    } else {
      x = std::move(iterate);
    }
  }
  if (parts.eliminated) {
    co_await parts.eliminated->solve({x.data(), vector.size()});
  }
  result = size * x;
}

}  // namespace bellman
