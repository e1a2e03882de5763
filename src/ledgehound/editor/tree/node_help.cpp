#include <ledgehound/editor/tree/node_help.hpp>

namespace ledgehound {

std::string_view describeNodeKind(TreeNodeKind kind) {
    constexpr auto sentences =
        names("Runs its children in order, until one fails.",
              "A sequence that checks its earlier conditions again in each tick.",
              "Tries its children in order, until one succeeds.",
              "A selector that tries its earlier children again in each tick.",
              "Tries its children in a weighted random order.", "Runs its children together.",
              "Swaps success and failure.", "Repeats its children, and stops if they fail.",
              "Runs its children, and then fails for a time.", "Aborts its children if they take too long.",
              "Runs another tree.", "The enemy has noticed the player, who is within a radius.",
              "The enemy has noticed the player, and can see it.", "An attack could start now.",
              "Its hp is below a share of the maximum.", "It is on the ground.", "A ledge is within half a tile.",
              "It is in a state.", "A flag is true, or a number is large enough.", "Follows a path to a place.",
              "Chases the player until it is near, or can attack.", "Walks between its patrol points.", "Waits.",
              "Waits for a random time.", "Sets whether it is fighting.", "Turns toward a place.",
              "Stops following its path.", "Uses an attack, or lets the selector choose one.",
              "Waits until the animation and any ability have ended.", "Starts an animation.",
              "Warns the player, and can mark a place.", "Fires a projectile ability at a place.", "Leaps to a place.",
              "Teleports to a place.", "Uses a summon ability.", "Changes a boss's phase.", "Sets a variable.",
              "Adds to a number variable.");
    static_assert(sentences.size() == enumNames<TreeNodeKind>.size());
    return sentences[static_cast<std::size_t>(kind)];
}

std::string_view nodeKindGroup(TreeNodeKind kind) {
    if (isLeaf(kind)) return isCondition(kind) ? "Conditions" : "Actions";
    return kind < TreeNodeKind::Invert ? "Composites" : "Decorators";
}

} // namespace ledgehound
