#include <ledgehound/lab/hero_moves.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// Ladders and platforms that are farther away than this do not count.
constexpr double nearbyTerrainDistance = 16;

bool isPlainStrike(const AbilityDef& ability) {
    const Tracks& tracks = ability.tracks;
    return tracks.of<MoveTrack>().empty() && tracks.of<EmitTrack>().empty() &&
           std::ranges::all_of(tracks.of<ModifierTrack>(),
                               [](const ModifierTrack& track) {
                                   return track.modifiers == Modifiers{.speed = track.modifiers.speed} &&
                                          track.modifiers.speed <= 1;
                               }) &&
           std::ranges::all_of(tracks.of<HitboxTrack>(), [](const HitboxTrack& track) {
               constexpr double longestStrike = 3;
               return track.shape() == HitboxShape::Box && !track.payload.isSupportive() &&
                      length(track.offset) + length(track.size) / 2 <= longestStrike;
           });
}

void addBoundAction(std::vector<HeroAction>& actions, const Moveset& moveset, AbilityId id, Button button) {
    const AbilityDef& ability = moveset.abilities[id.index()];
    const AbilityBinding& binding = ability.binding;
    Buttons held{button};
    if (binding.direction == InputDirection::Up) held.set(Button::Up);
    if (binding.direction == InputDirection::Down || binding.stance == Stance::Crouch) held.set(Button::Down);
    auto action = std::ranges::find(actions, held, [](const HeroAction& each) { return each.move.held; });
    if (action == actions.end()) action = actions.insert(action, {{held, {button}}, true});
    if (binding.press != PressMode::Tap) action->move.pressed = {};
    action->onlyStrikes &= isPlainStrike(ability);
    action->abilities.push_back(id);
}

Buttons buttonsToRun(Facing side) { return {buttonToward(side), Button::Run}; }

ButtonMove operator|(const ButtonMove& a, const ButtonMove& b) { return {a.held | b.held, a.pressed | b.pressed}; }

constexpr ButtonMove jumpMove{{Button::Jump}, {Button::Jump}};

} // namespace

std::vector<HeroAction> listHeroActions(const Simulation& simulation) {
    const Content& content = simulation.content();
    const PlayerDef& player = content.data().player;
    const std::span<const std::string> granted = simulation.state().playerProgress.grantedMoves;
    const auto [move, dash] = player.movesWith(granted);

    std::vector<HeroAction> actions;
    if (dash.duration > 0) actions.push_back({{{Button::Dash}, {Button::Dash}}});
    const Moveset& moveset = content.moveset({});
    for (const AbilityDef& ability : moveset.abilities)
        for (std::size_t index = 0; index < enumNames<Button>.size(); ++index)
            if (const auto button = static_cast<Button>(index);
                ability.binding.buttons.has(button) && !player.isLocked(ability.id, granted))
                addBoundAction(actions, moveset, findAbility(moveset.abilities, ability.id), button);

    const auto isNear = [&](TerrainMaterial material) {
        return simulation.atlas().terrain().overlaps(
            simulation.state().player.body.box().expanded(nearbyTerrainDistance), {material});
    };
    const bool hasLadder = isNear(TerrainMaterial::Ladder);
    if (hasLadder || move.crouchHeight > 0 || isNear(TerrainMaterial::OneWay) ||
        !content.room().terrain.platforms.empty())
        actions.push_back({{{Button::Down}}});
    if (hasLadder || move.air.wallClimbSpeed > 0) actions.push_back({{{Button::Up}}});
    if (std::ranges::any_of(content.room().doors, [](const DoorDef& door) { return !door.switchPositions.empty(); }))
        actions.push_back({{{Button::Interact}, {Button::Interact}}});
    return actions;
}

std::vector<ButtonMove> listSimpleMoves(std::span<const HeroAction> actions, Facing firstSide) {
    const std::array sides{firstSide, oppositeOf(firstSide)};
    std::vector<ButtonMove> moves{jumpMove};
    for (const Facing side : sides)
        moves.insert(moves.end(), {{buttonsToRun(side)}, ButtonMove{buttonsToRun(side)} | jumpMove});
    for (const HeroAction& action : actions) {
        const bool isDash = action.move.held == Buttons{Button::Dash};
        if (!isDash) moves.push_back(action.move);
        if (action.move.held == Buttons{Button::Down})
            moves.push_back(action.move | jumpMove);
        else if (!action.onlyStrikes)
            for (const Facing side : sides) moves.push_back(action.move | ButtonMove{buttonsToRun(side)});
    }
    for (const Facing side : sides) moves.push_back({{buttonToward(side)}});
    return moves;
}

std::vector<ButtonMove> listCombinedMoves(std::span<const HeroAction> actions, Facing firstSide) {
    std::vector<ButtonMove> actionMoves{{}};
    for (const HeroAction& action : actions) actionMoves.push_back(action.move);
    std::vector<ButtonMove> moves;
    for (const ButtonMove& action : actionMoves)
        for (const ButtonMove& jump : {ButtonMove{}, ButtonMove{{Button::Jump}}, jumpMove})
            for (const Buttons run : {Buttons{}, buttonsToRun(firstSide), buttonsToRun(oppositeOf(firstSide))})
                moves.push_back(action | jump | ButtonMove{run});
    return moves;
}

} // namespace ledgehound
