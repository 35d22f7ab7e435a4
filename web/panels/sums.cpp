#include "web/panels/sums.hpp"

#include "engine/text/numbers.hpp"
#include "web/widgets/control.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/icons.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

using app::Arithmetic;
using Spans = std::vector<Span>;

// Each symbol's place among the palette's series.
enum class Symbol : std::uint8_t { next_value, discount, reward, chance, policy };

Span in_colour(Symbol symbol, std::string text, Font font = Font::body) {
  return {std::move(text), palette().series.at(static_cast<std::size_t>(symbol)), font};
}

Span operator_sign(std::string text, Font font = Font::body) { return {std::move(text), palette().muted, font}; }

// The one shape that the symbols, the words and the numbers all take. An ending has no next value.
Spans product(std::string chance, std::string reward, std::string discount, std::string next_value, Font font) {
  Spans spans{in_colour(Symbol::chance, std::move(chance), font), operator_sign(" × (", font),
              in_colour(Symbol::reward, std::move(reward), font)};
  if (!next_value.empty()) {
    spans.insert(spans.end(), {operator_sign(" + ", font), in_colour(Symbol::discount, std::move(discount), font),
                               operator_sign(" × ", font), in_colour(Symbol::next_value, std::move(next_value), font)});
  }
  spans.push_back(operator_sign(")", font));
  return spans;
}

std::string joined(const Spans& spans) {
  std::string text;
  for (const Span& span : spans) {
    text += span.text;
  }
  return text;
}

void draw_equation(bool averages) {
  const float padding = em(0.55F);
  const Fitted fitted("equation");
  const Rect box = place(fitted.height());
  fill(box, palette().page, corner_radius());
  const Area area(box.inset(padding), 0);
  rich_text(averages ? Spans{{"V(s) ← Σₐ "}, in_colour(Symbol::policy, "π(a|s)"), {" × Q(s, a)"}}
                     : Spans{{"V(s) ← maxₐ Q(s, a)"}});
  Spans symbols = product("p", "r", "γ", "V(s′)", Font::body);
  symbols.insert(symbols.begin(), Span{"Q(s, a) = Σ "});
  rich_text(symbols);
  rich_text(product("chance", "reward", "discount", "next\u00a0value", Font::small));
  fitted.set(area.used_height() + (2 * padding));
}

// Lays the actions out one under another, each with its outcomes as a column to add up.
class Sheet {
 public:
  Sheet(Page& page, const app::Inspection& inspection)
      : page_(page),
        sums_(*inspection.arithmetic),
        state_(inspection.explanation.state),

        compact_(page.lab.world().grid && inspection.explanation.lines.size() == 4 && full_width() >= em(21)),
        before_(page.lab.part<app::Lens>().pointed) {
    font_ = fitting_font();
    for (const Arithmetic::Line& line : sums_.lines) {
      result_width_ = std::max(result_width_, text_width("= " + line.value.text, Font::strong) + em(1.1F));
      for (const Arithmetic::Term& term : line.terms) {
        chance_width_ = std::max(chance_width_, text_width(term.probability.text, font_));
        term_width_ =
            std::max(term_width_, text_width(joined(spans_of(term)), font_) - text_width(term.probability.text, font_));
      }
      sign_width_ = line.terms.size() > 1 ? em(1) : sign_width_;
    }
    pointed_ = before_ && before_->pinned && before_->from == state_ ? before_ : std::nullopt;
  }

  std::optional<app::Pointed> draw() && {
    const Stack stack(em(0.1F));
    for (const Arithmetic::Line& line : sums_.lines) {
      draw_line(line);
    }
    return pointed_;
  }

 private:
  [[nodiscard]] Spans spans_of(const Arithmetic::Term& term) const {
    return product(term.probability.text, term.reward.text, sums_.discount.text,
                   term.next_value ? term.next_value->text : "", font_);
  }

