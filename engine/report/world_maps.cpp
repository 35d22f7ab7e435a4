#include "engine/report/world_maps.hpp"

#include "engine/report/columns.hpp"
#include "engine/worlds/car_rental.hpp"
#include "engine/worlds/grid_world.hpp"
#include "engine/worlds/taxi.hpp"

namespace bellman {
namespace {

using CellText = std::function<std::string(State)>;

// Every `stride`th number of cars, with the fullest first lot on top, as in Sutton and Barto's figure 4.2.
std::string lots_map(const CarLots& lots, int stride, int gap, const CellText& text_of) {
  std::vector<int> counts;
  for (int cars = 0; cars < lots.capacity; cars += stride) {
    counts.push_back(cars);
  }
  counts.push_back(lots.capacity);
  TextRows rows(counts.size() + 1);
  rows.front().emplace_back();
  for (std::size_t line = counts.size(); const int cars : counts) {
    rows.front().push_back(std::to_string(cars));
    std::vector<std::string>& row = rows[line--];
    row.push_back(std::to_string(cars) + " |");
    for (const int second : counts) {
      row.push_back(text_of(lots.at(cars, second)));
    }
  }
  return in_columns(rows, "r", gap);
}

// The town with its walls, for one passenger and destination.
TextRows town(taxi::Situation now, const CellText& text_of) {
  TextRows rows(taxi::side, {"|"});
  for (now.row = 0; now.row < taxi::side; ++now.row) {
    for (now.column = 0; now.column < taxi::side; ++now.column) {
      rows[now.row].push_back(text_of(now.state()));
      rows[now.row].emplace_back(now.column == taxi::side - 1 || taxi::wall_on_right(now.row, now.column) ? "|" : "");
    }
  }
  return rows;
}

std::string taxi_actions(std::span<const int> actions) {
  if (actions.size() == taxi::dropoff + 1) {
    return "·";
  }
  std::string text;
  for (const int action : actions) {
    text += action < taxi::pickup ? arrow_of(taxi::moves[action]) : (action == taxi::pickup ? "P" : "D");
  }
  return text.empty() ? "?" : text;
}

}  // namespace

std::string car_rental_maps(const Model& model, const StateTexts& texts) {
  const CarLots lots = CarLots::of(model);
  const std::string moves = lots_map(lots, 1, 1, [&](State state) {
    std::string text;
    for (const int action : texts.actions(state)) {
      text += (text.empty() ? "" : ",") + moved_text(lots.moved(action));
    }
    const auto count = std::ssize(texts.actions(state));
    return count == 0 ? "?" : (count > 1 && count == model.choice_count(state) ? "·" : text);
  });
  constexpr int most_gaps = 5;
  const int stride = (lots.capacity + most_gaps - 1) / most_gaps;
  return "Rows are cars at the first lot, and columns cars at the second.\n\n" + texts.actions_title +
         ": cars moved from the first lot to the second\n" + moves +
         (moves.contains("·") ? "(· is every action)\n" : "") + "\nValues" +
         (stride > 1 ? " of some states (--json has all)\n" : "\n") + lots_map(lots, stride, 2, texts.value);
}

std::string taxi_maps(const StateTexts& texts) {
  std::string text =
      texts.actions_title + " and values. P is pickup, D is dropoff, · is every action and | is a wall.\n";
  for (int destination = 0; destination < taxi::stand_count; ++destination) {
    for (int passenger = 0; passenger <= taxi::aboard; ++passenger) {
      if (passenger == destination) {
        continue;
      }
      const taxi::Situation corner{0, 0, passenger, destination};
      TextRows rows = town(corner, [&](State state) { return taxi_actions(texts.actions(state)); });
      for (std::size_t index = 0; const auto& values : town(corner, texts.value)) {
        rows[index].emplace_back("  ");
        rows[index].insert(rows[index].end(), values.begin(), values.end());
        ++index;
      }
      text += "\nWith the " + corner.errand() + "\n" + in_columns(rows, "r", 1);
    }
  }
  return text + "\n(--json also has the states where the passenger has arrived)\n";
}

}  // namespace bellman
