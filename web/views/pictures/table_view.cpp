// Any model as a sortable table of its states. Only the rows in sight cost anything.
#include "engine/text/words.hpp"
#include "web/app/ranking.hpp"
#include "web/app/wording.hpp"
#include "web/views/grid_cells.hpp"
#include "web/views/pictures/picture.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/kept.hpp"
#include "web/widgets/panel.hpp"

namespace bellman::ui {
namespace {

using app::RowOrder;

bool by_value(RowOrder order) { return order == RowOrder::value || order == RowOrder::value_descending; }
bool descends(RowOrder order) { return order == RowOrder::state_descending || order == RowOrder::value_descending; }

// Which state is in which row.
class RowIndex {
 public:
  RowIndex(const Scene& scene, app::Ranking& ranking) : last_(scene.model().state_count() - 1) {
    const RowOrder order = scene.camera.arrangement.order;
    reversed_ = order == RowOrder::state_descending;
    if (by_value(order) && !scene.values.empty()) {
      ranking_ = &ranking;
      ranking_->update(scene.values, scene.infinite, descends(order));
    }
  }

  [[nodiscard]] State state_in(int row) const { return ranking_ != nullptr ? ranking_->at(row) : mirrored(row); }
  [[nodiscard]] int row_of(State state) const {
    return ranking_ != nullptr ? ranking_->rank_of(state) : mirrored(state);
  }

 private:
  [[nodiscard]] int mirrored(int index) const { return reversed_ ? last_ - index : index; }

  int last_;
  bool reversed_ = false;
  app::Ranking* ranking_ = nullptr;
};

struct Cells {
  Rect state, value, actions;

