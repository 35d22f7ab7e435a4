// The Export dialog: what to save, in which format, to a file or the clipboard.
#include "engine/text/numbers.hpp"
#include "web/app/exporting.hpp"
#include "web/panels/compare.hpp"
#include "web/panels/files.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/menu.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

using Destination = app::Exporting::Destination;

constexpr std::string_view picture_export_help = "The world as it is on the screen now.";

void choose_what(Page& page, const app::Exporting& exporting) {
  const World& world = page.lab.world();
  std::vector<Choice> choices;
  for (const ExportInfo& info : exports()) {
    const bool possible = info.what != Exported::map || (world.grid && !world.grid_is_only_a_picture);
    choices.push_back({std::string(info.title), std::string(info.help), possible});
  }
  choices.push_back({"Picture", std::string(picture_export_help)});
  const std::size_t chosen = exporting.of_picture ? exports().size() : std::to_underlying(exporting.choice.what);
  if (const auto picked = picker("What", choices, chosen, {.width = full_width()})) {
    const bool is_text = *picked < exports().size();
    page.send(is_text ? app::ChooseExport{ExportChoice{exports()[*picked].what, exports()[*picked].formats.front()}}
                      : app::ChooseExport{});
  }
}

void choose_format(Page& page, const ExportChoice& choice) {
  const auto& formats = info_of(choice.what).formats;
  std::vector<Choice> choices;
  for (const Format format : formats) {
    choices.push_back({std::string(info_of(format).title)});
  }
  const auto chosen = static_cast<std::size_t>(std::ranges::find(formats, choice.format) - formats.begin());
  if (const auto picked = segmented("Format", choices, chosen, {.fill = true})) {
    page.send(app::ChooseExport{ExportChoice{choice.what, formats[*picked]}});
  }
}

void export_contents(Page& page) {
  const auto& exporting = page.lab.part<app::Exporting>();
  const ExportInfo& info = info_of(exporting.choice.what);
  const app::OnShow shown = app::on_show(page.lab);
  const Progress& now = shown.run->now();
  const bool of_run =
      !exporting.of_picture && (info.needs_solver() || (info.what == Exported::sweeps && now.backups > 0));
  const bool unfinished = of_run && !shown.finished;
  choose_what(page, exporting);
  text(exporting.of_picture ? picture_export_help : info.help);
  if (!exporting.of_picture) {
    choose_format(page, exporting.choice);
    choose_run(page, "Run");
  }
  if (exporting.destination) {
    text("Writing. Close this card to stop.", {.role = Role::alert});
  } else if (unfinished) {
    caption("The run is unfinished, after " + counted(now.sweeps, "sweep") + ".");
  } else if (of_run && !shown.name.empty()) {
    caption("This is " + shown.name + ".");
  }
  const Row row;
  if (button(exporting.of_picture ? "Download PNG" : "Download", {.look = Look::primary, .id = "Download"})) {
    page.send(app::Export{Destination::file});
  }
  if (!exporting.of_picture && button("Copy", {.help = "Put the text on the clipboard."})) {
    page.send(app::Export{Destination::clipboard});
  }
  if (unfinished && button("Finish the run", {.look = Look::quiet, .icon = Icon::finish})) {
    page.send(app::Send{"finish"});
  }
}

}  // namespace

Dialog export_dialog() {
  return {.name = app::export_dialog_name,
          .title = "Export",
          .button = "Export",
          .help = "Save the values, the policy, a table of sweeps, the world or its picture.",
          .width = 28,
          .contents = export_contents};
}

}  // namespace bellman::ui
