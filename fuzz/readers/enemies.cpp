#include "harness.hpp"

#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/toml/read_table.hpp>

namespace ledgehound::fuzz {

void readEnemy(std::string_view bytes) {
    const std::filesystem::path file = writeTempFile("data/enemies/a.toml", bytes);
    Diagnostics diagnostics;
    const auto document = readVersionedTomlFile(file, diagnostics);
    if (!document) return requireConsistentDiagnostics(false, diagnostics);

    // Loading all the data is slow, and only an enemy that extends another needs it.
    if (document->find("extends")) {
        const auto data = loadData({{file.parent_path().parent_path()}}, diagnostics);
        requireConsistentDiagnostics(data.has_value(), diagnostics);
        if (data) simulateFight(*data);
        return;
    }
    EnemyDef enemy{.id = "a"};
    SourceMap origins;
    TomlTableReader{enemy.id, names("format"), origins, diagnostics}.read(describe(enemy), *document);
    if (diagnostics.failed()) return requireConsistentDiagnostics(false, diagnostics);
    Data data = dataWithOnlyEnemy(enemy);
    if (!enemy.boss.phases.empty() || !enemy.brain.treeName.empty()) data.trees = shippedData().trees;
    data.enemies.push_back({.id = "flyer"});
    if (isValid(data)) simulateFight(data);
}

} // namespace ledgehound::fuzz
