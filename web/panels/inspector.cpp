#include "web/panels/inspector.hpp"

#include "engine/text/numbers.hpp"
#include "web/app/view.hpp"
#include "web/app/wording.hpp"
#include "web/panels/closable_title.hpp"
#include "web/panels/convergence.hpp"
#include "web/panels/sums.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/table.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

using app::Extra;

void draw_state_heading(Page& page, State state, const app::Figure& value) {
  const app::Lab& lab = page.lab;
  const Stack stack(em(0.1F));
  const std::string place = place_of(lab.world(), state);
  const auto title = [&] {
    rich_text(std::array{Span{"State " + lab.model().state_name(state), 0, Font::strong},
                         Span{place.empty() ? "" : " · " + place, palette().muted}},
              {.role = Role::heading});
  };
  if (closable_title(lab.selected ? "Clear the selection" : "", title)) {
    page.send(app::Select{});
  }
  const auto truth = app::true_value(lab.run, state);
  rich_text(
      std::array{Span{"Value "}, Span{value.text, 0, Font::strong},
                 Span{truth ? "   True\u00a0value\u00a0" + app::shown(*truth, value.digits) : "", palette().muted}});
}

// Where the actions are too many to list, all their values as a curve, on which any can be picked.
void draw_action_plot(Page& page, const app::Inspection& inspection) {
  const Model& model = page.lab.model();
  const auto& lines = inspection.explanation.lines;
  const auto nearest = [&lines](double action) {
    return std::ranges::min_element(lines, {}, [action](const auto& line) { return std::abs(line.action - action); });
  };
  // "stake 12" is 12 on the axis.
  const auto last_word = [&](double action) {
    const std::string& name = model.action_names()[nearest(action)->action];
    return elided(name.substr(name.rfind(' ') + 1), em(2.5F), Font::small);
  };
  Plot plot{.name = "Every action's value",
            .x = {.name = "action", .whole = true, .format = last_word},
            .series = {{.name = "Q(s, a)"}},
            .pickable = true};
  for (const Explanation::Line& line : lines) {
    plot.series[0].add(line.action, line.value);
  }
  for (const app::Arithmetic::Line& line : inspection.arithmetic->lines) {
    plot.cursor = line.terms.empty() ? plot.cursor : line.action;
  }
  if (const auto picked = draw_plot(place(em(11)), plot).picked) {
    page.send(app::WriteOutAction{nearest(*picked)->action});
  }
}

// Where only one action is written out, the table is that action's too.
void draw_transitions(const app::Lab& lab, const app::Inspection& inspection) {
  constexpr std::size_t most_rows = 30;
  const State state = inspection.explanation.state;
  std::vector<TableRow> rows;
  std::size_t left_out = 0;
  for (const app::Arithmetic::Line& line : inspection.arithmetic->lines) {
    if (line.terms.empty()) {
      continue;
    }
    auto terms = std::ranges::find(inspection.explanation.lines, line.action, &Explanation::Line::action)->terms;
    if (terms.size() > most_rows) {
      std::ranges::stable_sort(terms, std::greater(), [](const auto& term) { return term.outcome.probability; });
      left_out += terms.size() - most_rows;
      terms.resize(most_rows);
    }
    for (const auto& [outcome, next_value] : terms) {
      rows.push_back({app::action_label(lab.world(), state, line.action),
                      app::chance_figure(outcome.probability, 3).text,
                      lab.model().state_name(outcome.next) + (outcome.done ? ", ends" : ""),
                      app::given_figure(outcome.reward, 4).text});
    }
  }
  table("Transitions", std::array{Column{"Action"}, Column{"p", true}, Column{"Next state"}, Column{"r", true}}, rows);
  if (left_out > 0) {
    caption("And " + counted(static_cast<std::int64_t>(left_out), "rarer outcome") + ". Export has them all.");
  }
}

void further_choices(Page& page, const app::Inspection& inspection) {
  const bool transitions = page.lab.part<app::Lens>().shows(Extra::transitions);
  const Row row({.gap = 1.2F});
  if (checkbox("Transitions", transitions, "For each action: the chance of each next state, and its reward.")) {
    page.send(app::ShowExtra{Extra::transitions, !transitions});
  }
  if (inspection.has_backup &&
      checkbox("One step ahead", !inspection.made_the_value,
               "Use the present values, as the arrows and the action values do, and not those that the backup read.")) {
    page.send(app::ShowExtra{Extra::ahead, inspection.made_the_value});
  }
}

std::optional<app::Pointed> draw_inspection(Page& page, const app::Inspection& inspection) {
  caption(inspection.origin);
  if (!inspection.arithmetic) {
    return std::nullopt;
  }
  const auto pointed = draw_sums(page, inspection);
  if (inspection.arithmetic->rest.count > 0) {
    draw_action_plot(page, inspection);
  }
  further_choices(page, inspection);
  if (page.lab.part<app::Lens>().shows(Extra::transitions)) {
    draw_transitions(page.lab, inspection);
  }
  return pointed;
}

}  // namespace

void draw_inspector(Page& page, State state) {
  const Group group(Role::group, "Inspector");
  const Fitted fitted("inspector");
  const auto inspection = app::inspect(page.lab);
  // It keeps its height while a backup is replayed, so that nothing below it jumps.
  const Stack stack(em(0.5F), inspection ? 0 : fitted.height());
  const float top = remaining_area().min.y;
  draw_state_heading(page, state,
                     inspection ? inspection->value : app::rounded_figure(page.lab.run.now().value(state), 4));
  if (!inspection) {
    caption("Replaying the backup that made this value…");
    return;
  }
  if (const auto pointed = draw_inspection(page, *inspection); pointed != page.lab.part<app::Lens>().pointed) {
    page.send(app::PointAt{pointed});
  }
  fitted.set(remaining_area().min.y - top - em(0.5F));
}

void draw_trace(Page& page, State state) {
  const Run& run = page.lab.run;
  Plot plot = plot_by_sweep(page.lab, "Its value over time");
  plot.series = {{.name = "Value"}};
  auto record = run.history().begin();
  for (const auto [moment, value] : run.trace()) {
    record = std::ranges::lower_bound(record, run.history().end(), moment, {}, &Record::backups);
    plot.series[0].add(moment > 0 && record != run.history().end() ? static_cast<double>(record->sweeps) : 0, value);
  }
  if (const auto truth = app::true_value(run, state); truth && std::isfinite(*truth)) {
    plot.series.push_back({.name = "True value",
                           .mark = Mark::dashes,
                           .colour = palette().muted,
                           .x = {0, *plot.x.high},
                           .y = {*truth, *truth}});
  }
  draw_plot_by_sweep(page, place(em(12)), plot);
}

}  // namespace bellman::ui
