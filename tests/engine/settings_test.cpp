#include "engine/text/numbers.hpp"
#include "tests/engine/solving.hpp"

namespace bellman::test {
namespace {

std::string refusal_of(std::string_view name, std::string_view text) {
  Settings settings{{"gamma", "0.5"}};
  const Settings before = settings;
  const auto accepted = settings.set(name, text);
  CHECK(settings == before);
  return accepted ? "" : accepted.error().message();
}

}  // namespace

TEST_CASE("a bad setting is refused with its name and what it takes, and changes nothing") {
  CHECK(refusal_of("gamma", "1.5") == "gamma must be a number from 0 to 1, not \"1.5\"");
  for (const char* text : {"nan", "inf", "", "1/0", "0.9x", "0,9", "-0.1"}) {
    CHECK(refusal_of("gamma", text).starts_with("gamma must be"));
  }
  CHECK(refusal_of("size", "2.5").contains("whole number"));
  CHECK(refusal_of("rewards", "1,0").contains("goal, hole and step"));
  CHECK(refusal_of("gama", "1").ends_with("Did you mean gamma?"));
  CHECK(refusal_of("order", "inplace").ends_with("Did you mean in-place?"));
}

TEST_CASE("settings take numbers and words as people type them") {
  Settings settings;
  REQUIRE(settings.set("success-rate", " 1/3 "));
  REQUIRE(settings.set("rewards", "+1, −100, -.5"));
  REQUIRE(settings.set("algorithm", "Value Iteration"));
  CHECK(settings.text("success-rate") == "1/3");
  CHECK(settings.number("success-rate") == 1.0 / 3);
  CHECK(settings.numbers("rewards") == std::vector{1.0, -100.0, -0.5});
  CHECK(settings.text("algorithm") == "value-iteration");
}

TEST_CASE("every default passes its own option's check") {
  Settings settings;
  for (const Option& option : options()) {
    CAPTURE(option.name);
    CHECK((option.fallback.empty() || settings.set(option.name, option.fallback)));
  }
  for (const WorldSource& source : built_in_worlds()) {
    for (const auto& [name, text] : source.defaults.entries()) {
      CHECK(settings.set(name, text));
    }
  }
}

TEST_CASE("settings that do not fit the world, or each other, are refused") {
  const WorldSource lake = find_world("FrozenLake-4x4").value();
  CHECK(set_up(lake, settings_of("size=9")).error().cause.starts_with("size does not apply to frozenlake-4x4"));
  CHECK(set_up(lake, settings_of("theta=1 sweeps=3")).error().cause.contains("only one"));
  CHECK(set_up(lake, settings_of("policy=dwon")).error().cause.contains("down"));
  CHECK(find_world("frozenlake-4x5").error().cause.contains("frozenlake-4x4"));
}

TEST_CASE("with no algorithm given, the other settings imply one") {
  const auto implied = [](std::string_view settings) { return setup_of("frozenlake-4x4", settings).method.algorithm; };
  CHECK(implied("gamma=0.5") == Algorithm::fastest);
  CHECK(implied("order=in-place") == Algorithm::value_iteration);
  CHECK(implied("policy=left theta=0.1") == Algorithm::policy_evaluation);
  CHECK(implied("evaluation-sweeps=3") == Algorithm::policy_iteration);
}

TEST_CASE("numbers are written briefly, and exactly when asked") {
  CHECK(exact_text(0.1) == "0.1");
  CHECK(exact_text(0.1 + 0.2) == "0.30000000000000004");
  CHECK(rounded_text(1.5e-7) == "1.5e-7");
  CHECK(rounded_text(-12345.6) == "-12346");
  CHECK(fixed_text(-0.0001, 2) == "0.00");
  CHECK(grouped_text(-123'456) == "-123,456");
  CHECK(counted(1'048'576, "state") == "1,048,576 states");
}

}  // namespace bellman::test
