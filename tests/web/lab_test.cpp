// Commands, links and the playback clock, with no drawing.
#include <doctest/doctest.h>

#include "engine/worlds/catalogue.hpp"
#include "tests/web/harness.hpp"
#include "web/app/link.hpp"
#include "web/app/playback.hpp"
#include "web/app/sharing.hpp"

using namespace bellman;
using namespace bellman::app;

namespace {

void must(Lab& lab, const Command& command) {
  REQUIRE(perform(lab, command));
  test::settle(lab);
}

struct TakeTooMuch {};
Expected<> carry_out(Lab& /*lab*/, TakeTooMuch /*command*/) { throw std::bad_alloc(); }

}  // namespace

TEST_CASE("any run starts slowly enough to follow and ends within about 15 seconds") {
  for (const char* link : {"", "world=frozenlake-8x8", "world=frozenlake-4x4&algorithm=policy-iteration",
                           "world=cliffwalking&algorithm=policy-iteration", "world=random-maze",
                           "world=frozenlake-4x4&algorithm=policy-iteration&evaluation-sweeps=2",
                           "world=frozenlake-4x4&algorithm=prioritized-sweeping"}) {
    CAPTURE(std::string(link));
    Lab lab;
    REQUIRE(test::open_link(lab, link));
    must(lab, Transport::play);
    test::pass_time(lab, 1);
    CHECK(lab.run.now().sweeps >= 1);
    CHECK(lab.run.now().sweeps <= 6);
    test::pass_time(lab, 16);
    CHECK(lab.run.now().finished());
    CHECK_FALSE(lab.part<Playback>().playing);
  }
}

TEST_CASE("policy iteration is seen to alternate") {
  Lab lab;
  REQUIRE(test::open_link(lab, "world=frozenlake-4x4&algorithm=policy-iteration&autoplay=1"));
  // A tenth of a second at a time, a letter for each phase that is seen.
  std::string seen;
  while (!lab.run.now().finished()) {
    const char phase = lab.run.now().pass.kind == PassKind::improving ? 'I' : 'E';
    if (!seen.ends_with(phase)) {
      seen += phase;
    }
    test::pass_time(lab, 0.1);
  }
  CHECK(seen.starts_with("EIEIE"));
}

TEST_CASE("a setting keeps the run's place, and a new world or algorithm restarts it") {
  Lab lab;
  must(lab, Set{{{"at", "3"}}});
  must(lab, Set{{{"gamma", "0.5"}}});
  CHECK(lab.run.now().sweeps == 3);
  CHECK(lab.run.now().values[6] == 0.25);

  must(lab, Transport::finish);
  must(lab, Set{{{"success-rate", "1/3"}, {"order", "in-place"}}});
  CHECK(lab.run.now().status == Status::converged);

  must(lab, Set{{{"world", "cliffwalking"}}});
  CHECK(lab.run.now().backups == 0);
  CHECK(link_of(lab) == Entries{{"world", "cliffwalking"}, {"algorithm", "value-iteration"}, {"order", "in-place"}});
}

TEST_CASE("one stop rule replaces another") {
  Lab lab;
  must(lab, Set{{{"theta", "0.1"}}});
  must(lab, Set{{{"sweeps", "2"}, {"at", "end"}}});
  CHECK(lab.run.now().sweeps == 2);
  CHECK_FALSE(link_of(lab).contains("theta"));
}

TEST_CASE("a refusal is shown and changes nothing, and the next command clears it") {
  Lab lab;
  REQUIRE(test::open_link(lab, "world=cliffwalking&at=2:5&state=7"));
  const Entries before = link_of(lab);
  for (const Command& command : std::vector<Command>{Set{{{"gamma", "1.5"}}}, Set{{{"gamma", "0.5"}, {"size", "9"}}},
                                                     Set{{{"world", "clifwalking"}}}, Set{{{"text", "SF\nFFG"}}},
                                                     Set{{{"state", "48"}}}, Set{{{"at", "soon"}}}, Send{"jump"},
                                                     TakeTooMuch{}, OpenLink{{{"world", "forest"}, {"gama", "1"}}}}) {
    CHECK_FALSE(perform(lab, command));
    CHECK(lab.notice.value().is_error);
    CHECK(link_of(lab) == before);
  }
  must(lab, Transport::step);
  CHECK_FALSE(lab.notice);
}

TEST_CASE("every world's link restores its moment") {
  for (const WorldSource& world : built_in_worlds()) {
    CAPTURE(world.name);
    Lab lab;
    must(lab, Set{{{"world", world.name}, {"gamma", "1/2"}, {"at", "1:1"}, {"state", "1"}, {"by", "state"}}});
    Lab other;
    must(other, OpenLink{link_of(lab)});
    CHECK(other.run.now().backups == lab.run.solver().pass_length() + 1);
    CHECK(other.run.now().values == lab.run.now().values);
    CHECK(link_of(other) == link_of(lab));
  }
}

TEST_CASE("a figure with nothing to press shows the answer, and its title stays text") {
  const Lab lab;
  CHECK(figure_link(lab, only_map_and_settings()).at("at") == "end");
  CHECK_FALSE(figure_link(lab, only_map_and_play()).contains("at"));
  CHECK(iframe_snippet("x#a=1&b=2", "\"><b>")
            .starts_with(R"(<iframe src="x#a=1&amp;b=2" title="Bellman Lab: &#34;>&#60;b>" )"));
}
