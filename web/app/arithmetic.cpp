#include "web/app/arithmetic.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bellman::app {
namespace {

constexpr std::size_t most_lines = 6;
constexpr std::size_t most_terms_in_all = 18;
constexpr std::size_t most_terms_a_line = 6;

// The indices of at most `most` of the items, those that come first by `before`, in their own order.
template <class Before>
std::vector<std::size_t> foremost(std::size_t count, std::size_t most, Before before) {
  std::vector<std::size_t> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  // "1 more" would take as much room as the one itself.
  if (count > most) {
    std::ranges::stable_sort(indices, before);
    indices.resize(most - 1);
    std::ranges::sort(indices);
  }
  return indices;
}

double worth(const Explanation::Term& term, double discount) {
  return term.outcome.probability * (term.outcome.reward + (discount * term.next_value));
}

// Rewards and values that cancel leave dust, which no printed sum could reproduce.
double without_dust(double sum, double magnitude) {
  return std::isfinite(sum) && std::abs(sum) <= tie_width * magnitude ? 0 : sum;
}

double magnitude_of(const Explanation::Line& line) {
  double magnitude = 0;
  for (const Explanation::Term& term : line.terms) {
    magnitude += term.outcome.probability * (std::abs(term.outcome.reward) + std::abs(term.next_value));
  }
  return magnitude;
}

struct Digits {
  int total;
  int line;
  int term;
};

// Decides what to list, and then writes it with any number of digits.
class Scribe {
 public:
  Scribe(const Explanation& explanation, double discount, bool averages, std::optional<int> chosen_action)
      : lines_(explanation.lines), discount_(discount), averages_(averages) {
    choose_lines(chosen_action);
    double magnitude = 0;
    for (const Explanation::Line& line : lines_) {
      total_ += averages && line.weight > 0 ? line.weight * line.value : 0;
      magnitude += averages && line.weight > 0 ? line.weight * magnitude_of(line) : 0;
    }
    total_ = averages ? without_dust(total_, magnitude) : value_of(lines_[leading_]);
  }

  [[nodiscard]] double total() const { return total_; }

  [[nodiscard]] Arithmetic write(Digits digits) const {
    Arithmetic written{.discount = given_figure(discount_, digits.term),
                       .averages = averages_,
                       .abridged = abridged_,
                       .total = rounded_figure(total_, digits.total)};
    double rest = 0;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      if (std::ranges::contains(listed_, index)) {
        written.lines.push_back(write_line(index, digits));
      } else if (averages_ && lines_[index].weight > 0) {
        rest += lines_[index].weight * lines_[index].value;
      }
    }
    written.rest = {static_cast<int>(lines_.size() - listed_.size()), rounded_figure(rest, digits.line)};
    return written;
  }

 private:
  static double value_of(const Explanation::Line& line) { return without_dust(line.value, magnitude_of(line)); }

  void choose_lines(std::optional<int> chosen_action) {
    const auto rank = [this](const Explanation::Line& line) {
      return std::pair(averages_ ? line.weight : 0, line.value);
    };
    leading_ = std::ranges::max_element(lines_, {}, rank) - lines_.begin();
    listed_ = foremost(lines_.size(), most_lines, [&](auto a, auto b) { return rank(lines_[a]) > rank(lines_[b]); });
    std::size_t terms = 0;
    for (const Explanation::Line& line : lines_) {
      terms += line.terms.size();
    }
    abridged_ = lines_.size() > most_lines || (lines_.size() > 1 && terms > most_terms_in_all);
    const auto chosen = std::ranges::find(lines_, chosen_action.value_or(-1), &Explanation::Line::action);
    written_out_ = abridged_ && chosen != lines_.end() ? chosen - lines_.begin() : leading_;
    if (!std::ranges::contains(listed_, written_out_)) {
      listed_.push_back(written_out_);
    }
    for (const std::size_t index : listed_) {
      const auto& all = lines_[index].terms;
      const auto likelier = [&](auto a, auto b) { return all[a].outcome.probability > all[b].outcome.probability; };
      if (!abridged_ || index == written_out_) {
        listed_terms_.resize(lines_.size());
        listed_terms_[index] = foremost(all.size(), most_terms_a_line, likelier);
      }
    }
  }

  [[nodiscard]] Arithmetic::Line write_line(std::size_t index, Digits digits) const {
    const Explanation::Line& line = lines_[index];
    Arithmetic::Line written{.action = line.action,
                             .value = rounded_figure(value_of(line), digits.line),
                             .weight = chance_figure(line.weight, digits.line),
                             .counts = averages_ ? line.weight > 0 : line.best || index == leading_};
    const auto& listed = listed_terms_[index];
    double rest = 0;
    for (std::size_t place = 0; !listed.empty() && place < line.terms.size(); ++place) {
      const auto& [outcome, next_value] = line.terms[place];
      if (std::ranges::contains(listed, place)) {
        written.terms.push_back({outcome, chance_figure(outcome.probability, digits.term),
                                 given_figure(outcome.reward, digits.term),
                                 outcome.done ? std::nullopt : std::optional(rounded_figure(next_value, digits.term))});
      } else {
        rest += worth(line.terms[place], discount_);
        ++written.rest.count;
      }
    }
    written.rest.sum = rounded_figure(rest, digits.term);
    return written;
  }

  const std::vector<Explanation::Line>& lines_;
  double discount_;
  bool averages_;
  bool abridged_ = false;
  std::size_t leading_ = 0;  // The greatest line or, in an average, the weightiest.
  std::size_t written_out_ = 0;
  std::vector<std::size_t> listed_;
  std::vector<std::vector<std::size_t>> listed_terms_;  // By line.
  double total_ = 0;
};

bool adds_up(const Arithmetic& written) {
  double average = written.rest.sum.read;
  for (const Arithmetic::Line& line : written.lines) {
    double sum = line.rest.sum.read;
    for (const Arithmetic::Term& term : line.terms) {
      const double later = term.next_value ? written.discount.read * term.next_value->read : 0;
      sum += term.probability.read * (term.reward.read + later);
    }
    if ((!line.terms.empty() && !line.value.agrees_with(sum)) ||
        (!written.averages && line.value.read > written.total.read)) {
      return false;
    }
    average += line.counts ? line.weight.read * line.value.read : 0;
  }
  return !written.averages || written.total.agrees_with(average);
}

bool shows_which_is_best(const Arithmetic& written) {
  return written.averages || std::ranges::all_of(written.lines, [&](const Arithmetic::Line& line) {
           return line.counts == (line.value.read == written.total.read);
         });
}

}  // namespace

Arithmetic write_arithmetic(const Explanation& explanation, double discount, bool averages,
                            std::optional<int> chosen_action) {
  constexpr int most_guard_digits = 14;
  constexpr int most_extra_digits = 2;
  const Scribe scribe(explanation, discount, averages, chosen_action);
  const int fewest = std::abs(scribe.total()) < 1 ? 3 : 4;
  Arithmetic written;
  // Each stage of the sum carries guard digits over the next, and more only when the printed sum would be wrong.
  for (int guard = 1; guard <= most_guard_digits; ++guard) {
    for (int extra = 0; extra <= most_extra_digits; ++extra) {
      const int total = fewest + extra;
      const int line = averages ? total + guard - 1 : total;
      written = scribe.write({total, line, line + guard});
      if (adds_up(written) && (extra == most_extra_digits || shows_which_is_best(written))) {
        return written;
      }
    }
  }
  return written;
}

}  // namespace bellman::app
