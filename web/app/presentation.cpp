#include "web/app/presentation.hpp"

#include <algorithm>

#include "engine/text/words.hpp"
#include "web/app/link.hpp"

namespace bellman::app {
namespace {

Expected<Names> read_names(const Entries& entries, std::string_view key) {
  Names names;
  const auto entry = entries.find(key);
  if (entry == entries.end()) {
    return names;
  }
  std::vector<std::string_view> known{"world"};
  for (const Option& option : options()) {
    known.push_back(option.name);
  }
  if (key == "hide") {
    std::ranges::transform(regions(), std::back_inserter(known), &Region::name);
  }
  for (const std::string_view name : split(entry->second, ',')) {
    if (std::ranges::contains(known, name)) {
      names.emplace(name);
    } else if (!name.empty()) {
      return refuse("there is no " + in_quotes(name) + " to " + std::string(key) + suggestion(name, known));
    }
  }
  return names;
}

Expected<> read_presentation(Lab& lab, const Entries& entries) {
  Presentation& presentation = lab.presentation;
  Expected<> refusal;
  const auto take = [&refusal](auto& field, auto read) {
    if (read) {
      field = *std::move(read);
    } else {
      refusal = std::unexpected(read.error());
    }
  };
  take(presentation.embedded, read_flag(entries, "embed"));
  take(presentation.hidden, read_names(entries, "hide"));
  take(presentation.locked, read_names(entries, "lock"));
  // Large text belongs to the room, so following a link does not undo it.
  if (entries.contains("large-text")) {
    take(presentation.large_text, read_flag(entries, "large-text"));
  }
  return refusal;
}

void write_presentation(const Lab& lab, Entries& entries) {
  if (lab.presentation.embedded) {
    entries["embed"] = "1";
  }
  if (lab.presentation.large_text) {
    entries["large-text"] = "1";
  }
  write_names(entries, "hide", lab.presentation.hidden);
  write_names(entries, "lock", lab.presentation.locked);
}

}  // namespace

void write_names(Entries& entries, const std::string& key, const Names& names) {
  entries.erase(key);
  for (const std::string& name : names) {
    entries[key] += (entries[key].empty() ? "" : ",") + name;
  }
}

std::span<const Region> regions() {
  static constexpr std::array<Region, 12> all{{
      {"header", "Header"},
      {"modes", "Modes, menus"},
      {"settings", "Settings"},
      {"more", "More settings"},
      {"views", "Views"},
      {"legend", "Colour legend"},
      {"inspector", "Inspector"},
      {"plot", "Plot"},
      {"transport", "All the buttons"},
      {"steps", "Step buttons"},
      {"speed", "Speed"},
      {"narration", "Narration"},
  }};
  return all;
}

Feature presentation_feature() {
  return {.link_keys = {"embed", "hide", "lock", "large-text"},
          .read_link = read_presentation,
          .write_link = write_presentation};
}

}  // namespace bellman::app
