#include "web/views/grid_view.hpp"

#include "web/app/wording.hpp"
#include "web/views/grid_cells.hpp"
#include "web/views/pictures/grid_forces.hpp"
#include "web/views/terrain.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/table.hpp"

namespace bellman::ui {
namespace {

constexpr float zoom_step = 2;

std::string cell_in_words(const Scene& scene, State state) {
  const Cell cell = scene.world->grid->cells[state];
  std::string text(cell == Cell::ice && !scene.values.empty() ? "" : name_of(cell));
  const auto add = [&text](const std::string& more) { text += text.empty() || more.empty() ? more : ", " + more; };
  if (shows_value(cell)) {
    add(scene.values.empty() ? "" : app::shown(scene.value(state), 4));
    add(actions_in_words(scene, state));
  }
  return text;
}

std::string selection_in_words(const Scene& scene) {
  const Grid& grid = *scene.world->grid;
  if (!scene.selected) {
    return std::to_string(grid.rows) + " rows, " + std::to_string(grid.columns) + " columns";
  }
  return "Row " + std::to_string(grid.row_of(*scene.selected)) + ", column " +
         std::to_string(grid.column_of(*scene.selected)) + ": " + cell_in_words(scene, *scene.selected);
}

// The cells as a table for screen readers: all of a small map, and of a large one those around the selection.
void mirror_cells(const Scene& scene) {
  constexpr int most = 12;
  const Grid& grid = *scene.world->grid;
  const int rows = std::min(grid.rows, most);
  const int columns = std::min(grid.columns, most);
  const int top = std::clamp(grid.row_of(scene.selected.value_or(0)) - (most / 2), 0, grid.rows - rows);
  const int left = std::clamp(grid.column_of(scene.selected.value_or(0)) - (most / 2), 0, grid.columns - columns);
  std::vector<Column> headings{{"Row"}};
  for (int column = left; column < left + columns; ++column) {
    headings.push_back({"Column " + std::to_string(column)});
  }
  std::vector<TableRow> lines;
  for (int row = top; row < top + rows; ++row) {
    TableRow& line = lines.emplace_back(1, std::to_string(row));
    for (int column = left; column < left + columns; ++column) {
      line.push_back(cell_in_words(scene, grid.at(row, column)));
    }
  }
  const bool whole = rows == grid.rows && columns == grid.columns;
  table(scene.name + ": " + scene.quantity + " by cell" + (whole ? "" : ", around the selected one"), headings, lines,
        {.mirror_only = true});
}

// The buttons take a strip of their own, so that they hide no cell: beside the map, or under a wide one.
Rect cut_zoom_strip(Rect& view, const Grid& grid) {
  const bool beside = view.width() * static_cast<float>(grid.rows) > view.height() * static_cast<float>(grid.columns);
  const float thickness = control_height();
  const float length = (3 * thickness) + em(0.6F);
  if (beside) {
    return view.cut_right(thickness + em(0.5F)).cut_right(thickness).cut_bottom(length);
  }
  return view.cut_bottom(thickness + em(0.5F)).cut_bottom(thickness).cut_right(length);
}

app::Camera zoom_buttons(const Rect& strip, const GridGeometry& geometry, Point about) {
  const Area area(strip, em(0.25F));
  std::optional<Row> row;
  if (strip.width() > strip.height()) {
    row.emplace(RowOptions{.gap = 0.25F});
  }
  app::Camera camera = geometry.camera();
  const bool zoomed = camera.zoom > 1;
  if (button("Zoom in", {.help = "Zoom in (+)", .icon = Icon::plus, .icon_only = true, .key = "+"})) {
    camera = geometry.zoomed(zoom_step, about);
  }
  if (button("Zoom out",
             {.help = "Zoom out (−)", .icon = Icon::minus, .icon_only = true, .enabled = zoomed, .key = "-"})) {
    camera = geometry.zoomed(1 / zoom_step, about);
  }
  if (button("Fit",
             {.help = "Show the whole map (0)", .icon = Icon::fit, .icon_only = true, .enabled = zoomed, .key = "0"})) {
    camera = {};
  }
  return camera;
}

void follow_keys(GridEvents& events, const Grid& grid, const GridGeometry& geometry) {
  constexpr std::array<std::string_view, 4> keys{"ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"};
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const Point way = vector_of(static_cast<Direction>(index));
    if (events.use.key("Shift+" + std::string(keys.at(index)))) {
      events.camera = geometry.panned(way * geometry.visible().size() * -0.25F);
    }
    if (!events.use.key(keys.at(index))) {
      continue;
    }
    if (const auto from = events.selected) {
      events.selected = grid.at(std::clamp(grid.row_of(*from) + static_cast<int>(way.y), 0, grid.rows - 1),
                                std::clamp(grid.column_of(*from) + static_cast<int>(way.x), 0, grid.columns - 1));
    } else {
      events.selected = grid.at(geometry.window().first_row, geometry.window().first_column);
    }
    events.camera = geometry.showing(*events.selected);
  }
}

void follow_stroke(GridEvents& events, const GridGeometry& geometry) {
  const Interaction& use = events.use;
  events.stroke_began = use.pressed;
  events.stroke_ended = use.released;
  if ((use.key("Space") || use.key("Enter")) && events.selected) {
    events.stroke = {*events.selected};
    events.stroke_began = events.stroke_ended = true;
  }
  if (!use.held) {
    return;
  }
  const Point from = use.pointer - use.moved;
  std::optional<State> last = use.pressed ? std::nullopt : geometry.state_at(from);
  const int steps = static_cast<int>(2 * length(use.moved) / geometry.cell_size()) + 1;
  for (int step = 1; step <= steps; ++step) {
    const auto state = geometry.state_at(from + use.moved * (static_cast<float>(step) / static_cast<float>(steps)));
    if (state && state != last) {
      events.stroke.push_back(*state);
    }
    last = state;
  }
}

Places places_on(const GridGeometry& geometry) {
  const auto of = [&geometry](State state) {
    const bool shown = !geometry.cell(state).inset(-1).within(geometry.visible()).empty();
    return shown ? std::optional(tile_of(geometry, state)) : std::nullopt;
  };
  return {of, [&geometry](const std::function<void(State)>& visit) { geometry.for_each_visible(visit); }};
}

void draw_grid(const Scene& scene, const GridGeometry& geometry, const GridHooks& hooks, std::optional<State> hovered) {
  const Rect frame = geometry.visible().inset(-em(0.25F));
  fill(frame, palette().surface, em(0.5F));
  stroke(frame, palette().rule, em(0.5F));
  const Clip clip(geometry.visible().inset(geometry.camera().zoom > 1 ? 0 : -em(0.25F)));
  draw_ground(scene, geometry);
  if (geometry.cell_size() >= least_drawn_cell()) {
    geometry.for_each_visible(
        [&](State state) { hooks.contents ? hooks.contents(geometry, state) : draw_contents(scene, geometry, state); });
    draw_forces(*scene.world->grid, geometry, [&](State state) { return ink_on(ground_of(scene, state)); });
  }
  if (scene.marks) {
    scene.marks(places_on(geometry));
  }
  if (hooks.overlay) {
    hooks.overlay(geometry);
  }
  if (hovered && hovered != scene.selected) {
    outline_cell(geometry, *hovered, palette().outline);
  }
  if (scene.selected) {
    outline_cell(geometry, *scene.selected, palette().text);
  }
}

}  // namespace

