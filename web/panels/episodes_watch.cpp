// Watch: the agent on the map, its controls and the score.
#include "web/app/episodes_watch.hpp"

#include "engine/report/episodes_text.hpp"
#include "engine/text/numbers.hpp"
#include "engine/worlds/grid_world.hpp"
#include "web/app/view.hpp"
#include "web/app/wording.hpp"
#include "web/panels/episodes.hpp"
#include "web/panels/picture.hpp"
#include "web/panels/settings.hpp"
#include "web/panels/transport.hpp"
#include "web/panels/transport_buttons.hpp"
#include "web/views/agent.hpp"
#include "web/views/grid_cells.hpp"
#include "web/widgets/fields.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/table.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

using app::MoveAgent;
using app::Transport;

const app::Watching& watching_of(const Page& page) { return page.lab.part<app::Watching>(); }

AgentPose pose_of(const app::Lab& lab, const app::Watching& watching) {
  const Episode& episode = watching.walk->episode;
  AgentPose pose{.state = episode.state(),
                 .arriving = display().reduced_motion ? 1 : static_cast<float>(watching.arriving),
                 .fate = episode.fate(),
                 .steered = watching.steering};
  for (const Episode::Step& step : episode.trail()) {
    const auto stagger = app::stagger_of(lab, step);
    pose.trail.push_back({step.from, stagger ? stagger->landed : step.outcome.next, stagger.has_value()});
    pose.meant = stagger.transform([](const app::Stagger& known) { return known.meant; });
    pose.went = stagger.transform([](const app::Stagger& known) { return known.went; });
  }
  return pose;
}

void watch_stage(Page& page) {
  const app::Watching& watching = watching_of(page);
  Scene scene = played_scene(page.lab, watching.walk ? &watching.walk->policy : nullptr);
  if (watching.steering) {
    // They would give the game away.
    scene.arrows = {};
  }
  if (page.lab.world().grid) {
    // The values go and the arrows fade, so that the agent is what is seen.
    scene.values = {};
  }
  GridHooks hooks{.arrow_keys_select = !watching.steering};
  if (watching.walk) {
    scene.focus = watching.walk->episode.state();
    if (page.lab.world().grid) {
      hooks.contents = [&](const GridGeometry& geometry, State state) {
        const auto& trail = watching.walk->episode.trail();
        const bool covered = state == scene.focus || (!trail.empty() && state == trail.back().from);
        draw_contents(scene, geometry, state, faded(palette().text, covered ? 0.1F : 0.4F));
      };
    } else {
      scene.marks = [&](const Places& places) { draw_agent(places, pose_of(page.lab, watching)); };
    }
    hooks.overlay = [&](const GridGeometry& geometry) {
      draw_agent(geometry, pose_of(page.lab, watching));
      const app::Camera showing = geometry.showing(*scene.focus);
      if (watching.arriving < 1 && showing != geometry.camera()) {
        page.send(app::MoveCamera{showing});
      }
    };
  }
  draw_picture(page, remaining_area(), scene, hooks);
}

void score_table(const app::Watching& watching, const Game& game) {
  TextRows rows{{"", "Policy", "You"}};
  const auto add = [&](std::string name, const auto& text_of) {
    rows.push_back({std::move(name), text_of(watching.policy_score), text_of(watching.own_score)});
  };
  add("Episodes", [](const Counts& score) { return grouped_text(score.episodes); });
  if (game.goals != Goals::none) {
    add("Wins", [](const Counts& score) { return grouped_text(score.of(Fate::won)); });
    add("Steps to win", [](const Counts& score) { return figure_text(score.figures().mean_steps); });
  }
  add("Mean return", [](const Counts& score) { return figure_text(score.figures().mean_return); });
  figures_grid("Score", rows);
}

void steps_table(const app::Lab& lab, const Episode& episode) {
  constexpr std::size_t most_rows = 10;
  const std::array<Column, 4> columns{{{"Step"}, {"Action"}, {lab.world().grid ? "Went" : "To"}, {"Reward", true}}};
  std::vector<TableRow> rows;
  for (auto step = episode.trail().rbegin(); step != episode.trail().rend() && rows.size() < most_rows; ++step) {
    std::string result = lab.world().grid ? "" : lab.model().state_name(step->outcome.next);
    if (const auto stagger = app::stagger_of(lab, *step)) {
      result = std::string(name_of(stagger->went)) + (stagger->went != stagger->meant ? " (slip)" : "");
    }
    rows.push_back({grouped_text(episode.steps() - std::ssize(rows)),
                    app::action_text(lab.world(), step->from, step->action), result,
                    app::shown(step->outcome.reward, 4)});
  }
  heading("Latest steps");
  table("Latest steps", columns, rows, {.marked = 0});
}

void watch_side(Page& page) {
  const app::Watching& watching = watching_of(page);
  const app::Player* player = app::ready_player(page.lab);
  heading("Score");
  if (player == nullptr) {
    return;
  }
  const Play& play = *player->simulation.play;
  score_table(watching, play.game);
  if (const auto& exact = player->simulation.exact; exact && play.never_ends() && play.game.goals != Goals::none) {
    text("This policy never ends: it cannot reach any ending from the start.");
  } else if (exact) {
    const std::string wins = play.game.goals == Goals::none ? "" : "wins " + percent_text(exact->won) + " and ";
    text("In the long run the policy " + wins + "has a mean return of " +
         app::typeset(figure_text(exact->mean_return)) + ".");
  }
  caption(rules_text(play.game));
  if (watching.walk && watching.walk->episode.steps() > 0) {
    steps_table(page.lab, watching.walk->episode);
  }
}

