#include "web/app/painting.hpp"

#include <algorithm>
#include <tuple>

#include "engine/formats/policy_text.hpp"
#include "engine/text/numbers.hpp"
#include "web/app/link.hpp"
#include "web/app/map_commands.hpp"

namespace bellman::app {
namespace {

// Up to this many states, rebuilding at every cell of a stroke is too quick to feel.
constexpr int most_states_rebuilt_live = 4096;

void paint_cell(Grid& map, State state, const Brushes& brushes) {
  if (brushes.brush == Brush::reward) {
    set_tile(map, state, paying(map.cells[state], brushes.reward, brushes.ends));
  } else if (brushes.brush != Brush::move) {
    const bool pays = brushes.brush == Brush::exit;
    set_tile(map, state, {cell_of(brushes.brush), pays ? std::optional(brushes.reward) : std::nullopt});
    map.teleports.erase(state);
  }
}

void point(const World& world, Policy& policy, State state, Direction direction) {
  const auto& moves = world.grid->moves;
  const auto action = static_cast<int>(std::ranges::find(moves, direction) - moves.begin());
  if (const auto choice = world.model->choice_of(state, action)) {
    policy.choose(state, *choice);
  }
}

void turn_clockwise(const World& world, Policy& policy, State state) {
  const auto choice = world.model->choice_count(state) > 1 ? policy.sure_choice(state) : std::nullopt;
  const Direction now = choice ? world.grid->moves.at(world.model->action(state, *choice)) : Direction::up;
  point(world, policy, state, static_cast<Direction>((std::to_underlying(now) + 3) % 4));
}

// A stroke that cuts a corner goes across first.
void lead(const World& world, Policy& policy, State from, State to) {
  const int across = world.grid->column_of(to) - world.grid->column_of(from);
  const int down = world.grid->row_of(to) - world.grid->row_of(from);
  if (across != 0) {
    point(world, policy, from, across > 0 ? Direction::right : Direction::left);
  }
  if (down != 0) {
    point(world, policy, from + across, down > 0 ? Direction::down : Direction::up);
  }
}

void share_evenly(const Model& model, Policy& policy, State state) {
  if (const int count = model.choice_count(state); count > 1) {
    policy.mix(state, std::vector(count, 1.0 / count));
  }
}

void paint_arrows(const World& world, Sketch& sketch, const Paint& paint, ArrowBrush arrow) {
  for (const State state : paint.cells) {
    if (arrow == ArrowBrush::any) {
      share_evenly(*world.model, *sketch.policy, state);
    } else if (arrow < ArrowBrush::any) {
      point(world, *sketch.policy, state, static_cast<Direction>(arrow));
    } else if (arrow == ArrowBrush::path && sketch.last && sketch.last != state) {
      lead(world, *sketch.policy, *sketch.last, state);
      sketch.moved = true;
    }
    sketch.last = state;
  }
  if (arrow == ArrowBrush::path && paint.ended && sketch.last && !sketch.moved) {
    turn_clockwise(world, *sketch.policy, *sketch.last);
  }
}

// Loading clears the Lab's sketch, so this one is held apart meanwhile.
Expected<> commit_sketch(Lab& lab, const Sketch& sketch) {
  if (sketch.policy) {
    return commit_policy(lab, *sketch.policy, Gesture::stroke);
  }
  return sketch.world ? commit_map(lab, *sketch.world->grid, Gesture::stroke) : Expected<>();
}

Expected<> finish_stroke(Lab& lab) {
  auto done = commit_sketch(lab, std::exchange(lab.part<Sketch>(), {}));
  if (lab.part<Edits>().gesture == Gesture::stroke) {
    end_gesture(lab);
  }
  return done;
}

Expected<> read_brushes(Lab& lab, const Entries& entries) {
  constexpr double largest_reward = 1e12;
  const Brushes usual;
  const auto brush = read_word(entries, "brush", brush_words);
  const auto arrow = read_word(entries, "arrow-brush", arrow_words);
  const auto reward = read_number(entries, "brush-reward", -largest_reward, largest_reward, usual.reward);
  const auto ends = read_flag(entries, "brush-ends");
  if (!brush || !arrow || !reward || !ends) {
    return std::unexpected(brush.error_or(arrow.error_or(reward.error_or(ends.error_or(Error{})))));
  }
  lab.part<Brushes>() = {.brush = entries.contains("brush") ? static_cast<Brush>(*brush) : usual.brush,
                         .arrow = entries.contains("arrow-brush") ? static_cast<ArrowBrush>(*arrow) : usual.arrow,
                         .reward = *reward,
                         .ends = *ends};
  return {};
}

void write_brushes(const Lab& lab, Entries& entries) {
  const Brushes usual;
  const auto& brushes = lab.part<Brushes>();
  if (brushes.brush != usual.brush) {
    entries["brush"] = brush_words.at(std::to_underlying(brushes.brush));
  }
  if (brushes.arrow != usual.arrow) {
    entries["arrow-brush"] = arrow_words.at(std::to_underlying(brushes.arrow));
  }
  if (brushes.reward != usual.reward) {
    entries["brush-reward"] = exact_text(brushes.reward);
  }
  if (brushes.ends) {
    entries["brush-ends"] = "1";
  }
}

}  // namespace

bool paints_policy(const Lab& lab) { return lab.setup.method.algorithm == Algorithm::policy_evaluation; }

Cell cell_of(Brush brush) {
  using enum Cell;
  return std::array{ice, hole, cliff, wall, start, goal, exit, ice, ice}.at(std::to_underlying(brush));
}

Policy evaluated_policy(const Lab& lab) {
  return lab.setup.method.policy ? *lab.setup.method.policy : Policy::uniform(lab.model());
}

Expected<> commit_policy(Lab& lab, const Policy& policy, Gesture gesture) {
  std::string text = write_policy(policy, lab.world());
  if (text == write_policy(evaluated_policy(lab), lab.world())) {
    return {};
  }
  Version version = present_version(lab);
  version.subject.given = Settings{{"policy", std::move(text)}}.over(version.subject.given);
  return commit(lab, version, gesture);
}

Expected<> carry_out(Lab& lab, const Paint& paint) {
  if (paints_policy(lab) ? !lab.world().grid : editable_map(lab) == nullptr) {
    return no_map();
  }
  if (std::ranges::any_of(paint.cells, [&](State state) { return state < 0 || state >= lab.model().state_count(); })) {
    return refuse("that cell is outside the map");
  }
  if (auto finished = paint.began ? finish_stroke(lab) : Expected<>(); !finished) {
    return finished;
  }
  Sketch sketch = std::exchange(lab.part<Sketch>(), {});
  const auto& brushes = lab.part<Brushes>();
  if (paints_policy(lab)) {
    if (!sketch.policy) {
      sketch.policy = evaluated_policy(lab);
    }
    paint_arrows(lab.world(), sketch, paint, brushes.arrow);
  } else {
    if (!sketch.world) {
      sketch.world = World{.model = lab.world().model, .picture = Picture::grid, .grid = *editable_map(lab)};
    }
    std::ranges::for_each(paint.cells, [&](State state) { paint_cell(*sketch.world->grid, state, brushes); });
  }
  if (!paint.ended && lab.model().state_count() <= most_states_rebuilt_live) {
    if (auto done = commit_sketch(lab, sketch); !done) {
      return done;
    }
    sketch.world.reset();
    sketch.policy.reset();
  }
  lab.part<Sketch>() = std::move(sketch);
  return paint.ended ? finish_stroke(lab) : Expected<>();
}

Expected<> carry_out(Lab& lab, CancelStroke /*command*/) {
  lab.part<Sketch>() = {};
  auto& edits = lab.part<Edits>();
  if (edits.gesture != Gesture::stroke) {
    return {};
  }
  return carry_out(lab, Undo{}).transform([&] { edits.future.pop_back(); });
}

Expected<> carry_out(Lab& lab, const ChooseAction& command) {
  const Model& model = lab.model();
  const bool exists = command.state >= 0 && command.state < model.state_count() && command.choice.value_or(0) >= 0 &&
                      command.choice.value_or(0) < model.choice_count(command.state);
  if (!exists || !paints_policy(lab)) {
    return refuse(exists ? "no policy is being evaluated" : "that action is not available there");
  }
  Policy policy = evaluated_policy(lab);
  if (command.choice) {
    policy.choose(command.state, *command.choice);
  } else {
    share_evenly(model, policy, command.state);
  }
  return commit_policy(lab, policy, Gesture::single);
}

Feature painting_feature() {
  return {
      .link_keys = {"brush", "arrow-brush", "brush-reward", "brush-ends"},
      .read_link = read_brushes,
      .write_link = write_brushes,
      .changed = [](Lab& lab, const Change&) { lab.part<Sketch>() = {}; },
      .mode_changed = [](Lab& lab, Mode) { std::ignore = finish_stroke(lab); },
  };
}

}  // namespace bellman::app
