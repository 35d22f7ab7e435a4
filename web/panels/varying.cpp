// One setting swept across a range: its plot, the ranges over which each policy is optimal, and the chosen one's
// picture.
#include "web/app/varying.hpp"

#include "engine/text/numbers.hpp"
#include "web/app/wording.hpp"
#include "web/panels/compare.hpp"
#include "web/panels/picture.hpp"
#include "web/panels/settings.hpp"
#include "web/panels/transport_buttons.hpp"
#include "web/views/outlines.hpp"
#include "web/views/plot.hpp"
#include "web/widgets/fields.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/menu.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

using app::Measure;
using app::Varying;

constexpr std::array<std::string_view, app::measure_words.size()> measure_names{
    "The start's value", "Sweeps needed", "Rounds needed", "Backups needed", "Milliseconds needed"};

double measured(const SweepSample& sample, Measure measure) {
  const std::array all{sample.start_value, static_cast<double>(sample.sweeps), static_cast<double>(sample.rounds),
                       static_cast<double>(sample.backups), 1000 * sample.seconds};
  return all.at(std::to_underlying(measure));
}

std::string place_on_dial(const Varying& varying, double value) {
  return app::typeset(fixed_text(value, varying.plan->decimals()));
}

std::string range_in_words(const Varying& varying, Interval range) {
  return place_on_dial(varying, range.from) + (range.to > range.from ? " to " + place_on_dial(varying, range.to) : "");
}

void dial_picker(Page& page) {
  std::vector<Dial> dials = dials_of(*page.lab.subject.source);
  std::erase_if(dials, [&](const Dial& dial) { return page.lab.hides(dial.option->name); });
  std::vector<Choice> choices;
  for (const Dial& dial : dials) {
    choices.push_back({dial.label(), "", !page.lab.locks(dial.option->name)});
  }
  const Dial& present = page.lab.part<Varying>().dial;
  const auto chosen = static_cast<std::size_t>(std::ranges::find(dials, present) - dials.begin());
  const std::string name = present.label();
  const auto picked =
      picker("Sweep", choices, chosen, {.width = full_width(), .shown = name, .enabled = !dials.empty()});
  if (picked && picked != chosen) {
    page.send(app::Set{{{"vary", dials[*picked].name()}, {"vary-from", ""}, {"vary-to", ""}}});
  }
}

void varying_settings(Page& page) {
  const auto& varying = page.lab.part<Varying>();
  {
    const Stack stack(em(0.35F));
    heading("Sweep");
    dial_picker(page);
    if (const auto typed = labelled_field("From", exact_text(varying.range.from), {.width = em(6)})) {
      page.send(app::Set{{{"vary-from", *typed}}});
    }
    if (const auto typed = labelled_field("To", exact_text(varying.range.to), {.width = em(6)})) {
      page.send(app::Set{{{"vary-to", *typed}}});
    }
  }
  {
    const Stack stack(em(0.35F));
    heading("Plot");
    std::vector<Choice> choices;
    for (const std::string_view name : measure_names) {
      choices.push_back({std::string(name)});
    }
    if (const auto picked = picker("Plot", choices, std::to_underlying(varying.measure), {.width = full_width()})) {
      page.send(app::Set{{{"vary-plot", std::string(app::measure_words.at(*picked))}}});
    }
    if (varying.measure == Measure::rounds && page.lab.setup.method.algorithm != Algorithm::policy_iteration) {
      caption("Choose policy iteration to see rounds.");
    }
  }
  divider();
  draw_settings(page, settings_of(page.lab));
}

void shade_ranges(Plot& plot, const Varying& varying, std::optional<std::size_t> present) {
  const auto& ranges = varying.findings.ranges;
  // A whole number's range reaches halfway to its neighbours.
  const double reach = varying.dial.whole() ? 0.5 : 0;
  for (std::size_t index = 1; index < ranges.size(); ++index) {
    plot.markers.push_back(
        {.at = ranges[index].range.from - reach, .label = place_on_dial(varying, ranges[index].range.from)});
  }
  plot.underlay = [&ranges, present, reach](const Rect& area, const auto& point_at) {
    for (std::size_t index = 0; index < ranges.size(); ++index) {
      const Rect band{{point_at(ranges[index].range.from - reach, 0).x, area.min.y},
                      {point_at(ranges[index].range.to + reach, 0).x, area.max.y}};
      const Colour usual = faded(palette().text, index % 2 == 1 ? 0.05F : 0);
      fill(band.within(area).snapped(), index == present ? faded(palette().accent, 0.16F) : usual);
    }
  };
}

