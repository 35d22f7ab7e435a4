#include "engine/solvers/chosen_rows.hpp"

#include <algorithm>

namespace bellman {

ChosenRows::ChosenRows(const Model& model) : model_(&model), choices_(model.state_count(), -1) {
  const Lanes& all = model.lanes();
  lanes_.anchored = all.anchored;
  lanes_.pairs.resize((model.state_count() + 1) / 2);
  for (State state = 0; state < model.state_count(); ++state) {
    const int block = model.blocks()[state];
    int& room = lanes_.pairs[state / 2].term_count;
    for (int pair = all.first_pair[block]; pair < all.first_pair[block + 1]; ++pair) {
      room = std::max(room, all.pairs[pair].term_count);
    }
  }
  int terms = 0;
  for (Lanes::Pair& pair : lanes_.pairs) {
    pair.first_term = terms;
    terms += pair.term_count;
  }
  lanes_.terms.resize(terms);
}

void ChosenRows::copy_row(State state, int choice) {
  const Lanes& all = model_->lanes();
  const Lanes::Pair& from = all.pairs[all.first_pair[model_->blocks()[state]] + (choice / 2)];
  const int from_lane = choice & 1;
  const int lane = state & 1;
  Lanes::Pair& pair = lanes_.pairs[state / 2];
  choices_[state] = choice;
  pair.reward[lane] = from.reward[from_lane];
  double onward = 0;
  double unswept = 0;
  for (int i = 0; i < pair.term_count; ++i) {
    Lanes::Term& term = lanes_.terms[pair.first_term + i];
    const Lanes::Term source = i < from.term_count ? all.terms[from.first_term + i] : Lanes::Term{};
    const double weight = source.weight[from_lane];
    const Link link = source.link[from_lane] + (is_anchored(source.link[from_lane]) ? 0 : lane);
    const auto is_unswept = [first = state - lane](Link next) {
      return static_cast<double>(follow(next, first) >= first);
    };
    onward += weight - term.weight[lane];
    unswept += (weight * is_unswept(link)) - (term.weight[lane] * is_unswept(term.link[lane]));
    term.weight[lane] = weight;
    term.link[lane] = link;
  }
  onward_ += onward;
  unswept_ += unswept;
}

}  // namespace bellman
