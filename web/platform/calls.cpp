#include "web/platform/calls.hpp"

#include <cmath>

#include "engine/report/json_writer.hpp"
#include "engine/report/result_json.hpp"
#include "generated/fonts.hpp"
#include "web/app/features.hpp"
#include "web/app/link.hpp"
#include "web/app/opening.hpp"
#include "web/app/playback.hpp"
#include "web/app/services.hpp"
#include "web/app/wording.hpp"
#include "web/platform/bridge.hpp"
#include "web/widgets/input.hpp"

namespace bellman::platform {
namespace {

using app::Entries;

// Requests that the shell may yet answer.
struct Awaited {
  std::map<std::string, std::function<app::Command(Entries)>> by_ticket;
  int issued = 0;
};

Entries outcome(const Expected<>& done) {
  return done ? Entries() : Entries{{"error", app::sentence(done.error().message())}};
}

// Everything about the moment that is quick to tell, whatever the world's size.
std::string summary_of(const app::Lab& lab) {
  const Progress& now = lab.run.now();
  JsonWriter json;
  json.begin_object().key("status").value(name_of(now.status)).key("errorBound").value(now.error_bound);
  json.key("sweeps").value(now.sweeps).key("rounds").value(now.rounds).key("backups").value(now.backups);
  json.key("playing").boolean(lab.part<app::Playback>().playing).key("selected").value(lab.selected);
  json.key("settings").begin_object().key("world");
  lab.subject.text ? json.null() : json.value(lab.subject.source->name);
  for (const Option& option : options()) {
    const std::string_view text = lab.setup.settings.text(option.name);
    const bool displaced = option.name == "tolerance" && lab.setup.method.stop_rule != StopRule::tolerance;
    if (text.empty() || displaced || !applies(option, *lab.subject.source, lab.setup.settings)) {
      continue;
    }
    const double number = lab.setup.settings.number(option.name);
    json.key(option.name);
    if (option.kind == OptionKind::numbers) {
      json.array(lab.setup.settings.numbers(option.name));
    } else {
      option.kind == OptionKind::text || std::isnan(number) ? json.value(text) : json.value(number);
    }
  }
  return json.end_object().end_object().take();
}

Entries state_of(const app::Lab& lab) {
  const double seconds = lab.part<app::Playback>().work_seconds;
  return {{"result", result_json(lab.model(), result_of(lab.run.solver()), seconds)}, {"summary", summary_of(lab)}};
}

Entries answer_request(app::Lab& lab, Entries fields) {
  const auto then = lab.part<Awaited>().by_ticket.at(fields["ticket"]);
  // A dialog that is still open shows the refusal itself.
  const auto carry = fields.contains("quiet") ? app::attempt : app::perform;
  return outcome(carry(lab, then(std::move(fields))));
}

Entries feed_control(Entries fields) {
  using Kind = ui::ControlEvent::Kind;
  const auto id = static_cast<ui::Id>(std::strtoul(fields["id"].c_str(), nullptr, 10));
  const std::string& kind = fields["kind"];
  if (kind == "key") {
    return {{"claimed", ui::feed_key(id, fields["text"]) ? "1" : ""}};
  }
  ui::feed_event({kind == "focus" ? Kind::focus : (kind == "text" ? Kind::text : Kind::activate), id, fields["text"]});
  return {};
}

}  // namespace

Entries answer_call(app::Lab& lab, std::string_view name, Entries fields) {
  if (name == "control") {
    return feed_control(std::move(fields));
  }
  if (name == "set") {
    return outcome(app::perform(lab, app::Set{std::move(fields)}));
  }
  if (name == "receive") {
    return outcome(app::perform(lab, app::receive(fields["name"], std::move(fields["text"]))));
  }
  if (name == "send") {
    return outcome(app::perform(lab, app::Send{fields["verb"]}));
  }
  if (name == "open-link") {
    return outcome(app::perform(lab, app::OpenLink{std::move(fields)}));
  }
  if (name == "answer") {
    return answer_request(lab, std::move(fields));
  }
  if (name == "forget") {
    lab.part<Awaited>().by_ticket.erase(fields["ticket"]);
    return {};
  }
  if (name == "complain") {
    app::complain(lab, {fields["cause"]});
    return {};
  }
  if (name == "summary") {
    return {{"summary", summary_of(lab)}};
  }
  if (name == "font") {
    return {{"regular", std::string(fonts::regular.begin(), fonts::regular.end())},
            {"semibold", std::string(fonts::semibold.begin(), fonts::semibold.end())}};
  }
  if (name == "link") {
    return app::may_fit_a_link(lab) ? app::link_of(lab) : Entries();
  }
  return state_of(lab);
}

void send_requests(app::Lab& lab) {
  for (app::Request& request : std::exchange(lab.part<app::Requests>().unsent, {})) {
    auto& awaited = lab.part<Awaited>();
    request.fields["service"] = request.service;
    if (request.then) {
      const std::string ticket = std::to_string(++awaited.issued);
      request.fields["ticket"] = ticket;
      awaited.by_ticket[ticket] = std::move(request.then);
    }
    tell_shell("request", request.fields);
  }
}

}  // namespace bellman::platform
