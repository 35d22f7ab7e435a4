// What the Solve mode says and lights, moment by moment.
#include <doctest/doctest.h>

#include "engine/model/random.hpp"
#include "tests/web/harness.hpp"
#include "web/app/link.hpp"
#include "web/app/narration.hpp"
#include "web/app/playback.hpp"
#include "web/app/pseudocode.hpp"
#include "web/app/timeline.hpp"

using namespace bellman;
using test::PageHarness;
using ui::Role;

namespace {

std::string narration_at(std::string_view link) {
  app::Lab lab;
  REQUIRE(test::open_link(lab, link));
  const app::Narration narration = app::narrate(lab);
  return narration.lead + " " + narration.rest;
}

std::string lit_code_at(std::string_view link) {
  app::Lab lab;
  REQUIRE(test::open_link(lab, link));
  std::string lit;
  for (const app::CodeLine& line : app::pseudocode(lab.run.solver(), lab.part<app::Playback>().stride)) {
    lit += line.lit ? line.text + ";" : "";
  }
  return lit;
}

bool page_says(std::string_view words) { return PageHarness::text().contains(words); }

}  // namespace

TEST_CASE("the narration says what each step did, and when the policy became optimal") {
  CHECK(narration_at("at=1") ==
        "Sweep 1: the largest change was 1, at state 14. Two arrows turned. Within 0.9 of the truth.");
  CHECK_FALSE(narration_at("at=4").contains("optimal"));
  CHECK(narration_at("at=5").ends_with("The policy is now optimal, though the values have yet to settle."));
  CHECK(narration_at("at=end").ends_with("The policy has been optimal since sweep 5."));
  CHECK(narration_at("by=state&at=1:8") == "Sweep 2, state 9: its value stayed at 0, using only the old values.");
  CHECK(narration_at("by=state&at=1:9").contains("state 10: its value went from 0 to 0.9"));
  CHECK(narration_at("at=1:9") == "Sweep 2: 9 of 11 states done.");
  CHECK(narration_at("algorithm=policy-iteration&evaluation-sweeps=2&at=3") ==
        "Round 1, improving: eleven states changed their actions.");
  CHECK(
      narration_at("algorithm=policy-iteration&evaluation-sweeps=2&at=4").starts_with("Round 2, evaluating, sweep 3:"));
  CHECK_FALSE(narration_at("algorithm=policy-evaluation&at=1").contains("turned"));
  CHECK(narration_at("algorithm=policy-evaluation&at=1&arrows=greedy").contains("Two arrows turned"));
}

TEST_CASE("the pseudocode lights the line that was just carried out") {
  CHECK(lit_code_at("") == "V(s) ← 0 for every state s;");
  CHECK(lit_code_at("by=state&at=1:3") == "V(s) ← maxₐ Q(s, a), using old;");
  CHECK(lit_code_at("order=in-place&at=2") == "for each state s;V(s) ← maxₐ Q(s, a), using V;");
  CHECK(lit_code_at("algorithm=policy-iteration&evaluation-sweeps=2&by=state&at=2:1") == "π(s) ← argmaxₐ Q(s, a);");
  CHECK(lit_code_at("algorithm=policy-iteration&evaluation-sweeps=exact&at=1") == "solve V = r + γ P V under π;");
  CHECK(lit_code_at("at=end") == "return V and the best actions;");
}

TEST_CASE("the scrubber knows a small run's length from the start, and the plot's sweeps pass over improvements") {
  app::Lab lab;
  REQUIRE(test::open_link(lab, ""));
  CHECK(app::known_length(lab) == 7 * 11);
  CHECK(lab.run.history().empty());
  REQUIRE(test::open_link(lab, "algorithm=policy-iteration&evaluation-sweeps=2&at=7"));
  CHECK(app::sweeps_so_far(lab.run.solver()) == 5);
  CHECK(app::moment_of_sweep(lab.run, 0) == 0);
  CHECK(app::moment_of_sweep(lab.run, 2) == 2 * 11);
  CHECK(app::moment_of_sweep(lab.run, 3) == 4 * 11);
}

TEST_CASE("stepping by state lights what is read, which is new only in place") {
  PageHarness page({}, "world=gridworld-4x4&by=state&at=0:6");
  CHECK(page_says("Updated: 6. Old values read: 2, 5, 7, 10."));
  CHECK(page_says("State 6 · row 1, column 2"));
  page.perform(app::Set{{{"order", "in-place"}}});
  CHECK(page_says("Updated: 6. Old values read: 7, 10. New values read: 2, 5."));
}

TEST_CASE("the views show the change, the error and the arrows that turned") {
  PageHarness page({}, "at=2&view=change&show=turns&state=10");
  CHECK(page_says("Row 2, column 2: 0.9, down"));
  CHECK(page_says("Just turned: 6, 9."));
  page.click(Role::button, "Step");
  CHECK(page_says("Row 2, column 2: 0, down"));
  page.perform(app::Set{{{"view", "error"}, {"state", "0"}}});
  CHECK(page_says("Row 0, column 0: start, −0.5905"));
}

TEST_CASE("going back, or opening the page's link, shows exactly what was shown") {
  Random random(5);
  for (const std::string_view link :
       {"success-rate=1/3&by=state&order=in-place&state=9&show=turns,code,transitions&view=change",
        "algorithm=policy-iteration&success-rate=0.8&theta=1e-4&arrows=greedy&show=turns,ahead,bound&state=14&view="
        "action-values",
        "algorithm=prioritized-sweeping&success-rate=0.8&by=state&show=turns,error&view=error"}) {
    CAPTURE(link);
    PageHarness page({}, std::string(link) + "&at=end");
    page.perform(app::Transport::reset);
    std::vector<std::pair<app::Entries, std::string>> shown;
    for (int step = 0; step < 25; ++step) {
      shown.emplace_back(app::link_of(page.lab), PageHarness::text());
      page.perform(app::Transport::step);
    }
    for (auto earlier = shown.rbegin(); earlier != shown.rend(); ++earlier) {
      page.perform(app::Transport::back);
      CHECK(PageHarness::text() == earlier->second);
    }
    const auto& [entries, text] = shown[1 + random.below(24)];
    page.perform(app::OpenLink{});
    page.perform(app::OpenLink{entries});
    CHECK(PageHarness::text() == text);
  }
}

TEST_CASE("the inspector and the lessons fit at every size") {
  PageHarness page;
  for (const ui::Display& display : {ui::Display{.size = {1440, 900}}, {.size = {800, 500}}, {.size = {360, 640}}}) {
    page.show(display);
    for (const std::string_view link :
         {"lesson=slippery&show=code,transitions", "lesson=in-place", "lesson=improvement&at=2",
          "lesson=never-ending&state=5",
          "world=cliffwalking&success-rate=1/3&algorithm=prioritized-sweeping&at=9&state=25",
          "world=taxi&algorithm=policy-evaluation&gamma=0.5&at=3&state=37&show=transitions",
          "world=car-rental&capacity=5&at=2&state=20&show=transitions"}) {
      CAPTURE(link);
      CAPTURE(display.size.x);
      page.perform(app::OpenLink{app::entries_of(link)});
      for (const std::string& fault : PageHarness::layout_faults()) {
        FAIL_CHECK(fault);
      }
      CHECK(PageHarness::find(Role::button, "Play") != nullptr);
    }
  }
}
