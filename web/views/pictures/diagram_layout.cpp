#include "web/views/pictures/diagram_layout.hpp"

#include <map>
#include <numbers>

#include "web/views/pictures/curved_arrow.hpp"

namespace bellman::ui {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

Point unit_at(float angle) { return {std::cos(angle), std::sin(angle)}; }
Point left_of(Point way) { return Point{way.y, -way.x} / std::max(length(way), 1e-3F); }

// Long ways back would pile up under a long line.
bool forms_a_chain(const std::vector<Edge>& edges, int states) {
  return std::ranges::all_of(edges, [&](const Edge& edge) {
    const int step = edge.outcome.next - edge.from;
    return step <= 1 && (step >= -1 || states <= 4);
  });
}

}  // namespace

DiagramLayout::DiagramLayout(const Model& model, const Rect& area, const app::Arrangement& arrangement) : area_(area) {
  for (State state = 0; state < model.state_count(); ++state) {
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      for (const Outcome outcome : model.outcomes(state, choice)) {
        edges_.push_back({state, choice, outcome, {}});
      }
    }
  }
  place_states(model, arrangement);
  route_arcs();
  for (Edge& edge : edges_) {
    if (edge.outcome.next == edge.from) {
      edge.path = loop(edge.from);
    }
  }
  if (model.starts().size() == 1) {
    const State start = model.starts().front().state;
    const Point way = unit_at(freest_angle(start, pi));
    entrance_ = {centres_[start] + way * (radius_ + std::clamp(radius_ * 0.7F, em(1), em(1.6F))),
                 centres_[start] + way * radius_};
  }
}

void DiagramLayout::place_states(const Model& model, const app::Arrangement& arrangement) {
  const int count = model.state_count();
  const auto states = static_cast<float>(count);
  const bool upright = area_.height() > 1.4F * area_.width();
  const float along = upright ? area_.height() : area_.width();
  const float across = std::min(area_.width(), area_.height());
  const bool in_line = count <= 2 || (forms_a_chain(edges_, count) && along / states >= em(4.3F));
  // Loops and their labels need room outside the states, and in a ring the gaps are as wide as the states.
  const float outside = std::min(em(3.6F), across / 9);
  const float share = std::min(0.45F * std::sin(pi / states), 0.28F);
  const float on_a_ring = ((across / 2) - outside) * share / (1 + share);
  radius_ = std::clamp(in_line ? std::min(along / states * 0.23F, across / 7) : on_a_ring, em(1.1F), em(3));

  const float margin = radius_ + outside;
  const float end_margin = std::max(in_line ? along / states / 2 : (along - (1.5F * across)) / 2, margin);
  room_ = area_.inset(radius_ + em(0.3F));
  room_.max = {std::max(room_.max.x, room_.min.x + 1), std::max(room_.max.y, room_.min.y + 1)};
  const Point reach = area_.size() / 2 - (upright ? Point{margin, end_margin} : Point{end_margin, margin});
  std::vector<State> newcomers;
  for (State state = 0; state < count; ++state) {
    const auto index = static_cast<float>(state);
    const float place = count == 1 ? 0 : (2 * index / (states - 1)) - 1;
    const Point on_line = upright ? Point{0, place} : Point{place, 0};
    const Point on_ring = unit_at(pi + (2 * pi * index / states));
    const auto spot = arrangement.spots.find(model.state_name(state));
    if (spot == arrangement.spots.end() && !arrangement.spots.empty()) {
      newcomers.push_back(state);
    }
    centres_.push_back(snapped(spot != arrangement.spots.end()
                                   ? room_.point(spot->second.x, spot->second.y)
                                   : area_.centre() + reach * (in_line ? on_line : on_ring)));
  }
  for (const State state : newcomers) {
    centres_[state] = freest_place(state);
  }
}

// A state that joins an arranged diagram goes where it is furthest from the others.
Point DiagramLayout::freest_place(State state) const {
  Point best;
  float most_room = -1;
  for (const float y : {0.5F, 0.15F, 0.85F}) {
    for (const float x : {0.5F, 0.3F, 0.7F, 0.1F, 0.9F}) {
      float room = length(area_.size());
      for (State other = 0; other < std::ssize(centres_); ++other) {
        room = other == state ? room : std::min(room, length(centres_[other] - room_.point(x, y)));
      }
      if (room > most_room) {
        most_room = room;
        best = snapped(room_.point(x, y));
      }
    }
  }
  return best;
}

app::Spot DiagramLayout::spot_at(Point point) const {
  const Point fraction = (point - room_.min) / room_.size();
  return {std::clamp(fraction.x, 0.0F, 1.0F), std::clamp(fraction.y, 0.0F, 1.0F)};
}

// A positive bend is to the arc's own left, so the two ways between a pair never meet.
std::vector<Point> DiagramLayout::arc(State from, State to, float bend) const {
  const Point way = centres_[to] - centres_[from];
  const Point lift = left_of(way) * bend / 0.75F;
  const Bezier curve{centres_[from], centres_[from] + way * 0.25F + lift, centres_[to] - way * 0.25F + lift,
                     centres_[to]};
  return curve.points(radius_ + hairline());
}

bool DiagramLayout::crosses_a_state(const std::vector<Point>& path, State from, State to) const {
  for (State state = 0; state < std::ssize(centres_); ++state) {
    const auto near = [&](Point point) { return length(point - centres_[state]) < radius_ + em(0.6F); };
    if (state != from && state != to && std::ranges::any_of(path, near)) {
      return true;
    }
  }
  return false;
}

