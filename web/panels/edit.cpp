#include "web/panels/edit.hpp"

#include "engine/run/start_value.hpp"
#include "engine/text/numbers.hpp"
#include "web/app/editor.hpp"
#include "web/app/map_commands.hpp"
#include "web/app/painting.hpp"
#include "web/app/wording.hpp"
#include "web/panels/brush_bar.hpp"
#include "web/panels/picture.hpp"
#include "web/panels/settings.hpp"
#include "web/panels/table_editor.hpp"
#include "web/panels/transport_buttons.hpp"
#include "web/views/outlines.hpp"
#include "web/widgets/fields.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/menu.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

bool may_edit(const app::Lab& lab) { return !lab.locks(app::paints_policy(lab) ? "policy" : "world"); }

bool has_brushes(const app::Lab& lab) {
  return may_edit(lab) && (app::paints_policy(lab) ? lab.world().grid.has_value() : app::editable_map(lab) != nullptr);
}

Arrows arrows_under(const app::Lab& lab, const app::Editor& editor) {
  Lookahead ahead(lab.model(), lab.setup.method.discount, editor.values, editor.infinite);
  return {.weigh = [ahead](State state, std::span<double> weights) mutable {
    ahead.look(state);
    std::ranges::fill(weights, 0);
    std::ranges::for_each(ahead.best_choices(), [&](int choice) { weights[choice] = 1; });
  }};
}

// The solution or, while that is being found, the last one, under whatever the present stroke has painted.
Scene live_scene(const app::Lab& lab) {
  const auto& editor = lab.part<app::Editor>();
  const auto& sketch = lab.part<app::Sketch>();
  Scene scene = scene_of(sketch.world ? *sketch.world : lab.world(), lab.run.solver());
  if (!lab.run.now().finished() && !editor.values.empty()) {
    scene.values = editor.values;
    scene.infinite = editor.infinite;
    scene.scale = ColourScale(editor.values, &lab.model());
    scene.arrows = app::paints_policy(lab) ? scene.arrows : arrows_under(lab, editor);
  }
  if (sketch.policy) {
    scene.arrows = policy_arrows(lab.model(), *sketch.policy);
  }
  return scene;
}

void layer_tabs(Page& page) {
  const app::Lab& lab = page.lab;
  const bool free = !lab.locks("algorithm");
  const std::array layers{
      Choice{lab.world().grid ? "Map" : "World", "Change the world, and see its best policy.", free},
      Choice{"Policy", "Choose the actions yourself, and see what they are worth.", free}};
  if (const auto picked = segmented("Edit", layers, app::paints_policy(lab) ? 1 : 0)) {
    page.send(static_cast<app::Layer>(*picked));
  }
}

void history_buttons(Page& page) {
  const auto& edits = page.lab.part<app::Edits>();
  const bool can_undo = !edits.past.empty() && may_edit(page.lab);
  const bool can_redo = !edits.future.empty() && may_edit(page.lab);
  if (button("Undo", {.help = "Undo (Ctrl+Z)",
                      .icon = Icon::undo,
                      .icon_only = full_width() < em(26),
                      .enabled = can_undo,
                      .key = "Ctrl+z"})) {
    page.send(app::Undo{});
  }
  const bool keyed = shortcut("Ctrl+y");
  if (button("Redo", {.help = "Redo (Ctrl+Shift+Z)",
                      .icon = Icon::redo,
                      .icon_only = full_width() < em(26),
                      .enabled = can_redo,
                      .key = "Ctrl+Shift+z"}) ||
      (keyed && can_redo)) {
    page.send(app::Redo{});
  }
}