void draw_sweep_plot(Page& page, const Rect& rect) {
  const auto& varying = page.lab.part<Varying>();
  const bool counts = varying.measure != Measure::value && varying.measure != Measure::time;
  Plot plot{.name = std::string(measure_names.at(std::to_underlying(varying.measure))),
            .x = {.name = varying.dial.label(),
                  .whole = varying.dial.whole(),
                  .low = varying.range.from,
                  .high = varying.range.to},
            .y = {.whole = counts, .low = varying.measure == Measure::value ? std::nullopt : std::optional(0.0)},
            .series = {{.name = std::string(algorithm_title(page.lab.setup.settings.text("algorithm")))}},
            .pickable = !page.lab.locks(varying.dial.option->name),
            .when_empty = "Each solution adds a point here."};
  std::vector<SweepSample> samples = varying.findings.samples;
  if (const double value = varying.dial.value_in(page.lab.setup.settings);
      varying.sampling.done() && value >= varying.range.from && value <= varying.range.to) {
    plot.cursor = value;
    if (!std::ranges::contains(samples, value, &SweepSample::at)) {
      samples.insert(std::ranges::lower_bound(samples, value, {}, &SweepSample::at), varying.sampling.result());
    }
  }
  for (const SweepSample& sample : samples) {
    plot.series[0].add(sample.at, measured(sample, varying.measure));
  }
  shade_ranges(plot, varying, app::present_range(page.lab));
  if (const auto picked = draw_plot(rect, plot).picked) {
    page.send(app::TurnDial{*picked});
  }
}

Scene best_scene(const app::Lab& lab) {
  const auto& varying = lab.part<Varying>();
  Scene scene{.world = &lab.world()};
  if (!varying.best) {
    return scene;
  }
  scene.values = varying.best->values;
  scene.infinite = varying.best->infinite;
  scene.scale = ColourScale(scene.values, &lab.model());
  scene.arrows.weigh = [&model = lab.model(), &actions = varying.best->actions](State state,
                                                                                std::span<double> weights) {
    for (int choice = 0; choice < std::ssize(weights); ++choice) {
      weights[choice] = std::ranges::binary_search(actions.of(state), model.action(state, choice)) ? 1 : 0;
    }
  };
  if (const auto index = app::present_range(lab)) {
    scene.marks = [&turned = varying.findings.ranges[*index].turned](const Places& places) {
      outline_states(places, turned, palette().highlight);
    };
  }
  return scene;
}

// The plot needs width for its labels, so it goes over the picture unless the stage is low.
bool plot_is_on_stage(const Page& page) { return page.narrow || display().size.y >= em(44); }

void varying_stage(Page& page) {
  Rect room = remaining_area();
  if (!page.lab.hides("plot") && plot_is_on_stage(page)) {
    draw_sweep_plot(page, room.cut_top(std::clamp(room.height() * 0.42F, em(11), em(22))));
    room.cut_top(em(0.3F));
  }
  draw_picture(page, room, best_scene(page.lab));
}

void range_list(Page& page) {
  const auto& varying = page.lab.part<Varying>();
  const auto& ranges = varying.findings.ranges;
  if (ranges.empty()) {
    return;
  }
  heading("One policy is optimal over each range");
  const auto present = app::present_range(page.lab);
  const Row row({.gap = 0.35F});
  const float columns = std::max(std::floor(full_width() / em(11)), 1.0F);
  for (std::size_t index = 0; index < ranges.size(); ++index) {
    const std::string id = "range " + std::to_string(index);
    if (button(range_in_words(varying, ranges[index].range),
               {.enabled = !page.lab.locks(varying.dial.option->name),
                .pressed = index == present,
                .width = std::floor((full_width() - ((columns - 1) * em(0.35F))) / columns),
                .id = id})) {
      page.send(app::ShowRange{index});
    }
  }
}

