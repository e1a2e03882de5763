#include <ledgehound/lab/fair/escape_names.hpp>
#include <ledgehound/lab/hero_moves.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

constexpr std::array<std::string_view, 7> usualMoveNames{"walk", "run", "jump", "dash", "strike", "crouch", "climb"};

struct NamedMove {
    std::string word;
    std::string move;
};

std::optional<NamedMove> nameMoveOf(const Event& event, const Content& content, Buttons held) {
    if (event.actor != playerId) return std::nullopt;
    if (const auto* const attack = event.as<AttackPhaseChanged>(); attack && attack->part == AttackPhase::Active) {
        const std::string& id = content.moveset({}).abilities[attack->ability.index()].id;
        return NamedMove{id, held.has(Button::Attack) ? "strike" : id};
    }
    const auto* const move = event.as<PlayerMoveEvent>();
    if (!move) return std::nullopt;
    switch (move->moveKind) {
    case MoveEventKind::Jump: return NamedMove{"jump", "jump"};
    case MoveEventKind::AirJump: return NamedMove{"air jump", "jump"};
    case MoveEventKind::WallJump: return NamedMove{"wall jump", "jump"};
    case MoveEventKind::Dash: return NamedMove{"dash", "dash"};
    case MoveEventKind::Crouch: return NamedMove{"crouch", "crouch"};
    default: return std::nullopt;
    }
}

/// For a step that starts nothing.
NamedMove nameSteering(Buttons held) {
    if (held.has(Button::Down) && held.has(Button::Jump)) return {"drop", "jump"};
    if (held.has(Button::Left) || held.has(Button::Right))
        return held.has(Button::Run) ? NamedMove{"run", "run"} : NamedMove{"walk", "walk"};
    return held.has(Button::Up) || held.has(Button::Down) ? NamedMove{"climb", "climb"} : NamedMove{"stop", ""};
}

std::string joinStepNames(std::span<const std::string> steps) {
    constexpr std::size_t mostShown = 4;
    std::vector<std::string> parts;
    for (auto step = steps.begin(); step != steps.end();) {
        if (parts.size() == mostShown) {
            parts.push_back(fmt::format("{} more", steps.end() - step));
            break;
        }
        const auto next = std::find_if(step, steps.end(), [&](const std::string& each) { return each != *step; });
        parts.push_back(next - step > 1 ? fmt::format("{} {} times", *step, next - step) : *step);
        step = next;
    }
    return fmt::to_string(fmt::join(parts, ", then "));
}

} // namespace

void mergeMoveNames(std::vector<std::string>& moves, std::span<const std::string> more) {
    for (const std::string& move : more)
        if (!move.empty() && std::ranges::count(moves, move) == 0) moves.push_back(move);
    std::ranges::stable_sort(moves, {},
                             [](const std::string& move) { return std::ranges::find(usualMoveNames, move); });
}

EscapeDescription describeEscape(const FairnessTrial& trial, const InputPlan& plan) {
    EscapeDescription description;
    std::vector<std::string> stepNames;
    FairnessTrialRun run{trial};
    for (auto step = plan.steps.begin(); step != plan.steps.end() && !run.isOver(); ++step) {
        const Buttons held = step->move.held;
        std::vector<std::string> words;
        while (!run.isOver() && !run.isPlayerHarmed() &&
               (step + 1 == plan.steps.end() || run.now() < (step + 1)->tick)) {
            run.step(plan.heldAt(run.now()));
            for (const Event& event : run.events())
                if (const auto named = nameMoveOf(event, trial.content, held);
                    named && std::ranges::count(words, named->word) == 0) {
                    words.push_back(named->word);
                    mergeMoveNames(description.moves, {&named->move, 1});
                }
        }
        if (words.empty()) {
            const NamedMove steering = nameSteering(held);
            words.push_back(steering.word);
            mergeMoveNames(description.moves, {&steering.move, 1});
        }
        const Facing toward = trial.towardAttacker();
        const char* const side = held.has(buttonToward(toward))               ? " forward"
                                 : held.has(buttonToward(oppositeOf(toward))) ? " away"
                                                                              : "";
        stepNames.push_back(fmt::format("{}{}", fmt::join(words, " and "), side));
    }
    description.name = joinStepNames(stepNames);
    return description;
}

} // namespace ledgehound
