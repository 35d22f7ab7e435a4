#include "engine/formats/csv_header.hpp"

#include <algorithm>

#include "engine/formats/characters.hpp"
#include "engine/formats/csv_reader.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

// In the order of Column.
constexpr std::array<std::string_view, column_names.size()> usual_headings{
    " state s from idstatefrom statefrom fromstate source sourcestate src current currentstate startstate origin st "
    "stateid states obs observation ",
    " action a idaction act actionid actions move decision control at ",
    " nextstate next to idstateto stateto tostate sprime stateprime sp s2 state2 ns snext nexts statenext newstate "
    "target targetstate dst dest destination successor endstate st1 nextstateid nextobs nextobservation ",
    " probability p prob pr proba probs probabilities chance transitionprobability transitionprob transprob ",
    " reward r rew rewards payoff immediatereward expectedreward rt rt1 ",
    " done terminal terminated terminates terminate isdone isterminal isterminated end ends ended ending isend final "
    "isfinal finished term dones episodeend episodeends absorbing "};

constexpr std::size_t longest_title = 1U << 16U;
constexpr int most_title_rows = 100;

CsvHeader header_at(const CsvReader& reader) {
  CsvHeader header{.separator = reader.separator(), .line = reader.line(), .width = reader.fields().size()};
  for (std::size_t place = 0; place < header.width; ++place) {
    const std::string_view heading = reader.field(place);
    if (const auto column = column_of(heading); !column) {
      header.unused.insert(header.unused.end(), heading.empty() ? 0 : 1, std::string(heading));
    } else if (const std::size_t earlier = header.place(*column); earlier != CsvHeader::absent) {
      header.repeated = in_quotes(reader.field(earlier)) + " and " + in_quotes(heading);
    } else {
      header.places[std::to_underlying(*column)] = place;
    }
  }
  return header;
}

auto columns_named(const CsvHeader& header) {
  return std::ssize(header.places) - std::ranges::count(header.places, CsvHeader::absent);
}

}  // namespace

std::string plain_heading(std::string_view heading) {
  heading = heading.substr(0, heading.find_first_of("(["));
  std::string plain;
  for (const char letter : heading) {
    if (is_letter(letter) || is_digit(letter)) {
      plain += lower(letter);
    }
  }
  heading = trimmed(heading);
  const bool primed = heading.ends_with('\'') || heading.ends_with("′") || heading.ends_with("’");
  return primed && !heading.starts_with('\'') ? plain + "prime" : plain;
}

std::optional<Column> column_of(std::string_view heading) {
  const std::string word = " " + plain_heading(heading) + " ";
  const auto found = std::ranges::find_if(usual_headings, [&](std::string_view all) { return all.contains(word); });
  return found != usual_headings.end() ? std::optional(static_cast<Column>(found - usual_headings.begin()))
                                       : std::nullopt;
}

std::optional<CsvHeader> find_csv_header(std::string_view text) {
  const std::string_view top = text.substr(0, (trimmed(text).data() - text.data()) + longest_title);
  CsvHeader best;
  for (const char separator : csv_separators) {
    // A title's own words can be those of columns, so spaces are the last resort.
    if (separator == ' ' && columns_named(best) > 2) {
      break;
    }
    CsvReader reader(top, separator);
    for (int row = 0; row < most_title_rows && reader.next(); ++row) {
      if (CsvHeader header = header_at(reader); columns_named(header) > columns_named(best)) {
        best = std::move(header);
      }
      if (best.complete() && best.unused.empty()) {
        return best;
      }
    }
  }
  return columns_named(best) >= 2 ? std::optional(best) : std::nullopt;
}

}  // namespace bellman