  // Judged with a typical next value in place of the present ones, so that the type does not change as the run plays.
  [[nodiscard]] Font fitting_font() const {
    const float room = full_width() - em(compact_ ? 12 : 6.5F);
    for (const Arithmetic::Line& line : sums_.lines) {
      for (const Arithmetic::Term& term : line.terms) {
        const Spans typical =
            product(term.probability.text, term.reward.text, sums_.discount.text, "0.0000", Font::body);
        if (text_width(joined(typical)) > room) {
          return Font::small;
        }
      }
    }
    return Font::body;
  }

  [[nodiscard]] bool stands_out(const Arithmetic::Line& line) const {
    return line.counts && (!sums_.averages || line.weight.read == 1);
  }

  void draw_line(const Arithmetic::Line& line) {
    const std::string label = app::action_label(page_.lab.world(), state_, line.action);
    const Group group(Role::group, label);
    const Fitted fitted("line");
    const Rect block = place(fitted.height());
    fill(block, stands_out(line) ? faded(palette().accent_wash, 0.55F) : 0, corner_radius());
    if (!stands_out(line) && &line != &sums_.lines.back()) {
      fill({block.point(0, 1), block.max + Point{0, hairline()}}, faded(palette().rule, 0.7F));
    }
    const Point padding{em(0.35F), em(0.2F)};
    Rect rest = block.inset(padding.x, padding.y);
    Rect result;
    if (compact_) {
      const std::string_view arrow = app::arrow_glyph(page_.lab.world().grid->moves.at(line.action));
      draw_text(rest.cut_left(em(1.4F)).point(0, 0.5F), arrow, palette().text, Font::strong, anchor::left);
      result = rest.cut_right(result_width_);
      const Rect bracket = rest.cut_right(em(0.4F)).inset(0, em(0.2F));
      fill(Rect::at(bracket.min, {hairline(), bracket.height()}), line.terms.size() > 1 ? palette().outline : 0);
    } else {
      result = draw_heading(rest.cut_top(line_height()), line, label);
    }
    const Area area(rest, 0);
    for (const Arithmetic::Term& term : line.terms) {
      draw_term(line, term);
    }
    if (line.rest.count > 0) {
      text("+ " + line.rest.sum.text + " from " + counted(line.rest.count, "rarer outcome"),
           {.font = font_, .colour = palette().muted});
    }
    draw_result(result, line, label);
    fitted.set(area.used_height() + (compact_ ? 0 : line_height()) + (2 * padding.y));
  }

  // Returns the room that is left for the action's value.
  Rect draw_heading(Rect row, const Arithmetic::Line& line, const std::string& label) {
    const Rect result = row.cut_right(result_width_);
    Colour ink = palette().text;
    if (sums_.abridged) {
      const bool open = !line.terms.empty();
      const Interaction use = interact({.role = Role::button, .name = label, .rect = row, .expanded = open});
      ink = use.hovered ? palette().accent : ink;
      draw_icon(open ? Icon::chevron_down : Icon::chevron_right, row.cut_left(em(1.1F)).point(0.35F, 0.5F), em(), ink);
      if (use.activated) {
        page_.send(app::WriteOutAction{line.action});
      }
    }
    draw_text(row.point(0, 0.5F), elided(label, row.width(), Font::strong), ink, Font::strong, anchor::left);
    return result;
  }

  void draw_result(const Rect& rect, const Arithmetic::Line& line, const std::string& label) const {
    const bool chosen = stands_out(line);
    draw_text(rect.point(0, 0.5F), "= " + line.value.text, palette().text, chosen ? Font::strong : Font::body,
              anchor::left);
    draw_text(rect.point(1, 0.5F), chosen ? "◀" : "", palette().accent, Font::small, anchor::right);
    const std::string_view remark = !chosen ? "" : (sums_.averages ? ", the policy's action" : ", the greatest");
    add_node({.name = label + " = " + line.value.text + std::string(remark), .rect = rect, .id = make_id("result")});
  }

