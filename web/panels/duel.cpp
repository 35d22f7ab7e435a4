// Two runs side by side: their pictures, one plot, and the work that each has done.
#include "web/app/duel.hpp"

#include "engine/run/start_value.hpp"
#include "engine/text/numbers.hpp"
#include "web/app/wording.hpp"
#include "web/panels/compare.hpp"
#include "web/panels/picture.hpp"
#include "web/panels/settings.hpp"
#include "web/panels/transport.hpp"
#include "web/panels/transport_buttons.hpp"
#include "web/views/outlines.hpp"
#include "web/views/plot.hpp"
#include "web/views/plot_marks.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/table.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

struct Runner {
  std::string letter;
  std::string title;
  const Setup* setup;
  const Run* run;
  Mark mark;
  Colour colour;
};

std::array<Runner, 2> runners_of(const app::Lab& lab) {
  const app::Duel::Rival& rival = *lab.part<app::Duel>().rival;
  return {{{"A", app::run_title(lab, app::Side::a), &lab.setup, &lab.run, Mark::line, palette().series[0]},
           {"B", app::run_title(lab, app::Side::b), &rival.setup, &rival.run, Mark::dashes, palette().series[1]}}};
}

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
    scene.marks = [&differences](const Places& places) { outline_states(places, *differences, palette().danger); };
  }
  draw_picture(page, rect, std::move(scene));
}