void varying_side(Page& page) {
  if (!page.lab.hides("plot") && !plot_is_on_stage(page)) {
    draw_sweep_plot(page, place(em(12)));
  }
  if (!page.lab.hides("inspector")) {
    range_list(page);
  }
}

std::string findings_in_words(const Varying& varying) {
  const SweepFindings& findings = varying.findings;
  if (!varying.finished()) {
    return varying.stopped ? "Stopped."
                           : (findings.ranges.empty() ? "Solving across the range…" : "Finding the changes…");
  }
  if (const Expected<>& outcome = varying.sweeping.result(); !outcome) {
    return app::sentence(outcome.error().message());
  }
  if (!findings.comparable) {
    return "The states change with this setting, so policies are not compared.";
  }
  if (findings.cut_short) {
    return "These are the first " + std::to_string(findings.ranges.size()) +
           " ranges. Narrow the sweep to see the rest.";
  }
  const std::int64_t changes = std::ssize(findings.ranges) - 1;
  return changes == 0 ? "One policy is optimal throughout."
                      : "The optimal policy changes in " + counted(changes, "place") + ".";
}

std::string picture_in_words(const app::Lab& lab) {
  const auto& varying = lab.part<Varying>();
  const std::string at = "Shown at " + app::shown(varying.dial.value_in(lab.setup.settings), 12);
  const auto index = app::present_range(lab);
  if (index.value_or(0) == 0) {
    return at + ".";
  }
  const PolicyRange& found = varying.findings.ranges[*index];
  return at + ". Outlined: what switched at " + place_on_dial(varying, found.range.from) + ".";
}

void range_steps(Page& page) {
  const auto& varying = page.lab.part<Varying>();
  const auto& ranges = varying.findings.ranges;
  const double value = varying.dial.value_in(page.lab.setup.settings);
  const bool free = !page.lab.locks(varying.dial.option->name);
  const auto below = std::ranges::count_if(ranges, [&](const PolicyRange& each) { return each.checked.to < value; });
  const auto above = std::ranges::count_if(ranges, [&](const PolicyRange& each) { return each.checked.from > value; });
  if (button("Lower range", {.help = "Show the policy of the range below (←)",
                             .icon = Icon::back,
                             .icon_only = page.narrow,
                             .enabled = free && below > 0,
                             .key = "ArrowLeft"})) {
    page.send(app::ShowRange{static_cast<std::size_t>(below - 1)});
  }
  if (button("Higher range", {.help = "Show the policy of the range above (→)",
                              .icon = Icon::step,
                              .icon_only = page.narrow,
                              .enabled = free && above > 0,
                              .key = "ArrowRight"})) {
    page.send(app::ShowRange{ranges.size() - above});
  }
}

void varying_controls(Page& page) {
  const auto& varying = page.lab.part<Varying>();
  if (!page.lab.hides("transport")) {
    const Row row;
    range_steps(page);
    if (!varying.finished()) {
      if (button(varying.stopped ? "Continue" : "Stop", {.help = "Stop the sweep, or go on with it (Space)",
                                                         .look = Look::primary,
                                                         .icon = varying.stopped ? Icon::play : Icon::stop,
                                                         .width = em(7.5F),
                                                         .key = "Space",
                                                         .id = "stop"})) {
        page.send(app::StopSweep{!varying.stopped});
      }
      progress_bar("Sweep's progress", varying.findings.fraction_done, std::min(remaining_width(), em(18)));
    }
  }
  tell(page, {findings_in_words(varying), picture_in_words(page.lab)});
}

}  // namespace

ModePanels varying_panels() {
  return {
      .settings = varying_settings,
      .stage = varying_stage,
      .side = varying_side,
      .transport = varying_controls,
      .stage_height = [](const Page& page, float width) { return picture_height(page.lab.world(), width) + em(11); }};
}

}  // namespace bellman::ui