  void draw_term(const Arithmetic::Line& line, const Arithmetic::Term& term) {
    const Spans spans = spans_of(term);
    const float indent = sign_width_ + chance_width_ - text_width(term.probability.text, font_);
    const Paragraph paragraph = wrap(spans, full_width() - indent);
    const Rect row = place(std::max(paragraph.size.y, line_height()));
    const std::string where = app::destination(page_.lab.world(), state_, term.outcome);
    const Interaction use =
        interact({.role = Role::button, .name = joined(spans) + ", " + where, .rect = row, .id = make_id("term")});
    if (follow(use, {state_, line.action, term.outcome.next})) {
      stroke(row.inset(-em(0.2F), 0), palette().highlight, em(0.3F), 2 * hairline());
    }
    const Point corner = row.min + Point{indent, (row.height() - paragraph.size.y) / 2};
    draw_paragraph(corner, paragraph, spans);
    draw_text({row.min.x, corner.y + (line_height(font_) / 2)}, &term != line.terms.data() ? "+" : "", palette().muted,
              font_, anchor::left);
    Rect after = row;
    after.cut_left(sign_width_ + chance_width_ + term_width_ + em(0.5F));
    if (after.width() >= em(2.6F)) {
      draw_text(after.point(0, 0.5F), elided(where, after.width(), Font::small), palette().muted, Font::small,
                anchor::left);
    }
  }

  // Returns whether the outcome is lit.
  bool follow(const Interaction& use, app::Pointed outcome) {
    const bool lit =
        before_ && before_->from == state_ && before_->action == outcome.action && before_->next == outcome.next;
    outcome.pinned = (lit && before_->pinned) != use.activated;
    if (use.activated && !outcome.pinned) {
      pointed_.reset();
    } else if (use.activated || (use.hovered && !use.touch) || (use.focused && !hovering_)) {
      hovering_ |= use.hovered;
      pointed_ = outcome;
    }
    return lit;
  }

  Page& page_;
  const Arithmetic& sums_;
  State state_;
  Font font_ = Font::body;
  bool compact_;  // An arrow, the outcomes and the value stand side by side.
  float sign_width_ = 0;
  float chance_width_ = 0;
  float term_width_ = 0;  // After the chance.
  float result_width_ = 0;
  std::optional<app::Pointed> before_;
  std::optional<app::Pointed> pointed_;
  bool hovering_ = false;
};

void draw_total(const app::Inspection& inspection) {
  const Arithmetic& sums = *inspection.arithmetic;
  const std::string others = counted(sums.rest.count, "other action");
  if (!sums.averages && sums.rest.count > 0) {
    caption("And " + others + ", none of them greater.");
  }
  Spans spans{{inspection.made_the_value ? "V(s) = " : "Next V(s) = ", 0, Font::strong}};
  if (!sums.averages) {
    spans.push_back({"the greatest"});
  }
  for (const Arithmetic::Line& line : sums.lines) {
    if (sums.averages && line.counts) {
      spans.insert(spans.end(),
                   {operator_sign(spans.size() > 1 ? " + " : ""), in_colour(Symbol::policy, line.weight.text),
                    operator_sign("\u00a0×\u00a0"), Span{line.value.text}});
    }
  }
  if (sums.averages && sums.rest.sum.read != 0) {
    spans.insert(spans.end(), {operator_sign(" + "), Span{sums.rest.sum.text}, operator_sign(" from " + others)});
  }
  spans.push_back({" =\u00a0" + sums.total.text, 0, Font::strong});
  rich_text(spans);
}

}  // namespace

std::optional<app::Pointed> draw_sums(Page& page, const app::Inspection& inspection) {
  const Group group(Role::group, "Arithmetic");
  draw_equation(inspection.arithmetic->averages);
  const auto pointed = Sheet(page, inspection).draw();
  draw_total(inspection);
  return pointed;
}

}  // namespace bellman::ui
