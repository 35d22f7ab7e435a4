// The inspector's sums, checked as a student would: from the printed text alone, with a calculator.
#include <doctest/doctest.h>

#include <cmath>
#include <cstdlib>

#include "engine/model/random.hpp"
#include "engine/worlds/catalogue.hpp"
#include "tests/web/harness.hpp"
#include "web/app/inspection.hpp"
#include "web/app/lens.hpp"
#include "web/app/playback.hpp"
#include "web/app/view.hpp"

using namespace bellman;

namespace {

long double printed_number(const app::Figure& figure) {
  const std::map<std::string, std::string> glyphs{{"⅓", "1/3"}, {"⅔", "2/3"}, {"⅙", "1/6"}, {"⅚", "5/6"}, {"¼", "1/4"},
                                                  {"½", "1/2"}, {"¾", "3/4"}, {"−", "-"},   {"∞", "inf"}};
  std::string text = figure.text;
  for (const auto& [glyph, plain] : glyphs) {
    for (auto at = text.find(glyph); at != std::string::npos; at = text.find(glyph)) {
      text.replace(at, glyph.size(), plain);
    }
  }
  char* end = nullptr;
  const long double number = std::strtold(text.c_str(), &end);
  return *end == '/' ? number / std::strtold(end + 1, nullptr) : number;
}

// Within half a unit of the last printed digit, or of the third where fewer are printed.
bool rounds_to(long double sum, const app::Figure& figure) {
  const long double printed = printed_number(figure);
  if (printed == 0 || std::isinf(printed)) {
    return printed == 0 ? std::abs(sum) < 0.0005 : sum == printed;
  }
  const std::string mantissa = figure.text.substr(0, figure.text.find('e'));
  const auto digits = std::ranges::count_if(mantissa.substr(mantissa.find_first_of("123456789")),
                                            [](char each) { return each >= '0' && each <= '9'; });
  const long double first_place = std::floor(std::log10(std::abs(printed)) + 1e-15L);
  return std::abs(sum - printed) < std::pow(10.0L, first_place + 1 - std::max<long>(digits, 3)) / 2;
}

void check_sums(const app::Arithmetic& sums) {
  long double total = sums.averages ? printed_number(sums.rest.sum) : -HUGE_VALL;
  for (const app::Arithmetic::Line& line : sums.lines) {
    long double sum = printed_number(line.rest.sum);
    for (const app::Arithmetic::Term& term : line.terms) {
      const long double later = term.next_value ? printed_number(sums.discount) * printed_number(*term.next_value) : 0;
      sum += printed_number(term.probability) * (printed_number(term.reward) + later);
    }
    CHECK_MESSAGE((line.terms.empty() || rounds_to(sum, line.value)), static_cast<double>(sum), " is not ",
                  line.value.text);
    if (!sums.averages) {
      total = std::max(total, printed_number(line.value));
    } else if (line.counts) {
      total += printed_number(line.weight) * printed_number(line.value);
    }
  }
  CHECK_MESSAGE(rounds_to(total, sums.total), static_cast<double>(total), " is not ", sums.total.text);
}

app::Inspection inspection_at(app::Lab& lab, Moment moment, State state) {
  REQUIRE(app::perform(lab, app::Seek{moment}));
  REQUIRE(app::perform(lab, app::Select{state}));
  test::settle(lab);
  const auto inspection = app::inspect(lab);
  REQUIRE(inspection);
  return *inspection;
}

// Either the sum is the value, or the page says where else the value came from.
void check_inspection(const app::Inspection& inspection, double value) {
  CAPTURE(inspection.origin);
  if (inspection.arithmetic) {
    check_sums(*inspection.arithmetic);
  }
  if (inspection.made_the_value) {
    CHECK(rounds_to(value, inspection.arithmetic->total));
    CHECK(inspection.value.text == inspection.arithmetic->total.text);
  } else if (value != 0) {
    CHECK(inspection.origin.contains(std::isinf(value) ? "γ = 1" : "not from one backup"));
  }
}

app::Inspection inspection_of(std::string_view link) {
  app::Lab lab;
  REQUIRE(test::open_link(lab, link));
  return app::inspect(lab).value();
}

}  // namespace

