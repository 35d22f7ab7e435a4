#include "engine/formats/policy_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "engine/formats/action_words.hpp"
#include "engine/formats/characters.hpp"
#include "engine/formats/listing.hpp"
#include "engine/formats/summary.hpp"
#include "engine/formats/typed_values.hpp"
#include "engine/model/limits.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

constexpr std::array<std::string_view, 6> policy_headings{"policy", "action", "pi", "bestaction", "optimalaction", "a"};

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    characters.insert(characters.end(), character == "\uFE0F" ? 0 : 1, character);
    text.remove_prefix(character.size());
  }
  return characters;
}

// "DRDL" is four entries. Gives up past `most`.
std::vector<Entry> taken_apart(const std::vector<Entry>& entries, std::size_t most) {
  std::vector<Entry> letters;
  for (const Entry& entry : entries) {
    if (letters.size() > most || entry.text.size() > 8 * most) {
      return {};
    }
    for (const std::string_view character : characters_of(entry.text)) {
      letters.push_back({std::string(character), entry.line, entry.row});
    }
  }
  return letters;
}

// "stake 7" on a line is one entry.
std::vector<Entry> joined_by_row(const std::vector<Entry>& entries) {
  std::vector<Entry> rows;
  for (const Entry& entry : entries) {
    if (!rows.empty() && rows.back().row == entry.row) {
      rows.back().text += " " + entry.text;
    } else {
      rows.push_back(entry);
    }
  }
  return rows;
}

class PolicyReader {
 public:
  explicit PolicyReader(const World& world)
      : world_(world), model_(*world.model), words_(world), endings_(endings_of(model_)) {}

  Expected<WrittenPolicy> read(Listing listing) && {
    std::vector<Entry>& entries = listing.entries;
    const int width = static_cast<int>(words_.actions().size());
    const bool numeric = !entries.empty() && std::ranges::all_of(entries, [](const Entry& entry) {
      return entry.line == 0 || TypedNumbers().read(entry.text, 0);
    });
    const bool full_rows = width > 1 && std::ssize(entries) != model_.state_count();
    if (numeric && full_rows && fit_to_states(entries, model_, width)) {
      return read_states(
          [&](State state) { return read_row(state, std::span(entries).subspan(state * width, width)); });
    }
    if (are_rows_of_map(entries) || !fit_to_states(entries, model_)) {
      std::vector<Entry> regrouped = taken_apart(entries, model_.state_count());
      const auto is_plain = [](const Entry& entry) { return entry.text.find_first_of(".-") == std::string::npos; };
      if ((numeric && !std::ranges::all_of(entries, is_plain) && !world_.grid) || !fit_to_states(regrouped, model_)) {
        regrouped = numeric ? std::vector<Entry>() : joined_by_row(entries);
      }
      if (!fit_to_states(regrouped, model_)) {
        return wrong_count(entries);
      }
      entries = std::move(regrouped);
    }
    names_first_ = listing.from_column || !all_are_numbers(entries);
    // Any word passes where there is no choice, but a first one on its own line may be a heading that shifts the rest.
    if (const Entry& first = entries[0]; !listing.from_column && !world_.grid && !endings_[0] && entries.size() > 1 &&
                                         first.line > 0 && first.row != entries[1].row && first.text.size() > 1 &&
                                         is_letter(first.text[0]) && !words_.find(first.text, true)) {
      return refuse("state " + model_.state_name(0) + ": " + in_quotes(first.text) + " is not an action", first.line);
    }
    return read_states([&](State state) { return read_actions(state, entries[state]); });
  }

 private:
  // A map may happen to have as many rows as states with a choice.
  [[nodiscard]] bool are_rows_of_map(const std::vector<Entry>& entries) const {
    return world_.grid && world_.grid->columns > 1 && std::ssize(entries) == world_.grid->rows &&
           std::ranges::all_of(entries, [&](const Entry& entry) {
             // "up" and "2.0" are one action each, but "01" is two.
             const bool one_action =
                 words_.find(entry.text, false) && entry.text.find_first_not_of("0123") != std::string::npos;
             return !one_action && std::ssize(characters_of(entry.text)) == world_.grid->columns;
           });
  }

