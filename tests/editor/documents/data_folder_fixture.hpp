#pragma once

#include "support/temp_dir.hpp"

#include <ledgehound/editor/documents/document_sync.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace ledgehound::data_folder_fixture {

namespace fs = std::filesystem;

inline std::string impFile(double runSpeed, double hp = 3) {
    return fmt::format("# An imp\n[move]\nrun_speed = {} # fast\n[health]\nhp = {}\n"
                       "[[ability]]\nid = \"poke\"\n[[ability]]\nid = \"jab\"\n",
                       runSpeed, hp);
}

inline std::string roomFile(std::string_view top = "........", std::string_view rest = "") {
    return fmt::format("grid = '''\n{}\n........\n.P....i.\n########\n'''\n[legend]\ni = \"imp\"\n{}", top, rest);
}

/// A --data folder with an imp, its child and two rooms.
class DataFolderTest : public testing::Test {
protected:
    DataFolderTest() {
        write("enemies/imp.toml", impFile(5));
        write("enemies/imp_child.toml", "extends = \"imp\"\n");
        write("rooms/hall.toml", roomFile("........", "[[exit]]\nat = [2.5, 1]\nto = \"cellar\"\n"));
        write("rooms/cellar.toml", roomFile());
    }

    /// Each write is stamped later than the last, however coarse the file system's clock is.
    void write(const std::string& name, std::string_view text) {
        fs::last_write_time(data.write(name, text), written += std::chrono::seconds{2});
    }

    ProjectPaths placeOf(const std::string& room) const {
        ProjectPaths paths{data.path() / room, {{.folders = {data.path()}, .settings = settings}}};
        Diagnostics diagnostics;
        paths.options.setKnownEnemies(loadData(paths.options.data, diagnostics).value());
        return paths;
    }
    static Content load(const ProjectPaths& paths) {
        Diagnostics diagnostics;
        return {loadData(paths.options.data, diagnostics).value(),
                loadRoom(paths.roomFile, paths.options, diagnostics).value()};
    }

    static EnemyDef& draftOf(EditorSession& on, std::string_view id = "imp") {
        return on.draft().enemies.at(on.draft().findEnemy(id).index());
    }
    static void setSpeed(EditorSession& on, double speed) {
        draftOf(on).move.runSpeed = speed;
        on.commit();
        on.endUndoStep();
    }
    static void paint(EditorSession& on, int x) {
        on.roomDraft().terrain.set(x, 3, Tile::Solid);
        on.commit();
        on.endUndoStep();
    }
    static const EnemyDef& running(const EditorSession& on, std::string_view id = "imp") {
        const Data& now = on.simulation().content().data();
        return now.enemies.at(now.findEnemy(id).index());
    }
    static Tile tileAt(const EditorSession& on, int x) { return on.simulation().content().room().terrain.at(x, 3); }

    TempFolder data;
    std::vector<std::string> settings;
    fs::file_time_type written = fs::file_time_type::clock::now() - std::chrono::hours{1};
};

} // namespace ledgehound::data_folder_fixture
