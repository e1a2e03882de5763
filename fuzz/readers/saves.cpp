#include "harness.hpp"

#include <ledgehound/io/journey.hpp>

namespace ledgehound::fuzz {

void readSave(std::string_view bytes) {
    Diagnostics diagnostics;
    const std::filesystem::path file = writeTempFile("save.toml", bytes);
    const auto save = ledgehound::readSave(file, diagnostics);
    requireConsistentDiagnostics(save.has_value(), diagnostics);
    if (!save) return;

    require(writeSave(file, *save, diagnostics) && ledgehound::readSave(file, diagnostics) == save,
            "a written save reads back");

    // A small version of the room that the seed files name.
    static const Content content = [] {
        RoomDef room = smallTestContent().room();
        room.actors = {{.id = "walker", .at = {5.5, 1}}, {.name = "hound", .id = "hunter", .at = {9.5, 2}}};
        room.doors = {{.name = "gate", .at = {3.5, 1}}};
        return smallTestContent().withRoom(room);
    }();
    static const RoomOptions options;
    const Journey journey{options.data.allDataFolders().front() / "rooms" / "test_room.toml", options, save};
    simulateBriefly(content, journey.applySavedProgress(content, {}));
}

} // namespace ledgehound::fuzz
