// The one table of options, and a set of values for them. The command's flags, the link's keys, the API, the page's
// controls and all validation come from here.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/text/error.hpp"

namespace bellman {

enum class OptionKind : std::uint8_t {
  number,   // Within the range, or one of the option's words.
  integer,  // Likewise.
  word,     // One of the option's words.
  numbers,  // One for each of the option's parts, with commas between.
  text,     // Checked by its reader, once the world is known.
};

enum class OptionGroup : std::uint8_t { world, solver, episodes, search };

struct Option {
  std::string_view name;   // --success-rate, success-rate=, successRate
  std::string_view label;  // Plain words, for a control.
  std::string_view symbol{};
  OptionGroup group = OptionGroup::world;
  OptionKind kind = OptionKind::number;
  double least = 0;
  double most = 0;
  std::vector<std::string_view> words{};
  std::vector<std::string_view> parts{};
  std::string_view fallback{};  // The default, unless the world has its own. Empty for none.
  std::string_view help;
};

std::span<const Option> options();
// Refuses an unknown name, with the nearest known one.
Expected<const Option*> find_option(std::string_view name);

// Values by option name, each held as checked text, so that 1/3 stays 1/3 in a link.
class Settings {
 public:
  using Entries = std::map<std::string, std::string, std::less<>>;

  Settings() = default;
  // For values written in the program, which are trusted.
  Settings(std::initializer_list<Entries::value_type> entries) : entries_(entries) {}

  // Leaves the settings as they were when it refuses.
  Expected<> set(std::string_view name, std::string_view text);
  void unset(std::string_view name);

  [[nodiscard]] bool has(std::string_view name) const { return entries_.contains(name); }
  [[nodiscard]] const Entries& entries() const { return entries_; }
  // These, with `defaults` wherever these have no value.
  [[nodiscard]] Settings over(const Settings& defaults) const;

  // Each of these gives the table's default for an option that has no value here.
  [[nodiscard]] std::string_view text(std::string_view name) const;
  // NaN for a word, such as "none", and for no value at all.
  [[nodiscard]] double number(std::string_view name) const;
  // `otherwise` in those cases.
  [[nodiscard]] std::int64_t integer(std::string_view name, std::int64_t otherwise = 0) const;
  [[nodiscard]] std::vector<double> numbers(std::string_view name) const;

  bool operator==(const Settings&) const = default;

 private:
  Entries entries_;
};

}  // namespace bellman
