#include "engine/solvers/linear_system.hpp"

#include <Eigen/SparseCore>
#include <Eigen/SparseLU>
#include <algorithm>
#include <cmath>
#include <optional>

namespace bellman {
namespace {

using Vector = Eigen::VectorXd;
using Rows = Eigen::SparseMatrix<double, Eigen::RowMajor>;
using Columns = Eigen::SparseMatrix<double>;

// About a 1024 × 1024 lake's. Beyond it the factors would not fit in WebAssembly's memory.
constexpr double dearest_factorisation = 3e10;

// The widest level of a breadth-first search separates the graph, and elimination makes such a separator dense.
double widest_level(const Rows& rows, const Columns& columns) {
  const auto size = static_cast<int>(rows.rows());
  // The column ordering sets hubs aside, so they are no short cut here either.
  const double hub_degree = 10 * std::sqrt(size);
  std::vector<bool> seen(size);
  for (int i = 0; i < size; ++i) {
    seen[i] = static_cast<double>(columns.col(i).nonZeros()) > hub_degree;
  }
  auto widest = static_cast<std::size_t>(std::ranges::count(seen, true));
  std::vector<int> level;
  std::vector<int> next;
  const auto reach = [&](Eigen::Index i) {
    if (!seen[i]) {
      seen[i] = true;
      next.push_back(static_cast<int>(i));
    }
  };
  for (int root = 0; root < size; ++root) {
    for (reach(root); !next.empty(); widest = std::max(widest, level.size())) {
      level = std::exchange(next, {});
      for (const int i : level) {
        for (Rows::InnerIterator entry(rows, i); entry; ++entry) {
          reach(entry.index());
        }
        for (Columns::InnerIterator entry(columns, i); entry; ++entry) {
          reach(entry.index());
        }
      }
    }
  }
  return static_cast<double>(widest);
}

}  // namespace

struct LinearSystem::Parts {
  Rows matrix;  // Scaled to a unit diagonal.
  Vector scale;
  double factorisation_cost = 0;
  double iterated = 0;
  std::optional<Eigen::SparseLU<Columns>> factors;

  // One Gauss-Seidel sweep each way.
  [[nodiscard]] Vector precondition(Vector vector) const {
    matrix.triangularView<Eigen::UnitLower>().solveInPlace(vector);
    matrix.triangularView<Eigen::UnitUpper>().solveInPlace(vector);
    return vector;
  }

  [[nodiscard]] bool should_factorise() const {
    return !factors && factorisation_cost <= dearest_factorisation && iterated >= factorisation_cost / 2;
  }

  // BiCGSTAB (van der Vorst, 1992), written out because Eigen's cannot pause. Returns the best x that it saw.
  Task<Vector> iterate(Vector residual, double goal) {
    const Work step_cost = 100 + (3 * matrix.nonZeros()) + (10 * matrix.rows());
    const auto patience = static_cast<int>(50 + (4 * std::sqrt(matrix.rows())));
    const Vector shadow = residual;
    Vector x = Vector::Zero(residual.size());
    Vector best = x;
    Vector direction = residual;
    double least = residual.lpNorm<Eigen::Infinity>();
    double rho = shadow.dot(residual);
    for (int idle = 0; least > goal && idle < patience && !should_factorise(); ++idle) {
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
    if (least > goal) {
      iterated = std::max(iterated, factorisation_cost);
    }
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
    : parts_(std::make_unique<Parts>()) {
  const auto size = static_cast<int>(members.size());
  Rows& matrix = parts_->matrix;
  matrix.resize(size, size);
  parts_->scale.resize(size);
  std::vector<std::pair<int, double>> row;
  for (int i = 0; i < size; ++i) {
    const double scale = parts_->scale[i] = 1 / leaving_chance(chain, discount, members[i]);
    row.assign(1, {i, 1.0});
    chain.for_each_move(members[i], [&](State next, double chance) {
      if (position[next] >= 0) {
        row.emplace_back(position[next], -discount * chance * scale);
      }
    });
    std::ranges::sort(row);
    matrix.startVec(i);
    for (const auto& [column, entry] : row) {
      matrix.insertBack(i, column) = entry;
    }
  }
  matrix.finalize();
  // Fitted to SparseLU's times on lakes, corridors and random chains. A tiny system is not worth iterating.
  constexpr int tiny = 32;
  if (size > tiny) {
    const double width = widest_level(matrix, Columns(matrix));
    parts_->factorisation_cost = (0.7 * width * width * width) + (size * (500 + (20 * width)));
  }
}

LinearSystem::~LinearSystem() = default;

Task<> LinearSystem::solve(std::vector<double>& vector, double goal) {
  Parts& parts = *parts_;
  Eigen::Map<Vector> result(vector.data(), std::ssize(vector));
  // Brought to a size near 1, so that the inner products of tiny residuals do not underflow.
  const double size = result.lpNorm<Eigen::Infinity>();
  const Vector wanted = result.cwiseProduct(parts.scale) / size;
  const auto factorised = [&] { return parts.factors && parts.factors->info() == Eigen::Success; };
  if (!factorised()) {
    // The recurrence loses touch with the true residual after about this many digits.
    const double attainable = 1e-11 * wanted.lpNorm<Eigen::Infinity>();
    const Vector x = co_await parts.iterate(wanted, std::max(goal / size, attainable));
    result = size * x;
  }
  if (parts.should_factorise()) {
    parts.factors.emplace(Columns(parts.matrix));
    co_await Spend{static_cast<Work>(parts.factorisation_cost)};
  }
  if (factorised()) {
    const Vector x = parts.factors->solve(wanted);
    result = size * x;
    co_await Spend{100 + (2 * (parts.factors->nnzL() + parts.factors->nnzU()))};
  }
}

}  // namespace bellman
