// Thousands of random commands and gestures, with frames drawn between them, under the sanitizers. The controls come
// from the mirror, so every mode and dialog takes part without being named here.
#include <doctest/doctest.h>

#include "engine/model/random.hpp"
#include "tests/web/harness.hpp"
#include "web/app/duel.hpp"
#include "web/app/editor.hpp"
#include "web/app/link.hpp"
#include "web/app/map_commands.hpp"
#include "web/app/painting.hpp"
#include "web/app/playback.hpp"
#include "web/app/services.hpp"
#include "web/app/varying.hpp"
#include "web/app/view.hpp"
#include "web/panels/registry.hpp"

using namespace bellman;

namespace {

// Each is small, so that the time goes on commands and not on solving.
constexpr std::array small_worlds{
    "world=frozenlake-4x4", "world=cliffwalking",       "world=gridworld-4x4",      "world=gridworld-5x5",
    "world=book-grid",      "world=russell-norvig-4x3", "world=gambler&goal=20",    "world=car-rental&capacity=2",
    "world=forest",         "world=riverswim",          "world=random-maze&size=5", "text=SG",
};
constexpr std::array typed_texts{"",    "0",  "1",    "2",      "3", "7",    "0.5", "1/3",
                                 "0.9", "-1", "1e-9", "1,-1,0", "x", "%s##", "end", "2:3"};
constexpr std::array pressed_keys{"Space",  "Enter", "ArrowLeft", "ArrowRight", "ArrowUp",     "ArrowDown",
                                  "Escape", "+",     "-",         "Ctrl+z",     "Ctrl+Shift+z"};
constexpr std::array monkey_displays{ui::Display{.size = {1440, 900}}, ui::Display{.size = {800, 500}, .dark = true},
                                     ui::Display{.size = {360, 640}}};

class Monkey {
 public:
  explicit Monkey(std::uint64_t seed) : random_(seed) {}

  std::set<app::Mode> modes_seen;
  int accepted = 0;
  int refused = 0;

  void act() {
    if (random_.below(3) == 0) {
      use_a_control();
    } else {
      ++(app::perform(lab(), any_command()) ? accepted : refused);
    }
    if (lab().model().totals().outcomes > 2000) {
      REQUIRE(app::perform(lab(), app::OpenLink{app::entries_of(pick(small_worlds))}));
    }
    // Work is often left half done, as it is when a user is quicker than the solver.
    app::work(lab(), {random_.unit(), [left = random_.below(3)]() mutable { return --left > 0; }});
    lab().part<app::Requests>().unsent.clear();
    REQUIRE(lab().selected.value_or(0) < lab().model().state_count());
  }

  void change_display() { ui::set_display(pick(monkey_displays)); }

  void check_that_the_link_opens() {
    app::Lab other;
    const auto opened = app::perform(other, app::OpenLink{app::link_of(lab())});
    REQUIRE_MESSAGE(opened, (opened ? "" : opened.error().message()));
    CHECK(other.setup.settings == lab().setup.settings);
    CHECK(other.selected == lab().selected);
  }

 private:
  app::Lab& lab() { return page_.lab; }

  template <class Items>
  auto pick(const Items& items) -> decltype(items[0]) {
    return items[random_.below(static_cast<int>(items.size()))];
  }

  app::Command any_option() {
    const Option& option = pick(options());
    const bool word = !option.words.empty() && random_.below(4) > 0;
    return app::Set{{{std::string(option.name), std::string(word ? pick(option.words) : pick(typed_texts))}}};
  }

  app::Command any_link_key() {
    constexpr std::array words{"state", "round",  "action-values",    "change",
                               "error", "greedy", "turns,code,bound", "ahead,transitions"};
    const auto& keys = pick(app::features()).link_keys;
    const char* const value = random_.below(2) == 0 ? pick(words) : pick(typed_texts);
    return app::Set{{{std::string(keys.empty() ? "by" : pick(keys)), value}}};
  }