  [[nodiscard]] std::unexpected<Error> wrong_count(const std::vector<Entry>& entries) const {
    const std::size_t letters = taken_apart(entries, max_states).size();
    const bool run_together = std::ranges::all_of(entries, [&](const Entry& entry) {
      return entry.text.size() > 1 && !words_.find(entry.text, false) && !parse_number(entry.text);
    });
    const auto count = static_cast<std::int64_t>(run_together ? letters : entries.size());
    return refuse("the policy has " + grouped_text(count) + (count == 1 ? " entry" : " entries") + ", but there " +
                  (model_.state_count() == 1 ? "is " : "are ") + counted(model_.state_count(), "state") +
                  ". Give one action for each, or a row of " + std::to_string(words_.actions().size()) +
                  " probabilities");
  }

  [[nodiscard]] bool all_are_numbers(const std::vector<Entry>& entries) const {
    for (State state = 0; state < model_.state_count(); ++state) {
      if (model_.choice_count(state) > 1 && whole_number(entries[state].text) &&
          !words_.by_number(entries[state].text)) {
        return false;
      }
    }
    return true;
  }

  Expected<WrittenPolicy> read_states(const auto& read_state) {
    written_.policy = Policy::uniform(model_);
    for (State state = 0; state < model_.state_count(); ++state) {
      if (model_.choice_count(state) <= 1) {
        continue;
      }
      // Programs print all sorts of things for an ending.
      if (const Expected<> read = read_state(state); !read && !endings_[state]) {
        const std::string place = world_.grid ? " (" + place_of(world_, state) + ")" : "";
        return refuse("state " + model_.state_name(state) + place + ": " + read.error().cause, read.error().line);
      }
    }
    return std::move(written_);
  }

  Expected<> leave_out(State state) {
    written_.left_out.insert(written_.left_out.end(), endings_[state] ? 0 : 1, state);
    return {};
  }

  Expected<> read_actions(State state, const Entry& entry) {
    const auto whole = words_.find(entry.text, names_first_);
    if (entry.line == 0 || (!whole && world_.grid && lower_case(entry.text) == "s")) {
      return leave_out(state);
    }
    if (!whole && (entry.text == "." || entry.text == "·" || entry.text == "*")) {
      return {};
    }
    const bool tied = !whole && world_.grid && !parse_number(entry.text) && entry.text.size() < 32;
    choices_.clear();
    for (const std::string_view word : tied ? characters_of(entry.text) : std::vector<std::string_view>{entry.text}) {
      const auto action = whole ? whole : words_.find(word, names_first_);
      const auto choice = action ? model_.choice_of(state, *action) : std::nullopt;
      if (!choice || std::ranges::contains(choices_, *choice)) {
        return refuse(in_quotes(entry.text) + (action && !choice ? " is not available there" : " is not an action"),
                      entry.line);
      }
      choices_.push_back(*choice);
    }
    if (choices_.empty()) {
      return leave_out(state);
    }
    written_.policy.share(model_, state, choices_);
    return {};
  }

