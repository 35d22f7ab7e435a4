// Each format as people write it, and what is said of each kind of fault.
#include "engine/formats/summary.hpp"
#include "engine/model/limits.hpp"
#include "engine/worlds/grid_world.hpp"
#include "tests/engine/formats.hpp"

namespace bellman::test {
namespace {

const std::string header = "state,action,next_state,probability,reward,done\n";

void check_all_read_as(std::string_view wanted, std::initializer_list<std::string> texts) {
  for (const std::string& text : texts) {
    INFO(text);
    CHECK(outline(*world_in(text).model) == std::string(wanted));
  }
}

TEST_CASE("a lake map reads the same however it is written") {
  for (const char* text : {
           "SFH\nF#G",
           "\uFEFF\r\n  sfh \r\n\r\nf#g\r\n",
           "SFH\rF#G\r",
           "\"SFH\",\n\"F#G\"",
           "“SFH” “F#G”",
           "S F H\nF # G",
           "S,F,H,,\nF,#,G,,\n,,,,",
           "S\tF\tH\nF\t#\tG",
           "SFH F#G",
           "```text\nSFH\nF#G\n```\n",
           "My lake\n['SFH', 'F#G']",
           "desc=['SFH', 'F#G']",
           "# my lake\nMAP = [\n    \"SFH\",  # top\n    \"F#G\",\n]",
           "('SFH', 'F#G')",
           "[[b'S' b'F'\n  b'H']\n [b'F' b'#'\n  b'G']]",
           "Out[3]: array([[b'S', b'F', b'H'],\n       [b'F', b'#', b'G']], dtype='|S1')",
           "['S', 'F', 'H']\n['F', '#', 'G']",
           "env = gym.make('FrozenLake-v1', desc=['SFH', 'F#G'])",
           "desc = ['SFH', 'F#G']\nenv = gym.make('FrozenLake-v1', desc=desc)",
       }) {
    INFO(std::string(text));
    CHECK(world_in(text).grid == grid_of_rows({"SFH", "F#G"}));
  }
  CHECK(world_in("['S', 'F', 'G']").grid == grid_of_rows({"S", "F", "G"}));
  CHECK(world_in("S F G").grid == grid_of_rows({"SFG"}));
  CHECK(world_in("S" + std::string(99'998, 'F') + "G").model->state_count() == 100'000);
}

TEST_CASE("gym.make's arguments are settings") {
  const auto saved = [](const std::string& arguments) {
    return source_in("gym.make(\"FrozenLake-v1\", " + arguments + ")").saved;
  };
  CHECK(saved("desc=['SG'], is_slippery=False, success_rate=0.8") == settings_of("success-rate=1"));
  CHECK(saved("desc=['SG'], success_rate=1.0/3.0, reward_schedule=(1, -1, 0), max_episode_steps=7") ==
        settings_of("success-rate=1.0/3.0 rewards=1,-1,0 max-steps=7"));
  CHECK(source_in("gym.make('FrozenLake-v1', desc=None, map_name='8x8')").name == "frozenlake-8x8");
  check_refusals({{"gym.make('FrozenLake-v1',\n is_slippery=slip)", "line 2: is_slippery"},
                  {"gym.make('FrozenLake-v1', desc=generate_random_map(8))", "desc must be written out"},
                  {"gym.make('FrozenLake-v1',\n is_slipery=False)", "line 2: FrozenLake has no argument"},
                  {"gym.make('FrozenLake-v1', **chosen)", "must be written out"},
                  {"gym.make('FrozenLake-v1', map_name=None)", "random map"},
                  {"gym.make('FrozenLake-v1', map_name=name)", "map_name must be"},
                  {"gym.make('FrozenLake-v1')\ngym.make('FrozenLake-v1', is_slippery=False)", "line 2: this makes"},
                  {"gym.make('CliffWalking-v1')", "env.unwrapped.P"}});
}

TEST_CASE("a map's title is passed over, but never a row with a mistake") {
  for (const char* title : {"My lake, week 3\n", "sep=,\r\n", "Exported: 2 May,,\n,,\n"}) {
    CHECK(world_in(std::string(title) + "S,F,H\nF,F,G").grid == grid_of_rows({"SFH", "FFG"}));
    CHECK(world_in(std::string(title) + "_,_,1\nS,#,-1").grid == world_in("_ _ 1\nS # -1").grid);
  }
  check_refusals({{"SFX\nFFG", "line 1"}, {"XXX\nSFG", "line 1"}, {"_ one 1\nS _ _", "line 1"}});
}

TEST_CASE("only what is inside the gym.make call counts") {
  const WorldSource source = source_in(
      "# gym.make('FrozenLake8x8-v1')\nenv = gym.make('FrozenLake-v1',\n  # is_slippery=False,\n"
      "  render_mode='ansi')  # map_name=\"8x8\"\ntrain(env, success_rate=0.5)");
  CHECK(source.name == "frozenlake-4x4");
  CHECK(source.saved == Settings());
}

TEST_CASE("the spaces in a tuple do not make another state") {
  CHECK(world_in("s;a;next;p;r\n(0,1);go;(0, 1);1;1").model->state_count() == 1);
}

TEST_CASE("a number grid reads the same however it is written") {
  Grid wanted = grid_of_rows({"FFF", "S#F"});
  wanted.cells[2] = wanted.cells[5] = Cell::exit;
  wanted.own_rewards = {{2, 1.5}, {5, -100}};
  for (const char* text : {"_ _ 1.5\nS # -100", "_\t_\t+1.5\r\ns\t#\t−100\r\n", "_,_,3/2\nS,#,-100",
                           ",_,_,1.5,\n,S,#,-1e2,", "_;_;1,5\nS;#;-100", "  _  _   1,5\n  S  #  -100",
                           "grid = [[' ', ' ', +1.5],\n ['S', '#', -100]]", "[['_', '', '1.5'], ['S', '#', '-100']]"}) {
    INFO(std::string(text));
    CHECK(world_in(text).grid == wanted);
    CHECK(source_in(text).defaults == settings_of("gamma=0.9 success-rate=0.8 rewards=1,0,0"));
  }
}

TEST_CASE("a bad map names its line and cause") {
  check_refusals({
      {"SFF\n\nFH\nFFG", "line 3: row 1 has 2 cells, but row 0 has 3"},
      {"SFF\nFHFF", "line 2: row 1 has 4 cells"},
      {"['SFF',\n 'FÖF']", "line 2: the letter \"Ö\""},
      {"SFF\nF0F", "line 2: the letter \"0\""},
      {"['SFF',\n 'FFG'", "cut short"},
      {"['SFF,\n 'FFG']", "line 1: a quotation mark is not closed"},
      {"[[b'S' b'F' ... b'F']]", "NumPy left"},
      {"_ _ 1\nS x _", "line 2: the cell \"x\""},
      {"_ _ 1\nS nan _", "line 2: the cell \"nan\""},
      {"S,,1\n_,,_", "line 1: a cell is empty"},
      {"S _ 1,000", "line 1: \"1,000\" could be in thousands"},
      {"0,0,1,1,5\n1,0,1,1,0", "needs a header"},
      {"a,go,b,1,5", "needs a header"},
      {" \r\n", "empty"},
      {"[]", "empty"},
      {"PK\3\4....", "Save the sheet as CSV"},
      {std::string("S\0G\0", 4), "Save it as UTF-8"},
      {std::string(max_states + 1, 'F'), "limit of 2048 × 2048"},
      {"{0: " + std::string(65, '{'), "limit of 64"},
      {std::string(100'000, '['), "limit of 64"},
      {"\r\n \n  SFF\nFX", "line 4: the letter"},
      {"{\"format\": 1, \"x\": " + std::string(64, '['), "limit of 64"},
  });
}

TEST_CASE("a Gymnasium table reads the same however it is printed") {
  check_all_read_as(
      "0 0 1 0.75 -1; 0 0 0 0.25 2.; 1 0 1 1 0.; ",
      {"{0: {0: [(0.75, 1, -1, False), (0.25, 0, 2, True)]}, 1: {0: [(1.0, 1, 0, True)]}}",
       ("P = {np.int64(1): {0: [(1.0, np.int64(1), 0, np.True_)]},\r\n 0: {0: [(np.float64(0.5), 1, -1.0, np.False_),"
        " (1/4, 0, 2, 1), (.25, 1, -1, False),]}}"),
       R"({"0": {"0": [[0.75, 1, -1, false], [0.25, 0, 2, true]]}, "1": {"0": [[1, 1, 0, true]]}})",
       "[[[(0.75, 1, -1), (0.25, 0, 2, True)]], [[(1, 1, 0, True)]]]",
       "defaultdict(<class 'dict'>, {0: {0: [(0.75, 1, -1, False), (0.25, 0, 2, True)]}, 1: {0: [(1, 1, 0, True)]}})"});
  check_all_read_as("(0, 1) é😀 End 1 5; ", {R"({(0,1): {'\u00e9\ud83d\ude00': [(1, 'End', 5, False)]}, 'end': {}})"});
  check_refusals({
      {"{0: {0: [(1.0, 0, 0, False)]},\n 1: {0: [(1.0, 17, 0, False)]}}",
       "line 2: state \"1\", action \"0\" leads to state \"17\""},
      {"{0: {0: [(0.5, 0, 0, False)]}}", "line 1: state 0, action 0: the probabilities sum to 0.5"},
      {"{0: {0: []}}", "sum to 0,"},
      {"{0: {0: [(1, 0, inf, False)]}}", "\"inf\" is not a finite number"},
      {"{0: {0: [(1, 0)]}}", "shorter"},
      {"{0: {0: [(1, 0, 0, 'maybe')]}}", "true or false"},
      {"{0: {0: [(1, 0, 0)]}, 0: {1: [(1, 0, 0)]}}", "listed twice"},
      {"{0: {0: [(1, 0, 0)]}} {1: {}}", "nothing after"},
      {"{0: {0: [(1, 0, 0)", "cut short"},
      {"{}", "empty"},
  });
}

TEST_CASE("a transition CSV reads the same however it is saved") {
  check_all_read_as(
      "Low go High 0.75 1500.5; Low go Low 0.25 -1; High go Low 1 0.; ",
      {header + "Low,go,High,0.75,1500.5,False\nLow,go,Low,0.25,-1,False\nHigh,go,Low,1,0,True",
       header + "Low,go,High,0.5,1500.5,\nhigh,GO,low,1,0,yes\nLOW,go,low,1/4,−1,0\nLow,go,High,25%,1500.5",
       ("\uFEFFReward by state and action,,\r\n,,\r\nReward ($),P(s'|s a),S',A,S,Terminal,\r\n"
        "\"1,500.5\",.75,High,go,Low,FALSE,\r\n,,,,,,\r\n-1,.25,Low,go,Low,FALSE,\r\n0,1,Low,go,High,TRUE,\r\n"),
       ("sep=;\nfrom;action;to;prob;r;done\nLow;go;High;0,75;1.500,5;FALSCH\nLow;go;Low;0,25;-1;FALSCH\n"
        "High;go;Low;1;0;WAHR"),
       ("idstatefrom\tidaction\tidstateto\tprobability\treward\tdone\rLow\tgo\tHigh\t0,75\t1 500,5\t\r"
        "Low\tgo\tLow\t0,25\t-1\t\rHigh\tgo\tLow\t1\t0\t1\r"),
       (",state,action,next_state,p,r,done,note\n0,\"Low\", go ,High\u00A0,0.75,1500.5,0,\"a, \"\"b\"\"\nc\"\n"
        "# a comment\n1,Low,go,Low,0.25,-1,0\n,state,action,next_state,p,r,done,note\n2,High,go,Low,1,0,1"),
       ("| state | action | next | p | reward | done |\n|---|---|---|--:|--:|---|\n"
        "| Low | go | High | 0.75 | 1500.5 | |\n| Low | go | Low | 0.25 | -1 | |\n| High | go | Low | 1 | 0 | true |"),
       ("s   a  s2   p    r      done\nLow go High 0.75 1500.5 n\n"
        "Low go Low  0.25 -1     n \nHigh go Low 1    0      y")});
}

TEST_CASE("a table's labels are sorted when whole, and otherwise keep their order") {
  const World one_based = world_in(header + "10,2,3.0,1,0\n3,1,-4,1,0\n1e1,1,10,1,0");
  CHECK(one_based.model->state_names() == std::vector<std::string>{"-4", "3", "10"});
  CHECK(one_based.model->action(2, 1) == 2);
  CHECK(summary_text(one_based) == "3 states, 2 actions, 1 ending. Episodes start in state 3.");

  const World sparse = world_in(header + "9000000000,2000000000,5,1,0\n9000000000,7,5,1,0");
  CHECK(sparse.model->action_names() == std::vector<std::string>{"7", "2000000000"});
  CHECK(sparse.model->state_names() == std::vector<std::string>{"5", "9000000000"});

  const World mixed = world_in(header + "2,b,end,1,0\n1,a,2,1,0");
  CHECK(mixed.model->state_names() == std::vector<std::string>{"2", "end", "1"});
  CHECK(mixed.model->action_names() == std::vector<std::string>{"b", "a"});
  CHECK(outline(*world_in(header + "#0,0,1,1,0\n0,0,0,1,0").model) == "0 0 0 1 0; ");
  CHECK(outline(*world_in(header + "#1,0,#2,1,0").model) == "#1 0 #2 1 0; ");
  CHECK(source_in("s,a,next,p,r,dun\n0,0,0,1,0,true").about == "The column \"dun\" was not used.");
}

TEST_CASE("a bad transition CSV names its line and cause") {
  check_refusals({
      {header + "a,x,a,1,0\n\nb,x,a,0.5,0\nb,x,b,0.498,0",
       "line 4: state \"b\", action \"x\": the probabilities sum to 0.998"},
      {header + "0,0,0,1.2,0\r\n0,0,1,-0.2,0", "line 3: the probability -0.2 is negative"},
      {header + "0,0,0,1,1e999", "line 2: the reward \"1e999\" is not a finite number"},
      {header + "0,0,0,1,", "line 2: the reward is missing"},
      {header + "0,0,0,1,0\n,1,0,1,0", "line 3: the state is missing"},
      {header + "0,0,0,1,0,maybe", "line 2: the done \"maybe\""},
      {header + "0,0,0,0,5,1,5,False", "line 2: the row has 8 fields"},
      {header + "0,0,0,1,0\nTotal,,,1,0", "line 3: the action is missing"},
      {header + "0,0,0,1,0\n\"0,1,0,1,0", "line 3: a quotation mark is not closed"},
      {header + "0,0,0,1,\"1,500\"", "line 2: \"1,500\" could be in thousands"},
      {"s;a;next;p;r\n0;0;0;0,5;1.500\n0;0;1;0,5;0", "line 2: \"1.500\" could be in thousands"},
      {header + "a,x,a,1,0\ncaf\uFFFD,x,a,1,0", "line 3: the name"},
      {"Title\nstate,action,next_state,probability,cost\n0,0,0,1,0", "line 2: the header has no column for reward"},
      {"state,s,action,next_state,probability,reward\n0,0,0,0,1,0", "mean the same"},
      {header, "empty"},
  });
}

TEST_CASE("a Gymnasium table with its width is drawn as the map that it came from") {
  const std::string cliff = data_file("inputs/cliff-env-P.txt");
  CHECK(summary_text(world_in(cliff)) == "48 states, 4 actions, 1 ending. Episodes start in state 0.");
  const World walk = world_in(cliff, "width=12");
  CHECK(walk.grid->cells == grid_of_rows({"SFFFFFFFFFFF", "FFFFFFFFFFFF", "FFFFFFFFFFFF", "FCCCCCCCCCCG"}).cells);
  CHECK(walk.grid->moves == std::array{Direction::up, Direction::right, Direction::down, Direction::left});
  CHECK(world_in(data_file("inputs/lake-env-P.json"), "width=4").grid ==
        grid_of_rows({"SFFF", "FHFH", "FFFH", "HFFG"}));
  CHECK(world_in(cliff, "width=auto").grid == walk.grid);
  check_refusal(set_up(source_in(cliff), settings_of("width=5")), "48 states do not make whole rows of 5");
  check_refusal(set_up(source_in(header + "0,4,1,1,0"), settings_of("width=2")), "actions are 0 to 3");
}

}  // namespace
}  // namespace bellman::test