void edit_stage(Page& page) {
  const app::Lab& lab = page.lab;
  {
    const Row row;
    layer_tabs(page);
    if (may_edit(lab) && app::paints_policy(lab) &&
        button("Improve", {.help = "One round of improvement: each state takes its best action by these values (I)",
                           .look = Look::primary,
                           .key = "i"})) {
      page.send(app::Improve{});
    }
    push_right();
    history_buttons(page);
  }
  const auto& brushes = lab.part<app::Brushes>();
  const bool moving =
      app::paints_policy(lab) ? brushes.arrow == app::ArrowBrush::move : brushes.brush == app::Brush::move;
  Scene scene = live_scene(lab);
  if (const auto& turned = lab.part<app::Editor>().turned) {
    scene.marks = [&turned](const Places& places) { outline_states(places, *turned, palette().highlight); };
  }
  const GridEvents events = draw_picture(page, remaining_area(), scene, {.takes_strokes = has_brushes(lab) && !moving});
  // A touch that the browser or a pinch takes over ends nowhere.
  if (events.stroke_ended && events.use.released && events.use.touch && events.use.pointer.x < 0) {
    page.send(app::CancelStroke{});
  } else if (!events.stroke.empty() || events.stroke_began || events.stroke_ended) {
    page.send(app::Paint{events.stroke, events.stroke_began, events.stroke_ended});
  }
}

void map_tools(Page& page, const Grid& map) {
  constexpr double longest_dragged = 40;
  const SliderOptions look{.low = 1, .high = longest_dragged, .step = 1};
  const std::string rows = std::to_string(map.rows);
  const std::string columns = std::to_string(map.columns);
  if (const auto typed = number_slider("Rows", map.rows, look)) {
    page.send(app::Resize{*typed, columns});
  }
  if (const auto typed = number_slider("Columns", map.columns, look)) {
    page.send(app::Resize{rows, *typed});
  }
  if (std::ranges::contains(map.cells, Cell::cliff) &&
      checkbox("A fall from a cliff ends the episode", map.cliffs_end, "Otherwise it returns to the first start.")) {
    page.send(app::SetCliffsEnd{!map.cliffs_end});
  }
  const Row row;
  if (button("Random lake", {.help = "Scatter holes afresh, leaving a way to the goal."})) {
    page.send(app::Redraw{app::Pattern::lake});
  }
  if (button("Random maze", {.help = "Build a new maze of this size."})) {
    page.send(app::Redraw{app::Pattern::maze});
  }
  if (button("Clear", {.help = "Leave only ice, a start and a goal."})) {
    page.send(app::Redraw{app::Pattern::empty});
  }
}

void action_picker(Page& page, State state) {
  const Model& model = page.lab.model();
  const int count = model.choice_count(state);
  const std::string name = "Action in state " + model.state_name(state);
  if (count < 2) {
    caption("State " + model.state_name(state) + " has nothing to choose.");
    return;
  }
  std::vector<Choice> choices{{"Any action"}};
  for (int choice = 0; choice < count; ++choice) {
    choices.push_back({model.action_names()[model.action(state, choice)]});
  }
  const Stack stack(em(0.3F));
  label(name);
  const auto chosen = static_cast<std::size_t>(page.lab.run.now().policy.sure_choice(state).value_or(-1) + 1);
  if (const auto picked = picker(name, choices, chosen, {.width = full_width()})) {
    page.send(app::ChooseAction{state, *picked > 0 ? std::optional(static_cast<int>(*picked) - 1) : std::nullopt});
  }
}

void policy_tools(Page& page) {
  heading("Your policy");
  caption("The numbers are what this policy is worth. Improving gives each state the best action by those numbers.");
  if (page.lab.selected) {
    action_picker(page, *page.lab.selected);
  } else if (!page.lab.world().grid) {
    text("Select a state to choose its action.");
  }
  const Row row;
  if (button("Watch it evaluated", {.help = "See the sweeps that find these values."})) {
    page.send(app::Set{{{"mode", "solve"}, {"at", "0"}, {"autoplay", "1"}}});
  }
  if (button("Iterate from it",
             {.help = "Watch policy iteration, starting from this policy.", .enabled = !page.lab.locks("algorithm")})) {
    page.send(app::IterateFromPolicy{});
  }
}