  Expected<> read_row(State state, std::span<const Entry> row) {
    if (row.front().line == 0) {
      return leave_out(state);
    }
    std::vector<double> weights(model_.choice_count(state));
    double sum = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const int action = words_.actions()[column];
      const double weight = TypedNumbers().read(row[column].text, 0).value_or(0);
      const auto choice = model_.choice_of(state, action);
      if (weight < 0 || (weight > 0 && !choice)) {
        return refuse(weight < 0 ? "the probability " + row[column].text + " is negative"
                                 : "action " + in_quotes(model_.action_names()[action]) + " is not available there",
                      row[column].line);
      }
      sum += choice ? weights[*choice] = weight : 0;
    }
    if (std::abs(sum - 1) > probability_slack + 1e-12) {
      return refuse("the probabilities sum to " + rounded_text(sum, 6) + ", not 1", row.front().line);
    }
    const bool exact =
        std::abs(sum - 1) <= static_cast<double>(weights.size()) * std::numeric_limits<double>::epsilon();
    for (double& weight : weights) {
      weight /= exact ? 1 : sum;
    }
    written_.policy.mix(state, weights);
    return {};
  }

  const World& world_;
  const Model& model_;
  ActionWords words_;
  std::vector<bool> endings_;
  bool names_first_ = false;
  std::vector<int> choices_;
  WrittenPolicy written_;
};

std::string probability_rows(const Policy& policy, const World& world) {
  const Model& model = *world.model;
  const ActionWords words(world);
  std::string text;
  for (State state = 0; state < model.state_count(); ++state) {
    for (const int action : words.actions()) {
      const auto choice = model.choice_of(state, action);
      text += (choice ? exact_text(policy.weight(model, state, *choice)) : "0") + ' ';
    }
    text.back() = '\n';
  }
  return text;
}

bool is_even(const Policy& policy, const Model& model, State state) {
  for (int choice = 0; choice < model.choice_count(state); ++choice) {
    if (policy.weight(model, state, choice) != 1.0 / model.choice_count(state)) {
      return false;
    }
  }
  return true;
}

}  // namespace

Expected<WrittenPolicy> read_written_policy(std::string_view text, const World& world) {
  return read_listing(text, world, policy_headings).and_then([&](Listing listing) {
    return PolicyReader(world).read(std::move(listing));
  });
}

Expected<Policy> read_policy(std::string_view text, const World& world, std::uint64_t seed) {
  const Model& model = *world.model;
  const std::string_view word = trimmed(text);
  const std::string lowered = lower_case(word.substr(0, 8));
  if (lowered == "uniform" || lowered == "random") {
    return lowered == "uniform" ? Policy::uniform(model) : Policy::random(model, seed);
  }
  // "0000" is four states' actions.
  const bool padded = word.size() > 1 && word.starts_with('0') && !word.contains('.');
  if (const auto action = padded ? std::nullopt : ActionWords(world).find(word, true)) {
    return Policy::always(model, *action);
  }
  auto written = read_written_policy(text, world);
  if (!written && word.size() < 32 && word.find_first_of(" ,\t\r\n[") == std::string_view::npos) {
    std::vector<std::string_view> known{"uniform", "random"};
    std::ranges::copy_if(model.action_names(), std::back_inserter(known), [](auto& name) { return !name.empty(); });
    return refuse("there is no action " + in_quotes(word) + (parse_number(word) ? "" : suggestion(word, known)));
  }
  if (written && !written->left_out.empty()) {
    return refuse("there is no action for state " + model.state_name(written->left_out.front()));
  }
  return std::move(written).transform([](WrittenPolicy&& all) { return std::move(all.policy); });
}

std::string write_policy(const Policy& policy, const World& world) {
  const Model& model = *world.model;
  std::string text;
  for (State state = 0; state < model.state_count(); ++state) {
    const auto choice = model.choice_count(state) > 1 ? policy.sure_choice(state) : std::nullopt;
    if (!choice && !is_even(policy, model, state)) {
      return probability_rows(policy, world);
    }
    if (world.grid) {
      text += choice ? "LDRU"[std::to_underlying(world.grid->moves[model.action(state, *choice)])] : '.';
      text += world.grid->column_of(state) + 1 == world.grid->columns ? "\n" : "";
    } else {
      text += (choice ? std::to_string(model.action(state, *choice)) : ".") + ' ';
    }
  }
  return text.substr(0, text.size() - 1);
}

}  // namespace bellman