// A button for each choice. One that is named after a direction answers to that arrow key, and any other to a digit.
void choice_buttons(Page& page, State state) {
  struct Way {
    std::string_view name, compass, arrow, key;
  };
  constexpr std::array<Way, 4> ways{{{"left", "west", "←", "ArrowLeft"},
                                     {"up", "north", "↑", "ArrowUp"},
                                     {"down", "south", "↓", "ArrowDown"},
                                     {"right", "east", "→", "ArrowRight"}}};
  const Model& model = page.lab.model();
  int digit = 0;
  for (std::size_t place = 0; place <= ways.size(); ++place) {
    for (int choice = 0; choice < model.choice_count(state); ++choice) {
      const std::string name = app::action_text(page.lab.world(), state, model.action(state, choice));
      const auto way =
          std::ranges::find_if(ways, [&](const Way& each) { return name == each.name || name == each.compass; });
      if (way != ways.begin() + place) {
        continue;
      }
      const std::string key = way != ways.end() ? std::string(way->key) : std::to_string(++digit);
      const std::string sign = way != ways.end() ? std::string(way->arrow) : key;
      const std::string title = way != ways.end() ? sign + " " + app::capitalised(name) : app::capitalised(name);
      if (button(elided(title, em(12)), {.help = "Take this action (" + sign + ")", .key = key, .id = key})) {
        page.send(app::Steer{choice});
      }
    }
  }
}

void choice_slider(Page& page, State state) {
  const Model& model = page.lab.model();
  const int picked = std::min(watching_of(page).picked, model.choice_count(state) - 1);
  const std::string name = app::capitalised(app::action_text(page.lab.world(), state, model.action(state, picked)));
  const auto chosen = slider("Action", picked,
                             {.high = std::max(model.choice_count(state) - 1.0, 1.0),
                              .step = 1,
                              .shown = name,
                              .width = em(page.narrow ? 9 : 14)});
  if (chosen) {
    page.send(app::PickChoice{static_cast<int>(*chosen)});
  }
  if (button(elided(name, em(12)),
             {.help = "Take this action (Space)", .look = Look::primary, .width = em(8), .key = "Space", .id = "go"})) {
    page.send(app::Steer{picked});
  }
}

void steering_controls(Page& page, const Episode& episode) {
  constexpr int most_buttons = 8;
  if (episode.fate()) {
    if (button("Next episode", {.help = "Play again (Space)", .look = Look::primary, .key = "Space", .id = "go"})) {
      page.send(MoveAgent{Transport::reset});
    }
  } else if (page.lab.model().totals().most_choices <= most_buttons) {
    choice_buttons(page, episode.state());
  } else {
    choice_slider(page, episode.state());
  }
}

void policy_controls(Page& page) {
  const bool playing = watching_of(page).playing;
  const auto move = [&](std::string_view name, Transport transport, ButtonOptions options) {
    options.icon_only = page.narrow;
    options.width = page.narrow ? em(3.2F) : 0;
    if (!page.lab.hides("steps") && button(name, options)) {
      page.send(MoveAgent{transport});
    }
  };
  move("New episode", Transport::reset, {.help = "Start another episode (Home)", .icon = Icon::reset, .key = "Home"});
  if (button(playing ? "Pause" : "Play", {.help = "Play or pause (Space)",
                                          .look = Look::primary,
                                          .icon = playing ? Icon::pause : Icon::play,
                                          .width = em(6.5F),
                                          .key = "Space",
                                          .id = "play"})) {
    page.send(MoveAgent{playing ? Transport::pause : Transport::play});
  }
  move("Step", Transport::step, {.help = "Take one step (→)", .icon = Icon::step, .key = "ArrowRight"});
  move("Finish", Transport::finish, {.help = "Play this episode out (End)", .icon = Icon::finish, .key = "End"});
}

void watch_transport(Page& page) {
  const app::Watching& watching = watching_of(page);
  if (!page.lab.hides("transport")) {
    const Row row({.alignment = page.narrow ? 0.5F : 0, .gap = page.narrow ? 0.3F : 0.5F});
    watching.steering&& watching.walk ? steering_controls(page, watching.walk->episode) : policy_controls(page);
    if (!page.narrow) {
      push_right();
    }
    if (!page.lab.hides("steps") &&
        button(watching.steering ? "Let the policy play" : "Take the controls",
               {.help = "Choose the moves yourself, or hand them back (T)", .key = "t", .id = "steer"})) {
      page.send(app::TakeControls{!watching.steering});
    }
    if (!page.narrow && !page.lab.hides("speed")) {
      place({em(0.5F), 1});
      speed_slider(page);
    }
  }
  tell(page, app::narrate_walk(page.lab), !watching.playing || (watching.walk && watching.walk->episode.fate()));
}

}  // namespace

ActivityPanels watch_panels() {
  return {.settings =
              [](Page& page) {
                player_controls(page);
                option_control(page, settings_of(page.lab), "seed");
              },
          .stage = watch_stage,
          .side = watch_side,
          .transport = watch_transport,
          .stage_height = [](const Page& page, float width) { return picture_height(page.lab.world(), width); }};
}

}  // namespace bellman::ui