// Slight if that is clear. Otherwise the other way, unless arcs come back there, or else round what is in the way.
float DiagramLayout::first_bend(State from, State to) const {
  const float slight = radius_ * 0.45F;
  const auto is_clear = [&](float bend) { return !crosses_a_state(arc(from, to, bend), from, to); };
  if (is_clear(slight) && is_clear(slight + (count_edges(from, to) > 1 ? gap() : 0))) {
    return slight;
  }
  if (count_edges(to, from) == 0 && is_clear(-slight)) {
    return -slight;
  }
  const float round = std::min(radius_ + (2.3F * gap()), length(centres_[to] - centres_[from]) * 0.4F);
  return is_clear(slight) ? slight : round;
}

std::ptrdiff_t DiagramLayout::count_edges(State from, State to) const {
  return std::ranges::count_if(edges_, [&](const Edge& edge) { return edge.from == from && edge.outcome.next == to; });
}

float DiagramLayout::gap() const { return std::clamp(radius_ * 0.75F, em(1.3F), em(2)); }

void DiagramLayout::route_arcs() {
  std::map<std::pair<State, State>, float> last_bend;
  for (Edge& edge : edges_) {
    const State to = edge.outcome.next;
    if (to == edge.from) {
      continue;
    }
    const auto [known, first] = last_bend.try_emplace({edge.from, to});
    float& bend = known->second;
    // Labels are wider than they are tall, so upright arcs stand further apart.
    const float upright = std::abs(left_of(centres_[to] - centres_[edge.from]).x);
    bend = first ? first_bend(edge.from, to) : bend + std::copysign(gap() * (1 + (0.5F * upright)), bend);
    edge.path = arc(edge.from, to, bend);
  }
}

// The direction from a state that is furthest from whatever is drawn there already, and that stays in the area.
float DiagramLayout::freest_angle(State state, float preferred) const {
  constexpr int directions = 24;
  float best = preferred;
  float most_room = -area_.width();
  for (int index = 0; index < directions; ++index) {
    const int notches = (index + 1) / 2 * (index % 2 == 0 ? 1 : -1);
    const float turn = static_cast<float>(notches) * 2 * pi / directions;
    const Point probe = centres_[state] + unit_at(preferred + turn) * radius_ * 1.6F;
    float room = radius_ * 1.1F;
    for (const Edge& edge : edges_) {
      for (const Point point : edge.path) {
        room = std::min(room, length(point - probe));
      }
    }
    for (State other = 0; other < std::ssize(centres_); ++other) {
      room = other == state ? room : std::min(room, length(centres_[other] - probe) - radius_);
    }
    room -= area_.inset(std::max(radius_ * 0.4F, em(1.6F)), radius_ * 0.4F).contains(probe) ? 0 : radius_;
    if (room > most_room + hairline()) {
      most_room = room;
      best = preferred + turn;
    }
  }
  return best;
}

std::vector<Point> DiagramLayout::loop(State state) const {
  constexpr float spread = 0.55F;
  const float angle = freest_angle(state, -pi / 2);
  const Point centre = centres_[state];
  const float reach = (radius_ + std::clamp(radius_ * 0.8F, em(1.2F), em(2))) / (0.75F * std::cos(spread));
  return Bezier{centre, centre + unit_at(angle - spread) * reach, centre + unit_at(angle + spread) * reach, centre}
      .points(radius_ + hairline());
}

std::optional<Rect> DiagramLayout::place_label(const Edge& edge, Point size) {
  const std::vector<Point>& path = edge.path;
  // Arrows that crowd into one state are easier to tell apart where they set out.
  constexpr std::ptrdiff_t crowd = 8;
  const bool crowded =
      edge.from != edge.outcome.next &&
      std::ranges::count(edges_, edge.outcome.next, [](const Edge& other) { return other.outcome.next; }) > crowd;
  const auto is_free = [&](const Rect& rect) {
    const auto covers = [&](Point centre) {
      const Point nearest{std::clamp(centre.x, rect.min.x, rect.max.x), std::clamp(centre.y, rect.min.y, rect.max.y)};
      return length(nearest - centre) < radius_;
    };
    return std::ranges::none_of(centres_, covers) &&
           std::ranges::all_of(labels_, [&](const Rect& other) { return rect.within(other).empty(); });
  };
  const Point middle = path[Bezier::pieces / 2] - ((path.front() + path.back()) / 2);
  const Point left = left_of(path.back() - path.front());
  const float outwards = std::copysign(1.0F, (middle.x * left.x) + (middle.y * left.y));
  for (const float side : {outwards, 0.0F, -outwards}) {
    for (const int along : {0, -2, 2, -4, 4, -6, 6}) {
      const int index = std::max((Bezier::pieces / (crowded ? 5 : 2)) + along, 1);
      const Point out = left_of(path[index + 1] - path[index - 1]);
      const float clearance = ((std::abs(out.x) * size.x) + (std::abs(out.y) * size.y)) / 2;
      Point centre = path[index] + out * side * (clearance + (2 * hairline()));
      const Rect room = area_.inset(size.x / 2, size.y / 2);
      centre = {std::max(room.min.x, std::min(centre.x, room.max.x)),
                std::max(room.min.y, std::min(centre.y, room.max.y))};
      if (const Rect rect = Rect::around(centre, size).snapped(); is_free(rect)) {
        return labels_.emplace_back(rect);
      }
    }
  }
  return std::nullopt;
}

}  // namespace bellman::ui
