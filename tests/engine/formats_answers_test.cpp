// Policies and values as programs print them, and how they are marked.
#include "engine/model/random.hpp"
#include "engine/run/marking.hpp"
#include "tests/engine/formats.hpp"

namespace bellman::test {
namespace {

// S F H
// F F G, not slippery, γ 1/2: the values are 1/4 1/2 0, 1/2 1 0.
Setup small_lake(const std::string& more = "") {
  return setup_of(source_in("SFH\nFFG"), "success-rate=1 gamma=0.5 " + more);
}

std::string policy_in(std::string_view text, const World& world) {
  const auto policy = read_policy(text, world, 0);
  return policy ? write_policy(*policy, world) : policy.error().message();
}

Marking marked_values(std::string_view text, const Setup& setup) {
  INFO(std::string(text));
  auto written = read_values(text, *setup.world);
  REQUIRE_MESSAGE(written, written.error().message());
  return mark_answer(*std::move(written), setup).finish();
}

Marking marked_policy(std::string_view text, const Setup& setup) {
  return mark_answer(read_written_policy(text, *setup.world).value(), setup).finish();
}

TEST_CASE("a policy reads the same however it is printed") {
  const Setup lake = small_lake();
  for (const char* text : {
           "2 1 0 3 2 0",
           "2,1,0,3,2,0",
           "210320",
           "2\r\n1\r\n-1\r\n3\r\n2\r\n-1\r\n",
           "[2. 1. 0. 3. 2. 0.]",
           "Optimal policy:\n[[2 1 0]\n [3 2 0]]",
           "array([2, 1, 0, 3, 2, 0], dtype=int32)",
           "[np.int64(2), 1, None, 3, 2, None]",
           "rdh\nurg",
           "→↓H\n↑→G",
           "Final policy\n> v H\n^ > G",
           "+---+---+---+\n| R | D | H |\n+---+---+---+\n| U | R | G |",
           "[['right', 'Down', ''], ['up', 'right', '']]",
           "➡️⬇️H\n⬆️➡️G",
           "R D U R",
           "{0: 2, 1: 1, 4: 2, 3: 3}",
           "{(0, 0): 'east', (0, 1): 'south', (1, 0): 'north', (1, 1): 'east'}",
           "0 2\n1 1\n2 0\n3 3\n4 2\n5 0",
           "[[0. 0. 1. 0.]\n [0. 1. 0. 0.]\n [0. 0. 0. 0.]\n [0. 0. 0. 1.]\n [0. 0. 1. 0.]\n [.25 .25 .25 .25]]",
           "s,a\n4,2\n3,3\n1,1\n0,2",
           "action\nright\ndown\nup\nright",
           ",0\n0,2\n1,1\n2,0\n3,3\n4,2\n5,0",
           ",0,1,2\n0,2,1,0\n1,3,2,0",
           "   0  1  2\n0  2  1  0\n1  3  2  0",
           "0    2\n1    1\n2    0\n3    3\n4    2\n5    0\nName: best, dtype: int64",
           "state;action\n4;right\n3;up\n1;down\n0;right",
           R"({"status": "converged", "values": [0, 0], "policy": [2, 1, null, 3, 2, null], "seconds": 1})",
       }) {
    INFO(std::string(text));
    CHECK(policy_in(text, *lake.world) == "RD.\nUR.");
  }
  // Two rows are not the two states that have actions.
  for (const char* text : {"↓H\n→G", "10\n20", "down right", "1. 2."}) {
    CHECK(policy_in(text, world_in("SH\nFG")) == "D.\nR.");
  }
  CHECK(policy_in("RD.\n...", *lake.world) == "RD.\n...");
  CHECK(policy_in("UP", *lake.world) == "UU.\nUU.");
  CHECK(policy_in("→↓ ↓ H\n· → G", *lake.world).starts_with("0 0.5 0.5 0\n0 1 0 0\n0 0 0 0\n0.25 0.25 0.25 0.25\n"));
  // Letters mean directions, whatever the world's order of actions.
  CHECK(read_policy("r", *setup_of("cliffwalking", "").world, 0)->sure_choice(0) == 1);
}

TEST_CASE("a heading is not taken for the action of a first state that has no choice") {
  const World world = world_in("s,a,next,p,r\nx,go,y,1,0\ny,go,end,1,0\ny,nap,x,1,0");
  CHECK(read_policy("action\ngo\nnap", world, 0)->sure_choice(1) == 1);
  check_refusal(read_policy("best\ngo\nnap", world, 0), "\"best\" is not an action");
  check_refusal(read_policy("state,action\nxx,go\ny,nap", world, 0), "line 2: there is no state");
}

TEST_CASE("a table's policy goes by its own labels") {
  const World world = world_in("s,a,next,p,r\nx,-1,y,1,0\nx,0,y,1,0\nx,1,y,1,0\ny,-1,x,1,0\ny,0,x,1,0\nz,1,x,1,0");
  CHECK(policy_in("0", world) == "1 1 .");
  CHECK(policy_in("1 -1 1", world) == "2 0 .");
  CHECK(policy_in("2 0 2", world) == "2 0 .");
  CHECK(policy_in("{'Y': 0, 'x': -1}", world) == "0 1 .");
  CHECK(policy_in("stake 1\nstake 2\nstake 1", *setup_of("gambler", "goal=4").world) == ". . 2 . .");
}

TEST_CASE("a bad policy names its state and cause") {
  const Setup lake = small_lake();
  const auto refusal = [&](std::string_view text, std::string_view words) {
    check_refusal(read_policy(text, *lake.world, 0), words);
  };
  refusal("rigth", "Did you mean right?");
  refusal("R D H\nU R", "5 entries, but there are 6 states");
  refusal("R D H\nU 7 G", "line 2: state 4 (row 1, column 1): \"7\" is not an action");
  refusal("S D H\nU R G", "no action for state 0");
  refusal("{0: 2, 9: 1}", "there is no state \"9\"");
  refusal("[2 1 ... 2 0]", "NumPy left");
  refusal("1 0 0 0\n.5 .4 0 0\n1 0 0 0\n1 0 0 0", "line 2: state 1 (row 0, column 1): the probabilities sum to 0.9");
}

TEST_CASE("any policy reads back from what is written") {
  Random random(5);
  for (const char* name : {"frozenlake-4x4", "cliffwalking", "book-grid", "gambler", "forest"}) {
    const auto world = setup_of(name, "").world;
    const Model& model = *world->model;
    Policy policy = Policy::random(model, 1);
    for (int round = 0; round < 4; ++round) {
      const Policy read = read_policy(write_policy(policy, *world), *world, 0).value();
      for (State state = 0; state < model.state_count(); ++state) {
        for (int choice = 0; choice < model.choice_count(state); ++choice) {
          REQUIRE(read.weight(model, state, choice) == policy.weight(model, state, choice));
        }
      }
      State state = random.below(model.state_count());
      for (; model.choice_count(state) < 2; state = random.below(model.state_count())) {
      }
      std::vector<double> weights(model.choice_count(state), round == 0 ? 1.0 / model.choice_count(state) : 0);
      if (round > 0) {
        weights[0] = random.unit();
        weights[1] = 1 - weights[0];
      }
      policy.mix(state, weights);
    }
  }
}

TEST_CASE("right values are right however they are printed, whatever stands at the endings") {
  for (const char* text : {"0.25 0.5 0 0.5 1 0", "[[0.25 0.5  0.  ]\n [0.5  1.   1.  ]]",
                           "State values\n[0.25 0.5 0 0.5 1 0]", "0.25 0.50 H\n0.50 1.00 G", "0,25;0,5;0\n0,5;1;0",
                           "0.3 0.5 0.0 0.5 1.0 0.0", "2.5e-01 5.0e-01 0 5.0e-01 1.0e+00 0",
                           "V[0] = 0.25\nV[1] = 0.5\nV[3] = 0.5\nV[4] = 1.0", "tensor([0.2500, 0.5, 0, 0.5, 1, 0])",
                           "0,25\n0,5\n0\n0,5\n1\n0", "{(0, 0): 0.24999999, (0, 1): 0.5, (1, 0): 0.5, (1, 1): 1}"}) {
    INFO(std::string(text));
    CHECK(marked_values(text, small_lake()).verdict(true) == "All 4 values are right, to the digits given.");
  }
  check_refusal(read_values("1 2 3", *small_lake().world), "3 values, but this world has 6 states");
  check_refusal(read_values("1 2 3\n4 x 6", *small_lake().world), "line 2: state 4: \"x\" is not a number");
}

TEST_CASE("wrong values are marked, and traced to a sweep") {
  CHECK(marked_values("0.26 0.5 0 0.5 1 0", small_lake()).wrong == std::vector<State>{0});
  CHECK(marked_values("0.26 0.5 0 0.5 1 0", small_lake()).verdict(true).contains("0.01, and they match no sweep"));
  CHECK(marked_values("0.25 nan 0 0.5 inf 0", small_lake()).wrong == std::vector<State>{1, 4});
  CHECK(marked_values("0 0 0 0 0 0", small_lake()).verdict(true).contains("starting zeros"));
  CHECK(marked_values("0 0.5 0 0.5 1 0", small_lake()).verdict(true).contains("after 2 synchronous sweeps"));
  CHECK(marked_values("0 0.5 0 0.5 1 0", small_lake("sweeps=2")).wrong.empty());
  // One sweep in place carries value all the way to the right of G, but only one cell to its left.
  const Setup corridor = setup_of(source_in("SFGFF"), "success-rate=1 gamma=0.5");
  CHECK(marked_values("0 1 0 1 0.5", corridor).verdict(true).contains("after 1 in-place sweep"));
  const Setup endless = setup_of(source_in(data_file("inputs/partly-infinite.csv")), "gamma=1");
  CHECK(marked_values("[inf, 5.0, -inf]", endless).wrong.empty());
}

TEST_CASE("any tied action is right, unless it goes in circles") {
  CHECK(marked_policy("RDH\nRRG", small_lake()).verdict(false) == "All 4 actions are right.");
  CHECK(marked_policy("DDL\nRRL", small_lake()).wrong.empty());
  CHECK(marked_policy("DRH\nRRG", small_lake()).wrong == std::vector<State>{1});
  CHECK(marked_policy("SDH\nRRG", small_lake()).verdict(false).ends_with("leaves out 1 state."));
  CHECK(marked_policy("DDH\nRRG", small_lake("gamma=1")).wrong.empty());
  const Marking circling = marked_policy("LDH\nRRG", small_lake("gamma=1"));
  CHECK(circling.goes_in_circles);
  CHECK(circling.wrong == std::vector<State>{0});
}

}  // namespace
}  // namespace bellman::test
