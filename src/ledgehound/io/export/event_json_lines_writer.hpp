#pragma once

#include <ledgehound/defs/data.hpp>
#include <ledgehound/sim/state.hpp>

namespace ledgehound {

/// Writes a run as lines of JSON, each with `tick` and `event`.
class EventJsonLinesWriter {
public:
    explicit EventJsonLinesWriter(const Data& data, const RoomDef& room = {});

    /// The name of every line's `event`.
    static std::vector<std::string_view> allEventNames();
    static constexpr std::string_view positionEventName = "pos";
    static constexpr std::string_view endEventName = "end";

    void write(const Event& event);
    /// Where each living actor is after the tick that has just run.
    void writePositions(const State& state);
    void writeEnd(const State& state);

    /// What has been written since the last `clear`.
    std::string_view text() const { return text_; }
    void clear() { text_.clear(); }

private:
    /// As JSON strings, quoted once so that writing a line allocates nothing.
    struct QuotedNames {
        std::string id;
        std::vector<std::string> abilities;

        QuotedNames(std::string_view owner, std::span<const AbilityDef> defs);
    };

    const QuotedNames& quotedNamesFor(ArchetypeId kind) const {
        return kind.valid() ? enemyNames_[kind.index()] : playerNames_;
    }
    void writeFields(const EventPayload& what);
    /// For the events of loot, the shade, checkpoints, exits and waking.
    void writeProgressFields(const EventPayload& what);
    void writeBlockFields(const EventPayload& what);

    QuotedNames playerNames_;
    std::vector<QuotedNames> enemyNames_;
    /// Also as JSON strings: the ids of the items, and where each exit leads.
    std::vector<std::string> quotedItemIds_;
    std::vector<std::string> quotedExitTargets_;
    std::string text_;
};

} // namespace ledgehound
