#include "web/views/agent.hpp"

#include "web/views/plot_marks.hpp"
#include "web/widgets/fonts.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/icons.hpp"

namespace bellman::ui {
namespace {

// The agent crosses every colour of the scale, in both themes, so it keeps its own colours and a white edge.
constexpr Colour agent_edge = rgb(0xFFFFFF);
constexpr Colour policy_colour = rgb(0xC2185B);
constexpr Colour steered_colour = rgb(0x6A3FC8);
constexpr Colour slip_colour = rgb(0xB45309);

Point token_position(const GridGeometry& geometry, const AgentPose& pose) {
  if (pose.trail.empty() || pose.arriving >= 1) {
    return geometry.cell(pose.state).centre();
  }
  const AgentPose::Leg& leg = pose.trail.back();
  const Point from = geometry.cell(leg.from).centre();
  const float t = pose.arriving;
  if (leg.from == leg.to && pose.went) {
    return from + vector_of(*pose.went) * (geometry.cell_size() * t * (1 - t));
  }
  return from + (geometry.cell(leg.to).centre() - from) * (t * t * (3 - (2 * t)));
}

void draw_trail(const GridGeometry& geometry, const AgentPose& pose, Point token, Colour colour, float thickness) {
  for (auto age = static_cast<float>(pose.trail.size()); const AgentPose::Leg& leg : pose.trail) {
    const bool sliding = --age == 0 && pose.arriving < 1;
    const std::array ends{geometry.cell(leg.from).centre(), sliding ? token : geometry.cell(leg.to).centre()};
    const Colour ink = faded(colour, std::max(0.7F / (1 + (age / 6)), 0.14F));
    if (!leg.walked) {
      draw_dashed(ends, ink, thickness / 2);
    } else if (leg.from != leg.to) {
      canvas().AddLine(ends[0], ends[1], ink, thickness);
    }
  }
}

void draw_edged_arrow(Point from, Point to, float thickness, Colour colour) {
  const float edge = std::max(thickness / 4, hairline());
  for (const Point shift : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
    draw_arrow(from + shift * edge, to + shift * edge, thickness, agent_edge);
  }
  draw_arrow(from, to, thickness, colour);
}

// The move that was meant and, after a slip, the one that was made.
void draw_intention(const GridGeometry& geometry, const AgentPose& pose, Colour colour) {
  const float cell = geometry.cell_size();
  const Point from = geometry.cell(pose.trail.back().from).centre();
  const bool stayed = pose.trail.back().from == pose.trail.back().to;
  const auto draw = [&](Direction direction, Colour ink) {
    const Point way = vector_of(direction) * cell;
    draw_edged_arrow(from + way * (stayed ? 0.24F : 0), from + way * 0.48F, cell * 0.055F, ink);
  };
  draw(*pose.meant, colour);
  if (pose.went == pose.meant) {
    return;
  }
  draw(*pose.went, slip_colour);
  if (cell >= em(3)) {
    const Point corner = (vector_of(*pose.went) - vector_of(*pose.meant)) * (cell * 0.29F);
    const Point size{text_width("slip", Font::small) + em(0.6F), line_height(Font::small)};
    const Rect tag = Rect::around(from + corner, size).snapped();
    fill(tag, slip_colour, tag.height() / 2);
    draw_text(tag.centre(), "slip", agent_edge, Font::small, anchor::centre);
  }
}

void draw_token(Point centre, float radius, const AgentPose& pose, Colour colour) {
  canvas().AddCircleFilled(centre, radius * 1.18F, agent_edge);
  canvas().AddCircleFilled(centre, radius, colour);
  if (pose.fate && pose.arriving >= 1) {
    const Icon icon = pose.fate == Fate::won ? Icon::check : (pose.fate == Fate::lost ? Icon::close : Icon::pause);
    draw_icon(icon, centre, radius * 1.4F, agent_edge);
    return;
  }
  const Point gaze = pose.meant ? vector_of(*pose.meant) * (radius * 0.2F) : Point{};
  for (const float side : {-0.34F, 0.34F}) {
    canvas().AddCircleFilled(centre + gaze + Point{side, -0.12F} * radius, radius * 0.17F, agent_edge);
  }
}

}  // namespace

void draw_agent(const GridGeometry& geometry, const AgentPose& pose) {
  const Colour colour = pose.steered ? steered_colour : policy_colour;
  const float radius = std::max(geometry.cell_size() * 0.24F, em(0.42F));
  const Point token = token_position(geometry, pose);
  draw_trail(geometry, pose, token, colour, radius * 0.3F);
  if (pose.meant && geometry.cell_size() >= em(1.2F)) {
    draw_intention(geometry, pose, colour);
  }
  draw_token(token, radius, pose, colour);
}

void draw_agent(const Places& places, const AgentPose& pose) {
  constexpr std::size_t most_footprints = 6;
  const Colour colour = pose.steered ? steered_colour : policy_colour;
  // It stands in a large tile as it does on a map, and beside a circle's or a row's words.
  const float side = places.round ? 0 : places.of(pose.state).value_or(Rect{}).height();
  const bool on_tile = side >= em(2.2F);
  const float radius = on_tile ? side * 0.2F : em(0.55F);
  const auto spot = [&](State state) {
    return places.of(state).transform([&](const Rect& rect) {
      if (on_tile) {
        return rect.point(0.5F, 0.42F);
      }
      return rect.width() < em(1.6F) ? rect.centre() : rect.point(1, 0) + Point{-0.8F, 0.8F} * radius;
    });
  };
  for (std::size_t age = 1; age <= std::min(pose.trail.size(), most_footprints); ++age) {
    if (const auto print = spot(pose.trail[pose.trail.size() - age].from)) {
      canvas().AddCircleFilled(*print, radius * 0.5F, faded(colour, 0.8F / static_cast<float>(age)));
    }
  }
  if (const auto here = spot(pose.state)) {
    const Point before = pose.trail.empty() ? *here : spot(pose.trail.back().from).value_or(*here);
    outline_state(places, pose.state, colour);
    draw_token(before + (*here - before) * pose.arriving, radius, pose, colour);
  }
}

}  // namespace bellman::ui
