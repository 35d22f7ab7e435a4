#include "engine/formats/exports.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/formats/gym_make.hpp"
#include "engine/formats/lab_json.hpp"
#include "engine/formats/lake_map.hpp"
#include "engine/formats/number_grid.hpp"
#include "engine/formats/solution_tables.hpp"
#include "engine/formats/sweep_table.hpp"
#include "engine/formats/transition_csv.hpp"
#include "engine/text/words.hpp"

namespace bellman {
namespace {

constexpr std::array<FormatInfo, 6> all_formats{{
    {Format::csv, "csv", "CSV", ".csv", "text/csv"},
    {Format::json, "json", "JSON", ".json", "application/json"},
    {Format::markdown, "markdown", "Markdown", ".md", "text/markdown"},
    {Format::latex, "latex", "LaTeX", ".tex", "application/x-tex"},
    {Format::text, "text", "Text", ".txt", "text/plain"},
    {Format::gym, "gym", "gym.make", ".py", "text/x-python"},
}};

template <class Info>
Expected<const Info*> find_word(std::span<const Info> all, std::string_view flag, std::string_view word) {
  std::vector<std::string_view> words;
  for (const Info& info : all) {
    if (info.word == lower_case(trimmed(word))) {
      return &info;
    }
    words.push_back(info.word);
  }
  return refuse(std::string(flag) + " must be " + listed(words) + ", not " + in_quotes(word) + suggestion(word, words));
}

Expected<std::string> map_as_text(const World& world) {
  if (!world.grid || world.grid_is_only_a_picture) {
    return refuse("this world is not a map. Export it as a model");
  }
  if (auto text = write_lake_map(*world.grid).or_else([&] { return write_number_grid(*world.grid); })) {
    return *std::move(text);
  }
  return refuse("this map has rules that its letters cannot say. Export it as a model, in JSON");
}

TableStyle style_of(Format format) {
  return format == Format::csv ? TableStyle::csv
                               : (format == Format::markdown ? TableStyle::markdown : TableStyle::latex);
}

Moment last_moment(const Solver* solver) {
  const bool under_way =
      solver != nullptr && solver->progress().backups > 0 && solver->method().algorithm != Algorithm::fastest;
  return under_way ? solver->progress().backups : the_end;
}

}  // namespace

const FormatInfo& info_of(Format format) { return all_formats[std::to_underlying(format)]; }

std::span<const ExportInfo> exports() {
  using enum Format;
  static const std::vector<ExportInfo> all{
      {Exported::values, "values", "Values", "One value for each state.", {csv, json}},
      {Exported::action_values,
       "action-values",
       "Action values",
       "One value for each action in each state.",
       {csv, json}},
      {Exported::policy,
       "policy",
       "Policy",
       "The greedy action in each state, and those that tie with it.",
       {csv, json}},
      {Exported::sweeps,
       "sweeps",
       "Values by sweep",
       "A row for each sweep, with its largest change, its true error and how many arrows turned.",
       {csv, markdown, latex}},
      {Exported::model,
       "model",
       "World and settings",
       "JSON opens here again just as it is, settings included. CSV has every transition, for other programs.",
       {json, csv}},
      {Exported::map, "map", "Map", "Its rows as text, or the line of Python that makes it in Gymnasium.", {text, gym}},
  };
  return all;
}

Expected<ExportChoice> choose_export(std::string_view what, std::string_view format, std::string_view file_name) {
  const FormatInfo* chosen = nullptr;
  for (const FormatInfo& info : all_formats) {
    chosen = lower_case(file_name).ends_with(info.extension) ? &info : chosen;
  }
  const auto named = format.empty() ? chosen : find_word<FormatInfo>(all_formats, "format", format);
  if (!named) {
    return std::unexpected(named.error());
  }
  chosen = *named;
  const auto offers = [&](const ExportInfo& info) {
    return !chosen || std::ranges::contains(info.formats, chosen->format);
  };
  const ExportInfo& model = info_of(Exported::model);
  const auto info = !what.empty() ? find_word(exports(), "what", what)
                                  : (offers(model) ? &model : &*std::ranges::find_if(exports(), offers));
  if (!info) {
    return std::unexpected(info.error());
  }
  // Any table may be saved under the name .txt.
  if (offers(**info) || (format.empty() && chosen->format == Format::text)) {
    return ExportChoice{(*info)->what, chosen && offers(**info) ? chosen->format : (*info)->formats.front()};
  }
  std::vector<std::string_view> words;
  std::ranges::transform((*info)->formats, std::back_inserter(words), [](Format each) { return info_of(each).word; });
  return refuse(std::string((*info)->word) + " can be written as " + listed(words) + ", not " +
                std::string(chosen->word));
}

Task<Expected<std::string>> export_text(ExportChoice choice, ExportSource from) {
  const World& world = *from.setup.world;
  const bool json = choice.format == Format::json;
  switch (choice.what) {
    case Exported::values:
      co_return co_await write_values(world, *from.solver, json);
    case Exported::action_values:
      co_return co_await write_action_values(world, *from.solver, json);
    case Exported::policy:
      co_return co_await write_greedy_policy(world, *from.solver, json);
    case Exported::sweeps:
      co_return co_await write_sweep_table(from.setup, style_of(choice.format), last_moment(from.solver));
    case Exported::model:
      if (json) {
        co_return write_lab_json(from.source, world, from.given);
      }
      co_return co_await write_transition_csv_in_steps(*world.model);
    case Exported::map:
      break;
  }
  co_return choice.format == Format::gym ? write_gym_make(world, from.setup.settings) : map_as_text(world);
}

}  // namespace bellman
