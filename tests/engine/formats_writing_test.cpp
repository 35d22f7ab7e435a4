// What is written reads back the same, and people's names stay text.
#include <nlohmann/json.hpp>

#include "engine/formats/escaping.hpp"
#include "engine/formats/exports.hpp"
#include "engine/formats/lab_json.hpp"
#include "engine/formats/policy_text.hpp"
#include "engine/formats/transition_csv.hpp"
#include "engine/formats/value_text.hpp"
#include "engine/model/random.hpp"
#include "engine/worlds/grid_world.hpp"
#include "tests/engine/formats.hpp"

namespace bellman::test {
namespace {

Expected<std::string> exported(const WorldSource& source, std::string_view settings, Exported what, Format format) {
  const Setup setup = setup_of(source, settings);
  const Solver solver = solved(setup);
  const Settings given = settings_of(settings);
  return export_text({what, format}, {source, given, setup, &solver}).finish();
}

Grid any_grid(Random& random) {
  Grid grid{.rows = 1 + random.below(3), .columns = 1 + random.below(3)};
  const int style = random.below(3);
  const int cells = grid.rows * grid.columns;
  for (State state = 0; state < cells; ++state) {
    constexpr std::array of_number_grids{Cell::ice, Cell::start, Cell::wall, Cell::exit};
    const Cell cell = style == 1 ? of_number_grids[random.below(4)] : static_cast<Cell>(random.below(6 + (style / 2)));
    grid.cells.push_back(cell == Cell::cliff && grid.cells.empty() ? Cell::start : cell);
    if (style == 1 ? cell == Cell::exit : style == 2 && random.below(4) == 0) {
      grid.own_rewards[state] = std::round((random.unit() - 0.5) * 1e5) / 1000;
    }
  }
  grid.cells.front() = std::ranges::contains(grid.cells, Cell::cliff) ? Cell::start : grid.cells.front();
  if (style == 2) {
    grid.teleports[random.below(cells)] = {random.below(cells), random.unit()};
    grid.wind.assign(random.below(2) * grid.columns, random.below(5) - 2);
    grid.bump_reward = -random.below(2);
    grid.cliffs_end = random.below(2) == 0;
    std::swap(grid.moves[random.below(4)], grid.moves[random.below(4)]);
  }
  return grid;
}

TEST_CASE("any grid reads back from its simplest text, and its model from a CSV") {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const Grid grid = any_grid(random);
    const World world = world_in(write_grid(grid));
    REQUIRE_MESSAGE(world.grid == grid, write_grid(grid));
    if (world.model->totals().outcomes > 0) {
      check_same_model(*world_in(write_transition_csv(*world.model)).model, *world.model);
    }
  }
  CHECK(write_grid(grid_of_rows({"SF", "#G"})) == "SF\n#G\n");
  CHECK(write_grid(*world_in(data_file("inputs/number-grid.txt")).grid) == "_ _ _ 1\n_ # _ -1\nS _ _ _\n");
}

TEST_CASE("every built-in world reads back from a CSV and from Lab JSON") {
  for (const WorldSource& source : built_in_worlds()) {
    INFO(source.name);
    const Settings given = settings_of("gamma=1/2 sweeps=3");
    const Setup setup = set_up(source, given).value();
    const std::string saved = write_lab_json(source, *setup.world, given);
    CHECK(nlohmann::json::parse(saved).at("world") == source.name);
    CHECK(setup_of(source_in(saved), "").settings == setup.settings);
    if (setup.world->model->totals().outcomes < 10'000) {
      check_same_model(*world_in(write_transition_csv(*setup.world->model)).model, *setup.world->model);
      const std::string written_out = write_lab_json(
          *setup.world, source.defaults.has("rewards")
                            ? Settings{{"rewards", std::string(setup.settings.text("rewards"))},
                                       {"success-rate", std::string(setup.settings.text("success-rate"))}}
                            : Settings());
      CHECK(nlohmann::json::accept(written_out));
      check_same_model(*world_in(written_out).model, *setup.world->model);
    }
  }
}

// These files never change: every release must open them, with the same meaning.
TEST_CASE("format 1 opens, and is what is written") {
  const std::string map = data_file("lab/format-1-map.json");
  // Down to the teleport, which pays 10, and out by the exit, which pays −7.
  CHECK(solve(source_in(map), "").values[0] == doctest::Approx(0.5 * (10 + (0.5 * -7))));
  CHECK(write_lab_json(source_in(map), world_in(map), {}) == map);

  const std::string table = data_file("lab/format-1-table.json");
  const World world = world_in(table);
  // V(1) = 10 + V(0) / 4 and V(0) = V(1) / 2.
  CHECK(solve(source_in(table), "").values[1] == doctest::Approx(80.0 / 7));
  CHECK(world.positions[1] == Position{0.5, 1});
  CHECK(world.model->starts()[1].probability == 0.75);
  CHECK(write_lab_json(world, source_in(table).saved) == table);

  const std::string built_in = data_file("lab/format-1-built-in.json");
  CHECK(solve(source_in(built_in), "").values[13] == doctest::Approx(0.9));
  CHECK(solve(source_in(built_in), "").values[0] == 0);
  // A stop rule that is given replaces the file's.
  CHECK(solve(source_in(built_in), "tolerance=1e-9").values[0] == doctest::Approx(0.59049));
}

TEST_CASE("Lab JSON may be edited by hand, and a fault names its line") {
  CHECK(source_in(R"(// By hand
{"settings": {"rewards": [1, -2, 0], "gamma": 0.5, "theta": null}, "author": ["me"],
                      "world": {"wind": null, "map": ["SG"]}, "format": 1})")
            .saved == settings_of("rewards=1,-2,0 gamma=0.5"));
  const auto with = [](const std::string& world) { return "{\"format\": 1,\n\"world\": " + world + "}"; };
  check_refusals({
      {R"({"planet": 3, "format": 2})", "needs a newer Bellman Lab"},
      {R"({"world": "taxi"})", "needs \"format\": 1"},
      {R"({"format": 1})", "needs a \"world\""},
      {with("\"taxy\""), "line 2: there is no world \"taxy\". Did you mean taxi?"},
      {with("\"taxi\",\n\"settings\": {\"gamma\": 2}"), "line 3: gamma must be"},
      {with(R"({"map": ["SG"], "wnd": [0, 0]})"), "Did you mean wind?"},
      {with(R"({"map": ["SG"], "wind": [0]})"), "line 2: the wind has 1 number, but the map has 2 columns"},
      {with(R"({"map": ["SG"], "moves": ["up", "up", "left", "down"]})"), "once each"},
      {with(R"({"map": ["SG"], "cellRewards": [{"row": 1, "column": 0, "reward": 1}]})"), "outside the map"},
      {with(R"({"map": ["SG"], "teleports": [{"row": 0, "column": 0, "reward": 0}]})"), "toRow"},
      {with(R"({"map": ["SG"], "cellRewards": [{"row": 0, "column": 0, "reward": null}]})"), "and a \"reward\""},
      {with(R"({"states": 2, "transitions": [[0, 0, 2, 1, 0, false]]})"), "line 2: there is no state 2"},
      {with(R"({"states": ["a", "A"], "transitions": []})"), "share the name"},
      {with(R"({"states": 1, "starts": [[0, 0.5]], "transitions": [[0, 0, 0, 1, 0, false]]})"), "sum to 0.5"},
      {with(R"({"states": 1e9, "transitions": []})"), "4,194,304"},
  });
}

TEST_CASE("awkward names stay text, and read back") {
  const World world = world_in(R"json({"format": 1, "world": {"actions": ["@cmd", "-1"],
    "states": ["ends first", "=SUM(A1)", "'=x", "a_b%", "<b>", "x,\"y\";\nz", "-1/2", "#7", "never reached"],
    "transitions": [[1, 1, 7, 1, 0, false], [2, 0, 0, 1, 0, false], [3, 0, 4, 1, 0, true], [5, 0, 6, 1, 0, false],
                    [7, 0, 1, 1, 1, false]]}})json");
  const std::string csv = write_transition_csv(*world.model);
  check_same_model(*world_in(csv).model, *world.model);
  CHECK(world_in(csv).model->action_names() == world.model->action_names());
  CHECK(csv.contains("\n'=SUM(A1),-1,'#7,1,0,false\n''=x,'@cmd,ends first,"));
  CHECK(csv.contains(",'-1/2,"));
  CHECK(markdown_text("a_b% <b> |x|") == "a\\_b% &lt;b&gt; \\|x\\|");
  CHECK(latex_text("a_b% <b> \\x{$}") == "a\\_b\\% \\textless{}b\\textgreater{} \\textbackslash{}x\\{\\$\\}");
}

