// Reads a Lab JSON world that is a table. States and actions go by number, and their names are listed apart.
#include <algorithm>
#include <cmath>

#include "engine/formats/lab_keys.hpp"
#include "engine/formats/table.hpp"
#include "engine/model/limits.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

// An action number that no state offers has an empty name.
std::vector<std::string> read_names(LiteralReader& reader, std::string_view plural) {
  std::vector<std::string> names;
  Labels seen;
  read_list(reader, "the names of the " + std::string(plural), [&] {
    const std::string_view name = reader.skip_null() ? "" : trimmed(reader.scalar("a name"));
    const int known = seen.size();
    // Garbled names may seem the same, and are refused later for what they are.
    if (name.empty() ? plural == "states" : seen.add(name) < known && !name.contains("\uFFFD")) {
      reader.fail("two " + std::string(plural) + " cannot share the name " + in_quotes(name) + ", nor have none");
    } else if (names.size() == max_states) {
      reader.fail("there are more " + std::string(plural) + " than the limit of " + grouped_text(max_states));
    }
    names.emplace_back(name);
  });
  return names;
}

// Reads a list that has one entry for each reader.
void read_tuple(LiteralReader& reader, std::string_view shape, const auto&... read) {
  reader.enter(shape);
  if (!((reader.more() && (read(), true)) && ...) || reader.more()) {
    reader.fail("expected " + std::string(shape));
  }
}

State read_state(LiteralReader& reader) { return read_whole(reader, "a state", 0, max_states - 1); }

void read_transition(LiteralReader& reader, Table& table) {
  Transition row{.line = static_cast<unsigned>(reader.line())};
  read_tuple(
      reader, "a transition, as [state, action, next, probability, reward, done]",
      [&] { row.state = read_state(reader); }, [&] { row.action = read_whole(reader, "an action", 0, max_states); },
      [&] { row.next = read_state(reader); }, [&] { row.probability = reader.number("a probability"); },
      [&] { row.reward = reader.number("a reward"); }, [&] { row.done = reader.truth("done"); });
  if (const auto added = table.add(row); !added) {
    reader.fail(added.error());
  }
}

Expected<> check_numbers(const Table& table) {
  const auto missing = [&](State state, int line) {
    return refuse(
        "there is no state " + std::to_string(state) + ": the table has " + counted(table.state_count, "state"), line);
  };
  for (const Transition& row : table.transitions) {
    if (std::max(row.state, row.next) >= table.state_count) {
      return missing(std::max(row.state, row.next), static_cast<int>(row.line));
    }
    if (const auto& names = table.action_names;
        !names.empty() && (row.action >= std::ssize(names) || names[row.action].empty())) {
      return refuse("action " + std::to_string(row.action) + " has no name among the actions",
                    static_cast<int>(row.line));
    }
  }
  for (const Start& start : table.starts) {
    if (start.state >= table.state_count) {
      return missing(start.state, 0);
    }
  }
  if (!table.positions.empty() && std::ssize(table.positions) != table.state_count) {
    return refuse("there are " + counted(std::ssize(table.positions), "position") + " for " +
                  counted(table.state_count, "state"));
  }
  return {};
}

Expected<> rescale_starts(std::vector<Start>& starts) {
  double sum = 0;
  for (const Start& start : starts) {
    if (start.probability <= 0) {
      return refuse("a start's probability must be above 0, not " + exact_text(start.probability));
    }
    sum += start.probability;
  }
  if (!starts.empty() && std::abs(sum - 1) > probability_slack) {
    return refuse("the starts' probabilities sum to " + rounded_text(sum, 6) + ", not 1");
  }
  for (Start& start : starts) {
    start.probability /= std::abs(sum - 1) > 1e-9 ? sum : 1;
  }
  return {};
}

}  // namespace

WorldSource read_lab_table(LiteralReader& reader) {
  Table table;
  const auto read_start = [&] {
    Start& start = table.starts.emplace_back();
    read_tuple(
        reader, "a start, as [state, probability]", [&] { start.state = read_state(reader); },
        [&] { start.probability = reader.number("a probability"); });
  };
  const auto read_position = [&] {
    Position& position = table.positions.emplace_back();
    read_tuple(
        reader, "a position, as [x, y]", [&] { position.x = reader.number("x"); },
        [&] { position.y = reader.number("y"); });
  };
  read_object(reader, "a world", {"states", "actions", "starts", "positions", "transitions"}, [&](auto key) {
    if (key == "states" && reader.opener() == 0) {
      table.state_count = read_whole(reader, "the number of states", 1, max_states);
    } else if (key == "states") {
      table.state_names = read_names(reader, key);
      table.state_count = static_cast<int>(table.state_names.size());
    } else if (key == "actions") {
      table.action_names = read_names(reader, key);
    } else if (key == "starts") {
      read_list(reader, "a list of starts", read_start);
    } else if (key == "positions") {
      read_list(reader, "a list of positions", read_position);
    } else {
      read_list(reader, "a list of transitions", [&] { read_transition(reader, table); });
    }
  });
  if (table.state_count == 0) {
    reader.fail("a table needs \"states\": their number, or a list of their names");
  }
  if (reader.failed()) {
    return {};
  }
  auto source = check_numbers(table).and_then([&] { return rescale_starts(table.starts); }).and_then([&] {
    return table_source(std::move(table), "Table");
  });
  if (!source) {
    reader.fail(source.error());
  }
  return std::move(source).value_or(WorldSource{});
}

}  // namespace bellman
