#include "web/panels/workings.hpp"

#include "web/app/playback.hpp"
#include "web/app/pseudocode.hpp"
#include "web/app/wording.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/table.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

constexpr int queued_states_shown = 5;

void draw_code_line(const app::CodeLine& line) {
  const float indent = em(0.6F + static_cast<float>(line.depth));
  const std::array spans{Span{line.text, line.lit ? palette().text : palette().muted, Font::small}};
  const Paragraph paragraph = wrap(spans, full_width() - indent);
  const Rect rect = place(paragraph.size.y + em(0.1F));
  if (line.lit) {
    fill(rect, faded(palette().highlight, 0.12F));
    fill(Rect::at(rect.min, {3 * hairline(), rect.height()}), palette().highlight);
  }
  draw_paragraph(rect.min + Point{indent, em(0.05F)}, paragraph, spans);
  add_node({.name = line.text + (line.lit ? " (now)" : ""), .rect = rect, .id = make_id("line")});
}

}  // namespace

std::vector<QueuedState> urgent_states(const Solver& solver) {
  std::vector<QueuedState> queue = solver.queue(queued_states_shown);
  std::erase_if(queue, [&](const QueuedState& queued) { return queued.error == 0 || solver.progress().finished(); });
  return queue;
}

void draw_pseudocode(const app::Lab& lab) {
  const Group group(Role::group, "Pseudocode");
  const Stack stack(0);
  heading("Pseudocode");
  space(0.25F);
  for (const app::CodeLine& line : app::pseudocode(lab.run.solver(), lab.part<app::Playback>().stride)) {
    draw_code_line(line);
  }
}

void draw_queue(const app::Lab& lab) {
  // Room is kept for a full table, so that the plot stands still as the queue grows and shrinks.
  const Stack stack(0, (queued_states_shown + 2) * (line_height() + (2 * em(0.2F))));
  heading("Queue");
  std::vector<TableRow> rows;
  for (const auto [state, error] : urgent_states(lab.run.solver())) {
    rows.push_back({std::to_string(rows.size() + 1), lab.model().state_name(state), app::shown(error)});
  }
  if (rows.empty()) {
    caption(lab.run.now().backups == 0 ? "From the first step, the states wait here in order of their Bellman error: "
                                         "how far one backup would move them."
                                       : "No state is waiting.");
    return;
  }
  table("Queue", std::array{Column{"Place"}, Column{"State"}, Column{"Bellman error", true}}, rows, {.marked = 0});
}

}  // namespace bellman::ui
