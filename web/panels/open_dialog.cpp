// The Open dialog: a file or pasted text, what each format looks like, and the way to "Check my answer".
#include "web/app/checking.hpp"
#include "web/app/opening.hpp"
#include "web/app/services.hpp"
#include "web/app/view.hpp"
#include "web/panels/files.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/menu.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

struct FormatSample {
  std::string_view name;
  std::string_view help;
  std::string_view text;
};

constexpr std::array<FormatSample, 4> format_samples{{
    {"Lake map", "Rows of S start, F frozen, H hole, G goal, # wall and C cliff. Python's list of them works too.",
     "SFFF\nF#FH\nFFFH\nHFFG\n"},
    {"Number grid", "Cells are _ free, S start, # wall, or a number: an exit that pays it.",
     "_ _ _ 10\n_ # _ -5\nS _ 2 _\n"},
    {"Transition CSV", "A row for each outcome. States and actions may have names, and done is optional.",
     "state,action,next_state,probability,reward\n"
     "rested,work,tired,0.8,3\nrested,work,rested,0.2,3\nrested,nap,rested,1,0\n"
     "tired,work,tired,0.6,1\ntired,work,burnt out,0.4,-10\ntired,nap,rested,1,0\n"},
    {"Gymnasium table", "What print(env.unwrapped.P) shows: {state: {action: [(probability, next, reward, done)]}}.",
     "{0: {0: [(1.0, 0, 1.0, False)],\n     1: [(0.5, 1, 0.0, False), (0.5, 0, 0.0, False)]},\n"
     " 1: {0: [(1.0, 1, 2.0, False)],\n     1: [(1.0, 0, 0.0, False)]}}\n"},
}};

app::EditText text_to_open(std::string_view title, std::string_view help, std::string_view text) {
  return {.title = std::string(title),
          .help = std::string(help),
          .text = std::string(text),
          .confirm = "Open",
          .then = [](std::string typed) { return app::receive("", std::move(typed)); }};
}

void open_buttons(Page& page) {
  const bool enabled = !page.lab.locks("world");
  const Row row;
  if (button("Choose a file", {.look = Look::primary, .enabled = enabled})) {
    page.send(app::OpenFile{app::receive});
  }
  if (button("Paste text", {.enabled = enabled})) {
    page.send(text_to_open("Paste a world",
                           "A lake map, a number grid, a Gymnasium table, a transition CSV or a saved file.", ""));
  }
  std::vector<Choice> choices;
  for (const FormatSample& sample : format_samples) {
    choices.push_back({std::string(sample.name), std::string(sample.help), enabled});
  }
  if (const auto picked = picker("Examples", choices, choices.size(), {.shown = "Examples"})) {
    const FormatSample& sample = format_samples[*picked];
    page.send(text_to_open(sample.name, sample.help, sample.text));
  }
}

void open_contents(Page& page) {
  text("Bring a lake map, a number grid, Gymnasium's env.unwrapped.P, a CSV of transitions, or a file saved here.");
  open_buttons(page);
  caption("You can also drop a file on the page, or paste, at any time. Nothing leaves this device.");
  divider();
  heading("Wrote your own solver?");
  text("Paste the values or the policy that it printed for this world, and see which states are wrong.");
  const Row row;
  if (button("Check my answer")) {
    page.send(app::ShowNotice{});
    page.send(app::ShowDialog{std::string(app::check_dialog_name)});
  }
}

}  // namespace

Dialog open_dialog() {
  return {.name = app::open_dialog_name,
          .title = "Open a world",
          .button = "Open",
          .help = "Open your own map or table, or check your own answer.",
          .width = 32,
          .contents = open_contents};
}

}  // namespace bellman::ui
