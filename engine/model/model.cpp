#include "engine/model/model.hpp"

#include <algorithm>

namespace bellman {

std::optional<int> Model::choice_of(State state, int action) const {
  const auto rows = std::span(rows_).subspan(first_row_[block_of_[state]], choice_count(state));
  const auto found = std::ranges::lower_bound(rows, action, {}, &Row::action);
  if (found == rows.end() || found->action != action) {
    return std::nullopt;
  }
  return static_cast<int>(found - rows.begin());
}

std::string Model::state_name(State state) const {
  return state_names_.empty() ? std::to_string(state) : state_names_[state];
}

}  // namespace bellman
