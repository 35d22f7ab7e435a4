#include "engine/report/episodes_json.hpp"

#include "engine/report/json_writer.hpp"

namespace bellman {
namespace {

void write_main_figures(JsonWriter& json, const Figures& figures) {
  json.key("successRate").value(figures.won);
  json.key("meanSteps").value(figures.mean_steps);
  json.key("meanReturn").value(figures.mean_return);
}

void write_counts(JsonWriter& json, const Counts& counts) {
  json.key("episodes").value(counts.episodes);
  write_main_figures(json, counts.figures());
  const RateInterval interval = wilson_interval(counts.of(Fate::won), counts.episodes);
  json.key("interval").begin_array().value(interval.low).value(interval.high).end_array();
  json.key("wins").value(counts.of(Fate::won));
  json.key("losses").value(counts.of(Fate::lost));
  json.key("timeouts").value(counts.of(Fate::timed_out));
  json.key("endless").value(counts.of(Fate::endless));
}

void write_scatter(JsonWriter& json, std::string_view name, Scatter scatter) {
  json.key(name).begin_object().key("mean").value(scatter.mean).key("deviation").value(scatter.deviation).end_object();
}

void write_simulation(JsonWriter& json, const Simulation& simulation) {
  const Exact& exact = *simulation.exact;
  const Sample& sample = simulation.sample;
  const std::int64_t limit = simulation.play->game.limit;
  json.key("maxSteps").value(limit == no_limit ? std::nullopt : std::optional(limit));
  json.key("neverEnds").boolean(simulation.play->never_ends());

  write_main_figures(json.key("exact").begin_object(), exact);
  json.key("lossRate").value(exact.lost);
  json.key("timeoutRate").value(exact.timed_out);
  json.key("endlessRate").value(exact.endless).end_object();

  write_counts(json.key("sampled").begin_object(), sample.total);
  json.end_object().key("repeats").begin_array();
  for (const Counts& counts : sample.repeats) {
    write_counts(json.begin_object(), counts);
    json.end_object();
  }
  json.end_array().key("acrossRepeats").begin_object();
  write_scatter(json, "wins", scatter_of_wins(sample.repeats));
  write_scatter(json, "meanSteps", scatter_of_steps(sample.repeats));
  write_scatter(json, "meanReturn", scatter_of_returns(sample.repeats));
  json.end_object();
}

}  // namespace

std::string simulation_json(const Simulation& simulation, std::optional<Status> status, double seconds) {
  JsonWriter json;
  json.begin_object().key("status").value(status.transform([](Status known) { return name_of(known); }));
  write_simulation(json, simulation);
  return json.key("seconds").value(seconds).end_object().take();
}

std::string search_json(const Search& search, double seconds) {
  JsonWriter json;
  json.begin_object().key("policies").begin_array();
  for (std::size_t tried = 0; tried < search.scores.size(); ++tried) {
    write_counts(json.begin_object().key("seed").value(search.seeds[tried]), search.scores[tried]);
    json.end_object();
  }
  json.end_array().key("best").begin_object().key("index").value(search.best);
  const Model& model = search.best_measured.play->game.model();
  json.key("policy").begin_array();
  for (State state = 0; state < model.state_count(); ++state) {
    if (model.choice_count(state) > 0) {
      json.value(model.action(state, *search.best_plan.policy.sure_choice(state)));
    } else {
      json.null();
    }
  }
  write_simulation(json.end_array(), search.best_measured);
  write_simulation(json.end_object().key("solved").begin_object(), search.solved_measured);
  return json.end_object().key("seconds").value(seconds).end_object().take();
}

}  // namespace bellman
