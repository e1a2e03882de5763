#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/core/time.hpp>
#include <ledgehound/core/vec2.hpp>
#include <ledgehound/defs/actor/buttons.hpp>

#include <filesystem>
#include <map>

namespace ledgehound {

/// What a scripted player does, by tick. An empty one stands still.
struct InputScript {
    struct Teleport {
        Vec2 to;
        SourceLocation source;
    };

    /// Each holds until the next.
    std::map<Tick, Buttons> buttons;
    std::map<Tick, Teleport> teleports;

    Buttons heldAt(Tick tick) const;
    std::optional<Vec2> teleportTargetAtTick(Tick tick) const;
};

/// Lines such as "30 right jump" and "300 teleport 80.5,2". Lines with the same tick add up, and # begins a comment.
std::optional<InputScript> parseInputScript(std::string_view text, const std::string& file, Diagnostics& diagnostics);
/// The same for a script that begins at `start` in a larger file.
std::optional<InputScript> parseInputScriptAt(std::string_view text, const SourceLocation& start,
                                              Diagnostics& diagnostics);
std::optional<InputScript> loadInputScript(const std::filesystem::path& file, Diagnostics& diagnostics);

/// Text that is read back as the same script.
std::string formatInputScript(const InputScript& script);

} // namespace ledgehound