TEST_CASE("the table by sweep has each sweep's values, change, error and turned arrows") {
  // On the way to G, V(1) = 1 after one sweep and V(0) = 1/2 after two.
  const auto table = [](Format format) {
    return exported(source_in("SFG"), "success-rate=1 gamma=0.5 sweeps=2", Exported::sweeps, format).value();
  };
  CHECK(table(Format::csv) ==
        "sweep,V(0),V(1),V(2),change,error,arrows turned\n0,0,0,0,,,\n1,0,1,0,1,0.5,1\n2,0.5,1,0,0.5,0,0\n");
  CHECK(table(Format::markdown)
            .ends_with("| ---: |\n| 0 | 0 | 0 |  |  |  |\n| 1 | 0 | 1 | 1 | 0.5 | 1 |\n"
                       "| 2 | 0.5 | 1 | 0.5 | 0 | 0 |\n"));
  CHECK(table(Format::latex).starts_with("\\begin{tabular}{rrrrrr}\n\\hline\nsweep & V(0) & V(1) & change"));
  CHECK(table(Format::latex).ends_with("2 & $0.5$ & $1$ & $0.5$ & $0$ & 0 \\\\\n\\hline\n\\end{tabular}\n"));
  CHECK(exported(source_in("SFG"), "algorithm=policy-iteration", Exported::sweeps, Format::csv)->contains(",improve,"));
  check_refusal(exported(source_in("SG"), "sweeps=30000", Exported::sweeps, Format::csv), "limit of 20,000");
}

