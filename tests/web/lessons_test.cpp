// Every claim that a lesson makes, against the numbers that its link gives.
#include "web/app/lessons.hpp"

#include <doctest/doctest.h>

#include "tests/web/harness.hpp"
#include "web/app/inspection.hpp"
#include "web/app/link.hpp"
#include "web/app/playback.hpp"
#include "web/app/subject.hpp"
#include "web/app/wording.hpp"

using namespace bellman;
using doctest::Approx;

namespace {

struct Student {
  app::Lab lab;

  explicit Student(const std::string& lesson) { then(app::StartLesson{lesson}); }

  const Progress& then(const app::Command& command) {
    const auto done = app::perform(lab, command);
    REQUIRE_MESSAGE(done, (done ? "" : done.error().message()));
    test::settle(lab);
    return now();
  }
  const Progress& set(std::string_view keys) { return then(app::Set{app::entries_of(keys)}); }
  [[nodiscard]] const Progress& now() const { return lab.run.now(); }

  [[nodiscard]] std::string arrows(State state) const {
    Greedy greedy(lab.run.solver());
    greedy.look(state);
    std::string text;
    for (const int choice : greedy.best_choices()) {
      text += app::arrow_glyph(lab.world().grid->moves.at(choice));
    }
    return text;
  }

  // Whether the lesson states this number, to so many digits.
  [[nodiscard]] bool states(double number, int digits = 2) const {
    const app::Lesson& lesson = *app::open_lesson(lab);
    return std::ranges::any_of(std::array{lesson.text, lesson.question, lesson.answer},
                               [&](std::string_view words) { return words.contains(app::shown(number, digits)); });
  }
};

}  // namespace

TEST_CASE("a lesson opens from its name alone, keeps the presentation, and is restored by the page's link") {
  for (const app::Lesson& lesson : app::lessons()) {
    CAPTURE(lesson.name);
    app::Lab lab;
    REQUIRE(app::perform(lab, app::OpenLink{{{"embed", "1"}, {"lesson", std::string(lesson.name)}}}));
    const app::Entries link = app::link_of(lab);
    for (const auto& [key, value] : app::entries_of(lesson.link)) {
      CHECK_MESSAGE(link.contains(key), key);
    }
    CHECK(lab.presentation.embedded);
    app::Lab restored;
    REQUIRE(app::perform(restored, app::OpenLink{link}));
    CHECK(app::open_lesson(restored) == &lesson);
    CHECK(app::link_of(restored) == link);
  }
}

TEST_CASE("a lesson stays while its settings change, and leaves with its world") {
  Student student("slippery");
  student.set("gamma=0.5&algorithm=policy-iteration");
  CHECK(app::open_lesson(student.lab) != nullptr);
  student.set("world=windy");
  CHECK(app::open_lesson(student.lab) == nullptr);
  CHECK(app::perform(student.lab, app::StartLesson{"slipery"}).error().message().contains("Did you mean slippery?"));
}

TEST_CASE("lesson: value reaches the start in the sixth sweep") {
  Student student("spread");
  CHECK(student.set("at=5").values[0] == 0);
  CHECK(student.set("at=6").values[0] == Approx(std::pow(0.9, 5)));
  CHECK(student.states(student.now().values[0]));
}

TEST_CASE("lesson: beside the goal, down beats right by where it slips") {
  const Student student("slippery");
  CHECK(student.arrows(14) == "↓");
  const auto reaches = [&](int choice) {
    std::set<State> states;
    for (const Outcome outcome : student.lab.model().outcomes(14, choice)) {
      CHECK(outcome.probability == Approx(1.0 / 3));
      states.insert(outcome.next);
    }
    return states;
  };
  CHECK(reaches(1) == std::set{13, 14, 15});
  CHECK(reaches(2) == std::set{10, 14, 15});
  CHECK(student.states(student.now().values[13]));
  CHECK(student.states(student.now().values[10]));
  CHECK(student.lab.world().grid->cells[11] == Cell::hole);
}

TEST_CASE("lesson: the start changes its mind at γ = 0.5") {
  Student student("discount");
  const State start = student.lab.model().starts().front().state;
  CHECK(student.now().values[start] == Approx(4 * std::pow(0.9, 4)));
  student.set("gamma=0.51");
  CHECK(student.arrows(start) == "→");
  student.set("gamma=0.5");
  CHECK(student.arrows(start) == "←→");
  CHECK(student.set("gamma=0.49").values[start] == Approx(0.49 * 0.49));
  CHECK(student.arrows(start) == "←");
}

TEST_CASE("lesson: steps alternate, no value falls, and the last improvement turns nothing") {
  Student student("improvement");
  std::vector<double> before;
  while (!student.now().finished()) {
    const Progress evaluated = student.then(app::Transport::step);
    REQUIRE(evaluated.pass.kind == PassKind::linear_solve);
    for (std::size_t state = 0; state < before.size(); ++state) {
      CHECK(evaluated.values[state] >= before[state] - 1e-12);
    }
    before = evaluated.values;
    const Progress& improved = student.then(app::Transport::step);
    REQUIRE(improved.pass.kind == PassKind::improving);
    CHECK(improved.finished() == (improved.pass.switched == 0));
  }
  CHECK(student.now().rounds > 2);
  CHECK(student.now().status == Status::converged);
}

TEST_CASE("lesson: in place gives −1.25 where synchronous gives −1, and ends sooner") {
  Student student("in-place");
  CHECK(student.now().last_state == 2);
  CHECK(student.now().values[2] == -1.25);
  CHECK(student.set("order=synchronous").values[2] == -1);
  const Progress synchronous = student.then(app::Transport::finish);
  const Progress& in_place = student.set("order=in-place");
  CHECK(
      app::open_lesson(student.lab)
          ->answer.contains(std::to_string(in_place.sweeps) + " sweeps against " + std::to_string(synchronous.sweeps)));
  CHECK(in_place.values[3] == Approx(synchronous.values[3]).epsilon(1e-3));
}

TEST_CASE("lesson: a change below 0.01 leaves the start far from its true value") {
  const Student student("small-change");
  CHECK(student.now().status == Status::stopped);
  CHECK(student.now().pass.largest_change < 0.01);
  CHECK(student.now().error_bound.value() == Approx(99 * student.now().pass.largest_change));
  CHECK(student.states(student.now().values[0], 1));
  CHECK(student.states(student.lab.run.truth()->values[0]));
}

TEST_CASE("lesson: eleven cells are worth −∞ at γ = 1, and −10 at 0.9") {
  Student student("never-ending");
  const std::vector<std::int8_t> infinite = student.now().infinite;
  CHECK(std::ranges::count(infinite, -1) == 11);
  const Progress& discounted = student.set("gamma=0.9");
  for (State state = 0; state < 16; ++state) {
    CHECK((discounted.value(state) == Approx(-10)) == (infinite[state] == -1));
  }
}

TEST_CASE("lesson: at γ = 1 walking into the edge ties for best, and earns nothing") {
  Student student("no-hurry");
  CHECK(std::ranges::count(student.now().values, 1) == student.lab.model().totals().deciding_states);
  CHECK(student.arrows(0) == "←↓→↑");
  student.set("gamma=0.99");
  CHECK(student.arrows(0) == "↓→");
  CHECK(student.set("gamma=1&algorithm=policy-evaluation&policy=left&at=end").values[0] == 0);
}
