#include "engine/formats/policy_text.hpp"

#include "engine/text/words.hpp"

namespace bellman {

Expected<Policy> read_policy(std::string_view text, const World& world, std::uint64_t seed) {
  const Model& model = *world.model;
  const std::string word = lower_case(trimmed(text));
  if (word == "uniform") {
    return Policy::uniform(model);
  }
  if (word == "random") {
    return Policy::random(model, seed);
  }
  std::vector<std::string_view> known{"uniform", "random"};
  for (int action = 0; const std::string& name : model.action_names()) {
    if (!name.empty() && (word == lower_case(name) || word == std::to_string(action))) {
      return Policy::always(model, action);
    }
    known.push_back(name);
    ++action;
  }
  return refuse("there is no action " + in_quotes(text) + suggestion(text, known));
}

}  // namespace bellman
