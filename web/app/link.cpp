#include "web/app/link.hpp"

#include <algorithm>

#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"
#include "web/app/features.hpp"

namespace bellman::app {
namespace {

struct TooLongForLinks {
  std::weak_ptr<const WorldSource> source;
};

Expected<> load_linked_subject(Lab& lab, const Entries& entries) {
  if (const auto known = check_keys(entries); !known) {
    return known;
  }
  for (const auto& [key, value] : entries) {
    if (value.empty() && find_option(key)) {
      return refuse(key + " has no value, so the link may have been cut short");
    }
  }
  const auto subject = changed(first_visit_subject(), entries);
  if (!subject) {
    return std::unexpected(subject.error());
  }
  return carry_out(lab, Load{*subject});
}

Expected<> read_features(Lab& lab, const Entries& entries) {
  // One bad key does not cost the rest of the link.
  Expected<> first_refusal;
  for (const Feature& feature : features()) {
    if (feature.read_link != nullptr) {
      const auto read = feature.read_link(lab, entries);
      first_refusal = first_refusal ? read : first_refusal;
    }
  }
  return first_refusal;
}

}  // namespace

Expected<> carry_out(Lab& lab, const OpenLink& link) {
  auto opened = load_linked_subject(lab, link.entries);
  if (opened) {
    lab.dialog.clear();
    opened = read_features(lab, link.entries);
  } else if (link.entries.contains("embed")) {
    // A damaged figure must still behave as a guest in its page.
    lab.presentation.embedded = read_flag(link.entries, "embed").value_or(true);
  }
  return opened ? opened : refuse("this link has a fault: " + opened.error().message());
}

Entries entries_of(std::string_view fragment) {
  Entries entries;
  for (const std::string_view pair : split(fragment, '&')) {
    if (const auto equals = pair.find('='); equals != std::string_view::npos) {
      entries.emplace(pair.substr(0, equals), pair.substr(equals + 1));
    }
  }
  return entries;
}

Entries link_of(const Lab& lab) {
  Entries entries = lab.subject.given.entries();
  if (lab.subject.text) {
    entries["text"] = lab.subject.text();
  } else {
    entries["world"] = lab.subject.source->name;
  }
  for (const Feature& feature : features()) {
    if (feature.write_link != nullptr) {
      feature.write_link(lab, entries);
    }
  }
  return entries;
}

bool may_fit_a_link(Lab& lab) {
  constexpr std::size_t longest_text = 8'000'000;
  auto& known = lab.part<TooLongForLinks>().source;
  if (known.lock() != lab.subject.source && lab.subject.text && lab.subject.text().size() > longest_text) {
    known = lab.subject.source;
  }
  return known.lock() != lab.subject.source;
}

Expected<> check_keys(const Entries& entries) {
  std::vector<std::string_view> known{"world", "text"};
  for (const Option& option : options()) {
    known.push_back(option.name);
  }
  for (const Feature& feature : features()) {
    known.insert(known.end(), feature.link_keys.begin(), feature.link_keys.end());
  }
  for (const auto& [key, value] : entries) {
    if (!std::ranges::contains(known, key)) {
      return refuse("there is no option " + in_quotes(key) + suggestion(key, known));
    }
  }
  return {};
}

Expected<> set_feature_keys(Lab& lab, const Entries& entries) {
  for (const Feature& feature : features()) {
    if (std::ranges::none_of(feature.link_keys, [&](std::string_view key) { return entries.contains(key); })) {
      continue;
    }
    Entries merged = entries;
    if (feature.write_link != nullptr) {
      Entries present;
      feature.write_link(lab, present);
      merged.merge(present);
    }
    std::erase_if(merged, [](const auto& entry) { return entry.second.empty(); });
    if (auto read = feature.read_link(lab, merged); !read) {
      return read;
    }
  }
  return {};
}

Expected<std::size_t> read_word(const Entries& entries, std::string_view key, std::span<const std::string_view> words) {
  const auto entry = entries.find(key);
  if (entry == entries.end()) {
    return 0;
  }
  const auto found = std::ranges::find(words, lower_case(entry->second));
  if (found == words.end()) {
    return refuse(std::string(key) + " must be " + listed(words) + ", not " + in_quotes(entry->second) +
                  suggestion(entry->second, words));
  }
  return static_cast<std::size_t>(found - words.begin());
}

Expected<double> read_number(const Entries& entries, std::string_view key, double least, double most,
                             double otherwise) {
  const auto entry = entries.find(key);
  if (entry == entries.end()) {
    return otherwise;
  }
  const auto number = parse_number(entry->second);
  if (!number || *number < least || *number > most) {
    return refuse(std::string(key) + " must be a number from " + rounded_text(least, 10) + " to " +
                  rounded_text(most, 10) + ", not " + in_quotes(entry->second));
  }
  return *number;
}

Expected<bool> read_flag(const Entries& entries, std::string_view key) {
  constexpr std::array<std::string_view, 4> words{"0", "1", "false", "true"};
  return read_word(entries, key, words).transform([](std::size_t index) { return index % 2 == 1; });
}

}  // namespace bellman::app
