// The pictures of worlds that are not maps, and what they have in common. world_view() chooses among them.
#pragma once

#include "web/views/plot.hpp"
#include "web/views/scene.hpp"

namespace bellman::ui {

SceneEvents gambler_view(const Rect& rect, const Scene& scene);
SceneEvents car_rental_view(const Rect& room, const Scene& scene);
SceneEvents taxi_view(const Rect& rect, const Scene& scene);
SceneEvents diagram_view(const Rect& rect, const Scene& scene);
SceneEvents table_view(const Rect& rect, const Scene& scene);

// Makes the picture a control, whose value is the selected state in words. Escape clears the selection.
SceneEvents picture_control(const Rect& rect, const Scene& scene, std::string help);

// Says which state, if any, the pointer is on: it is hovered, and a click selects it or lets it go.
void point_at(SceneEvents& events, const Interaction& use, std::optional<State> state);

// The arrow key that was pressed, in columns and rows.
struct KeyStep {
  int right = 0;
  int down = 0;

  explicit operator bool() const { return right != 0 || down != 0; }
};
KeyStep key_step(const Interaction& use, const std::string& modifier = {});

// The scene's marks, then the rings of the hovered and the selected state.
void draw_marks(const Places& places, const Scene& scene, std::optional<State> hovered);

// A table for screen readers, of the states that are shown or, if those are many, of the ones around the selection.
void mirror_states(const Places& places, const Scene& scene);

// The raised sheet that a picture is drawn on.
void draw_sheet(const Rect& rect);

// The scene's arrows in a state, by choice. All are 0 if it has none.
std::vector<double> weights_in(const Scene& scene, State state);
// A state's colour: its value's, or zero's where the world is drawn bare.
Colour state_colour(const Scene& scene, State state);

// The selected state's action values, with `x_of` giving each action's place along the axis.
Plot action_value_plot(const Scene& scene, std::string x_name, const std::function<int(int)>& x_of);

}  // namespace bellman::ui
