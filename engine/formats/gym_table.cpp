#include "engine/formats/gym_table.hpp"

#include "engine/formats/table.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

class GymReader {
 public:
  explicit GymReader(LiteralReader reader) : reader_(std::move(reader)) {}

  Expected<Table> read() && {
    const bool keyed = reader_.enter("a table of states");
    for (int index = 0; reader_.more(); ++index) {
      const State state = place_of(states_, "states", keyed ? reader_.key() : std::to_string(index));
      listed_.resize(states_.size());
      if (listed_[state]) {
        reader_.fail("state " + in_quotes(states_.name(state)) + " is listed twice");
      }
      listed_[state] = true;
      read_actions(state);
    }
    listed_.resize(states_.size());
    return reader_.finish().and_then([&] { return check_next_states(); }).transform([&] {
      table_.number_by(states_, actions_);
      return std::move(table_);
    });
  }

 private:
  int place_of(Labels& labels, std::string_view plural, std::string_view text) {
    if (trimmed(text).empty()) {
      reader_.fail("one of the " + std::string(plural) + " has an empty name");
    }
    const int place = labels.add(trimmed(text));
    keep(check_count(labels, plural, reader_.line()));
    return place;
  }

  void keep(const Expected<>& outcome) {
    if (!outcome) {
      reader_.fail(outcome.error());
    }
  }

  void read_actions(State state) {
    const bool keyed = reader_.enter("a state's actions, as {action: [(probability, next, reward, done), …]}");
    for (int index = 0; reader_.more(); ++index) {
      const int action = place_of(actions_, "actions", keyed ? reader_.key() : std::to_string(index));
      reader_.enter("an action's outcomes, as [(probability, next, reward, done), …]");
      const Transition none{
          .state = state, .action = action, .next = state, .line = static_cast<unsigned>(reader_.line())};
      const std::size_t before = table_.transitions.size();
      while (reader_.more()) {
        read_outcome(none);
      }
      if (table_.transitions.size() == before) {
        keep(table_.add(none));  // It is refused later, for its sum.
      }
    }
  }

  void read_outcome(Transition outcome) {
    constexpr std::string_view shape = "an outcome, as (probability, next, reward, done)";
    const auto more = [&] {
      if (!reader_.more()) {
        reader_.fail("expected " + std::string(shape) + ", but this one is shorter");
      }
    };
    reader_.enter(shape);
    more();
    outcome.probability = reader_.number("a probability");
    outcome.line = reader_.line();
    more();
    outcome.next = place_of(states_, "states", reader_.label("a next state"));
    more();
    outcome.reward = reader_.number("a reward");
    if (reader_.more()) {
      outcome.done = reader_.truth("done");
      if (reader_.more()) {
        reader_.fail("expected " + std::string(shape) + ", but this one is longer");
      }
    }
    keep(table_.add(outcome));
  }

  [[nodiscard]] Expected<> check_next_states() const {
    for (const Transition& row : table_.transitions) {
      if (!listed_[row.next]) {
        return refuse("state " + in_quotes(states_.name(row.state)) + ", action " +
                          in_quotes(actions_.name(row.action)) + " leads to state " +
                          in_quotes(states_.name(row.next)) + ", which is not in the table",
                      static_cast<int>(row.line));
      }
    }
    return {};
  }

  LiteralReader reader_;
  Labels states_;
  Labels actions_;
  std::vector<bool> listed_;
  Table table_;
};

}  // namespace

Expected<WorldSource> read_gym_table(LiteralReader reader) {
  return GymReader(std::move(reader)).read().and_then([](Table table) {
    return table_source(std::move(table), "Gymnasium table");
  });
}

}  // namespace bellman
