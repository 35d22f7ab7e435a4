// The tables of options and worlds, from which the command makes its flags, its help and its types.
#include <emscripten/bind.h>

#include <array>

#include "engine/model/limits.hpp"
#include "engine/report/json_writer.hpp"
#include "engine/text/words.hpp"
#include "engine/worlds/catalogue.hpp"

namespace bellman {
namespace {

std::string options_json() {
  constexpr std::array<std::string_view, 5> kinds{"number", "integer", "word", "numbers", "text"};
  constexpr std::array<std::string_view, 4> groups{"world", "solver", "episodes", "search"};
  JsonWriter json;
  json.begin_array();
  for (const Option& option : options()) {
    json.begin_object();
    json.key("name").value(option.name);
    json.key("group").value(groups.at(std::to_underlying(option.group)));
    json.key("kind").value(kinds.at(std::to_underlying(option.kind)));
    json.key("words").array(option.words);
    json.key("parts").array(option.parts);
    json.key("fallback").value(option.fallback);
    json.key("help").value(option.help);
    json.end_object();
  }
  return json.end_array().take();
}

std::string worlds_json() {
  JsonWriter json;
  json.begin_array();
  for (const WorldSource& world : built_in_worlds()) {
    json.begin_object();
    json.key("name").value(world.name);
    json.key("title").value(world.title);
    json.key("about").value(world.about);
    json.key("defaults").begin_object();
    for (const auto& [name, value] : world.defaults.entries()) {
      json.key(name).value(value);
    }
    json.end_object().end_object();
  }
  return json.end_array().take();
}

std::string suggestion_among(const std::string& word, const std::string& candidates) {
  return suggestion(word, split(candidates, ' '));
}

}  // namespace

EMSCRIPTEN_BINDINGS(tables) {
  emscripten::function("optionsJson", options_json);
  emscripten::function("worldsJson", worlds_json);
  emscripten::function("suggestion", suggestion_among);
  emscripten::constant("maxTextBytes", max_text_bytes);
}

}  // namespace bellman
