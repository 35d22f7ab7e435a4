#include "engine/formats/table_writer.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "engine/formats/escaping.hpp"
#include "engine/text/numbers.hpp"

namespace bellman {
namespace {

struct Marks {
  std::string_view before_row;
  std::string_view between_cells;
  std::string_view after_row;
  std::string (*escape)(std::string_view);
};

const Marks& marks_of(TableStyle style) {
  static constexpr std::array<Marks, 3> marks{
      {{"", ",", "\n", csv_field}, {"| ", " | ", " |\n", markdown_text}, {"", " & ", " \\\\\n", latex_text}}};
  return marks[std::to_underlying(style)];
}

constexpr int printed_digits = 4;

std::string latex_number(double value) {
  if (std::isinf(value)) {
    return value > 0 ? "$\\infty$" : "$-\\infty$";
  }
  const std::string text = rounded_text(value, printed_digits);
  const auto exponent = text.find('e');
  const std::string power = exponent == std::string::npos ? "" : " \\times 10^{" + text.substr(exponent + 1) + "}";
  return "$" + text.substr(0, exponent) + power + "$";
}

}  // namespace

void TableWriter::heading(std::span<const std::string_view> names) {
  for (const std::string_view name : names) {
    text(name);
  }
  end_row();
}

TableWriter& TableWriter::text(std::string_view words) { return cell(marks_of(style_).escape(words)); }

TableWriter& TableWriter::number(std::optional<double> value) {
  if (!value || std::isnan(*value)) {
    return blank();
  }
  if (style_ == TableStyle::csv) {
    return cell(std::isfinite(*value) ? exact_text(*value) : *value > 0 ? "inf" : "-inf");
  }
  return cell(style_ == TableStyle::latex ? latex_number(*value) : rounded_text(*value, printed_digits));
}

TableWriter& TableWriter::cell(std::string_view escaped) {
  text_ += cells_++ == 0 ? marks_of(style_).before_row : marks_of(style_).between_cells;
  text_ += escaped;
  return *this;
}

void TableWriter::end_row() {
  text_ += marks_of(style_).after_row;
  const int columns = std::exchange(cells_, 0);
  if (std::exchange(has_heading_, true)) {
    return;
  }
  if (style_ == TableStyle::markdown) {
    for (int column = 0; column < columns; ++column) {
      text_ += "| ---: ";
    }
    text_ += "|\n";
  } else if (style_ == TableStyle::latex) {
    text_ = "\\begin{tabular}{" + std::string(columns, 'r') + "}\n\\hline\n" + text_ + "\\hline\n";
  }
}

std::string TableWriter::finish() && {
  text_ += style_ == TableStyle::latex ? "\\hline\n\\end{tabular}\n" : "";
  return std::move(text_);
}

}  // namespace bellman
