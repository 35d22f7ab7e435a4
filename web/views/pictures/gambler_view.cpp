// The gambler's value and stakes against capital, as in Sutton and Barto's figure 4.3.
#include "web/views/pictures/picture.hpp"
#include "web/widgets/fonts.hpp"
#include "web/widgets/frame.hpp"

namespace bellman::ui {
namespace {

using ToScreen = std::function<Point(double, double)>;

Plot capital_plot(std::string name, const Scene& scene) {
  Plot plot;
  plot.name = std::move(name);
  plot.x = {.name = "Capital", .whole = true, .low = 0, .high = scene.model().state_count() - 1};
  plot.cursor = scene.selected;
  return plot;
}

// The two endings are left out: the goal's value of 0 would hang from the top of the curve.
Series value_curve(std::string name, Colour colour, int goal, const std::function<double(State)>& value) {
  Series curve{.name = std::move(name), .colour = colour};
  for (State capital = 1; capital < goal; ++capital) {
    curve.add(capital, value(capital));
  }
  return curve;
}

Colour sweep_colour(std::size_t index) { return palette().series.at(1 + (index % (palette().series.size() - 1))); }

Plot value_plot(const Scene& scene) {
  const int goal = scene.model().state_count() - 1;
  Plot plot = capital_plot(scene.quantity, scene);
  for (const app::KeptSweep& kept : scene.earlier) {
    plot.series.push_back(value_curve("Sweep " + std::to_string(kept.sweep), sweep_colour(plot.series.size()), goal,
                                      [&](State state) { return kept.values[state]; }));
  }
  plot.series.push_back(value_curve(scene.values.empty() ? "" : "Now", palette().series[0], goal,
                                    [&](State state) { return scene.values.empty() ? 0 : scene.value(state); }));
  // Values are chances, and a steady axis shows them rising.
  if (scene.quantity == Scene().quantity || scene.action_values) {
    plot.y.low = 0;
    plot.y.high = 1;
  }
  return plot;
}

// Tied stakes come in runs, which are drawn as bars: at first, all 250,000 of a 1,000-coin game tie.
struct StakeRun {
  State capital;
  int least;
  int most;
};

std::vector<StakeRun> stake_runs(const Scene& scene) {
  std::vector<StakeRun> runs;
  for (State capital = 0; capital < scene.model().state_count(); ++capital) {
    for (int stake = 0; const double weight : weights_in(scene, capital)) {
      ++stake;
      if (weight > 0 && !runs.empty() && runs.back().capital == capital && runs.back().most == stake - 1) {
        runs.back().most = stake;
      } else if (weight > 0) {
        runs.push_back({capital, stake, stake});
      }
    }
  }
  return runs;
}

void draw_stake_runs(std::span<const StakeRun> runs, const ToScreen& to_screen) {
  const float step = to_screen(1, 0).x - to_screen(0, 0).x;
  const float radius = std::clamp(step * 0.4F, hairline(), em(0.2F));
  for (const StakeRun& run : runs) {
    const Rect span{to_screen(run.capital, run.most), to_screen(run.capital, run.least)};
    fill(span.inset(-radius), faded(palette().series[0], run.most > run.least + 1 ? 0.45F : 1), radius);
  }
}

Plot stake_plot(const Scene& scene) {
  Plot plot = capital_plot(scene.arrows.ties ? "Best stakes" : "Stakes", scene);
  plot.y = {.whole = true, .low = 0, .high = (scene.model().state_count() - 1) / 2};
  std::vector<StakeRun> runs = stake_runs(scene);
  Series least{.name = "Smallest", .mark = Mark::bars, .colour = faded(palette().series[1], 0.6F)};
  for (const StakeRun& run : runs) {
    if (least.x.empty() || least.x.back() != run.capital) {
      least.add(run.capital, run.least);
    }
  }
  const Series key{.name = scene.arrows.ties ? "All that tie for best" : "All that the policy takes",
                   .mark = Mark::points,
                   .colour = palette().series[0]};
  plot.series = {std::move(least), key};
  plot.overlay = [runs = std::move(runs)](const Rect&, const ToScreen& to_screen) { draw_stake_runs(runs, to_screen); };
  return plot;
}

// A legend with readings would leave a small plot no room, so the sweeps are named in its heading instead.
void draw_brief_key(const Rect& rect, const Scene& scene) {
  Point pen{rect.max.x, rect.min.y + (line_height() / 2)};
  const auto write = [&](const std::string& word, Colour colour) {
    draw_text(pen, word, colour, Font::small, anchor::right);
    pen.x -= text_width(word, Font::small) + em(0.5F);
  };
  for (std::size_t index = scene.earlier.size(); index > 0; --index) {
    write(std::to_string(scene.earlier[index - 1].sweep), sweep_colour(index - 1));
  }
  write(scene.earlier.empty() ? "" : "Sweep", palette().muted);
}

void drop_legend(Plot& plot) {
  std::ranges::for_each(plot.series, [](Series& series) { series.name.clear(); });
}

Places places_on_curve(const Scene& scene, const ToScreen& to_screen) {
  const auto point_of = [&](State state) {
    const bool finite = !scene.values.empty() && std::isfinite(scene.value(state));
    return Rect::around(to_screen(state, finite ? scene.value(state) : 0), {em(0.7F), em(0.7F)});
  };
  return all_placed(scene.model().state_count(), point_of, true);
}

}  // namespace

SceneEvents gambler_view(const Rect& rect, const Scene& scene) {
  const int goal = scene.model().state_count() - 1;
  draw_sheet(rect);
  SceneEvents events = picture_control(rect, scene, "Left and right arrows choose a capital; up and down go by ten.");
  if (const KeyStep step = key_step(events.use)) {
    events.selected = scene.selected ? std::clamp(*scene.selected + step.right - (10 * step.down), 0, goal) : goal / 2;
  }

  Rect second = rect.inset(em(0.7F), em(0.4F));
  const bool beside = second.height() < em(26) && second.width() > 1.6F * second.height();
  const bool brief = second.height() < em(beside ? 16 : 30) || second.width() < em(beside ? 56 : 28);
  // While the student has the controls, the stakes are a secret.
  const bool with_stakes = scene.arrows.weigh || scene.action_values;
  const float share = with_stakes ? 0.5F : 1;
  const Rect first = beside ? second.cut_left(second.width() * share) : second.cut_top(second.height() * share);
  const auto listen = [&](const Rect& area, const ToScreen& to_screen) {
    if (area.inset(-em(0.5F)).contains(events.use.pointer)) {
      const float left = to_screen(0, 0).x;
      const float along = std::clamp((events.use.pointer.x - left) / (to_screen(goal, 0).x - left), 0.0F, 1.0F);
      point_at(events, events.use, static_cast<State>(std::lround(along * static_cast<float>(goal))));
    }
  };
  Plot stakes = scene.action_values ? action_value_plot(scene, "Stake", std::identity()) : stake_plot(scene);
  if (!scene.action_values) {
    stakes.underlay = listen;
  }
  Plot values = value_plot(scene);
  values.x.name = beside || scene.action_values || !with_stakes ? values.x.name : "";
  if (brief) {
    drop_legend(stakes);
    drop_legend(values);
    draw_brief_key(first.inset(em(0.8F), 0), scene);
  }
  if (with_stakes) {
    draw_plot(second, stakes);
  }
  values.underlay = listen;
  values.overlay = [&](const Rect&, const ToScreen& to_screen) {
    const Places places = places_on_curve(scene, to_screen);
    draw_marks(places, scene, events.hovered);
    mirror_states(places, scene);
  };
  draw_plot(first, values);
  return events;
}

}  // namespace bellman::ui
