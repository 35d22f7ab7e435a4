#include "web/app/pictures.hpp"

#include <algorithm>
#include <cmath>

#include "engine/text/numbers.hpp"
#include "engine/text/words.hpp"
#include "engine/worlds/taxi.hpp"
#include "web/app/link.hpp"

namespace bellman::app {
namespace {

constexpr std::size_t most_overlaid = 5;
constexpr std::array<std::string_view, 4> order_words{"state", "state-descending", "value-descending", "value"};

// The run keeps no old values, so a second solver follows it and stops at each chosen sweep.
struct Overlay {
  std::vector<std::int64_t> wanted{1, 2, 3};  // Ascending.
  std::vector<KeptSweep> kept;
  std::optional<Solver> follower;
};

void forget_sweeps(Lab& lab) {
  lab.part<Overlay>().kept.clear();
  lab.part<Overlay>().follower.reset();
}

Demand follow_run(Lab& lab, const Tick& tick) {
  constexpr Work slice = 20'000;
  auto& [wanted, kept, follower] = lab.part<Overlay>();
  while (has_overlay(lab) && kept.size() < wanted.size() && wanted[kept.size()] <= lab.run.now().sweeps) {
    if (!tick.time_left()) {
      return Demand::processor;
    }
    Solver& solver = follower ? *follower : follower.emplace(lab.run.solver().restarted());
    const Progress& now = solver.progress();
    if (now.sweeps >= wanted[kept.size()] || now.finished()) {
      kept.push_back({wanted[kept.size()], now.values});
    } else {
      Work budget = slice;
      solver.advance(((now.backups / solver.pass_length()) + 1) * solver.pass_length(), budget);
    }
  }
  return Demand::nothing;
}

// A file's positions may be in any unit, so those that are not fractions already are stretched to fill the diagram.
std::map<std::string, Spot> spots_of(const World& world) {
  std::map<std::string, Spot> spots;
  if (world.positions.empty() || !fits_a_diagram(*world.model)) {
    return spots;
  }
  const auto scale_for = [&](double Position::* axis) {
    const auto [low, high] = std::ranges::minmax(world.positions, {}, axis);
    return [axis, low = low.*axis, high = high.*axis](const Position& position) {
      const double stretched = high > low ? 0.1 + (0.8 * (position.*axis / 2 - low / 2) / (high / 2 - low / 2)) : 0.5;
      return static_cast<float>(low >= 0 && high <= 1 && high > 0 ? position.*axis : stretched);
    };
  };
  const auto across = scale_for(&Position::x);
  const auto down = scale_for(&Position::y);
  for (State state = 0; const Position& position : world.positions) {
    spots[world.model->state_name(state++)] = {across(position), down(position)};
  }
  return spots;
}

void follow_change(Lab& lab, const Change& change) {
  forget_sweeps(lab);
  if (change.before.source != lab.subject.source && !lab.world().positions.empty()) {
    lab.camera.arrangement.spots = spots_of(lab.world());
  }
}

// A state's number and its two fractions, for each state that has been moved.
Expected<std::map<std::string, Spot>> read_spots(const Model& model, std::string_view text) {
  std::map<std::string, Spot> spots;
  const auto pieces = split(text, ',');
  for (std::size_t first = 0; first < pieces.size(); first += 3) {
    const auto number = [&](std::size_t part, double most) {
      const auto found = first + part < pieces.size() ? parse_number(pieces[first + part]) : std::nullopt;
      return found && *found >= 0 && *found <= most ? static_cast<float>(*found) : -1;
    };
    const float state = number(0, model.state_count() - 1);
    const Spot spot{number(1, 1), number(2, 1)};
    if (std::min({state, spot.x, spot.y}) < 0) {
      return refuse("spots must be a state's number and two fractions for each state, not " + in_quotes(text));
    }
    spots[model.state_name(static_cast<State>(state))] = spot;
  }
  return spots;
}

std::string spots_text(const Model& model, const std::map<std::string, Spot>& spots) {
  std::string text;
  for (State state = 0; state < model.state_count(); ++state) {
    if (const auto found = spots.find(model.state_name(state)); found != spots.end()) {
      text += (text.empty() ? "" : ",") + std::to_string(state) + "," + fixed_text(found->second.x, 3) + "," +
              fixed_text(found->second.y, 3);
    }
  }
  return text;
}

Expected<> read_pictures(Lab& lab, const Entries& entries) {
  Arrangement arrangement;
  const auto order = read_word(entries, "sort", order_words);
  const auto passenger = read_number(entries, "passenger", 0, taxi::aboard, arrangement.passenger);
  const auto destination = read_number(entries, "destination", 0, taxi::stand_count - 1, arrangement.destination);
  const auto spots = entries.contains("spots") ? read_spots(lab.model(), entries.at("spots")) : spots_of(lab.world());
  if (!order || !spots) {
    return std::unexpected(order ? spots.error() : order.error());
  }
  if (!passenger || !destination) {
    return std::unexpected(passenger ? destination.error() : passenger.error());
  }
  if (!entries.contains("overlay")) {
    lab.part<Overlay>() = {};
  } else if (auto chosen = carry_out(lab, OverlaySweeps{entries.at("overlay")}); !chosen) {
    return chosen;
  }
  lab.camera.arrangement = {
      *spots, static_cast<RowOrder>(*order), static_cast<int>(*passenger), static_cast<int>(*destination), {}};
  return {};
}

void write_pictures(const Lab& lab, Entries& entries) {
  const Arrangement usual;
  const Arrangement& arrangement = lab.camera.arrangement;
  if (arrangement.order != usual.order) {
    entries["sort"] = order_words.at(std::to_underlying(arrangement.order));
  }
  if (arrangement.passenger != usual.passenger || arrangement.destination != usual.destination) {
    entries["passenger"] = std::to_string(arrangement.passenger);
    entries["destination"] = std::to_string(arrangement.destination);
  }
  if (lab.world().picture == Picture::diagram && fits_a_diagram(lab.model())) {
    if (std::string spots = spots_text(lab.model(), arrangement.spots); !spots.empty()) {
      entries["spots"] = std::move(spots);
    }
  }
  if (has_overlay(lab) && lab.part<Overlay>().wanted != Overlay().wanted) {
    std::erase(entries["overlay"] = overlaid_sweeps_text(lab), ' ');
  }
}

}  // namespace

World arranged_world(const Lab& lab) {
  World world = lab.world();
  const auto& spots = lab.camera.arrangement.spots;
  if (world.picture == Picture::diagram && !spots.empty()) {
    world.positions.clear();
    for (State state = 0; state < lab.model().state_count(); ++state) {
      const auto found = spots.find(lab.model().state_name(state));
      const Spot spot = found != spots.end() ? found->second : Spot{0.5F, 0.5F};
      world.positions.push_back({std::round(spot.x * 1e3) / 1e3, std::round(spot.y * 1e3) / 1e3});
    }
  }
  return world;
}

bool has_overlay(const Lab& lab) {
  return lab.world().picture == Picture::gambler && lab.setup.method.algorithm != Algorithm::fastest;
}

Expected<> carry_out(Lab& lab, const OverlaySweeps& command) {
  std::string text = lower_case(trimmed(command.text)) == "none" ? "" : command.text;
  std::ranges::replace(text, ',', ' ');
  std::vector<std::int64_t> wanted;
  for (const std::string_view piece : split(text, ' ')) {
    const double sweep = parse_number(piece).value_or(0);
    if (piece.empty()) {
      continue;
    }
    if (sweep < 1 || sweep > 1e9 || sweep != std::floor(sweep) || wanted.size() == most_overlaid) {
      return refuse("the sweeps to overlay must be up to " + std::to_string(most_overlaid) +
                    " whole numbers from 1, such as 1, 2, 3, 32, not " + in_quotes(command.text));
    }
    wanted.push_back(static_cast<std::int64_t>(sweep));
  }
  std::ranges::sort(wanted);
  wanted.erase(std::ranges::unique(wanted).begin(), wanted.end());
  lab.part<Overlay>().wanted = std::move(wanted);
  forget_sweeps(lab);
  return {};
}

std::string overlaid_sweeps_text(const Lab& lab) {
  std::string text;
  for (const std::int64_t sweep : lab.part<Overlay>().wanted) {
    text += (text.empty() ? "" : ", ") + std::to_string(sweep);
  }
  return text.empty() ? "none" : text;
}

std::span<const KeptSweep> overlaid_sweeps(const Lab& lab) {
  const std::vector<KeptSweep>& kept = lab.part<Overlay>().kept;
  return {kept.begin(), std::ranges::lower_bound(kept, lab.run.now().sweeps, {}, &KeptSweep::sweep)};
}

Feature pictures_feature() {
  return {.link_keys = {"overlay", "passenger", "destination", "sort", "spots"},
          .read_link = read_pictures,
          .write_link = write_pictures,
          .changed = follow_change,
          .work = follow_run};
}

}  // namespace bellman::app
