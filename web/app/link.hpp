// The Lab to and from a link's keys. The shell turns those into a fragment.
#pragma once

#include "web/app/lab.hpp"

namespace bellman::app {

// Replaces everything that a link can say. With no world, it is the first visit's.
struct OpenLink {
  Entries entries;
};
Expected<> carry_out(Lab& lab, const OpenLink& link);

// The keys of a fragment in which nothing is encoded, such as "world=cliffwalking&at=3".
Entries entries_of(std::string_view fragment);

// What restores the screen. A world that is not built in goes as `text`.
Entries link_of(const Lab& lab);

// False for a world whose text is so long that packing it at every change would be felt, and it would not fit anyway.
bool may_fit_a_link(Lab& lab);

// Refuses a key that no link has, with the nearest that one does.
Expected<> check_keys(const Entries& entries);

// Changes the features' keys that are among the entries, and leaves their others as they are.
Expected<> set_feature_keys(Lab& lab, const Entries& entries);

// For read_link. Each gives its first or `otherwise` value when the key is absent, and refuses in the same words.
Expected<std::size_t> read_word(const Entries& entries, std::string_view key, std::span<const std::string_view> words);
Expected<double> read_number(const Entries& entries, std::string_view key, double least, double most, double otherwise);
Expected<bool> read_flag(const Entries& entries, std::string_view key);

}  // namespace bellman::app