GridEvents grid_view(const Rect& rect, const Scene& scene, const GridHooks& hooks) {
  const Grid& grid = *scene.world->grid;
  Rect view = rect.inset(em(0.25F));
  const bool zoomable = GridGeometry(grid.rows, grid.columns, view, {}).zoomable() && view.height() > em(9);
  const Rect strip = zoomable ? cut_zoom_strip(view, grid) : Rect{};
  view.cut_bottom(wind_strip_height(grid));
  const GridGeometry geometry(grid.rows, grid.columns, view, scene.camera);

  GridEvents events;
  events.selected = scene.selected;
  events.camera = geometry.camera();
  events.bottom = std::max(geometry.visible().max.y + em(0.25F) + wind_strip_height(grid), strip.max.y);
  events.use = interact({.role = Role::application,
                         .name = scene.name,
                         .value = selection_in_words(scene),
                         .help = hooks.arrow_keys_select ? "Arrow keys choose a cell." : "",
                         .rect = geometry.visible()},
                        {.drags = hooks.takes_strokes || geometry.camera().zoom > 1, .zooms = geometry.zoomable()});
  const Interaction& use = events.use;
  if (zoomable) {
    const bool follows = scene.selected && view.contains(geometry.cell(*scene.selected).centre());
    events.camera = zoom_buttons(strip, geometry, follows ? geometry.cell(*scene.selected).centre() : view.centre());
  }
  if (use.hovered && !use.touch) {
    events.hovered = geometry.state_at(use.pointer);
  }
  if (hooks.takes_strokes) {
    follow_stroke(events, geometry);
  } else if (use.clicked) {
    const auto state = geometry.state_at(use.pointer);
    events.selected = state == scene.selected ? std::nullopt : state;
  } else if (length(use.dragged) > 0) {
    events.camera = geometry.panned(use.moved);
  }
  if (use.zoom.factor != 1 || length(use.zoom.pan) > 0) {
    const app::Camera zoomed = geometry.zoomed(use.zoom.factor, use.zoom.about);
    events.camera = GridGeometry(grid.rows, grid.columns, view, zoomed).panned(use.zoom.pan);
  }
  if (hooks.arrow_keys_select) {
    follow_keys(events, grid, geometry);
  }
  if (scene.selected && shortcut("Escape")) {
    events.selected.reset();
  }
  // Keeping the camera within this view's limits is not the user's doing, and another view may share it.
  if (events.camera == geometry.camera()) {
    events.camera = scene.camera;
  }
  draw_grid(scene, geometry, hooks, events.hovered);
  draw_wind_strip(grid, geometry);
  mirror_cells(scene);
  return events;
}

}  // namespace bellman::ui
