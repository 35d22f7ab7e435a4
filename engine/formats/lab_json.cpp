#include "engine/formats/lab_json.hpp"

#include <algorithm>
#include <cmath>

#include "engine/formats/lab_keys.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"
#include "engine/worlds/catalogue.hpp"

namespace bellman {
namespace {

// Moves to the value of the first of these keys that the next dictionary has, and gives its place among them.
std::optional<int> seek_key(LiteralReader& reader, std::initializer_list<std::string_view> keys) {
  for (reader.enter("an object"); reader.more(); reader.skip()) {
    if (const auto* const found = std::ranges::find(keys, lower_case(reader.key())); found != keys.end()) {
      return static_cast<int>(found - keys.begin());
    }
  }
  return std::nullopt;
}

// Before anything else, since a later format may have keys that look like mistakes.
Expected<> check_format(LiteralReader reader) {
  if (!seek_key(reader, {"format"})) {
    return reader.finish().and_then([] -> Expected<> { return refuse("Lab JSON needs \"format\": 1"); });
  }
  const std::string_view format = reader.scalar("the format's number");
  if (const auto number = parse_number(format); number != lab_format) {
    return refuse(number > lab_format ? "this file has format " + std::string(format) +
                                            ", which needs a newer Bellman Lab: this one reads format 1"
                                      : "the format must be 1, not " + in_quotes(format),
                  reader.line());
  }
  return {};
}

WorldSource read_lab_world(LiteralReader& reader) {
  if (reader.opener() == 0) {
    auto source = find_world(reader.scalar("a world"));
    if (!source) {
      reader.fail(source.error().cause);
    }
    return std::move(source).value_or(WorldSource{});
  }
  LiteralReader ahead = reader;
  const auto kind = seek_key(ahead, {"map", "transitions", "states"});
  if (!kind) {
    const int line = reader.line();
    reader.skip();
    reader.fail(Error{"the world must be a built-in one's name, or have a \"map\" or \"transitions\"", line});
    return {};
  }
  return *kind == 0 ? read_lab_map(reader) : read_lab_table(reader);
}

// A list stands for its entries with commas between, and a list of lists for rows of them.
std::string setting_text(LiteralReader& reader) {
  if (reader.opener() == 0) {
    return std::string(reader.scalar("a setting's value"));
  }
  std::string text;
  read_list(reader, "a setting's value", [&] {
    const char separator = reader.opener() == 0 ? ',' : '\n';
    text += text.empty() ? "" : std::string{separator};
    text += setting_text(reader);
  });
  return text;
}

Settings read_lab_settings(LiteralReader& reader) {
  Settings settings;
  for (reader.enter("the settings"); reader.more();) {
    std::string name = lower_case(trimmed(reader.key()));
    std::ranges::replace(name, '_', '-');
    const std::string value = setting_text(reader);
    if (const auto set = value == "null" ? Expected<>() : settings.set(name, value); !set) {
      reader.fail(set.error().cause);
    }
  }
  return settings;
}

}  // namespace

void read_object(LiteralReader& reader, std::string_view what, std::initializer_list<std::string_view> known,
                 const std::function<void(std::string_view key)>& read) {
  if (!reader.enter(what)) {
    reader.fail("expected " + std::string(what) + ", in curly brackets");
  }
  for (unsigned seen = 0; reader.more();) {
    const std::string key(trimmed(reader.key()));
    const auto* const found = std::ranges::find(known, lower_case(key), lower_case);
    if (found == known.end()) {
      if (const std::string hint = suggestion(key, known); !hint.empty()) {
        reader.fail("there is no key " + in_quotes(key) + hint);
      }
      reader.skip();
    } else if (const unsigned bit = 1U << static_cast<unsigned>(found - known.begin()); (seen & bit) != 0) {
      reader.fail("the key " + in_quotes(key) + " is given twice");
    } else if (seen |= bit; !reader.skip_null()) {
      read(*found);
    }
  }
}

void read_list(LiteralReader& reader, std::string_view what, const std::function<void()>& read) {
  if (reader.enter(what)) {
    reader.fail("expected " + std::string(what) + ", in square brackets");
  }
  while (reader.more()) {
    read();
  }
}

int read_whole(LiteralReader& reader, std::string_view what, int least, int most) {
  const double number = reader.number(what);
  if (number != std::floor(number) || number < least || number > most) {
    reader.fail(std::string(what) + " must be a whole number from " + grouped_text(least) + " to " +
                grouped_text(most) + ", not " + exact_text(number));
    return least;
  }
  return static_cast<int>(number);
}

bool is_lab_json(LiteralReader reader) {
  for (reader.enter("an object"); reader.more(); reader.skip()) {
    const std::string key = lower_case(reader.key());
    const bool plain = reader.opener() == 0;
    if ((key == "format" && plain) || key == "world" || key == "settings") {
      return true;
    }
    // A numbered state settles it, so a large table is not read twice.
    if (parse_number(key)) {
      return false;
    }
  }
  return false;
}

Expected<WorldSource> read_lab_json(LiteralReader reader) {
  if (const auto checked = check_format(reader); !checked) {
    return std::unexpected(checked.error());
  }
  WorldSource source;
  Settings settings;
  read_object(reader, "Lab JSON", {"format", "world", "settings"}, [&](std::string_view key) {
    if (key == "world") {
      source = read_lab_world(reader);
    } else if (key == "settings") {
      settings = read_lab_settings(reader);
    } else {
      reader.skip();
    }
  });
  source.saved = std::move(settings);
  return reader.finish().and_then(
      [&] { return source.build ? Expected<WorldSource>(std::move(source)) : refuse("Lab JSON needs a \"world\""); });
}

}  // namespace bellman
