// Raises values that are too low towards the optimal ones, by in-place sweeps over only the states whose inputs have
// moved, in whichever order has lately gained the most. It suits models where value travels: maps, queues, corridors.
#pragma once

#include <optional>
#include <vector>

#include "engine/solvers/agenda.hpp"
#include "engine/solvers/progress.hpp"

namespace bellman {

// Refers to the model, which must outlive it.
class Relaxation {
 public:
  Relaxation(const Model& model, double discount);

  // Returns true once no backup would raise a value by more than `goal`, or false when the allowance is spent.
  Task<bool> raise(std::vector<double>& values, double goal, Work allowance, Moment& backups);

  // How much relaxing costs about as much as a first linear solve would.
  [[nodiscard]] Work first_allowance() const;

 private:
  struct Tally {
    int chunks = 0;
    int moving_chunks = 0;
    double gain = 0;
  };

  // Returns whether the sweep has more in it.
  bool sweep_a_slice(std::vector<double>& values, double goal, Tally& tally);
  void choose_order(const Tally& tally);
  [[nodiscard]] const Lanes& lanes() const { return own_lanes_ ? *own_lanes_ : model_->lanes(); }

  const Model* model_;
  double discount_;
  std::optional<Lanes> own_lanes_;
  Agenda agenda_;

  // One bit says whether chunks are taken in descending order, and one whether the states within a chunk are.
  unsigned order_ = 3;
  unsigned trial_ = 0;  // The bits that the present sweep has flipped to see whether that gains more.
  int trials_ = 0;
  int sweeps_between_trials_ = 1;
  int sweeps_to_trial_ = 1;
  double last_gain_ = 0;
};

}  // namespace bellman
