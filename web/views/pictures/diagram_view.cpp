// States as circles that can be dragged, and outcomes as labelled arrows in their action's colour.
#include "web/app/wording.hpp"
#include "web/views/grid_cells.hpp"
#include "web/views/pictures/curved_arrow.hpp"
#include "web/views/pictures/diagram_layout.hpp"
#include "web/views/pictures/picture.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/icons.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

// The numbers of the actions that some state offers. An action's place among them picks its colour.
std::vector<int> offered_actions(const Model& model) {
  std::vector<int> actions;
  for (State state = 0; state < model.state_count(); ++state) {
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      actions.push_back(model.action(state, choice));
    }
  }
  std::ranges::sort(actions);
  actions.erase(std::ranges::unique(actions).begin(), actions.end());
  return actions;
}

Colour action_colour(std::span<const int> offered, int action) {
  return palette().series.at(static_cast<std::size_t>(std::ranges::find(offered, action) - offered.begin()) %
                             palette().series.size());
}

// Whether a label on every arrow would bury the diagram. Then only one state's arrows have them.
bool too_crowded(const Model& model, const Rect& rect) {
  return static_cast<float>(model.totals().outcomes) * em(4) * em(4) > rect.width() * rect.height();
}

void draw_diagram_key(Rect& room, const Scene& scene, std::span<const int> offered) {
  std::vector<Span> spans;
  for (const int action : offered.first(offered.size() <= palette().series.size() ? offered.size() : 0)) {
    spans.push_back({"●\u00a0" + elided(scene.model().action_names()[action], em(9), Font::strong) + "\u00a0\u00a0 ",
                     action_colour(offered, action), Font::strong});
  }
  if (too_crowded(scene.model(), room) && room.width() > em(18)) {
    spans.push_back({"Select a state for its labels.", palette().muted, Font::small});
  } else if (room.height() > em(26)) {
    const std::string labels = scene.action_values ? "Labels are action values." : "Labels are chance, then reward.";
    const std::string thick =
        scene.arrows.ties ? " Thick arrows are the best actions." : " Thick arrows are the policy's.";
    spans.push_back({labels + (scene.arrows.weigh ? thick : ""), palette().muted, Font::small});
  }
  const Paragraph key = wrap(spans, room.width() - em(1), 0.5F);
  draw_paragraph(room.cut_top(key.size.y).min + Point{em(0.5F), 0}, key, spans);
}

std::string edge_label(const Scene& scene, const Edge& edge, bool named) {
  const Model& model = scene.model();
  const Outcome& outcome = edge.outcome;
  std::string text =
      named ? elided(model.action_names()[model.action(edge.from, edge.choice)], em(5), Font::small) + " " : "";
  if (scene.action_values) {
    // One number for the action, on its likeliest outcome.
    Outcome likeliest;
    for (const Outcome other : model.outcomes(edge.from, edge.choice)) {
      likeliest = other.probability > likeliest.probability ? other : likeliest;
    }
    std::vector<double> values(model.choice_count(edge.from));
    scene.action_values(edge.from, values);
    return outcome == likeliest ? text + value_text(values[edge.choice], scene.scale, true) : "";
  }
  text += app::shown(outcome.probability);
  if (outcome.reward != 0) {
    text += (outcome.reward > 0 ? ", +" : ", ") + app::shown(outcome.reward);
  }
  return outcome.done && model.choice_count(outcome.next) > 0 ? text + ", ends" : text;
}

// A state that is pointed at has its arrows to itself, so that they can be read in a crowded diagram.
void draw_edges(DiagramLayout& layout, const Scene& scene, std::span<const int> offered, std::optional<State> chosen,
                bool crowded) {
  const auto colour_of = [&](const Edge& edge) {
    return action_colour(offered, scene.model().action(edge.from, edge.choice));
  };
  std::vector<const Edge*> edges;
  for (const Edge& edge : layout.edges()) {
    const auto weight = static_cast<float>(weights_in(scene, edge.from)[edge.choice]);
    const Colour colour = mix(colour_of(edge), palette().surface, chosen && edge.from != chosen ? 0.6F : 0);
    draw_curved_arrow(edge.path, hairline() + (weight * std::max(layout.radius() / 18, hairline())), colour);
    if (!crowded || edge.from == chosen) {
      edges.push_back(&edge);
    }
  }
  std::ranges::stable_partition(edges, [&](const Edge* edge) { return edge->from == chosen; });
  const Font font = layout.radius() >= em(2) ? Font::body : Font::small;
  for (const Edge* edge : edges) {
    const std::string text = edge_label(scene, *edge, offered.size() > palette().series.size());
    const Point size{text_width(text, font) + em(0.25F), font_height(font)};
    if (const auto rect = text.empty() ? std::nullopt : layout.place_label(*edge, size)) {
      fill(*rect, faded(palette().surface, 0.85F), em(0.2F));
      draw_text(rect->centre(), text, colour_of(*edge), font, anchor::centre);
    }
  }
}

