// Two runs side by side: their settings, their pictures and their clock.
#include "web/app/duel.hpp"

#include "engine/text/numbers.hpp"
#include "web/panels/compare.hpp"
#include "web/panels/duel_details.hpp"
#include "web/panels/picture.hpp"
#include "web/panels/settings.hpp"
#include "web/panels/transport.hpp"
#include "web/panels/transport_buttons.hpp"
#include "web/views/outlines.hpp"
#include "web/views/plot_marks.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

void duel_settings(Page& page) {
  const app::Lab& lab = page.lab;
  const auto& duel = lab.part<app::Duel>();
  {
    const Stack stack(em(0.35F));
    heading("Try");
    for (const app::Preset& preset : app::presets()) {
      if (app::is_available(lab, preset) && button(preset.name, {.help = preset.help, .width = full_width()})) {
        page.send(preset);
      }
    }
  }
  const SettingsTarget target{
      lab.subject.source.get(), duel.side == app::Side::b ? &duel.rival->setup : &lab.setup,
      [side = duel.side](app::Entries entries) { return app::SetFor{side, std::move(entries)}; }};
  {
    const Stack stack(em(0.35F));
    heading("Settings for");
    const std::array sides{Choice{"Both", "Shows run A's settings. A change goes to both runs."}, Choice{"Run A"},
                           Choice{"Run B"}};
    if (const auto picked = segmented("Settings for", sides, std::to_underlying(duel.side), {.fill = true})) {
      page.send(app::Set{{{"settings-for", std::array{"both", "a", "b"}.at(*picked)}}});
    }
    if (duel.side != app::Side::both && !lab.hides("algorithm")) {
      algorithm_picker(page, target, full_width());
    }
  }
  draw_settings(page, target, [&page] {
    if (page.narrow) {
      speed_slider(page);
    }
  });
}

float title_height() { return line_height() + em(0.3F); }

void draw_runner(Page& page, Rect rect, const Runner& runner, Scene scene) {
  const Group group({.role = Role::group, .name = "Run " + runner.letter, .rect = rect});
  const Rect line = rect.cut_top(title_height());
  const std::string name = runner.letter + ": " + runner.title;
  const std::string fitted = elided(name, line.width() - em(1.6F), Font::strong);
  Rect words = Rect::around(line.centre(), {text_width(fitted, Font::strong) + em(1.6F), line.height()}).snapped();
  add_node({.role = Role::heading, .name = name, .rect = words});
  draw_swatch(words.cut_left(em(1.1F)), runner.mark, runner.colour);
  draw_text(words.point(1, 0.5F), fitted, palette().text, Font::strong, anchor::right);
  scene.name = "World " + runner.letter;
  if (const auto& differences = page.lab.part<app::Duel>().differences) {
    scene.marks = [&differences](const Places& places) { outline_states(places, *differences, palette().highlight); };
  }
  draw_picture(page, rect, std::move(scene));
}

// The same colour means the same value in both pictures, wherever one scale can hold both.
void share_scale(ColourScale& first, ColourScale& second) {
  const auto covers = [](const ColourScale& wide, const ColourScale& narrow) {
    return wide.low() <= narrow.low() && wide.high() >= narrow.high();
  };
  if (covers(first, second)) {
    second = first;
  } else if (covers(second, first)) {
    first = second;
  }
}

float half_of(float length) { return std::floor((length - em(0.7F)) / 2); }

float height_wanted(const World& world, float width) { return picture_height(world, width) + title_height(); }

// Wide maps, such as the cliff walk, are larger one above the other.
bool stacks_better(const World& world, Point room) {
  if (!world.grid) {
    return room.y > 1.1F * room.x;
  }
  const auto cell = [&](Point size) {
    return std::min(size.x / static_cast<float>(world.grid->columns),
                    (size.y - title_height() - legend_height() - em(1)) / static_cast<float>(world.grid->rows));
  };
  return cell({room.x, half_of(room.y)}) > 1.15F * cell({half_of(room.x), room.y});
}

// Only a map stays legible at half of a small screen's width. Other pictures then take turns.
bool takes_turns(const World& world, float width) { return !world.grid && half_of(width) < em(17); }

