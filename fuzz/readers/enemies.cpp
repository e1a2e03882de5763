#include "harness.hpp"

#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/read_table.hpp>

namespace ledgehound::fuzz {

void readEnemy(std::string_view bytes) {
    const std::filesystem::path file = written("data/enemies/a.toml", bytes);
    Diagnostics diagnostics;
    const auto document = readDocument(file, diagnostics);
    if (!document) return requireVerdict(false, diagnostics);

    // Loading all the data is slow, and only an enemy that extends another needs it.
    if (document->find("extends")) {
        const auto data = loadData({{file.parent_path().parent_path()}}, diagnostics);
        requireVerdict(data.has_value(), diagnostics);
        if (data) fight(*data);
        return;
    }
    EnemyDef enemy{.id = "a"};
    Origins origins;
    TableReader{enemy.id, names("format"), origins, diagnostics}.read(describe(enemy), *document);
    if (diagnostics.failed()) return requireVerdict(false, diagnostics);
    Data data = dataWith(enemy);
    if (!enemy.boss.phases.empty() || !enemy.brain.tree.empty()) data.trees = shippedData().trees;
    data.enemies.push_back({.id = "flyer"});
    if (isValid(data)) fight(data);
}

} // namespace ledgehound::fuzz