// An ending has a double rim, as a final state has in a drawing of an automaton.
void draw_node(const Rect& node, const Scene& scene, State state) {
  const bool ending = scene.model().choice_count(state) == 0;
  const bool numbered = !ending && !scene.values.empty();
  const Colour ground = ending ? palette().sunken : state_colour(scene, state);
  const Colour ink = ink_on(ground);
  const float radius = node.width() / 2;
  canvas().AddCircleFilled(node.centre(), radius, ground);
  canvas().AddCircle(node.centre(), radius, palette().outline, 0, hairline());
  if (ending) {
    canvas().AddCircle(node.centre(), radius - (3 * hairline()), palette().outline, 0, hairline());
  }
  const std::string name = scene.model().state_name(state);
  const float width = radius * (numbered ? 1.7F : 1.8F);
  const Font font = radius >= em(1.7F) && text_width(name, Font::strong) <= width ? Font::strong : Font::small;
  draw_text(node.point(0.5F, numbered ? 0.33F : 0.5F), elided(name, width, font), ink, font, anchor::centre);
  if (numbered) {
    draw_number(node.point(0.5F, 0.66F), value_text(scene.value(state), scene.scale, radius >= em(2)), width,
                radius * 0.5F, ink);
  }
}

void follow_diagram_keys(SceneEvents& events, const Scene& scene, const DiagramLayout& layout) {
  const int states = scene.model().state_count();
  if (const KeyStep step = key_step(events.use)) {
    events.selected = scene.selected ? (*scene.selected + step.right + step.down + states) % states : 0;
  }
  if (const KeyStep step = key_step(events.use, "Shift+"); step && scene.selected) {
    const Point moved = Point(static_cast<float>(step.right), static_cast<float>(step.down)) * em(1.5F);
    events.camera.arrangement.spots[scene.model().state_name(*scene.selected)] =
        layout.spot_at(layout.node(*scene.selected).centre() + moved);
  }
}

}  // namespace

SceneEvents diagram_view(const Rect& rect, const Scene& scene) {
  const Model& model = scene.model();
  const std::vector<int> offered = offered_actions(model);
  draw_sheet(rect);
  const Clip clip(rect);
  Rect room = rect.inset(em(0.4F));
  const bool crowded = too_crowded(model, room);
  draw_diagram_key(room, scene, offered);
  DiagramLayout layout(model, room, scene.camera.arrangement);

  // Only the circles claim drags, so that a finger anywhere else still scrolls the page.
  std::vector<Interaction> handles;
  for (State state = 0; state < model.state_count(); ++state) {
    handles.push_back(interact(
        {.role = Role::img, .name = "State " + model.state_name(state), .rect = layout.node(state)}, {.drags = true}));
  }
  SceneEvents events = picture_control(rect, scene, "Arrow keys choose a state, and with Shift they move it.");
  point_at(events, events.use, std::nullopt);
  for (State state = 0; const Interaction& handle : handles) {
    point_at(events, handle, state);
    if (length(handle.dragged) > 0) {
      events.camera.arrangement.spots[model.state_name(state)] = layout.spot_at(handle.pointer);
    }
    ++state;
  }
  follow_diagram_keys(events, scene, layout);
  // Once one state has been moved, the others keep their places too, whatever is added to the table.
  auto& spots = events.camera.arrangement.spots;
  for (State state = 0; state < model.state_count() && !spots.empty(); ++state) {
    spots.try_emplace(model.state_name(state), layout.spot_at(layout.node(state).centre()));
  }

  if (!layout.entrance().empty()) {
    const Point tail = layout.entrance().front();
    const Point out = (tail - layout.entrance().back()) / std::max(length(tail - layout.entrance().back()), 1.0F);
    draw_arrow(tail, layout.entrance().back(), 2 * hairline(), palette().muted);
    draw_text(tail + out * Point{em(1.2F), em(0.6F)}, layout.radius() >= em(1.6F) ? "start" : "", palette().muted,
              Font::small, anchor::centre);
  }
  draw_edges(layout, scene, offered,
             events.hovered ? events.hovered : (scene.selected || !crowded ? scene.selected : scene.focus), crowded);
  for (State state = 0; state < model.state_count(); ++state) {
    draw_node(layout.node(state), scene, state);
  }
  const Places places = all_placed(model.state_count(), [&](State state) { return layout.node(state); }, true);
  draw_marks(places, scene, events.hovered);
  mirror_states(places, scene);
  return events;
}

}  // namespace bellman::ui