  app::Command any_edit_or_comparison() {
    const auto cell = [this] { return random_.below(lab().model().state_count() + 1); };
    const auto flag = [this] { return random_.below(2) == 0; };
    const std::array<app::Command, 14> commands{
        app::Paint{{cell(), cell()}, flag(), flag()},
        app::Set{{{"brush", std::string(pick(app::brush_words))}}},
        app::CancelStroke{},
        app::Resize{pick(typed_texts), "3"},
        app::Redraw{app::Pattern::lake},
        app::Undo{},
        app::Redo{},
        flag() ? app::Layer::map : app::Layer::policy,
        app::ChooseAction{cell(), random_.below(3)},
        app::Improve{},
        app::SetFor{flag() ? app::Side::a : app::Side::b, {{std::string(pick(options()).name), pick(typed_texts)}}},
        app::SetClock{random_.below(300)},
        app::Set{{{"vary", flag() ? "gamma" : ""}}},
        app::ShowRange{static_cast<std::size_t>(random_.below(2))},
    };
    return pick(commands);
  }

  app::Command any_command() {
    if (random_.below(5) == 0) {
      return any_edit_or_comparison();
    }
    constexpr std::array verbs{"play", "pause", "step", "step", "back", "reset", "finish"};
    const int roll = random_.below(100);
    if (roll < 25) {
      return app::Send{pick(verbs)};
    }
    if (roll < 75) {
      return roll < 52 ? any_option() : any_link_key();
    }
    if (roll < 83) {
      return app::Select{random_.below(lab().model().state_count() + 1)};
    }
    if (roll < 90) {
      return app::Seek{random_.below(300)};
    }
    if (roll < 96) {
      return roll < 94 ? app::Command(app::SetMode{pick(ui::modes()).mode}) : app::ShowDialog{};
    }
    if (roll < 99) {
      return app::Set{app::entries_of(pick(small_worlds))};
    }
    return app::ShowDialog{std::string(pick(ui::dialogs()).name)};
  }

  void draw() {
    ui::run_frame(lab(), seconds_ += 0.1);
    modes_seen.insert(lab().mode);
  }

  void use_a_control() {
    draw();
    std::vector<ui::Node> controls;
    for (const ui::Node& node : ui::mirror_nodes()) {
      REQUIRE_MESSAGE(!(node.name + node.value).contains("nan"), node.name, node.value);
      // The list of worlds has large ones, which take long to build.
      if (node.role >= ui::Role::button && node.role <= ui::Role::application &&
          !(node.opens_menu && node.name == "World")) {
        controls.push_back(node);
      }
    }
    if (!controls.empty()) {
      use(pick(controls));
    }
  }

  void use(const ui::Node& control) {
    using enum ui::ControlEvent::Kind;
    if (control.role == ui::Role::textbox) {
      ui::feed_event({text, control.id, pick(typed_texts)});
    } else if (control.role == ui::Role::slider || random_.below(5) == 0) {
      ui::feed_key(control.id, pick(pressed_keys));
    } else if (control.role == ui::Role::application) {
      const bool touch = random_.below(2) == 0;
      ui::Point point;
      for (const auto action : {ui::PointerAction::press, ui::PointerAction::move, ui::PointerAction::release}) {
        if (action == ui::PointerAction::press || random_.below(3) == 0) {
          point = control.rect.point(static_cast<float>(random_.unit()), static_cast<float>(random_.unit()));
        }
        ui::feed_pointer(action, point, touch);
        draw();
      }
    } else {
      ui::feed_event({activate, control.id});
    }
    draw();
  }

  test::PageHarness page_;
  Random random_;
  double seconds_ = 1000;
};

}  // namespace

TEST_CASE("thousands of random commands break nothing, and always leave a link that opens") {
  Monkey monkey(1);
  for (int turn = 1; turn <= 3000; ++turn) {
    CAPTURE(turn);
    monkey.act();
    if (turn % 50 == 0) {
      monkey.check_that_the_link_opens();
    }
    if (turn % 250 == 0) {
      monkey.change_display();
    }
  }
  CHECK(monkey.modes_seen.size() == ui::modes().size());
  CHECK(monkey.accepted > 1000);
  CHECK(monkey.refused > 100);
}
