#include "engine/solvers/chosen_rows.hpp"

#include <algorithm>
#include <utility>

#include "engine/solvers/backup.hpp"
#include "engine/solvers/lower_bound.hpp"

namespace bellman {

ChosenRows::ChosenRows(const Model& model, double discount)
    : model_(&model), discount_(discount), choices_(model.state_count(), -1) {
  lanes_.anchored = model.lanes().anchored;
  lanes_.pairs.resize((model.state_count() + 1) / 2);
  lanes_.terms.reserve(model.lanes().terms.size() / model.lanes().pairs.size() * lanes_.pairs.size());
}

void ChosenRows::make_room(StateRange range) {
  const Lanes& all = model_->lanes();
  auto terms = static_cast<int>(lanes_.terms.size());
  for (State state = range.first; state < range.end; ++state) {
    const int block = model_->blocks()[state];
    Lanes::Pair& own = lanes_.pairs[state / 2];
    own.first_term = state % 2 == 0 ? terms : own.first_term;
    for (int pair = all.first_pair[block]; pair < all.first_pair[block + 1]; ++pair) {
      own.term_count = std::max(own.term_count, all.pairs[pair].term_count);
    }
    terms = own.first_term + own.term_count;
  }
  lanes_.terms.resize(terms);
}

void ChosenRows::copy_row(State state, int choice) {
  const Lanes& all = model_->lanes();
  const Lanes::Pair& from = all.pairs[all.first_pair[model_->blocks()[state]] + (choice / 2)];
  const int from_lane = choice & 1;
  const int lane = state & 1;
  Lanes::Pair& pair = lanes_.pairs[state / 2];
  const bool replaces = std::exchange(choices_[state], choice) >= 0;
  pair.reward[lane] = from.reward[from_lane];
  const auto sources = terms_of(all.terms, from);
  const auto terms = terms_of(lanes_.terms, pair);
  const auto chances_of = [first = state - lane](double weight, Link link) {
    constexpr std::array<double, 2> is_unswept{0, 1};
    return weight * Double2{1, is_unswept[follow(link, first) >= first ? 1 : 0]};
  };
  const auto all_chances = [&] {
    Double2 sum{};
    for (const Lanes::Term& term : terms) {
      sum += chances_of(term.weight[lane], term.link[lane]);
    }
    return sum;
  };
  const Double2 before = replaces ? all_chances() : Double2{};
  Double2 chances{};
  bool stays = false;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const double weight = sources[i].weight[from_lane];
    const Link source = sources[i].link[from_lane];
    const Link link = source + (is_anchored(source) ? 0 : lane);
    terms[i].weight[lane] = weight;
    terms[i].link[lane] = link;
    chances += chances_of(weight, link);
    stays |= source == 0;
  }
  for (Lanes::Term& unused : terms.subspan(sources.size())) {
    unused.weight[lane] = 0;
  }
  // One state that mostly stays put would keep all the others sweeping.
  if (stays) {
    solve_out_stay(lanes_, pair, lane, lane, discount_);
    chances = all_chances();
  }
  chances -= before;
  onward_ += chances[0];
  unswept_ += chances[1];
}

}  // namespace bellman
