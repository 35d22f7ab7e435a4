// Which chunks of consecutive states a sweep has to visit: those whose inputs have moved enough to matter.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/solvers/components.hpp"

namespace bellman {

class Agenda {
 public:
  static constexpr int chunk_length = 32;
  static constexpr int batch_length = 4;

  explicit Agenda(const Model& model);

  [[nodiscard]] int chunk_count() const { return chunk_count_; }
  // Until it knows which chunks read which, any change puts every chunk on the next sweep.
  [[nodiscard]] bool knows_readers() const { return readers_.size() > 0; }
  Task<> find_readers();

  // Puts every chunk on the next sweep. After that a chunk returns once its inputs have moved by more than `goal`.
  void restart(double goal);
  // Returns whether the sweep has anything in it.
  bool begin_sweep(bool descending);
  // Up to `batch_length` chunks that are next in order; none at the end of the sweep.
  std::span<const int> next_batch();
  // Says by how much a chunk of the last batch moved.
  void report(int chunk, double change);

 private:
  using Word = std::uint64_t;
  static constexpr int word_bits = 64;

  void schedule_all();

  const Model* model_;
  int chunk_count_;
  StateLists readers_;
  std::vector<double> moved_;  // By chunk: how far its inputs have moved since its last visit, at most.
  std::vector<Word> due_;      // Bits by chunk, for this sweep or, once passed, the next.
  double goal_ = 0;
  bool all_due_ = false;

  bool descending_ = false;
  int words_done_ = 0;
  Word visited_ = 0;  // In the present word.
  std::array<int, batch_length> batch_{};
};

}  // namespace bellman
