// The lessons. Every number that one of them states is checked in tests/web/lessons_test.cpp.
#include <array>

#include "web/app/lessons.hpp"

namespace bellman::app {
namespace {

constexpr auto all_lessons = std::to_array<Lesson>({
    {.name = "spread",
     .title = "Value spreads from the goal",
     .link = "world=frozenlake-4x4&gamma=0.9&success-rate=1",
     .text = "Every value starts at 0, and only the move into the goal pays anything. Each sweep lets every cell see "
             "one move further ahead. Press Step a few times, and watch the news travel.",
     .question = "After how many sweeps does the start first have a value, and what is it?",
     .answer = "Six, because the goal is six moves away. The reward comes on the sixth move, so it is discounted five "
               "times: 0.9⁵ ≈ 0.59."},
    {.name = "slippery",
     .title = "Why point away from the goal?",
     .link = "world=frozenlake-4x4&gamma=0.99&success-rate=1/3&at=end&state=14",
     .text = "On this ice a move goes as meant one time in three, and otherwise slips to one side or the other. It "
             "never goes backwards. Point at the lines of the selected cell's arithmetic to see where each move can "
             "lead.",
     .question = "The cell beside the goal points down, at the edge of the map. Why not at the goal?",
     .answer = "Both moves reach the goal one time in three, and both stay put one time in three. The last third "
               "decides: down slips to a cell worth 0.74, and right slips to one worth 0.62, beside a hole."},
    {.name = "discount",
     .title = "What γ does",
     .link = "text=# # # # # # #\n1 _ S _ _ _ 4\n# # # # # # #&gamma=0.9&success-rate=1&at=end",
     .text =
         "An exit that pays 1 is two moves from the start, and one that pays 4 is four moves away. Every move "
         "multiplies what comes after it by γ, so γ says how patient to be. Drag γ down slowly in the settings, and "
         "watch the arrows.",
     .question = "At what γ does the start prefer the small, near reward?",
     .answer = "Below 0.5. The near exit is worth γ² × 1 and the far one γ⁴ × 4, and those are equal when γ² = ¼. At "
               "exactly 0.5 both arrows show."},
    {.name = "improvement",
     .title = "Evaluate, then improve",
     .link = "world=book-grid&algorithm=policy-iteration&initial-policy=up&evaluation-sweeps=exact&show=turns,code",
     .text = "Policy iteration starts here from a poor policy: always go up. Press Step to find exactly what that "
             "is worth. Press it again, and every cell turns to its best action by those values. The two phases "
             "then alternate.",
     .question = "Can a round leave any cell worse off? And how does the algorithm know that it is done?",
     .answer = "No value ever falls from one evaluation to the next, so no policy comes round twice. It is done when "
               "an improvement turns no arrow: a policy that is greedy in its own values is optimal."},
    {.name = "in-place",
     .title = "In place or synchronous",
     .link = "world=gridworld-4x4&algorithm=policy-evaluation&order=in-place&theta=0.0001&by=state&at=0:2",
     .text = "Every move costs 1, and the policy moves at random. These sweeps work in place: each cell reads the "
             "newest values, even those made a moment ago. Step on to see which are old and which are new. Then, "
             "under More, make the order synchronous.",
     .question =
         "In place, state 2 first gets −1.25. What does a synchronous sweep give it, and which order ends sooner?",
     .answer = "It would give −1, because it reads only the old zeros. Both orders head for the same values, but in "
               "place the news travels faster: 114 sweeps against 173."},
    {.name = "small-change",
     .title = "A small change is not a small error",
     .link = "world=frozenlake-8x8&gamma=0.99&theta=0.01&at=end&state=0&view=error&show=error,bound",
     .text = "This run stopped by the textbook's rule, as soon as a sweep changed no value by as much as θ = 0.01. "
             "The map shows how far each value still is from the true one.",
     .question = "The last sweep changed everything by less than 0.01. How wrong can a value still be?",
     .answer = "By up to γ / (1 − γ) times the change, which here is 99 times, because many small changes are still to "
               "come. The start stands at 0.04 and is really worth 0.41."},
    {.name = "never-ending",
     .title = "What breaks at γ = 1",
     .link = "world=gridworld-4x4&algorithm=policy-evaluation&policy=up&gamma=1&at=end",
     .text = "Every move costs 1 until a corner is reached, and this policy always goes up. From most cells it ends "
             "up pushing at the top edge for ever. With γ = 1 that endless cost has no finite sum, and 11 cells are "
             "worth −∞.",
     .question = "What is paying 1 a move for ever worth at γ = 0.9? Work it out, and then try it.",
     .answer = "It is worth −1 − 0.9 − 0.81 − … = −1 / (1 − 0.9) = −10. Any γ below 1 gives every policy a finite "
               "value."},
    {.name = "no-hurry",
     .title = "No hurry at γ = 1",
     .link = "world=frozenlake-4x4&gamma=1&success-rate=1&at=end&state=0&view=action-values",
     .text = "Without discounting, reaching the goal late is as good as reaching it soon. Every cell is worth 1, and "
             "so is every move that stays out of a hole, even walking into the edge.",
     .question = "Walking into the edge ties for best. What does a policy that always does so earn?",
     .answer = "Nothing: it pushes at the edge for ever. At γ = 1, a policy can be greedy in the true values and still "
               "not be optimal, because it must also end. Try γ = 0.99, which breaks the tie."},
    {.name = "figure-4-1",
     .title = "Figure 4.1: greedy about a random walk",
     .link = "world=gridworld-4x4&algorithm=policy-evaluation&arrows=greedy",
     .text = "The numbers are what a random walk is worth, so far as the sweeps have found out. The arrows are greedy "
             "about those numbers. Sutton and Barto show sweeps 0, 1, 2, 3 and 10, and the end: step to each.",
     .question = "From which sweep on do the arrows all follow shortest paths? Are the values right by then?",
     .answer = "From the third, although the far corners then show −3 and will end at −22. A policy can be improved "
               "long before it has been evaluated, which is why value iteration works.",
     .from_textbook = true},
    {.name = "figure-4-2",
     .title = "Figure 4.2: Jack's car rental",
     .link = "world=car-rental&algorithm=policy-iteration&initial-policy=move 0&evaluation-sweeps=exact&by=round",
     .text = "Jack starts by moving no cars. Each Step is one round: it finds what his policy is worth, and improves "
             "it. These are the policies of Sutton and Barto's figure, one after another.",
     .question = "How many rounds change the policy? And why do more cars go to the second lot than come from it?",
     .answer = "Four, and a fifth finds nothing to change. The second lot is asked for 4 cars a day and gets only 2 "
               "back, while the first breaks even at 3.",
     .from_textbook = true},
    {.name = "figure-4-3",
     .title = "Figure 4.3: the gambler's odd policy",
     .link = "world=gambler&order=in-place&at=end&state=51",
     .text =
         "A capital's value is the chance of reaching 100 with a coin that wins 4 times in 10. The first three "
         "sweeps are overlaid. Below, the bars are Sutton and Barto's policy, and the dots are all the best stakes.",
     .question = "With 50 the gambler stakes everything. Why does the bar drop to a stake of 1 with 51?",
     .answer = "It need not: staking 1 and staking 49 tie, at 0.403. The spiky shape comes from always taking the "
               "smallest best stake. Staking as much as can help, the top row of dots, is just as good.",
     .from_textbook = true},
});

}  // namespace

std::span<const Lesson> lessons() { return all_lessons; }

}  // namespace bellman::app
