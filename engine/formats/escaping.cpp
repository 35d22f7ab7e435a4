#include "engine/formats/escaping.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/formats/characters.hpp"
#include "engine/text/numbers.hpp"

namespace bellman {
namespace {

// Plain LaTeX has no glyph for these, or prints another.
constexpr auto latex_commands = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\\", "\\textbackslash{}"},
    {"~", "\\textasciitilde{}"},
    {"^", "\\textasciicircum{}"},
    {"<", "\\textless{}"},
    {">", "\\textgreater{}"},
    {"|", "\\textbar{}"},
    {"[", "{[}"},
    {"]", "{]}"},
    {"*", "{*}"},
    {"←", "$\\leftarrow$"},
    {"↓", "$\\downarrow$"},
    {"→", "$\\rightarrow$"},
    {"↑", "$\\uparrow$"},
    {"∞", "$\\infty$"},
    {"−", "$-$"},
    {"×", "$\\times$"},
    {"γ", "$\\gamma$"},
});

}  // namespace

bool looks_like_formula(std::string_view text) {
  const auto first = text.find_first_not_of("' ");
  return first != std::string_view::npos && std::string_view("=+-@#\t\r").contains(text[first]);
}

std::string csv_field(std::string_view text) {
  const bool guarded = looks_like_formula(text) && (text.contains('/') || !parse_number(text));
  std::string field = guarded ? "'" : "";
  // A spreadsheet may be set to split at semicolons or tabs.
  if (text.find_first_of(",;\t\"\r\n") == std::string_view::npos) {
    return field += text;
  }
  for (const char letter : text) {
    field.append(letter == '"' ? 2 : 1, letter);
  }
  return '"' + field + '"';
}

std::string markdown_text(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (const auto entity = std::string_view("<>&").find(letter); entity != std::string_view::npos) {
      escaped += std::array{"&lt;", "&gt;", "&amp;"}[entity];
    } else {
      escaped += std::string_view("\\`*_[]|~$!").contains(letter) ? "\\" : "";
      escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
  return escaped;
}

std::string latex_text(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    text.remove_prefix(character.size());
    const auto command = std::ranges::find(latex_commands, character, [](const auto& pair) { return pair.first; });
    if (command != latex_commands.end()) {
      escaped += command->second;
    } else {
      escaped += std::string_view("#$%&_{}").contains(character.front()) ? "\\" : "";
      escaped += static_cast<unsigned char>(character.front()) < ' ' ? " " : character;
    }
  }
  return escaped;
}

}  // namespace bellman
