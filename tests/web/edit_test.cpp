// Editing maps and policies, undoing, and keeping the work.
#include <doctest/doctest.h>

#include <cmath>

#include "engine/formats/read_world.hpp"
#include "engine/model/random.hpp"
#include "tests/web/harness.hpp"
#include "web/app/editor.hpp"
#include "web/app/link.hpp"
#include "web/app/map_commands.hpp"
#include "web/app/painting.hpp"
#include "web/app/services.hpp"

using namespace bellman;
using namespace bellman::app;

namespace {

struct Editing {
  explicit Editing(const std::string& link = "") { REQUIRE(test::open_link(lab, "mode=edit&" + link)); }

  void does(const Command& command) {
    const auto done = perform(lab, command);
    REQUIRE_MESSAGE(done, (done ? "" : done.error().message()));
    test::settle(lab);
  }
  void paints(const std::string& brush, std::vector<State> cells) {
    does(Set{{{paints_policy(lab) ? "arrow-brush" : "brush", brush}}});
    does(Paint{std::move(cells)});
  }
  [[nodiscard]] std::string map() const { return write_grid(*editable_map(lab)); }
  [[nodiscard]] std::string policy() const { return std::string(lab.subject.given.text("policy")); }
  [[nodiscard]] double value(State state) const { return lab.run.now().value(state); }

  // What the browser was last asked to keep.
  [[nodiscard]] std::string stored() const {
    std::string text;
    for (const Request& request : lab.part<Requests>().unsent) {
      text = request.service == "store" ? request.fields.at("text") : text;
    }
    return text;
  }

  Lab lab;
};

}  // namespace

TEST_CASE("the solution follows each stroke, under the settings that the world had") {
  Editing user("world=cliffwalking");
  user.paints("ice", {37, 38, 39, 40, 41, 42, 43, 44, 45, 46});
  CHECK(user.value(36) == doctest::Approx(-(1 - std::pow(0.9, 11)) / 0.1));
  CHECK(user.lab.model().action_names().front() == "up");

  Lab reopened;
  REQUIRE(perform(reopened, OpenLink{link_of(user.lab)}));
  test::settle(reopened);
  CHECK(reopened.run.now().values == user.lab.run.now().values);
}

TEST_CASE("a cell's own reward may end the episode or not, and an exit pays on leaving") {
  Editing user("text=SFF&success-rate=1&gamma=0.5&brush-reward=4");
  user.paints("reward", {1});
  // Bumping into the edge arrives again.
  CHECK(user.value(0) == doctest::Approx(4 / (1 - 0.5)));
  user.does(Set{{{"brush-ends", "1"}}});
  user.paints("reward", {1});
  CHECK(user.value(0) == doctest::Approx(4));
  user.paints("exit", {1});
  CHECK(user.value(0) == doctest::Approx(0.5 * 4));
  user.paints("ice", {1});
  CHECK(user.map() == "SFF\n");
}

TEST_CASE("a stroke is one step, and undoing the first returns to the built-in world") {
  Editing user;
  user.does(Paint{.cells = {1}, .ended = false});
  CHECK(user.lab.world().grid->cells[1] == Cell::hole);
  user.does(Paint{.cells = {2, 3}, .began = false});
  user.does(Set{{{"gamma", "0.5"}}});
  user.does(Undo{});
  CHECK(link_of(user.lab).at("world") == "frozenlake-4x4");
  CHECK(user.lab.setup.method.discount == 0.5);
  user.does(Redo{});
  CHECK(user.map() == "SHHH\nFHFH\nFFFH\nHFFG\n");

  user.does(Paint{.cells = {4}, .ended = false});
  user.does(CancelStroke{});
  user.does(Redo{});
  CHECK(user.map() == "SHHH\nFHFH\nFFFH\nHFFG\n");
}

TEST_CASE("undo and redo retrace any series of edits and choices") {
  Editing user("world=frozenlake-8x8&algorithm=fastest&gamma=0.5");
  const auto work_of = [&] { return user.map() + user.policy(); };
  std::vector<std::string> seen{work_of()};
  Random random(7);
  for (int step = 0; step < 150; ++step) {
    const auto any_cell = [&] { return random.below(user.lab.model().state_count()); };
    const int kind = random.below(12);
    user.does(kind < 9 ? Layer::map : Layer::policy);
    if (kind < 6) {
      user.paints(std::string(brush_words.at(random.below(8))), {any_cell(), any_cell()});
    } else if (kind == 6) {
      user.does(Resize{std::to_string(1 + random.below(12)), std::to_string(1 + random.below(12))});
      end_gesture(user.lab);
    } else if (kind == 7) {
      user.does(Redraw{static_cast<Pattern>(random.below(3))});
    } else if (kind == 8) {
      user.does(Set{{{"world", std::array{"windy", "gridworld-5x5", "book-grid"}.at(random.below(3))}}});
    } else {
      user.paints(std::string(arrow_words.at(random.below(6))), {any_cell()});
    }
    if (user.lab.part<Edits>().past.size() == seen.size()) {
      seen.push_back(work_of());
    }
    REQUIRE(work_of() == seen.back());
  }
  for (std::size_t step = seen.size() - 1; step > 0; --step) {
    user.does(Undo{});
    REQUIRE(work_of() == seen[step - 1]);
  }
  for (std::size_t step = 1; step < seen.size(); ++step) {
    user.does(Redo{});
    REQUIRE(work_of() == seen[step]);
  }
}

