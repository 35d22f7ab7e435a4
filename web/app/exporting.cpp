#include "web/app/exporting.hpp"

#include <tuple>

#include "web/app/duel.hpp"
#include "web/app/episodes_horizon.hpp"
#include "web/app/pictures.hpp"
#include "web/app/playback.hpp"
#include "web/app/services.hpp"
#include "web/app/slices.hpp"

namespace bellman::app {
namespace {

void stop_writing(Exporting& exporting) {
  exporting.task = {};
  exporting.source.reset();
  exporting.destination.reset();
}

std::string file_stem(const Lab& lab) { return lab.subject.text ? "world" : lab.subject.source->name; }

Command delivery(const Lab& lab, ExportChoice choice, Exporting::Destination destination, std::string text) {
  if (destination == Exporting::Destination::clipboard) {
    return CopyText{"The text", std::move(text)};
  }
  const FormatInfo& format = info_of(choice.format);
  const bool is_world = choice.what == Exported::model || choice.what == Exported::map;
  const std::string suffix = is_world ? "" : "-" + std::string(info_of(choice.what).word);
  // Without a byte-order mark, Excel takes a CSV for the system's own code page and garbles names.
  if (choice.format == Format::csv && std::ranges::any_of(text, [](char byte) { return (byte & 0x80) != 0; })) {
    text.insert(0, "\uFEFF");
  }
  return Download{file_stem(lab) + suffix + std::string(format.extension), std::string(format.media_type),
                  std::move(text)};
}

Demand work_on_export(Lab& lab, const Tick& tick) {
  auto& exporting = lab.part<Exporting>();
  if (!exporting.destination || lab.dialog != export_dialog_name) {
    stop_writing(exporting);
    return Demand::nothing;
  }
  // The task reads the run's own solver, so it waits for that to stand still, and starts again after any command.
  OnShow shown = on_show(lab);
  const bool reads_run = info_of(exporting.choice.what).needs_solver() || exporting.choice.what == Exported::sweeps;
  if (reads_run && (std::exchange(exporting.revision, lab.revision) != lab.revision || !shown.run->arrived())) {
    exporting.task = {};
    return Demand::processor;
  }
  const auto destination = *std::exchange(exporting.destination, std::nullopt);
  Task<Expected<std::string>> task = std::move(exporting.task);
  if (task.empty()) {
    OnShow& source = exporting.source.emplace(std::move(shown));
    if (lab.world().picture == Picture::diagram && source.setup.world == lab.setup.world) {
      source.setup.world = std::make_shared<const World>(arranged_world(lab));
    }
    task = export_text(exporting.choice, {*lab.subject.source, source.given, source.setup, &source.run->solver()});
  }
  if (work_on(task, tick)) {
    exporting.task = std::move(task);
    exporting.destination = destination;
    return Demand::processor;
  }
  if (auto text = std::move(task).finish()) {
    std::ignore = perform(lab, delivery(lab, exporting.choice, destination, *std::move(text)));
  } else {
    complain(lab, text.error());
  }
  return Demand::nothing;
}

}  // namespace

Expected<> carry_out(Lab& lab, const ChooseExport& command) {
  auto& exporting = lab.part<Exporting>();
  stop_writing(exporting);
  exporting.choice = command.choice.value_or(exporting.choice);
  exporting.of_picture = !command.choice;
  lab.notice.reset();
  return {};
}

Expected<> carry_out(Lab& lab, const Export& command) {
  auto& exporting = lab.part<Exporting>();
  stop_writing(exporting);
  lab.notice.reset();
  if (exporting.of_picture) {
    lab.dialog.clear();
    return carry_out(lab, Request{"save-picture", {{"name", file_stem(lab) + ".png"}}});
  }
  exporting.destination = command.destination;
  const bool playing = lab.part<Playback>().playing || lab.part<Duel>().playing || lab.part<Countdown>().playing;
  return playing ? carry_out(lab, Send{"pause"}) : Expected<>();
}

Feature exporting_feature() {
  return {.changed = [](Lab& lab, const Change&) { stop_writing(lab.part<Exporting>()); }, .work = work_on_export};
}

}  // namespace bellman::app
