// Where a diagram's states, arrows and labels go.
#pragma once

#include <optional>
#include <vector>

#include "engine/model/model.hpp"
#include "web/app/arrangement.hpp"
#include "web/widgets/geometry.hpp"

namespace bellman::ui {

struct Edge {
  State from = 0;
  int choice = 0;
  Outcome outcome;
  std::vector<Point> path;  // From rim to rim.
};

class DiagramLayout {
 public:
  // States stand in a line if they form a chain, and otherwise in a ring, unless the user has put them somewhere.
  DiagramLayout(const Model& model, const Rect& area, const app::Arrangement& arrangement);

  [[nodiscard]] float radius() const { return radius_; }
  [[nodiscard]] Rect node(State state) const { return Rect::around(centres_[state], Point{2, 2} * radius_); }
  [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }
  // The arrow into the start, if there is just one. Otherwise empty.
  [[nodiscard]] const std::vector<Point>& entrance() const { return entrance_; }
  // The nearest place where a state may stand.
  [[nodiscard]] app::Spot spot_at(Point point) const;

  // Takes room beside an arrow, clear of the states and of earlier labels, if there is any.
  std::optional<Rect> place_label(const Edge& edge, Point size);

 private:
  void place_states(const Model& model, const app::Arrangement& arrangement);
  [[nodiscard]] Point freest_place(State state) const;
  [[nodiscard]] std::vector<Point> arc(State from, State to, float bend) const;
  [[nodiscard]] bool crosses_a_state(const std::vector<Point>& path, State from, State to) const;
  [[nodiscard]] std::ptrdiff_t count_edges(State from, State to) const;
  [[nodiscard]] float gap() const;  // Between arcs that run side by side.
  [[nodiscard]] float first_bend(State from, State to) const;
  void route_arcs();
  [[nodiscard]] float freest_angle(State state, float preferred) const;
  [[nodiscard]] std::vector<Point> loop(State state) const;

  Rect area_;
  Rect room_;  // For the states' centres.
  float radius_ = 0;
  std::vector<Point> centres_;
  std::vector<Edge> edges_;
  std::vector<Point> entrance_;
  std::vector<Rect> labels_;
};

}  // namespace bellman::ui