// The same colour means the same value in both pictures, wherever one scale can hold both.
void share_scale(ColourScale& first, ColourScale& second) {
  const auto covers = [](const ColourScale& wide, const ColourScale& narrow) {
    return std::min(wide.low(), 0.0) <= narrow.low() && std::max(wide.high(), 0.0) >= narrow.high();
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

void duel_stage(Page& page) {
  const auto runners = runners_of(page.lab);
  const World& world = page.lab.world();
  Scene first = scene_of(world, runners[0].run->solver());
  Scene second = scene_of(*runners[1].setup->world, runners[1].run->solver());
  share_scale(first.scale, second.scale);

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
  const bool wide = !world.grid || world.grid->columns > 2 * world.grid->rows;
  return wide ? (2 * height_wanted(world, width)) + em(0.7F) : height_wanted(world, half_of(width));
}

// 1.2 k, 30 M
std::string short_count(double count) {
  if (count >= 1e6) {
    return rounded_text(count / 1e6) + " M";
  }
  return count >= 1e4 ? rounded_text(count / 1e3) + " k" : grouped_text(static_cast<std::int64_t>(count));
}

void draw_race(Page& page, const std::array<Runner, 2>& runners) {
  // A huge world's true values come too late for its first sweeps.
  const bool by_error = std::ranges::all_of(runners, [](const Runner& runner) {
    return runner.run->history().empty() || runner.run->history().front().true_error;
  });
  Plot plot{.name = by_error ? "True error" : "Largest change",
            .x = {.name = "backups", .whole = true, .low = 0, .format = short_count},
            .y = {.logarithmic = true},
            .cursor = static_cast<double>(app::time_shown(page.lab)),
            .pickable = true,
            .when_empty = "Each sweep of each run adds a point here."};
  double last = 8.0 * static_cast<double>(page.lab.run.solver().pass_length());
  for (const Runner& runner : runners) {
    Series& series =
        plot.series.emplace_back(Series{.name = runner.letter, .mark = runner.mark, .colour = runner.colour});
    for (const Record& record : runner.run->history()) {
      series.add(static_cast<double>(record.backups),
                 by_error ? record.true_error.value_or(NAN) : record.pass.largest_change);
      last = std::max(last, series.x.back());
    }
  }
  plot.x.high = last;
  if (const auto picked =
          draw_plot(place(std::clamp(remaining_area().height() - em(17), em(12), em(19))), plot).picked) {
    const auto length = static_cast<double>(page.lab.run.solver().pass_length());
    const double towards = *picked > *plot.cursor ? std::ceil(*picked / length) : std::floor(*picked / length);
    page.send(app::SetClock{static_cast<Moment>(towards * length)});
  }
}

void draw_work_table(const std::array<Runner, 2>& runners) {
  std::vector<TableRow> rows;
  const auto add = [&](std::string name, const auto& cell) {
    rows.push_back({std::move(name), cell(*runners[0].run), cell(*runners[1].run)});
  };
  add("Status",
      [](const Run& run) { return run.now().backups == 0 ? "ready" : std::string(name_of(run.now().status)); });
  add("Backups", [](const Run& run) { return grouped_text(run.now().backups); });
  add("Sweeps", [](const Run& run) { return grouped_text(run.now().sweeps); });
  add("Rounds", [](const Run& run) { return run.now().rounds > 0 ? grouped_text(run.now().rounds) : "–"; });
  add("Backups to the best policy",
      [](const Run& run) { return run.optimal_since() != nullptr ? grouped_text(run.optimal_since()->backups) : "–"; });
  add("Error bound",
      [](const Run& run) { return run.now().error_bound ? app::shown(*run.now().error_bound, 2) : "–"; });
  add("Start's value", [](const Run& run) {
    return app::shown(start_value(run.solver().model(), run.now().values, run.now().infinite), 4);
  });
  table("Work done", std::array{Column{"Work done"}, Column{"A", true}, Column{"B", true}}, rows);
  if (std::ranges::any_of(runners, [](const Runner& runner) {
        const Method& method = runner.setup->method;
        return method.exact_evaluation || method.algorithm == Algorithm::fastest;
      })) {
    caption("A linear solve costs more than the backups that this clock counts for it.");
  }
}

// On a map the outlines say where. Otherwise, and for those who cannot see them, the first few are named.
void draw_differences(const app::Lab& lab, const std::array<Runner, 2>& runners) {
  constexpr std::ptrdiff_t most_listed = 8;
  const auto& differences = lab.part<app::Duel>().differences;
  if (!differences || (differences->empty() && !lab.selected)) {
    return;
  }
  std::vector<State> states(differences->begin(),
                            differences->begin() + std::min(std::ssize(*differences), most_listed));
  if (lab.selected && !std::ranges::contains(states, *lab.selected)) {
    states.insert(states.begin(), *lab.selected);
  }
  const std::array scenes{scene_of(*runners[0].setup->world, runners[0].run->solver()),
                          scene_of(*runners[1].setup->world, runners[1].run->solver())};
  std::vector<TableRow> rows;
  TableOptions look;
  for (const State state : states) {
    const std::string place = place_of(lab.world(), state);
    look.marked = state == lab.selected ? rows.size() : look.marked;
    rows.push_back({app::capitalised(place.empty() ? "state " + lab.model().state_name(state) : place),
                    actions_in_words(scenes[0], state), actions_in_words(scenes[1], state)});
  }
  table("Where the policies differ", std::array{Column{"Actions in"}, Column{"A"}, Column{"B"}}, rows, look);
  if (std::ssize(*differences) > most_listed) {
    caption("And " + grouped_text(std::ssize(*differences) - most_listed) + " more.");
  }
}

void duel_side(Page& page) {
  const auto runners = runners_of(page.lab);
  if (!page.lab.hides("plot")) {
    draw_race(page, runners);
  }
  if (!page.lab.hides("inspector")) {
    draw_work_table(runners);
    draw_differences(page.lab, runners);
  }
}

std::string standing_of(const app::Lab& lab) {
  const Progress& first = lab.run.now();
  const Progress& second = lab.part<app::Duel>().rival->run.now();
  if (!first.finished() && !second.finished()) {
    return "";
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
    draw_words(page, "The clock counts backups, so it is fair.", "Press Play to start both runs.");
    return;
  }
  std::string rest = standing_of(lab);
  if (duel.differences) {
    rest += duel.differences->empty()
                ? "The policies agree everywhere, but for ties."
                : "The policies differ in " + counted(std::ssize(*duel.differences), "state") + ", outlined.";
  }
  draw_words(page, "After " + counted(now, "backup") + ":", rest);
}

}  // namespace

ModePanels duel_panels() {
  return {.settings = duel_settings,
          .stage = duel_stage,
          .side = duel_side,
          .transport = duel_controls,
          .stage_height = duel_height};
}

}  // namespace bellman::ui