void edit_side(Page& page) {
  if (!may_edit(page.lab)) {
    return;
  }
  if (app::paints_policy(page.lab)) {
    policy_tools(page);
    return;
  }
  if (const Grid* map = app::editable_map(page.lab)) {
    heading("The whole map");
    map_tools(page, *map);
  } else {
    draw_table_editor(page);
  }
  const Row row;
  if (button("Edit as text", {.help = "Type or paste the world."})) {
    page.send(app::EditAsText{});
  }
  new_table_button(page);
  if (!page.lab.part<app::Edits>().from_last_visit.empty() &&
      button("Restore last edits", {.help = "Open what you last edited in this browser."})) {
    page.send(app::RestoreLastVisit{});
  }
}

void edit_settings(Page& page) { draw_settings(page, settings_of(page.lab)); }

void brush_options(Page& page) {
  const auto& brushes = page.lab.part<app::Brushes>();
  if (brushes.brush != app::Brush::exit && brushes.brush != app::Brush::reward) {
    return;
  }
  const float width = std::min(em(19.5F), full_width());
  const bool beside_brushes = width < remaining_width();
  const Rect room = place({width, beside_brushes ? em(3.5F) : control_height()});
  const Area area(room.inset(beside_brushes ? em(0.5F) : 0, std::floor((room.height() - control_height()) / 2)));
  const Row row;
  draw_text(place({text_width("Pays"), control_height()}).centre(), "Pays", palette().text, Font::body, anchor::centre);
  if (const auto typed = text_field("Pays", exact_text(brushes.reward), {.width = em(4.6F)})) {
    page.send(app::Set{{{"brush-reward", *typed}}});
  }
  if (brushes.brush == app::Brush::reward && checkbox("Ends the episode", brushes.ends)) {
    page.send(app::Set{{{"brush-ends", brushes.ends ? "0" : "1"}}});
  }
}

std::string outcome_of_editing(const app::Lab& lab) {
  const auto& editor = lab.part<app::Editor>();
  std::string words;
  if (editor.turned) {
    words = editor.turned->empty() ? "No state has a better action, so this policy is optimal. "
                                   : "Round " + std::to_string(editor.rounds) + ": " +
                                         counted(std::ssize(*editor.turned), "state") + " switched. ";
  }
  if (const Grid* map = app::editable_map(lab); map != nullptr && app::lacks_start(*map)) {
    return words + "Paint a start: until there is one, a fall from a cliff ends the episode.";
  }
  if (!editor.values_are_current) {
    return words + "Solving…";
  }
  const Grid* map = app::editable_map(lab);
  const bool startless = map != nullptr && !std::ranges::contains(map->cells, Cell::start);
  return words + (startless ? "There is no start. The average cell is worth " : "The start is worth ") +
         app::shown(start_value(lab.model(), editor.values, editor.infinite), 4) + ".";
}

void edit_controls(Page& page) {
  const app::Lab& lab = page.lab;
  {
    const Row row;
    if (has_brushes(lab)) {
      draw_brushes(page);
    }
    if (has_brushes(lab) && !app::paints_policy(lab)) {
      brush_options(page);
    }
  }
  const bool hinted = has_brushes(lab) && !lab.part<app::Editor>().turned;
  tell(page, {outcome_of_editing(lab), hinted ? brush_hint(lab) : ""});
}

}  // namespace

ModePanels edit_panels() {
  return {
      .mode = app::Mode::edit,
      .name = "Edit",
      .help = "Paint the map or a policy, and see the solution follow.",
      .settings = edit_settings,
      .stage = edit_stage,
      .side = [](Page& page) { page.lab.hides("inspector") ? void() : edit_side(page); },
      .transport = edit_controls,
      .stage_height = [](const Page& page, float width) { return picture_height(page.lab.world(), width) + em(2.8F); },
  };
}

}  // namespace bellman::ui
