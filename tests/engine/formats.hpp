// Short ways for the tests of the formats to read text and to compare models.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <map>
#include <tuple>

#include "engine/formats/read_world.hpp"
#include "engine/text/numbers.hpp"
#include "tests/engine/solving.hpp"

namespace bellman::test {

inline std::string data_file(const std::string& path) {
  std::FILE* const file = std::fopen((BELLMAN_TEST_DATA "/" + path).c_str(), "rb");
  REQUIRE(file != nullptr);
  std::string text(1U << 16U, '\0');
  text.resize(std::fread(text.data(), 1, text.size(), file));
  std::fclose(file);
  return text;
}

inline WorldSource source_in(std::string_view text) {
  INFO(std::string(text));
  auto source = read_world(text);
  REQUIRE_MESSAGE(source, source.error().message());
  return *std::move(source);
}

inline World world_in(std::string_view text, std::string_view settings = "") {
  return *setup_of(source_in(text), settings).world;
}

template <class T>
void check_refusal(const Expected<T>& outcome, std::string_view words) {
  const std::string message = outcome ? "(accepted)" : outcome.error().message();
  CHECK_MESSAGE(message.contains(words), message, " lacks ", std::string(words));
}

struct BadText {
  std::string text;
  std::string_view words;
};

inline void check_refusals(std::initializer_list<BadText> cases) {
  for (const BadText& bad : cases) {
    INFO(bad.text.substr(0, 200));
    check_refusal(read_world(bad.text), bad.words);
  }
}

// Every outcome, as "state action next probability reward" and a full stop if it is done, with semicolons between.
inline std::string outline(const Model& model) {
  std::string text;
  for_each_outcome(model, [&](State state, int action, const Outcome& outcome) {
    text += model.state_name(state) + " " + model.action_names()[action] + " " + model.state_name(outcome.next) + " " +
            exact_text(outcome.probability) + " " + exact_text(outcome.reward) + (outcome.done ? ".; " : "; ");
  });
  return text;
}

inline void check_same_model(const Model& read, const Model& written) {
  REQUIRE(read.state_count() == written.state_count());
  CHECK(read.state_names() == written.state_names());
  // A jump and a step to one state are two outcomes of a map, and one of a table.
  std::map<std::tuple<State, std::string, State, double, bool>, double> difference;
  for (const Model* model : {&read, &written}) {
    for_each_outcome(*model, [&](State state, int action, const Outcome& outcome) {
      difference[{state, model->action_names()[action], outcome.next, outcome.reward, outcome.done}] +=
          model == &read ? outcome.probability : -outcome.probability;
    });
  }
  const bool same = std::ranges::all_of(difference, [](const auto& each) { return std::abs(each.second) < 1e-15; });
  REQUIRE_MESSAGE(same, outline(read), " is not ", outline(written));
}

}  // namespace bellman::test
