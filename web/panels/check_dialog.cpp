// The "Check my answer" dialog: the learner's own numbers or arrows on the world, with the wrong ones marked.
#include <cmath>

#include "engine/text/numbers.hpp"
#include "web/app/checking.hpp"
#include "web/app/opening.hpp"
#include "web/app/services.hpp"
#include "web/app/wording.hpp"
#include "web/panels/files.hpp"
#include "web/panels/picture.hpp"
#include "web/views/world_view.hpp"
#include "web/widgets/buttons.hpp"
#include "web/widgets/frame.hpp"
#include "web/widgets/layout.hpp"
#include "web/widgets/table.hpp"
#include "web/widgets/text.hpp"

namespace bellman::ui {
namespace {

constexpr std::size_t most_listed_mistakes = 8;

std::string answer_help(bool of_values) {
  return of_values ? "One number for each state: flat or shaped like the grid, bare or as Python or NumPy prints it."
                   : "One action for each state, as numbers, arrows or L D R U; or a row of probabilities for each.";
}

void answer_buttons(Page& page, const app::Checking& checking) {
  // On a phone the two kinds have a line to themselves.
  std::optional<Row> row;
  if (!page.narrow) {
    row.emplace();
  }
  const std::array kinds{Choice{"Values", answer_help(true)}, Choice{"Policy", answer_help(false)}};
  if (const auto picked = segmented("Answer", kinds, checking.of_values ? 0 : 1, {.fill = page.narrow})) {
    page.send(app::ChooseAnswerKind{*picked == 0});
  }
  if (page.narrow) {
    row.emplace();
  }
  if (button("Paste text", {.look = checking.answer ? Look::plain : Look::primary})) {
    page.send(app::EditText{.title = checking.of_values ? "Your values" : "Your policy",
                            .help = answer_help(checking.of_values),
                            .text = checking.text(),
                            .confirm = "Check",
                            .then = [](std::string typed) { return app::receive("", std::move(typed)); }});
  }
  if (button("Choose a file")) {
    page.send(app::OpenFile{app::receive});
  }
}

// A cross as well as a ring, for those who do not see the colour.
void mark_mistake(const Places& places, State state) {
  outline_state(places, state, palette().danger);
  if (const auto rect = places.of(state); rect && std::min(rect->width(), rect->height()) > em(2.2F)) {
    const Point centre = rect->point(1, 0) + Point{-em(0.5F), em(0.5F)};
    canvas().AddCircleFilled(centre, em(0.55F), palette().danger);
    draw_icon(Icon::close, centre, em(0.8F), ink_on(palette().danger));
  }
}

Scene answer_scene(const app::Lab& lab, const app::Checking& checking) {
  Scene scene{.world = &lab.world(), .name = "Your answer", .quantity = "Your value"};
  if (const auto* const written = std::get_if<WrittenPolicy>(checking.answer.get())) {
    scene.arrows = policy_arrows(lab.model(), written->policy);
  } else {
    scene.values = checking.values;
    scene.infinite = checking.infinite;
    scene.scale = ColourScale(checking.values, &lab.model());
  }
  const std::vector<State>& wrong = checking.marking->wrong;
  scene.marks = [&wrong](const Places& places) {
    places.for_each([&](State state) {
      if (std::ranges::binary_search(wrong, state)) {
        mark_mistake(places, state);
      }
    });
  };
  scene.focus = checking.selected || wrong.empty() ? checking.selected : wrong.front();
  scene.selected = checking.selected;
  scene.camera = checking.camera;
  return scene;
}

TableRow comparison(const app::Lab& lab, const app::Checking& checking, const Scene& scene, State state) {
  const Result& right = checking.marking->right;
  const std::string name =
      lab.model().state_name(state) + (lab.world().grid ? " · " + place_of(lab.world(), state) : "");
  if (const auto* const written = std::get_if<WrittenValues>(checking.answer.get())) {
    const double given = written->values[state];
    // Enough digits to show where the two part.
    const double gap = std::abs((given - right.values[state]) / right.values[state]);
    const int digits = gap > 0 && gap < 1 ? std::min(3 - static_cast<int>(std::log10(gap)), 12) : 3;
    return {name, std::isnan(given) ? "no number" : app::shown(given, digits), app::shown(right.values[state], digits)};
  }
  const bool circles = checking.marking->goes_in_circles && right.policy[state] != no_action;
  std::string best;
  for (const int action : circles ? std::span(right.policy).subspan(state, 1) : right.optimal_actions(state)) {
    best += (best.empty() ? "" : " or ") + lab.model().action_names()[action];
  }
  return {name, actions_in_words(scene, state) + (circles ? ", then in circles" : ""), best};
}

void list_mistakes(const app::Lab& lab, const app::Checking& checking, const Scene& scene) {
  const std::vector<State>& wrong = checking.marking->wrong;
  std::vector<State> listed(wrong.begin(), wrong.begin() + std::min(wrong.size(), most_listed_mistakes));
  const bool more = listed.size() < wrong.size();
  if (checking.selected && lab.model().choice_count(*checking.selected) > 0 &&
      !std::ranges::contains(listed, *checking.selected)) {
    listed.insert(listed.begin(), *checking.selected);
  }
  std::vector<TableRow> rows;
  TableOptions options;
  for (const State state : listed) {
    options.marked = state == checking.selected ? rows.size() : options.marked;
    rows.push_back(comparison(lab, checking, scene, state));
  }
  if (!rows.empty()) {
    const std::array columns{Column{"State"}, Column{"Yours", checking.of_values},
                             Column{"Correct", checking.of_values}};
    table("Differences", columns, rows, options);
  }
  if (more) {
    caption("Choose any other marked state to see its answer.");
  }
}

void check_contents(Page& page) {
  const app::Lab& lab = page.lab;
  const auto& checking = lab.part<app::Checking>();
  answer_buttons(page, checking);
  if (!checking.marking) {
    text(checking.answer ? "Solving. Close this card to stop." : answer_help(checking.of_values));
    caption(app::answer_key_in_words(lab));
    return;
  }
  const Marking& marking = *checking.marking;
  const Colour colour = marking.wrong.empty() ? palette().success : palette().text;
  text(marking.verdict(checking.of_values), {.font = Font::strong, .colour = colour, .role = Role::alert});
  caption(checking.against);
  const Scene scene = answer_scene(lab, checking);
  const float height = std::min(picture_height(lab.world(), full_width()), em(lab.world().grid ? 17 : 21));
  const GridEvents events = world_view(place(height), scene);
  if (events.selected != scene.selected || events.camera != scene.camera) {
    page.send(app::LookAtAnswer{events.selected, events.camera});
  }
  list_mistakes(lab, checking, scene);
}

}  // namespace

Dialog check_dialog() {
  return {.name = app::check_dialog_name, .title = "Check my answer", .width = 38, .contents = check_contents};
}

}  // namespace bellman::ui