  Cells(Rect row, const Scene& scene) {
    // Action values need the most room.
    const float width = row.width() * (scene.action_values ? 0.65F : 1);
    state = row.cut_left(std::min(width * 0.32F, em(13)));
    value = row.cut_left(std::min(width * 0.3F, em(9)));
    actions = row;
  }
};

void draw_cell_text(const Rect& cell, std::string_view text, Colour ink, Font font, bool flush_right = false) {
  const Rect inner = cell.inset(em(0.6F), 0);
  draw_text(inner.point(flush_right ? 1 : 0, 0.5F), elided(text, inner.width(), font), ink, font,
            flush_right ? anchor::right : anchor::left);
}

// The first press sorts by the column, and the next reverses it.
RowOrder sort_heading(const Rect& cell, const std::string& name, RowOrder first, RowOrder order) {
  const bool sorted = by_value(first) == by_value(order);
  const Interaction use = interact({.role = Role::button,
                                    .name = "Sort by " + lower_case(name),
                                    .help = "Press again to reverse the order.",
                                    .rect = cell,
                                    .checked = sorted});
  fill(cell, use.hovered ? palette().sunken : 0, corner_radius());
  draw_cell_text(cell, name + (sorted ? (descends(order) ? " ↓" : " ↑") : ""), palette().text, Font::strong,
                 by_value(first));
  if (!use.activated) {
    return order;
  }
  return order == first ? static_cast<RowOrder>(std::to_underlying(first) + 1) : first;
}

std::string action_values_text(const Scene& scene, State state) {
  constexpr int most_listed = 12;
  const Model& model = scene.model();
  std::vector<double> values(model.choice_count(state));
  scene.action_values(state, values);
  std::string text;
  for (int choice = 0; choice < std::min(model.choice_count(state), most_listed); ++choice) {
    text += (choice > 0 ? ", " : "") + model.action_names()[model.action(state, choice)] + " " +
            app::shown(values[choice], 4);
  }
  return model.choice_count(state) > most_listed ? text + "…" : text;
}

void draw_state_row(const Rect& row, const Scene& scene, State state) {
  const Cells cells(row, scene);
  const bool ending = scene.model().choice_count(state) == 0;
  fill({{row.min.x, row.max.y - hairline()}, row.max}, faded(palette().rule, 0.6F));
  draw_cell_text(cells.state, scene.model().state_name(state), palette().text, Font::body);
  if (!scene.values.empty()) {
    const Colour ground = state_colour(scene, state);
    fill(cells.value.inset(0, 2 * hairline()), ground, em(0.2F));
    draw_cell_text(cells.value, app::shown(scene.value(state), cells.value.width() >= em(7) ? 6 : 4), ink_on(ground),
                   Font::body, true);
  }
  const std::string actions =
      ending ? "ending" : (scene.action_values ? action_values_text : actions_in_words)(scene, state);
  draw_cell_text(cells.actions, actions, ending ? palette().muted : palette().text, Font::body);
}

// The row that a key asks for.
std::optional<int> keyed_row(const Interaction& use, const Scene& scene, const RowIndex& index, int page) {
  const int states = scene.model().state_count();
  const auto pressed = [&](std::string_view key) { return static_cast<int>(use.key(key)); };
  const int step = pressed("ArrowDown") - pressed("ArrowUp") + (page * (pressed("PageDown") - pressed("PageUp"))) +
                   (states * (pressed("End") - pressed("Home")));
  if (step == 0) {
    return std::nullopt;
  }
  return std::clamp((scene.selected ? index.row_of(*scene.selected) : -1) + step, 0, states - 1);
}

// What the table last brought into view, so that it follows each change once and then lets the user scroll away.
struct Followed {
  std::optional<State> selected;
  std::optional<State> focus;
  RowOrder order = RowOrder::state;
};

struct TableMemory {
  app::Ranking ranking;
  Followed followed;
  double top = 0;
};

std::optional<int> row_to_show(const Scene& scene, const RowIndex& index, Followed& followed) {
  const Followed before = std::exchange(followed, {scene.selected, scene.focus, scene.camera.arrangement.order});
  if (scene.selected && scene.selected != before.selected) {
    return index.row_of(*scene.selected);
  }
  if (scene.focus && scene.focus != before.focus) {
    return index.row_of(*scene.focus);
  }
  return followed.order != before.order ? std::optional(0) : std::nullopt;
}

}  // namespace

SceneEvents table_view(const Rect& rect, const Scene& scene) {
  const int states = scene.model().state_count();
  const float row_height = em(1.8F);
  const float needed = (row_height * static_cast<float>(states)) + control_height() + em(0.6F);
  const Rect sheet = Rect::at(rect.min, {rect.width(), std::min(rect.height(), needed)});
  draw_sheet(sheet);
  Rect list = sheet.inset(em(0.25F));
  Rect heading = list.cut_top(control_height());
  heading.cut_right(scroll_bar_width());
  const Rect body{list.min, {heading.max.x, list.max.y}};

  const Cells names(heading, scene);
  RowOrder order = sort_heading(names.state, "State", RowOrder::state, scene.camera.arrangement.order);
  order = sort_heading(names.value, scene.quantity, RowOrder::value_descending, order);
  draw_cell_text(names.actions, scene.action_values ? "Action values" : (scene.arrows.ties ? "Best actions" : "Policy"),
                 palette().text, Font::strong);
  fill(Rect::at(list.min, {list.width(), hairline()}), palette().outline);

  SceneEvents events =
      picture_control(body, scene, "Up and down arrows, Page Up, Page Down, Home and End choose a state.");
  events.camera.arrangement.order = order;
  events.bottom = sheet.max.y;
  auto& [ranking, followed, top] = kept_between_frames<TableMemory>(events.use.id);
  const RowIndex index(scene, ranking);
  const double rows_in_sight = body.height() / row_height;
  if (const auto row = row_to_show(scene, index, followed)) {
    top = std::min<double>(std::max(top, *row + 1 - rows_in_sight), *row);
  }
  top = scroll_rows(events.use.id, list, row_height, states, top);
  if (const auto row = keyed_row(events.use, scene, index, std::max(static_cast<int>(rows_in_sight), 1))) {
    events.selected = index.state_in(*row);
  }

  std::vector<State> shown;
  const auto first = static_cast<int>(top);
  const float first_y = std::round(body.min.y - (static_cast<float>(top - first) * row_height));
  const auto rect_of = [&](std::size_t place) {
    return Rect::at({body.min.x, first_y + (static_cast<float>(place) * row_height)}, {body.width(), row_height});
  };
  const Clip clip(list);
  for (int row = first; row < states && rect_of(shown.size()).min.y < body.max.y; ++row) {
    const Rect line = rect_of(shown.size());
    draw_state_row(line, scene, shown.emplace_back(index.state_in(row)));
    if (line.contains(events.use.pointer)) {
      point_at(events, events.use, shown.back());
    }
  }
  const Places places{[&](State state) {
                        const auto place = static_cast<std::size_t>(std::ranges::find(shown, state) - shown.begin());
                        return place < shown.size() ? std::optional(rect_of(place).inset(hairline())) : std::nullopt;
                      },
                      [&](const std::function<void(State)>& visit) { std::ranges::for_each(shown, visit); }};
  draw_marks(places, scene, events.hovered);
  mirror_states(places, scene);
  return events;
}

}  // namespace bellman::ui