TEST_CASE("a stroke costs the history no more on a large map than on a small one") {
  const auto cost = [](const std::string& size, Layer layer) {
    Editing user("world=random-lake&frozen=1&sweeps=0&gamma=0&size=" + size);
    user.paints("wall", {1});
    user.does(layer);
    user.paints(layer == Layer::map ? "wall" : "left", {2});
    const std::size_t before = user.lab.part<Edits>().history_bytes();
    user.does(Paint{{3, 4}});
    return user.lab.part<Edits>().history_bytes() - before;
  };
  CHECK(cost("128", Layer::map) == cost("16", Layer::map));
  CHECK(cost("128", Layer::policy) == cost("16", Layer::policy));
}

TEST_CASE("a large map is rebuilt once, when the stroke ends") {
  Editing user("world=random-lake&frozen=1&sweeps=0&gamma=0&size=100");
  const auto model = user.lab.world().model;
  user.does(Paint{.cells = {1}, .ended = false});
  user.does(Paint{.cells = {2}, .began = false, .ended = false});
  CHECK(user.lab.world().model == model);
  CHECK(user.lab.part<Sketch>().world->grid->cells[2] == Cell::hole);
  user.does(Paint{.cells = {}, .began = false});
  CHECK(user.map().starts_with("SHHF"));
}

TEST_CASE("a cliff walk with no start loses nothing, even through a link") {
  Editing user("world=cliffwalking");
  const std::vector<double> values = user.lab.run.now().values;
  user.paints("ice", {36});
  user.does(OpenLink{link_of(user.lab)});
  user.paints("start", {36});
  CHECK_FALSE(user.lab.world().grid->cliffs_end);
  CHECK(user.lab.run.now().values == values);
}

TEST_CASE("resizing keeps the goal and the policy, and brings back what it cut off") {
  Editing user("policy=RRDL\nD.D.\nRDD.\n.RR.");
  user.does(Resize{"2", "3"});
  CHECK(user.map() == "SFF\nFHG\n");
  CHECK(user.policy() == "RRD\nD..");
  user.does(Resize{"4", "5"});
  CHECK(user.map() == "SFFFF\nFHFHF\nFFFHF\nHFFGF\n");
  CHECK(user.policy() == "RRDL.\nD.D..\nRDD..\n.RR..");
  CHECK(user.lab.part<Edits>().past.size() == 1);
  for (const char* rows : {"0", "2.5", "many", "1e9"}) {
    CHECK_FALSE(perform(user.lab, Resize{rows, "5"}));
  }
  CHECK(user.lab.model().state_count() == 20);
}

TEST_CASE("a policy can be painted on a map that has as many rows as cells with a choice") {
  Editing user("text=SH\nFG&success-rate=1&gamma=0.5&algorithm=policy-evaluation");
  user.paints("path", {0, 2, 3});
  CHECK(user.value(0) == doctest::Approx(0.5));
}

TEST_CASE("a painted path is evaluated, and improving it ends at the optimum") {
  Editing user("world=cliffwalking&gamma=1");
  user.does(Layer::policy);
  user.paints("path", {36, 24, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 35, 47});
  CHECK(user.value(36) == doctest::Approx(-15));
  user.paints("path", {36});
  CHECK(std::isinf(user.value(36)));
  for (int round = 0; round < 30 && user.lab.part<Editor>().turned != std::vector<State>(); ++round) {
    user.does(Improve{});
  }
  CHECK(user.lab.part<Editor>().turned == std::vector<State>());
  CHECK(user.value(36) == doctest::Approx(-13));
}

TEST_CASE("a policy can be chosen and improved in a world with no map") {
  Editing user("world=forest&algorithm=policy-evaluation&policy=wait");
  user.does(ChooseAction{0, 1});
  CHECK(user.value(0) == doctest::Approx(0));
  user.does(Improve{});
  CHECK(user.value(0) == doctest::Approx(26.244));
  CHECK_FALSE(perform(user.lab, Paint{{0}}));
}

TEST_CASE("text that is refused changes nothing, and text that is accepted keeps the settings") {
  Editing user;
  CHECK_FALSE(perform(user.lab, Rewrite{"SF\nX"}));
  CHECK(user.lab.part<Edits>().past.empty());
  user.does(Rewrite{"SFG"});
  CHECK(user.value(0) == doctest::Approx(0.9));
}

TEST_CASE("another world offers to bring the edits back, and leaves them in storage") {
  Editing user;
  user.paints("wall", {1});
  const std::string edited = user.map();
  user.does(Set{{{"world", "taxi"}}});
  REQUIRE(user.lab.notice);
  const Command undo = *user.lab.notice->action;
  user.does(undo);
  CHECK(user.map() == edited);
  CHECK(user.lab.setup.method.discount == 0.9);
  user.does(Redo{});

  Editing next_visit;
  next_visit.does(next_visit.lab.part<Requests>().unsent.front().then({{"text", user.stored()}}));
  REQUIRE(next_visit.lab.notice);
  next_visit.does(RestoreLastVisit{});
  CHECK(next_visit.map() == edited);
  CHECK(next_visit.lab.setup.method.discount == 0.9);
}
