// Small operations on words that people typed.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bellman {

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);

// The trimmed pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

// A user's text in quotation marks, cut short so that a message stays one line.
std::string in_quotes(std::string_view text);

// "a, b or c"
std::string listed(std::span<const std::string_view> words, std::string_view conjunction = "or");

// The candidate that the word is most likely a misspelling of; empty when none is close.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> candidates);

// The end of a refusal: ". Did you mean gamma?", or nothing when no candidate is close.
std::string suggestion(std::string_view word, std::span<const std::string_view> candidates);

}  // namespace bellman