void duel_stage(Page& page) {
  const auto runners = runners_of(page.lab);
  const World& world = page.lab.world();
  Scene first = scene_of(world, runners[0].run->solver());
  Scene second = scene_of(*runners[1].setup->world, runners[1].run->solver());
  share_scale(first.scale, second.scale);
  if (takes_turns(world, full_width())) {
    choose_run(page, "Show");
    const bool shows_b = page.lab.part<app::Duel>().side == app::Side::b;
    draw_runner(page, remaining_area(), runners.at(shows_b ? 1 : 0), std::move(shows_b ? second : first));
    return;
  }

  Rect room = remaining_area();
  const bool stacked = stacks_better(world, room.size());
  const float wanted =
      stacked ? (2 * height_wanted(world, room.width())) + em(0.7F) : height_wanted(world, half_of(room.width()));
  room = room.inset(0, std::floor(std::max(room.height() - wanted, 0.0F) / 2));
  const float half = half_of(stacked ? room.height() : room.width());
  draw_runner(page, stacked ? room.cut_top(half) : room.cut_left(half), runners[0], std::move(first));
  draw_runner(page, stacked ? room.cut_bottom(half) : room.cut_right(half), runners[1], std::move(second));
}

float duel_height(const Page& page, float width) {
  const World& world = page.lab.world();
  if (takes_turns(world, width)) {
    return height_wanted(world, width) + control_height() + em(0.5F);
  }
  const bool wide = world.grid && world.grid->columns > 2 * world.grid->rows;
  return wide ? (2 * height_wanted(world, width)) + em(0.7F) : height_wanted(world, half_of(width));
}

std::string standing_of(const app::Lab& lab) {
  const Progress& first = lab.run.now();
  const Progress& second = lab.part<app::Duel>().rival->run.now();
  if (!first.finished() && !second.finished()) {
    return "";
  }
  if (first.status == Status::diverges || second.status == Status::diverges) {
    return std::string(first.status == second.status ? "Both runs have"
                                                     : (first.status == Status::diverges ? "A has" : "B has")) +
           " states with no finite value. ";
  }
  if (first.finished() != second.finished()) {
    return std::string(first.finished() ? "A" : "B") + " finished after " +
           grouped_text((first.finished() ? first : second).backups) + ". ";
  }
  if (first.backups == second.backups) {
    return "Both took the same work. ";
  }
  const auto [less, more] = std::minmax(first.backups, second.backups);
  const double share = 100 * static_cast<double>(less) / static_cast<double>(more);
  return std::string(first.backups < second.backups ? "A took " : "B took ") + grouped_text(less) + ", which is " +
         rounded_text(share, share > 99 ? 4 : 2) + "% of the other's work. ";
}

void duel_controls(Page& page) {
  const app::Lab& lab = page.lab;
  const auto& duel = lab.part<app::Duel>();
  if (!lab.hides("transport")) {
    const Row row({.alignment = page.narrow ? 0.5F : 0});
    transport_buttons(page, {.playing = duel.playing,
                             .arrived = app::both_arrived(lab),
                             .begun = duel.clock > 0,
                             .finished = app::both_finished(lab),
                             .command = [](app::Transport move) -> app::Command { return app::MoveClock{move}; }});
    if (!page.narrow) {
      push_right();
      speed_slider(page);
    }
  }
  const Moment now = app::time_shown(lab);
  if (now == 0) {
    tell(page, {"The clock counts backups, so it is fair.", "Press Play to start both runs."});
    return;
  }
  std::string rest = standing_of(lab);
  if (duel.differences && lab.run.now().infinite.empty() && duel.rival->run.now().infinite.empty()) {
    rest += duel.differences->empty()
                ? "The policies agree everywhere, but for ties."
                : "The policies differ in " + counted(std::ssize(*duel.differences), "state") + ", marked.";
  }
  tell(page, {"After " + counted(now, "backup") + ":", rest});
}

}  // namespace

void choose_run(Page& page, const std::string& word) {
  const auto& duel = page.lab.part<app::Duel>();
  const bool second = duel.side == app::Side::b;
  if (duel.rival &&
      segmented("Which run", std::array{Choice{word + " A"}, Choice{word + " B"}}, second ? 1 : 0, {.fill = true})) {
    page.send(app::Set{{{"settings-for", second ? "a" : "b"}}});
  }
}

ModePanels duel_panels() {
  return {.settings = duel_settings,
          .stage = duel_stage,
          .side = duel_side,
          .transport = duel_controls,
          .stage_height = duel_height};
}

}  // namespace bellman::ui
