#pragma once

#include "support/blocks.hpp"

#include <ledgehound/lab/fair/fairness.hpp>
#include <ledgehound/lab/player_harm.hpp>

namespace ledgehound {

inline const FairnessOptions fewPlaces{.samplesAcrossAttackRange = 3, .evidenceReplays = false};

/// An enemy that notices the player anywhere and is never interrupted, with `text` after that.
inline FileText toughEnemy(const std::string& text, const std::string& id = "e") {
    return {id, "health = { hp = 12, poise = 1000 }\nsenses.chase_radius = 40\nbrain.engagement = 'approach_attack'\n" +
                    text};
}

inline FairnessResult judgeEnemy(const Data& data, std::string_view id, const FairnessOptions& options = fewPlaces,
                                 const std::optional<RoomDef>& room = {}) {
    LabJob job;
    return analyzeFairness(data, room, data.findEnemy(id), options, job).value();
}

/// Judges the first file's enemy.
inline FairnessResult judgeFiles(const std::vector<FileText>& files, const FairnessOptions& options = fewPlaces,
                                 const std::optional<RoomDef>& room = {}) {
    Data data = testData();
    withFileTexts(files)(data);
    return judgeEnemy(data, files.front().first, options, room);
}

/// Throws if there is none.
inline const AttackFairnessResult& attackIn(const FairnessResult& fairness, std::string_view id) {
    const auto found = std::ranges::find(fairness.attacks, id, &AttackFairnessResult::ability);
    return fairness.attacks.at(static_cast<std::size_t>(found - fairness.attacks.begin()));
}

inline const Recording& replayIn(const AttackFairnessResult& attack, const std::string& suffix) {
    const auto found = std::ranges::find(attack.evidenceReplays, attack.ability + "-" + suffix, &EvidenceReplay::name);
    return attack.evidenceReplays.at(static_cast<std::size_t>(found - attack.evidenceReplays.begin())).recording;
}

inline std::vector<LabWarningKind> warningKindsOf(const FairnessResult& fairness) {
    std::vector<LabWarningKind> kinds;
    for (const LabWarning& warning : fairness.warnings) kinds.push_back(warning.kind);
    return kinds;
}

/// The tick from which the player of an evidence replay is on trial.
inline Tick trialStartOf(const Recording& recording) {
    Tick start = 0;
    for (const RecordedCommand& recorded : recording.commands)
        if (const auto* const command = std::get_if<Command>(&recorded.commandOrEdit);
            command && std::holds_alternative<SetGodMode>(*command))
            start = recorded.tick;
    return start;
}

inline std::optional<Tick> firstHarmOnTrial(const Recording& recording) {
    const Tick start = trialStartOf(recording);
    for (Simulation simulation = recording.begin(); simulation.state().tick < recording.length();) {
        recording.replayTick(simulation);
        for (const Event& event : simulation.takeEvents())
            if (event.tick >= start && harmsPlayer(event)) return event.tick;
    }
    return std::nullopt;
}

} // namespace ledgehound
