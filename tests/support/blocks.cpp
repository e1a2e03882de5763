#include "support/blocks.hpp"

#include "support/paths.hpp"

#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/data/tree_file.hpp>
#include <ledgehound/io/data_files.hpp>
#include <ledgehound/io/toml/read_table.hpp>

#include <filesystem>

namespace ledgehound {

DataTweak withFileTexts(std::vector<FileText> files) {
    return [files = std::move(files)](Data& data) {
        for (const auto& [id, text] : files) {
            Diagnostics diagnostics;
            SourceMap origins;
            const auto document = parseToml(text, id, diagnostics);
            if (document && id.starts_with(treePathPrefix)) {
                data.trees.push_back({.id = id.substr(treePathPrefix.size())});
                readTree(data.trees.back(), *document, origins, diagnostics);
            } else if (document) {
                if (id != "player" && !data.findEnemy(id).valid()) data.enemies.push_back({.id = id});
                TomlTableReader{id, {}, origins, diagnostics}.read(
                    id == "player" ? describe(data.player) : describe(enemyById(data, id)), *document);
            }
            if (diagnostics.failed()) throw std::invalid_argument{diagnostics.all().front().text()};
        }
    };
}

const Data& patternData() {
    static const Data data = [] {
        Diagnostics diagnostics;
        return loadData({{sourcePath("examples/patterns")}}, diagnostics).value();
    }();
    return data;
}

std::vector<std::string> patternIds() {
    std::vector<std::string> ids;
    for (const auto& file : std::filesystem::directory_iterator{sourcePath("examples/patterns/enemies")})
        ids.push_back(file.path().stem().string());
    std::ranges::sort(ids);
    return ids;
}

void addTestProps(Data& data) {
    static const Data withProps = [] {
        Diagnostics diagnostics;
        return loadData({{sourcePath("tests/prop_data")}}, diagnostics).value();
    }();
    std::ranges::copy_if(withProps.enemies, std::back_inserter(data.enemies), &EnemyDef::isProp);
}

RoomDef makeWalledHall() {
    RoomDef room{.terrain = TerrainDef::blank(40, 12), .playerStart = Vec2{10.5, 1}};
    for (int y = 0; y < room.terrain.height; ++y)
        for (int x = 0; x < room.terrain.width; ++x)
            if (x == 0 || y == 0 || x == room.terrain.width - 1 || y == room.terrain.height - 1)
                room.terrain.set(x, y, Tile::Solid);
    return room;
}

TestWorld makeBlockWorld(const std::vector<FileText>& files, Vec2 feet) {
    TestWorld world{makeWalledHall(), withFileTexts(files)};
    world.spawn(files.front().first, feet);
    return world;
}

std::string validationErrorsOf(const std::vector<FileText>& files) {
    Data data = testData();
    withFileTexts(files)(data);
    std::string errors;
    for (const ValidationProblem& problem : validate(data))
        if (problem.severity == Severity::Error) errors += problem.cause + '\n';
    return errors;
}

} // namespace ledgehound