TEST_CASE("exported values and policies read back") {
  for (const char* name : {"frozenlake-4x4", "cliffwalking", "book-grid", "gambler", "taxi"}) {
    const WorldSource source = find_world(name).value();
    const Setup setup = setup_of(source, "");
    const Result result = result_of(solved(setup));
    for (const Format format : {Format::csv, Format::json}) {
      INFO(std::string(name), " ", std::string(info_of(format).word));
      CHECK(read_values(*exported(source, "", Exported::values, format), *setup.world).value().values == result.values);
      const Policy policy = read_policy(*exported(source, "", Exported::policy, format), *setup.world, 0).value();
      CHECK(policy.fingerprint() == policy_of(*setup.world->model, result).fingerprint());
    }
  }
}

TEST_CASE("action values are each action's reward and what follows") {
  const WorldSource source = source_in("s,a,next,p,r\nx,1,x,1,1\nx,3,end,1,5");
  CHECK(*exported(source, "gamma=0.5 sweeps=9", Exported::action_values, Format::csv) ==
        "state,action,action_value\nx,1,3.5\nx,3,5\n");
  const auto json =
      nlohmann::json::parse(*exported(source, "gamma=0.5 sweeps=9", Exported::action_values, Format::json));
  CHECK(json.at("actionValues").dump() == "[[null,3.5,null,5],[null,null,null,null]]");
}

TEST_CASE("a gym.make line has the lake's settings, and reads back") {
  const std::string settings = "success-rate=0.8 rewards=1,-1,0 max-steps=50";
  const std::string line = *exported(source_in("SF\nHG"), settings, Exported::map, Format::gym);
  CHECK(line ==
        "gym.make(\"FrozenLake-v1\", desc=[\"SF\", \"HG\"], is_slippery=True, success_rate=0.8, "
        "reward_schedule=(1, -1, 0), max_episode_steps=50)\n");
  CHECK(source_in(line).saved == settings_of(settings));
  check_refusal(exported(source_in("S#G"), "", Exported::map, Format::gym), "no walls");
}

TEST_CASE("exact text is short, and reads back") {
  CHECK(exact_text(1e23) == "1e23");
  CHECK(exact_text(-1.5e-7) == "-1.5e-7");
  CHECK(exact_text(100) == "100");
  Random random(3);
  for (int round = 0; round < 2000; ++round) {
    const double number = std::ldexp(random.unit() - 0.5, random.below(2000) - 1000);
    REQUIRE(parse_number(exact_text(number)) == number);
  }
}

}  // namespace
}  // namespace bellman::test
