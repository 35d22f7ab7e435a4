// Damaged files are either read or refused, and never crash. BELLMAN_MUTATIONS sets how many are tried.
#include <cstdlib>

#include "engine/formats/lab_json.hpp"
#include "engine/formats/policy_text.hpp"
#include "engine/formats/summary.hpp"
#include "engine/formats/transition_csv.hpp"
#include "engine/formats/value_text.hpp"
#include "engine/model/random.hpp"
#include "tests/engine/formats.hpp"

namespace bellman::test {
namespace {

int mutation_count() {
  const char* const given = std::getenv("BELLMAN_MUTATIONS");
  return given != nullptr ? std::stoi(given) : 3000;
}

std::string mutated(const std::vector<std::string>& samples, Random& random) {
  static const auto pieces = split(
      "[~]~{~}~(~)~,~;~:~=~\"~'~\\~\\u~\\ud83d~#~-~.~0~1~7~-1~1e308~1e-320~99999999999~nan~null~...~f(~<~>,~S~E~C~_~%~/"
      "~"
      "→~\u00A0~\xFF~\xE2~true~state~value~policy~|~0,5~desc=",
      '~');
  const auto pick = [&](const auto& all) { return all[random.below(static_cast<int>(all.size()))]; };
  std::string text = pick(samples);
  for (int edits = 1 + random.below(3); edits > 0; --edits) {
    const std::size_t at = random.below(static_cast<int>(text.size()) + 1);
    const std::string other = pick(samples);
    const std::array<std::string, 5> replacements{
        "", std::string(pick(pieces)), std::string(1, pick(std::string_view("\n\r\t "))),
        std::string(1, static_cast<char>(random.below(256))),
        other.substr(random.below(static_cast<int>(other.size())), random.below(30))};
    text.replace(at, random.below(20) == 0 ? text.size() : random.below(3), pick(replacements));
  }
  return text;
}

// With no spare byte after it, so that the sanitizer sees any reading past the end.
std::vector<char> exactly(const std::string& text) { return {text.begin(), text.end()}; }

TEST_CASE("a damaged world is refused, or is read as something that saves and opens the same") {
  std::vector<std::string> samples{
      "Title\r\ns;a;next;p;r;done\r\n\"a b\";go;c;0,5;1.000,5;\r\na b;go;a b;50%;-1;WAHR\r\n",
      "{0: {0: [(0.5, np.int64(1), -1, False), (0.5, 0, 2, True)]}, 1: {'x': [(1.0, 1, 0, True)]}}",
      "[[' ', ' ', +1], ['S', '#', -1]]", "gym.make('FrozenLake-v1', desc=['SF', 'HG'], reward_schedule=(1, 0, 0))"};
  for (const char* path :
       {"inputs/lake-rows.txt", "inputs/lake-numpy-print.txt", "inputs/number-grid.txt", "inputs/late-loss.csv",
        "lab/format-1-map.json", "lab/format-1-table.json", "lab/format-1-built-in.json"}) {
    samples.push_back(data_file(path));
  }
  Random random(11);
  int accepted = 0;
  for (int round = mutation_count(); round > 0; --round) {
    const std::string text = mutated(samples, random);
    INFO(text);
    const std::vector<char> bytes = exactly(text);
    const auto source = read_world({bytes.data(), bytes.size()});
    const auto setup = source.and_then([](const WorldSource& read) { return set_up(read, {}); });
    if (!setup) {
      REQUIRE(!setup.error().cause.empty());
      continue;
    }
    ++accepted;
    const Model& model = *setup->world->model;
    check_same_model(*world_in(write_lab_json(*source, *setup->world, {})).model, model);
    if (source->title == "Transition table") {
      check_same_model(*world_in(write_transition_csv(model)).model, model);
      const auto as_grid = set_up(*source, settings_of("width=1"));
      REQUIRE((!as_grid || as_grid->world->grid->rows == model.state_count()));
    }
  }
  CHECK(accepted > mutation_count() / 30);
}

TEST_CASE("a damaged answer is refused, or has something for every state") {
  const std::vector<std::string> samples{"RDH\nURG",
                                         "Policy:\n[[2 1 0]\n [3 2 0]]",
                                         "{0: 2, (0, 1): 1, 3: 3, 4: 2}",
                                         "state,value,action\n0,0.25,up\n1,5e-1,→↓\n3,1,2\n4,-inf,0",
                                         "0 2\n1 1\n2 0\n3 3\n4 2\n5 0",
                                         "{0: [0, 1, 0, 0], 1: [.5, .5, 0, 0]}",
                                         "1 0 0 0\n.5 .5 0 0\n1 0 0 0\n1 0 0 0",
                                         R"({"a": 1, "policy": [2, 1, 3, 2]})"};
  const std::array worlds{world_in("SFH\nFFG"), world_in(data_file("lab/format-1-table.json")), world_in("G")};
  Random random(12);
  int accepted = 0;
  for (int round = mutation_count(); round > 0; --round) {
    const std::string text = mutated(samples, random);
    INFO(text);
    const std::vector<char> bytes = exactly(text);
    const World& world = worlds[std::max(0, random.below(6) - 3)];
    if (const auto policy = read_policy({bytes.data(), bytes.size()}, world, 0)) {
      ++accepted;
      REQUIRE(read_policy(write_policy(*policy, world), world, 0).has_value());
    }
    if (const auto values = read_values({bytes.data(), bytes.size()}, world)) {
      REQUIRE(std::ssize(values->values) == world.model->state_count());
    }
  }
  CHECK(accepted > mutation_count() / 30);
}

}  // namespace
}  // namespace bellman::test
