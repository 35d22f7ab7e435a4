// Writes rows as CSV, Markdown or LaTeX, with every cell escaped for where it goes.
//
//   TableWriter csv(TableStyle::csv);
//   csv.heading({"state", "value"});
//   csv.text(name).number(value).end_row();
//   std::string text = std::move(csv).finish();
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace bellman {

// What writing one number costs, as a Task counts work.
inline constexpr std::int64_t work_of_a_number = 300;

enum class TableStyle : std::uint8_t { csv, markdown, latex };

class TableWriter {
 public:
  explicit TableWriter(TableStyle style) : style_(style) {}

  // The first row is the heading, whether it is written by this or cell by cell.
  void heading(std::span<const std::string_view> names);
  void heading(std::initializer_list<std::string_view> names) { heading(std::span(names)); }

  TableWriter& text(std::string_view words);
  // Exact in CSV, where ±∞ are inf and -inf; to four digits in the others. Blank for nothing and for NaN.
  TableWriter& number(std::optional<double> value);
  TableWriter& blank() { return cell(""); }
  void end_row();

  [[nodiscard]] std::size_t size() const { return text_.size(); }
  std::string finish() &&;

 private:
  TableWriter& cell(std::string_view escaped);

  TableStyle style_;
  std::string text_;
  int cells_ = 0;  // In the open row.
  bool has_heading_ = false;
};

}  // namespace bellman
