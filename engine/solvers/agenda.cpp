#include "engine/solvers/agenda.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/solvers/sweeps.hpp"

namespace bellman {

Agenda::Agenda(const Model& model)
    : model_(&model),
      chunk_count_((model.state_count() + chunk_length - 1) / chunk_length),
      moved_(chunk_count_),
      due_((chunk_count_ + word_bits - 1) / word_bits) {}

Task<> Agenda::find_readers() {
  const Lanes& lanes = model_->lanes();
  std::vector<std::pair<int, int>> reads;
  std::vector<int> last_reader(chunk_count_, -1);
  std::vector<int> first(chunk_count_ + 2);
  co_await for_each_state(*model_, [&](State state) {
    const int block = model_->blocks()[state];
    // A square's first lane has all its links.
    const Lanes::Pair& last = lanes.pairs[lanes.square ? lanes.first_pair[block] : lanes.first_pair[block + 1] - 1];
    for (int term = lanes.pairs[lanes.first_pair[block]].first_term; term < last.first_term + last.term_count; ++term) {
      for (int lane = 0; lane < (lanes.square ? 1 : 2); ++lane) {
        const auto read = static_cast<unsigned>(follow(lanes.terms[term].link[lane], state)) / chunk_length;
        if (const int reader = state / chunk_length; std::exchange(last_reader[read], reader) != reader) {
          reads.emplace_back(read, reader);
          ++first[read + 2];
        }
      }
    }
  });
  std::partial_sum(first.begin(), first.end(), first.begin());
  readers_.states.resize(reads.size());
  for (const auto& [read, reader] : reads) {
    readers_.states[first[read + 1]++] = reader;
  }
  first.pop_back();
  readers_.first = std::move(first);
}

void Agenda::restart(double goal) {
  goal_ = goal;
  all_due_ = true;
}

void Agenda::schedule_all() {
  std::ranges::fill(due_, ~Word{0});
  due_.back() >>= (due_.size() * word_bits) - chunk_count_;
}

bool Agenda::begin_sweep(bool descending) {
  if (std::exchange(all_due_, false)) {
    schedule_all();
  }
  descending_ = descending;
  words_done_ = 0;
  visited_ = 0;
  return std::ranges::any_of(due_, [](Word word) { return word != 0; });
}

std::span<const int> Agenda::next_batch() {
  const auto words = static_cast<int>(due_.size());
  for (; words_done_ < words; ++words_done_, visited_ = 0) {
    const int word = descending_ ? words - 1 - words_done_ : words_done_;
    std::size_t count = 0;
    for (Word open = due_[word] & ~visited_; open != 0 && count < batch_length; open &= ~visited_) {
      const int bit = descending_ ? word_bits - 1 - std::countl_zero(open) : std::countr_zero(open);
      visited_ |= Word{1} << bit;
      due_[word] &= ~(Word{1} << bit);
      batch_[count] = (word * word_bits) + bit;
      moved_[batch_[count++]] = 0;
    }
    if (count > 0) {
      return std::span(batch_).first(count);
    }
  }
  return {};
}

void Agenda::report(int chunk, double change) {
  if (!knows_readers()) {
    all_due_ = all_due_ || change > goal_;
    return;
  }
  for (const int reader : change > 0 ? readers_[chunk] : std::span<const int>()) {
    moved_[reader] += change;
    due_[static_cast<unsigned>(reader) / word_bits] |= Word{moved_[reader] > goal_}
                                                       << (static_cast<unsigned>(reader) % word_bits);
  }
}

}  // namespace bellman
