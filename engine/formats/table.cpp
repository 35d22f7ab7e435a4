#include "engine/formats/table.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <tuple>

#include "engine/formats/summary.hpp"
#include "engine/formats/table_grid.hpp"
#include "engine/model/builder.hpp"
#include "engine/model/limits.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

bool comes_before(const Transition& a, const Transition& b) {
  return std::tie(a.state, a.action) < std::tie(b.state, b.action);
}

// Stable, so that an action's outcomes stay in the file's order.
void sort_transitions(Table& table) {
  std::vector<Transition>& rows = table.transitions;
  if (std::ranges::is_sorted(rows, comes_before)) {
    return;
  }
  std::vector<int> ends(table.state_count + 1);
  for (const Transition& row : rows) {
    ++ends[row.state + 1];
  }
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<Transition> sorted(rows.size());
  for (const Transition& row : rows) {
    sorted[ends[row.state]++] = row;
  }
  rows = std::move(sorted);
  // A state's rows are few: one key holds the action and the position, which keeps the order of equals.
  std::vector<std::int64_t> keys;
  std::vector<Transition> own;
  for (int first = 0; const int end : std::span(ends).first(table.state_count)) {
    own.assign(rows.begin() + first, rows.begin() + end);
    keys.clear();
    for (const Transition& row : own) {
      keys.push_back((std::int64_t{row.action} << 32U) + std::ssize(keys));
    }
    std::ranges::sort(keys);
    for (const std::int64_t key : keys) {
      rows[first++] = own[static_cast<std::uint32_t>(key)];
    }
  }
}

Expected<Model> model_of(Table& table) {
  sort_transitions(table);
  ModelBuilder builder(std::move(table.action_names), std::move(table.state_names));
  builder.reserve(table.transitions.size());
  auto row = table.transitions.begin();
  for (State state = 0; state < table.state_count && !builder.failed(); ++state) {
    for (int action = -1; row != table.transitions.end() && row->state == state; ++row) {
      if (row->action != action) {
        action = row->action;
        builder.add_action(action, static_cast<int>(row->line));
      }
      builder.add_outcome({row->probability, row->next, row->reward, row->done != 0});
    }
    builder.end_state();
  }
  table.transitions = std::vector<Transition>();
  return std::move(builder).finish(table.starts);
}

int first_line_with(const Table& table, int number, bool is_action) {
  const auto found = std::ranges::find_if(table.transitions, [&](const Transition& row) {
    return is_action ? row.action == number : row.state == number || row.next == number;
  });
  return found != table.transitions.end() ? static_cast<int>(found->line) : 0;
}

State first_that_is_no_ending(const Model& model) {
  const std::vector<bool> endings = endings_of(model);
  const auto first = std::find(endings.begin(), endings.end(), false);
  return first != endings.end() ? static_cast<State>(first - endings.begin()) : 0;
}

}  // namespace

std::unexpected<Error> too_many_outcomes(int line) {
  return refuse("the table has more outcomes than the limit of " + grouped_text(max_distinct_outcomes), line);
}

Expected<> Table::add(const Transition& transition) {
  const auto line = static_cast<int>(transition.line);
  if (transition.probability < 0) {
    return refuse("the probability " + exact_text(transition.probability) + " is negative", line);
  }
  if (transitions.size() == max_distinct_outcomes) {
    return too_many_outcomes(line);
  }
  transitions.push_back(transition);
  return {};
}

void Table::number_by(const Labels& states, const Labels& actions) {
  Labels::Numbering of_states = states.in_order();
  Labels::Numbering of_actions = actions.keeping_numbers();
  for (Transition& row : transitions) {
    row.state = of_states.numbers[row.state];
    row.action = of_actions.numbers[row.action];
    row.next = of_states.numbers[row.next];
  }
  state_count = states.size();
  state_names = std::move(of_states.names);
  action_names = std::move(of_actions.names);
}

Expected<> check_count(const Labels& labels, std::string_view plural, int line) {
  if (labels.size() > max_states) {
    return refuse("there are more " + std::string(plural) + " than the limit of " + grouped_text(max_states), line);
  }
  return {};
}

Expected<WorldSource> table_source(Table table, std::string title) {
  if (table.transitions.empty()) {
    return refuse("the table is empty: it has no transitions");
  }
  for (const auto* names : {&table.state_names, &table.action_names}) {
    // Names that differ only in such letters would become one.
    const auto garbled = std::ranges::find_if(*names, [](const auto& name) { return name.contains("\uFFFD"); });
    if (garbled != names->end()) {
      return refuse("the name " + in_quotes(*garbled) + " has letters that could not be read. Save the file as UTF-8",
                    first_line_with(table, static_cast<int>(garbled - names->begin()), names == &table.action_names));
    }
  }
  auto model = model_of(table);
  if (!model) {
    return std::unexpected(model.error());
  }
  if (table.starts.empty()) {
    model->start_in({{first_that_is_no_ending(*model), 1}});
  }
  const Picture picture = table.positions.empty() ? plain_picture(*model) : Picture::diagram;
  World world{.model = std::make_shared<const Model>(*std::move(model)),
              .picture = picture,
              .positions = std::move(table.positions)};
  WorldSource source;
  source.title = std::move(title);
  source.defaults = {{"gamma", "0.99"}, {"width", "none"}};
  source.build = [world = std::move(world)](const Settings& settings) {
    const int width =
        settings.text("width") == "auto" ? likeliest_width(*world.model) : static_cast<int>(settings.integer("width"));
    return width > 0 ? shown_as_grid(world, width) : world;
  };
  return source;
}

}  // namespace bellman
