#include "web/views/pictures/picture.hpp"

#include "engine/text/numbers.hpp"
#include "web/app/wording.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/table.hpp"

namespace bellman::ui {
namespace {

std::string state_title(const Scene& scene, State state) {
  const std::string place = place_of(*scene.world, state);
  return place.empty() ? "State " + scene.model().state_name(state) : app::capitalised(place);
}

std::string value_in_words(const Scene& scene, State state) {
  return scene.values.empty() ? "" : app::shown(scene.value(state), 4);
}

std::string choice_in_words(const Scene& scene, State state) {
  return scene.model().choice_count(state) == 0 ? "ending" : actions_in_words(scene, state);
}

std::string picture_in_words(const Scene& scene) {
  if (!scene.selected) {
    return counted(scene.model().state_count(), "state");
  }
  std::string text = state_title(scene, *scene.selected);
  for (const char* joint = ": ";
       const std::string& more : {value_in_words(scene, *scene.selected), choice_in_words(scene, *scene.selected)}) {
    text += more.empty() ? "" : std::exchange(joint, ", ") + more;
  }
  return text;
}

}  // namespace

SceneEvents picture_control(const Rect& rect, const Scene& scene, std::string help) {
  SceneEvents events;
  events.selected = scene.selected && shortcut("Escape") ? std::nullopt : scene.selected;
  events.camera = scene.camera;
  events.bottom = rect.max.y;
  events.use = interact({.role = Role::application,
                         .name = scene.name,
                         .value = picture_in_words(scene),
                         .help = std::move(help),
                         .rect = rect});
  return events;
}

void point_at(SceneEvents& events, const Interaction& use, std::optional<State> state) {
  if (use.hovered && !use.touch) {
    events.hovered = state;
  }
  if (use.clicked) {
    events.selected = state == events.selected ? std::nullopt : state;
  }
}

KeyStep key_step(const Interaction& use, const std::string& modifier) {
  const auto along = [&](const char* more, const char* less) {
    return static_cast<int>(use.key(modifier + more)) - static_cast<int>(use.key(modifier + less));
  };
  return {along("ArrowRight", "ArrowLeft"), along("ArrowDown", "ArrowUp")};
}

void draw_marks(const Places& places, const Scene& scene, std::optional<State> hovered) {
  if (scene.marks) {
    scene.marks(places);
  }
  if (hovered && hovered != scene.selected) {
    outline_state(places, *hovered, palette().outline);
  }
  if (scene.selected) {
    outline_state(places, *scene.selected, palette().text);
  }
}

void mirror_states(const Places& places, const Scene& scene) {
  constexpr std::ptrdiff_t most = 40;
  std::vector<State> shown;
  places.for_each([&](State state) { shown.push_back(state); });
  const std::ptrdiff_t count = std::min(std::ssize(shown), most);
  const std::ptrdiff_t middle = scene.selected ? std::ranges::find(shown, *scene.selected) - shown.begin() : 0;
  std::vector<TableRow> rows;
  for (const State state :
       std::span(shown).subspan(std::clamp(middle - (most / 2), {}, std::ssize(shown) - count), count)) {
    rows.push_back({state_title(scene, state), value_in_words(scene, state), choice_in_words(scene, state)});
  }
  table(scene.name + ": " + scene.quantity + (count == scene.model().state_count() ? " by state" : " of some states"),
        std::array{Column{"State"}, Column{scene.quantity}, Column{"Action"}}, rows, {.mirror_only = true});
}

void draw_sheet(const Rect& rect) {
  fill(rect, palette().surface, em(0.5F));
  stroke(rect, palette().rule, em(0.5F));
}

std::vector<double> weights_in(const Scene& scene, State state) {
  std::vector<double> weights(scene.model().choice_count(state));
  if (scene.arrows.weigh && !weights.empty()) {
    scene.arrows.weigh(state, weights);
  }
  return weights;
}

Colour state_colour(const Scene& scene, State state) {
  return scene.values.empty() ? ramp(0) : scene.scale.colour(scene.value(state));
}

Plot action_value_plot(const Scene& scene, std::string x_name, const std::function<int(int)>& x_of) {
  Plot plot;
  plot.name = "Action values";
  plot.x.name = std::move(x_name);
  plot.x.whole = true;
  plot.when_empty = "Choose a state that has actions.";
  if (!scene.selected) {
    return plot;
  }
  const State state = *scene.selected;
  const std::vector<double> weights = weights_in(scene, state);
  std::vector<double> values(weights.size());
  scene.action_values(state, values);
  Series all{.name = state_title(scene, state), .colour = palette().muted};
  Series shown{.mark = Mark::points, .colour = palette().accent};
  for (int choice = 0; choice < std::ssize(values); ++choice) {
    const double x = x_of(scene.model().action(state, choice));
    all.add(x, values[choice]);
    if (weights[choice] > 0) {
      shown.add(x, values[choice]);
    }
  }
  plot.series = {std::move(all), std::move(shown)};
  return plot;
}

}  // namespace bellman::ui
