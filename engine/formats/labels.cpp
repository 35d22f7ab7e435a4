#include "engine/formats/labels.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <utility>

#include "engine/formats/characters.hpp"
#include "engine/model/limits.hpp"
#include "engine/model/random.hpp"
#include "engine/text/numbers.hpp"

namespace bellman {
namespace {

constexpr std::int64_t largest_small = max_states;
// Each action number up to the largest takes room in every result.
constexpr std::int64_t largest_kept_number = 100'000;

constexpr std::size_t longest_short_label = 7;

// "(0,1)" and "(0, 1)" are one label.
bool is_tuple(std::string_view text) { return text.starts_with('('); }
bool is_short(std::string_view text) { return text.size() <= longest_short_label && !is_tuple(text); }

auto letters_of(std::string_view text) {
  return text | std::views::filter([tuple = is_tuple(text)](char letter) { return !tuple || letter != ' '; }) |
         std::views::transform(lower);
}

std::uint64_t key_of(std::string_view text) {
  // FNV-1a's prime for a long label; for a short one, a shift by one byte.
  const std::uint64_t factor = is_short(text) ? 256 : 1'099'511'628'211;
  std::uint64_t key = 1;
  for (const char letter : letters_of(text)) {
    key = (key * factor) ^ static_cast<unsigned char>(letter);
  }
  return is_short(text) ? key : key | (std::uint64_t{1} << 63U);
}

}  // namespace

std::optional<std::int64_t> whole_number(std::string_view text) {
  constexpr std::size_t most_digits = 18;
  std::int64_t value = 0;
  std::size_t digits = 0;
  for (; digits < std::min(text.size(), most_digits) && is_digit(text[digits]); ++digits) {
    value = (value * 10) + (text[digits] - '0');
  }
  if (digits == text.size()) {
    return digits > 0 ? std::optional(value) : std::nullopt;
  }
  if (is_letter(text.front()) || text.contains('/')) {
    return std::nullopt;
  }
  const auto number = parse_number(text);
  const bool whole = number && *number == std::floor(*number) && std::abs(*number) < 0x1p53;
  return whole ? std::optional(static_cast<std::int64_t>(*number)) : std::nullopt;
}

int Labels::add(std::string_view text) {
  const auto value = whole_number(text);
  if (!value) {
    all_whole_ = false;
    return add_spelt(text, 0);
  }
  if (*value >= 0 && *value <= largest_small) {
    return add_small(*value);
  }
  return add_spelt(std::to_string(*value), *value);
}

std::optional<int> Labels::find(std::string_view text) const {
  const auto value = whole_number(text);
  int place = -1;
  if (value && *value >= 0 && *value <= largest_small) {
    place = *value < std::ssize(place_of_small_) ? place_of_small_[*value] : -1;
  } else if (!slots_.empty()) {
    const std::string usual = value ? std::to_string(*value) : std::string(text);
    place = slots_[slot_for(usual)].place;
  }
  return place >= 0 ? std::optional(place) : std::nullopt;
}

int Labels::add_small(std::int64_t value) {
  if (value >= std::ssize(place_of_small_)) {
    place_of_small_.resize(std::min(2 * value, largest_small) + 1, -1);
  }
  int& place = place_of_small_[value];
  if (place < 0) {
    place = size();
    values_.push_back(value);
    spelling_ends_.push_back(spelling_ends_.back());
  }
  return place;
}

std::size_t Labels::slot_for(std::string_view text) const {
  const std::uint64_t key = key_of(text);
  const auto holds = [&](const Slot& slot) {
    return slot.key == key &&
           (is_short(text) || std::ranges::equal(letters_of(spelling(slot.place)), letters_of(text)));
  };
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = scramble(key) & mask;
  while (slots_[at].place >= 0 && !holds(slots_[at])) {
    at = (at + 1) & mask;
  }
  return at;
}

// Open addressing, at most half full, with all spellings in one string, so that a label costs no allocation.
int Labels::add_spelt(std::string_view text, std::int64_t value) {
  if (slots_.size() <= 2 * slots_used_) {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(std::max<std::size_t>(16, 2 * slots_.size())))) {
      if (slot.place >= 0) {
        slots_[slot_for(spelling(slot.place))] = slot;
      }
    }
  }
  Slot& slot = slots_[slot_for(text)];
  if (slot.place < 0) {
    slot = {key_of(text), size()};
    ++slots_used_;
    values_.push_back(value);
    spellings_ += text;
    spelling_ends_.push_back(static_cast<std::uint32_t>(spellings_.size()));
  }
  return slot.place;
}

std::string_view Labels::spelling(int place) const {
  return {spellings_.data() + spelling_ends_[place], spellings_.data() + spelling_ends_[place + 1]};
}

std::string Labels::name(int place) const {
  return spelling(place).empty() ? std::to_string(values_[place]) : std::string(spelling(place));
}

Labels::Numbering Labels::in_order() const {
  if (all_whole_ && std::ranges::all_of(values_, [&](std::int64_t value) { return value >= 0 && value < size(); })) {
    return {{values_.begin(), values_.end()}, {}};
  }
  std::vector<int> places(size());
  std::iota(places.begin(), places.end(), 0);
  if (all_whole_) {
    std::ranges::sort(places, {}, [&](int place) { return values_[place]; });
  }
  Numbering numbering{std::vector<int>(size()), {}};
  numbering.names.reserve(size());
  for (const int place : places) {
    numbering.numbers[place] = static_cast<int>(numbering.names.size());
    numbering.names.push_back(name(place));
  }
  return numbering;
}

Labels::Numbering Labels::keeping_numbers() const {
  const std::int64_t largest = std::max<std::int64_t>(largest_kept_number, size());
  const auto modest = [&](std::int64_t value) { return value >= 0 && value <= largest; };
  return all_whole_ && std::ranges::all_of(values_, modest) ? Numbering{{values_.begin(), values_.end()}, {}}
                                                            : in_order();
}

}  // namespace bellman
