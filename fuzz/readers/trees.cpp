#include "harness.hpp"

#include <ledgehound/io/data/tree_file.hpp>

namespace ledgehound::fuzz {

void readTree(std::string_view bytes) {
    Diagnostics diagnostics;
    const auto document = readVersionedTomlFile(writeTempFile("tree.toml", bytes), diagnostics);
    TreeDef tree{.id = "a"};
    SourceMap origins;
    if (document) ledgehound::readTree(tree, *document, origins, diagnostics);
    if (!document || diagnostics.failed()) return requireConsistentDiagnostics(false, diagnostics);

    // The warden has an ability of every kind that a node can ask for.
    EnemyDef warden = shippedData().enemy(shippedData().findEnemy("warden"));
    warden.body.size = BodyDef{}.size;
    for (PhaseDef& phase : warden.boss.phases) phase.treeName = {};
    warden.brain.treeName = tree.id;
    Data data = dataWithOnlyEnemy(warden);
    data.enemies.push_back({.id = "flyer"});
    data.trees = {tree, *shippedData().findTree("warden_melee")};
    if (isValid(data)) simulateFight(data);
}

} // namespace ledgehound::fuzz
