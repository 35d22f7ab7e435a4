// Any algorithm as a resumable value. The caller says how far to go; where it pauses never changes the result.
#pragma once

#include <memory>
#include <vector>

#include "engine/solvers/method.hpp"
#include "engine/solvers/progress.hpp"
#include "engine/solvers/task.hpp"

namespace bellman {

class Problem;

// Where a state's present value came from.
struct Provenance {
  PassKind kind = PassKind::none;  // `none` for the starting zero.
  Moment moment = 0;               // The clock just after the backup; 0 when no single backup made the value.
};

struct QueuedState {
  State state;
  double error;
};

class Solver {
 public:
  Solver(std::shared_ptr<const Model> model, Method method);
  // Only when can_be_copied().
  Solver(const Solver& other);
  Solver& operator=(const Solver& other);
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  // Works until the clock reads `target`, the run ends, or the budget, which it lowers, runs out. Returns false in
  // that last case.
  bool advance(Moment target, Work& budget);
  void finish();

  [[nodiscard]] const Progress& progress() const;
  [[nodiscard]] const Model& model() const;
  [[nodiscard]] const Method& method() const;
  [[nodiscard]] Problem& problem() const;
  // How many backups make one pass.
  [[nodiscard]] Moment pass_length() const;

  // False in the middle of a long computation, such as a linear solve, and for `fastest` once it has begun.
  [[nodiscard]] bool can_be_copied() const;
  // A solver of the same problem at moment 0.
  [[nodiscard]] Solver restarted() const;

  // Does whatever precedes the next backup, such as zeroing the values for a new evaluation.
  bool prepare(Work& budget);
  // The values that the next backup reads, once prepared.
  [[nodiscard]] const std::vector<double>& values_to_read() const;
  [[nodiscard]] Provenance provenance(State state) const;
  // Prioritized sweeping's most urgent states, largest Bellman error first. Empty for other algorithms.
  [[nodiscard]] std::vector<QueuedState> queue(int count) const;

 private:
  struct Parts;
  explicit Solver(std::shared_ptr<Problem> problem);

  std::unique_ptr<Parts> parts_;
};

}  // namespace bellman
