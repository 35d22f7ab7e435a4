#include "engine/report/result_json.hpp"

#include "engine/report/json_writer.hpp"

namespace bellman {

std::string result_json(const Model& model, const Result& result, double seconds) {
  JsonWriter json;
  json.begin_object();
  json.key("status").value(name_of(result.status));
  json.key("sweeps").value(result.sweeps);
  json.key("rounds").value(result.rounds);
  json.key("backups").value(result.backups);
  json.key("errorBound").value(result.error_bound);
  json.key("values").array(result.values);

  json.key("policy").begin_array();
  for (const int action : result.policy) {
    json.value(action == no_action ? std::nullopt : std::optional(action));
  }
  json.end_array();

  json.key("optimalActions").begin_array();
  for (State state = 0; state < model.state_count(); ++state) {
    json.array(result.optimal_actions(state));
  }
  json.end_array();

  if (!model.state_names().empty()) {
    json.key("stateNames").array(model.state_names());
  }
  json.key("actionNames").array(model.action_names());
  json.key("seconds").value(seconds);
  return json.end_object().take();
}

}  // namespace bellman
