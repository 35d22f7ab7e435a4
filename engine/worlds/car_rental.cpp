#include "engine/worlds/car_rental.hpp"

#include <algorithm>
#include <cmath>

#include "engine/model/builder.hpp"
#include "engine/model/limits.hpp"
#include "engine/text/numbers.hpp"

namespace bellman {
namespace {

// The Poisson chances of 0 to `most`, the last of which stands for that many or more. The series is scaled by its own
// sum, since std::exp differs between platforms and 1 − Σ would lose a thin tail.
std::vector<double> poisson_up_to(int most, double mean) {
  constexpr int tail_terms = 200;
  std::vector<double> chances(most + 1);
  double term = 1;
  double sum = 0;
  for (int count = 0; count <= most + tail_terms; ++count) {
    chances[std::min(count, most)] += term;
    sum += term;
    term *= mean / (count + 1);
  }
  for (double& chance : chances) {
    chance /= sum;
  }
  return chances;
}

// One way for a lot's day to end.
struct Evening {
  double probability = 0;
  double rented = 0;  // The mean over the days that end so.
};

// By cars in the morning, then by cars in the evening. A car that comes back is for hire from the next day.
using LotDays = std::vector<std::vector<Evening>>;

LotDays lot_days(int capacity, double requests, double returns) {
  LotDays days(capacity + 1, std::vector<Evening>(capacity + 1));
  for (int morning = 0; morning <= capacity; ++morning) {
    const std::vector<double> rentals = poisson_up_to(morning, requests);
    for (int rented = 0; rented <= morning; ++rented) {
      for (int cars = morning - rented; const double chance : poisson_up_to(capacity - morning + rented, returns)) {
        Evening& evening = days[morning][cars++];
        evening.probability += rentals[rented] * chance;
        evening.rented += rentals[rented] * chance * rented;
      }
    }
    for (Evening& evening : days[morning]) {
      evening.rented /= evening.probability > 0 ? evening.probability : 1;
    }
  }
  return days;
}

class RentalRules {
 public:
  RentalRules(CarLots lots, const Settings& settings)
      : lots_(lots),
        first_days_(lot_days(lots.capacity, settings.numbers("requests")[0], settings.numbers("returns")[0])),
        second_days_(lot_days(lots.capacity, settings.numbers("requests")[1], settings.numbers("returns")[1])),
        rental_price_(settings.number("rental-price")),
        move_cost_(settings.number("move-cost")),
        free_moves_(static_cast<int>(settings.integer("free-moves"))),
        parking_cost_(settings.number("parking-cost")) {}

  void add_move(ModelBuilder& builder, State state, int moved) const {
    const int first = std::min(lots_.first(state) - moved, lots_.capacity);
    const int second = std::min(lots_.second(state) + moved, lots_.capacity);
    const int paid_moves = moved > 0 ? std::max(moved - free_moves_, 0) : -moved;
    const double cost = (move_cost_ * paid_moves) + parking(first) + parking(second);
    builder.add_action(moved + lots_.most_moved);
    State next = 0;
    for (const Evening& one : first_days_[first]) {
      for (const Evening& other : second_days_[second]) {
        builder.add_outcome(
            {one.probability * other.probability, next++, (rental_price_ * (one.rented + other.rented)) - cost});
      }
    }
  }

 private:
  [[nodiscard]] double parking(int cars) const { return 2 * cars > lots_.capacity ? parking_cost_ : 0; }

  CarLots lots_;
  LotDays first_days_;
  LotDays second_days_;
  double rental_price_;
  double move_cost_;
  int free_moves_;
  double parking_cost_;
};

Expected<World> build_car_rental(const Settings& settings) {
  const CarLots lots{static_cast<int>(settings.integer("capacity")), static_cast<int>(settings.integer("most-moved"))};
  const int states = lots.side() * lots.side();
  const auto least_moved = [&](State state) { return -std::min(lots.second(state), lots.most_moved); };
  const auto most_moved = [&](State state) { return std::min(lots.first(state), lots.most_moved); };

  std::size_t outcomes = 0;
  std::vector<std::string> state_names;
  for (State state = 0; state < states; ++state) {
    outcomes += static_cast<std::size_t>(most_moved(state) - least_moved(state) + 1) * states;
    state_names.push_back("(" + std::to_string(lots.first(state)) + ", " + std::to_string(lots.second(state)) + ")");
  }
  if (outcomes > max_distinct_outcomes) {
    return refuse("this capacity and most-moved make " + grouped_text(static_cast<std::int64_t>(outcomes)) +
                  " outcomes, past the limit of " + grouped_text(max_distinct_outcomes));
  }
  std::vector<std::string> action_names;
  for (int moved = -lots.most_moved; moved <= lots.most_moved; ++moved) {
    action_names.push_back("move " + moved_text(moved));
  }

  ModelBuilder builder(std::move(action_names), std::move(state_names));
  builder.reserve(outcomes);
  const RentalRules rules(lots, settings);
  for (State state = 0; state < states; ++state) {
    for (int moved = least_moved(state); moved <= most_moved(state); ++moved) {
      rules.add_move(builder, state, moved);
    }
    builder.end_state();
  }
  return world_of(std::move(builder).finish(), Picture::car_rental);
}

}  // namespace

CarLots CarLots::of(const Model& model) {
  return {static_cast<int>(std::lround(std::sqrt(model.state_count()))) - 1,
          static_cast<int>(model.action_names().size()) / 2};
}

std::string moved_text(int moved) { return (moved > 0 ? "+" : "") + std::to_string(moved); }

WorldSource car_rental_source() {
  return {.name = "car-rental",
          .title = "Car rental",
          .about =
              "Move cars between two lots overnight to meet tomorrow's demand. Policy iteration needs only a few "
              "rounds. Jack's car rental, Sutton and Barto's example 4.2.",
          .defaults = {{"gamma", "0.9"},
                       {"max-steps", "100"},
                       {"capacity", "20"},
                       {"most-moved", "5"},
                       {"requests", "3,4"},
                       {"returns", "3,2"},
                       {"rental-price", "10"},
                       {"move-cost", "2"},
                       {"free-moves", "0"},
                       {"parking-cost", "0"}},
          .build = build_car_rental};
}

}  // namespace bellman