TEST_CASE("the printed arithmetic adds up to the solver's value, in every world and algorithm") {
  constexpr std::array methods{
      "algorithm=value-iteration",
      "order=in-place",
      "horizon=5",
      "algorithm=policy-evaluation",
      "algorithm=policy-evaluation&policy=random&order=in-place&theta=0.01",
      "algorithm=policy-iteration&evaluation-sweeps=2&evaluation-start=zero&ties=share&sweeps=12",
      "algorithm=policy-iteration&evaluation-sweeps=3&initial-policy=random",
      "algorithm=policy-iteration&evaluation-sweeps=exact",
      "algorithm=prioritized-sweeping",
      "algorithm=fastest",
  };
  const std::map<std::string, std::string> smaller{
      {"car-rental", "&capacity=4"}, {"random-lake", "&size=7"}, {"random-maze", "&size=7"}, {"gambler", "&goal=30"}};
  Random random(3);
  app::Lab lab;
  for (const WorldSource& world : built_in_worlds()) {
    for (const std::string method : methods) {
      const std::string link =
          "world=" + world.name + "&" + method + (smaller.contains(world.name) ? smaller.at(world.name) : "");
      CAPTURE(link);
      // Finding the truth is most of the work, and far less of it at a lower γ.
      REQUIRE(test::open_link(lab, link + (world.defaults.number("gamma") < 1 ? "&gamma=0.7" : "")));
      const auto pass = static_cast<int>(lab.run.solver().pass_length());
      for (int sample = 0; sample < 4; ++sample) {
        const State state = random.below(lab.model().state_count());
        const app::Inspection inspection = inspection_at(lab, random.below(pass * (1 + (2 * sample))), state);
        CAPTURE(lab.run.now().backups);
        CAPTURE(state);
        check_inspection(inspection, lab.run.now().value(state));
      }
    }
  }
}

TEST_CASE("the printed arithmetic adds up at every moment of a run, for every state") {
  for (const std::string_view link :
       {"world=gridworld-4x4&algorithm=policy-evaluation&sweeps=6", "success-rate=1/3&gamma=0.001&sweeps=7",
        "world=russell-norvig-4x3&algorithm=policy-iteration&evaluation-sweeps=2&initial-policy=left&theta=0.1",
        "success-rate=0.7&rewards=1e9,-1e9,1/3&gamma=0.99999&order=in-place&sweeps=4"}) {
    CAPTURE(link);
    app::Lab lab;
    REQUIRE(test::open_link(lab, std::string(link) + "&at=end"));
    for (State state = 0; state < lab.model().state_count(); ++state) {
      for (Moment moment = 0; moment <= lab.run.end().value(); ++moment) {
        const app::Inspection inspection = inspection_at(lab, moment, state);
        check_inspection(inspection, lab.run.now().value(state));
      }
    }
  }
}

TEST_CASE("thirds are written as thirds, and an ending has no next value") {
  const auto sums = inspection_of("success-rate=1/3&at=2&state=14").arithmetic.value();
  // Right: into the goal, up to a state still worth 0, or against the edge, where it was worth ⅓.
  const app::Arithmetic::Line& right = sums.lines.at(2);
  REQUIRE(right.terms.size() == 3);
  for (const app::Arithmetic::Term& term : right.terms) {
    CHECK(term.probability.text == "⅓");
    CHECK(term.next_value.has_value() == (term.outcome.next != 15));
  }
  CHECK(right.value.text == "0.433");
  CHECK(sums.total.text == "0.433");
}

TEST_CASE("a state with many actions lists the best, and writes out the one that is asked for") {
  const auto sums = inspection_of("world=gambler&at=end&state=50&action=7").arithmetic.value();
  CHECK(sums.total.text == "0.4");
  CHECK(std::ssize(sums.lines) + sums.rest.count == 50);
  for (const app::Arithmetic::Line& line : sums.lines) {
    CHECK(line.terms.size() == (line.action == 7 ? 2 : 0));
    CHECK(line.counts == (line.action == 50));
  }
}

TEST_CASE("a value that no backup made says where it came from") {
  CHECK(inspection_of("algorithm=policy-iteration&evaluation-sweeps=exact&at=1&state=14")
            .origin.contains("linear solve"));
  CHECK(inspection_of("algorithm=fastest&at=end&state=14").origin.contains("fastest"));
  CHECK(inspection_of("state=14").origin.contains("starts at 0"));
  CHECK(inspection_of("at=3:1&state=0").origin.starts_with("Sweep 4 "));
  CHECK(inspection_of("at=3:1&state=1").origin.starts_with("Sweep 3 "));
  const auto endless = inspection_of("world=gridworld-4x4&algorithm=policy-evaluation&policy=up&at=end&state=1");
  CHECK(endless.value.text == "−∞");
  CHECK(endless.origin.contains("may never end"));
}
