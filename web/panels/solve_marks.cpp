#include "web/panels/solve_marks.hpp"

#include "web/app/inspection.hpp"
#include "web/app/lens.hpp"
#include "web/app/timeline.hpp"
#include "web/app/wording.hpp"
#include "web/panels/workings.hpp"
#include "web/widgets/fonts.hpp"
#include "web/widgets/frame.hpp"

namespace bellman::ui {
namespace {

struct Light {
  State state = 0;
  Colour ring = 0;  // 0 for none.
  Colour tag_colour = 0;
  std::string tag;
  std::string short_tag;   // For where the other does not fit.
  bool may_cover = false;  // Whether the tag may hide the arrows of a small cell.
  bool dotted = false;
};

struct Lighting {
  std::vector<Light> lights;  // Later ones are drawn over earlier ones.
  std::string words;          // The same, for those who cannot see it.

  void say(const Model& model, std::string_view what, std::span<const State> states) {
    constexpr std::size_t most_named = 12;
    if (states.empty()) {
      return;
    }
    words += (words.empty() ? "" : " ") + std::string(what) + ":";
    for (const State& state : states.first(std::min(states.size(), most_named))) {
      words += (&state == states.data() ? " " : ", ") + model.state_name(state);
    }
    words += states.size() > most_named ? " and more." : ".";
  }
};

void draw_tag(const Rect& tile, const Light& light) {
  if (light.dotted) {
    const float radius = std::clamp(tile.height() / 8, hairline(), em(0.3F));
    canvas().AddCircleFilled(tile.point(1, 0) + (Point{-2, 2} * radius), radius, light.tag_colour);
  }
  // A large cell has room above its arrows, and a small one only in the corner beside them.
  const float room = tile.width() * (light.may_cover || tile.height() >= em(7.5F) ? 1 : 0.48F);
  for (const std::string& text : {light.tag, light.short_tag}) {
    const Point size{text_width(text, Font::small) + em(0.4F), font_height(Font::small)};
    if (!text.empty() && size.x <= room && 2 * size.y <= tile.height()) {
      const Rect tag = Rect::at(tile.point(1, 0) - Point{size.x, 0}, size).snapped();
      fill(tag.inset(-hairline()), palette().surface, em(0.3F));
      fill(tag, light.tag_colour, em(0.25F));
      draw_text(tag.centre(), text, ink_on(light.tag_colour), Font::small, anchor::centre);
      return;
    }
  }
}

std::vector<State> states_read(const Solver& solver, State state) {
  const Model& model = solver.model();
  const Progress& now = solver.progress();
  std::vector<State> states;
  for (int choice = 0; choice < model.choice_count(state); ++choice) {
    const bool used = now.pass.kind != PassKind::evaluating || now.policy.weight(model, state, choice) > 0;
    for (const Outcome outcome : model.outcomes(state, choice)) {
      if (used && !outcome.done) {
        states.push_back(outcome.next);
      }
    }
  }
  std::ranges::sort(states);
  states.erase(std::ranges::unique(states).begin(), states.end());
  return states;
}

// A sweep reads old values, or in place the new ones of the states that it has passed: the tags say which.
void light_backup(Lighting& lighting, const Solver& solver, State state) {
  const Progress& now = solver.progress();
  const bool sweeping = !app::improves(now.pass.kind) && solver.method().algorithm != Algorithm::prioritized_sweeping;
  std::vector<State> old;
  std::vector<State> fresh;
  constexpr std::size_t most_rings = 16;
  const std::vector<State> reads = states_read(solver, state);
  const bool crowded = reads.size() > most_rings;
  for (const State read : reads) {
    const bool is_new = sweeping && solver.method().in_place && read < state;
    const Colour colour = is_new ? palette().success : palette().series[5];
    Light light{.state = read, .ring = crowded ? 0 : colour, .tag_colour = colour, .dotted = crowded};
    if (sweeping && !crowded && std::isfinite(now.value(read))) {
      light.short_tag = is_new ? "new" : "old";
      light.tag = light.short_tag + " " + app::shown(is_new ? now.values[read] : now.previous[read]);
    }
    lighting.lights.push_back(std::move(light));
    (is_new ? fresh : old).push_back(read);
  }
  lighting.lights.push_back({.state = state, .ring = palette().highlight});
  lighting.say(solver.model(), "Updated", {&state, 1});
  lighting.say(solver.model(), sweeping ? "Old values read" : "Values read", old);
  lighting.say(solver.model(), "New values read", fresh);
}

std::string former_arrows_text(const World& world, std::uint64_t choices) {
  constexpr std::uint64_t all_four = 0b1111;
  if (choices == all_four) {
    return "•";
  }
  std::string text;
  for (unsigned move = 0; move < 4; ++move) {
    text += ((choices >> move) & 1U) != 0 ? app::arrow_glyph(world.grid->moves.at(move)) : "";
  }
  return text;
}

void light_turns(Lighting& lighting, const app::Lab& lab) {
  const auto& before = lab.run.former_arrows();
  const auto after = before.empty() ? before : arrows_of(lab.run.solver());
  std::vector<State> turned;
  for (State state = 0; state < std::ssize(before); ++state) {
    if (before[state] != after[state]) {
      const std::string was = lab.world().grid ? former_arrows_text(lab.world(), before[state]) : "";
      const Colour colour = palette().series[3];
      lighting.lights.push_back({state, colour, colour, was.empty() ? "" : "was " + was, was});
      turned.push_back(state);
    }
  }
  lighting.say(lab.model(), "Just turned", turned);
}

void light_queue(Lighting& lighting, const Solver& solver) {
  int place = 0;
  for (const QueuedState& queued : urgent_states(solver)) {
    const std::string number = std::to_string(++place);
    lighting.lights.push_back({queued.state, 0, palette().series[1], place == 1 ? "next" : number, number});
  }
}

// The value that the arithmetic used, which may be older than the one that the picture shows.
std::string value_pointed_at(const app::Lab& lab, const app::Pointed& pointed) {
  const auto inspection = app::inspect(lab);
  if (!inspection || !inspection->arithmetic) {
    return {};
  }
  for (const app::Arithmetic::Line& line : inspection->arithmetic->lines) {
    for (const app::Arithmetic::Term& term : line.terms) {
      if (line.action == pointed.action && term.outcome.next == pointed.next && term.next_value) {
        return term.next_value->text;
      }
    }
  }
  return {};
}

}  // namespace

void add_solve_marks(const app::Lab& lab, Scene& scene) {
  const auto& lens = lab.part<app::Lens>();
  Lighting lighting;
  if (lens.shows(app::Extra::turns)) {
    light_turns(lighting, lab);
  }
  scene.focus = app::stepped_state(lab);
  if (scene.focus) {
    light_backup(lighting, lab.run.solver(), *scene.focus);
  }
  light_queue(lighting, lab.run.solver());
  if (lens.pointed && lens.pointed->from == app::inspected_state(lab)) {
    const std::string value = value_pointed_at(lab, *lens.pointed);
    scene.focus = lens.pointed->next;
    lighting.lights.push_back(
        {*scene.focus, palette().highlight, palette().highlight, value.empty() ? "" : "V(s′) = " + value, value, true});
    lighting.say(lab.model(), "Pointed at", {&*scene.focus, 1});
  }
  if (!lighting.words.empty()) {
    add_node({.name = lighting.words, .id = make_id("lit")});
  }
  scene.marks = [lights = std::move(lighting.lights)](const Places& places) {
    for (const Light& light : lights) {
      if (light.ring != 0) {
        outline_state(places, light.state, light.ring);
      }
    }
    for (const Light& light : lights) {
      if (const auto tile = places.of(light.state)) {
        draw_tag(*tile, light);
      }
    }
  };
}

}  // namespace bellman::ui
