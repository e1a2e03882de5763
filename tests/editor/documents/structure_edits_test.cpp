#include "editor/documents/data_folder_fixture.hpp"

#include <ledgehound/core/random.hpp>
#include <ledgehound/editor/attack/track_edits.hpp>
#include <ledgehound/editor/enemy_patterns.hpp>
#include <ledgehound/editor/references.hpp>
#include <ledgehound/editor/tools/room_edits.hpp>
#include <ledgehound/editor/tools/room_items.hpp>
#include <ledgehound/editor/tree/tree_edits.hpp>
#include <ledgehound/io/editing/rename_definition.hpp>

#include <gmock/gmock.h>

namespace ledgehound::structure_edits_test {
namespace {

using namespace data_folder_fixture;
using testing::HasSubstr;

constexpr std::string_view commentedTree = R"(# The imp's plan
root = { selector = [
  # First the quick one
  { attack = "poke" },
  { sequence = [
    { wait = 2 }, # Catch its breath
    "patrol",
  ] },
] }
)";

class StructureEdits : public DataFolderTest {
protected:
    StructureEdits() {
        write("trees/plan.toml", commentedTree);
        write("enemies/imp_grandchild.toml", "extends = \"imp_child\"\n[[ability]]\nid = \"poke\"\nweight = 3\n");
        write("enemies/imp.toml", "brain.tree = \"plan\"\n" + impFile(5) + "follow_up = \"poke\" # Then again\n");
        open();
    }

    void open() {
        documentSync.reset();
        paths = placeOf("rooms/hall.toml");
        session.emplace(load(paths), ledgehound::Setup{});
        documentSync.emplace(paths, *session);
    }

    TreeDef& plan() { return *std::ranges::find(session->draft().trees, "plan", &TreeDef::id); }

    /// Commits and saves the draft, and checks that the files then load as what is running.
    void save() {
        session->commitUndoStep();
        ASSERT_FALSE(session->hasInvalidEdits()) << session->problems().front().cause;
        Diagnostics diagnostics;
        ASSERT_TRUE(documentSync->save(diagnostics)) << diagnostics.all().front().text();
        const Content loaded = load(placeOf("rooms/hall.toml"));
        EXPECT_THAT(diffData(loaded.data(), session->committedContent().data()), testing::IsEmpty());
        EXPECT_TRUE(loaded.room().terrain == session->committedContent().room().terrain);
    }

    ProjectPaths paths;
    std::optional<EditorSession> session;
    std::optional<DocumentSync> documentSync;
};

TEST_F(StructureEdits, AnAddedNodeIsOneNewLine) {
    insertBranch(plan(), {1, TreePlace::Relation::After}, makeNewNode(TreeNodeKind::Stop, plan(), session->draft()));
    ASSERT_NO_FATAL_FAILURE(save());
    std::string expected{commentedTree};
    expected.insert(expected.find("  { sequence"), "  \"stop\",\n");
    EXPECT_EQ(data.read("trees/plan.toml"), expected);
}

TEST_F(StructureEdits, AMovedNodeTakesItsCommentsAlong) {
    moveBranch(plan(), 1, {2, TreePlace::Relation::LastChild});
    ASSERT_NO_FATAL_FAILURE(save());
    EXPECT_THAT(
        data.read("trees/plan.toml"),
        HasSubstr("# Catch its breath\n    \"patrol\",\n    # First the quick one\n    { attack = \"poke\" },"));
}

TEST_F(StructureEdits, NodesOfOneKindThatChangePlacesTakeTheirCommentsAlong) {
    write("trees/plan.toml", "root = { selector = [\n  { wait = 1 }, # Short\n  { wait = 2 }, # Long\n] }\n");
    open();
    moveBranch(plan(), 1, {2, TreePlace::Relation::After});
    ASSERT_NO_FATAL_FAILURE(save());
    EXPECT_THAT(data.read("trees/plan.toml"), HasSubstr("{ wait = 2 }, # Long\n  { wait = 1 }, # Short"));
}

TEST_F(StructureEdits, ANameIsRefusedIfAnotherEnemyNeedsTheOldOne) {
    const auto findError = [&] {
        const Data& draft = session->draft();
        return findRenameError({draft, session->roomDraft(), TunableOwner::enemy(draft.findEnemy("imp"))},
                               "ability.poke", "prod", documentSync->data().inheritance());
    };
    EXPECT_EQ(findError(), std::nullopt);
    write("enemies/other.toml", "brain.tree = \"plan\"\n" + impFile(5));
    open();
    EXPECT_THAT(findError(), testing::Optional(HasSubstr("no ability 'prod' of other")));
}

TEST_F(StructureEdits, AnAddedHitboxComesAfterThatOfTheEffectWhoseKeysGo) {
    write("enemies/imp.toml", "[[ability]]\nid = \"poke\"\nhit_size = [3, 2]\n");
    open();
    AbilityEditor{draftOf(*session), AbilityId::at(0)}.addTrack("hitbox");
    ASSERT_NO_FATAL_FAILURE(save());
    const std::vector<HitboxTrack>& hitboxes = running(*session).abilities[0].tracks.of<HitboxTrack>();
    ASSERT_EQ(hitboxes.size(), 2U);
    EXPECT_EQ(hitboxes[0].size, (Vec2{3, 2}));
    EXPECT_THAT(data.read("enemies/imp.toml"), testing::Not(HasSubstr("hit_size")));
}

TEST_F(StructureEdits, ACopiedEnemyHasTreesOfItsOwn) {
    EnemyPatterns::load(session->draft()).addEnemy(*session, "imp", "sprite");
    ASSERT_NO_FATAL_FAILURE(save());
    EXPECT_EQ(running(*session, "sprite").brain.treeName, "sprite_plan");
    EXPECT_EQ(running(*session, "imp").brain.treeName, "plan");
}

TEST_F(StructureEdits, UndoKeepsAnEnemyThatAnotherRoomPlaces) {
    EnemyPatterns::load(session->draft()).addEnemy(*session, "plain", "sprite");
    RoomDef other = session->committedContent().room();
    other.actors.clear();
    session->enterRoom({session->committedContent().data(), other}, {});
    session->undo();
    EXPECT_TRUE(session->draft().findEnemy("sprite").valid());
}

TEST_F(StructureEdits, RenamingAnEnemyLeavesAPropOfThatNameAlone) {
    write("props/imp.toml", "");
    write("props/big.toml", "extends = \"imp\"\n");
    Diagnostics diagnostics;
    ASSERT_TRUE(documentSync->rename({TextMeaning::Enemy, "imp", "sprite"}, diagnostics));
    EXPECT_EQ(data.read("props/big.toml"), "extends = \"imp\"\n");
}

TEST_F(StructureEdits, AnyRunOfTreeEditsSavesAsItIsShown) {
    using enum TreeNodeKind;
    constexpr std::array kinds{Sequence, RandomSelector, Cooldown, Repeat, Wait, Patrol, Attack, Set, Add, HpBelow};
    Random random{1};
    const auto below = [&](std::size_t count) {
        return std::min(count - 1, static_cast<std::size_t>(random.between(0, static_cast<double>(count))));
    };
    for (int step = 0; step < 40; ++step) {
        const std::size_t node = below(plan().nodes.size());
        const TreePlace place{below(plan().nodes.size()), static_cast<TreePlace::Relation>(below(3))};
        switch (plan().nodes.size() > 30 ? 0 : below(6)) {
        case 0: removeBranch(plan(), node); break;
        case 1: moveBranch(plan(), node, place); break;
        case 2: wrapBranch(plan(), node, kinds[below(4)]); break;
        case 3: insertBranch(plan(), place, copyBranch(plan(), node)); break;
        default: insertBranch(plan(), place, makeNewNode(kinds[below(kinds.size())], plan(), session->draft()));
        }
        ASSERT_NO_FATAL_FAILURE(save()) << "step " << step << '\n' << data.read("trees/plan.toml");
        EXPECT_THAT(data.read("trees/plan.toml"), testing::StartsWith("# The imp's plan\n"));
    }
}

TEST_F(StructureEdits, AnExtractedBranchRunsAsASubtree) {
    TreeDef rest = extractSubtree(plan(), 2, "rest");
    EXPECT_EQ(rest.nodes.size(), 3U);
    EXPECT_EQ(plan().nodes.back().abilityTreeOrPhaseId, "rest");
    session->draft().trees.push_back(std::move(rest));
    ASSERT_NO_FATAL_FAILURE(save());
    EXPECT_THAT(data.read("trees/rest.toml"), HasSubstr("wait = 2"));
}

TEST_F(StructureEdits, ARenamedAbilityIsRewrittenWhereverItIsNamed) {
    draftOf(*session).abilities[0].id = "prod";
    renameReferences({"ability", "poke", "prod"}, TunableOwner::enemy(session->draft().findEnemy("imp")),
                     session->draft(), session->roomDraft(), documentSync->data().inheritance());
    ASSERT_NO_FATAL_FAILURE(save());
    EXPECT_THAT(data.read("enemies/imp.toml"),
                HasSubstr("id = \"prod\"\n[[ability]]\nid = \"jab\"\nfollow_up = \"prod\" # Then again\n"));
    EXPECT_THAT(data.read("trees/plan.toml"), HasSubstr("# First the quick one\n  { attack = \"prod\" }"));
    EXPECT_EQ(data.read("enemies/imp_child.toml"), "extends = \"imp\"\n");
    EXPECT_EQ(running(*session, "imp_grandchild").abilities.size(), 2U);
    EXPECT_THAT(data.read("enemies/imp_grandchild.toml"), HasSubstr("id = \"prod\"\nweight = 3"));
}

TEST_F(StructureEdits, AChildTunesAnAbilityThatItsParentGainsInTheSameSave) {
    draftOf(*session).abilities.push_back({.id = "kick"});
    session->commitUndoStep();
    session->draft().enemies[session->draft().findEnemy("imp_child").index()].abilities.back().weight = 7;
    ASSERT_NO_FATAL_FAILURE(save());
    EXPECT_EQ(data.read("enemies/imp_child.toml"), "extends = \"imp\"\n\n[[ability]]\nid = \"kick\"\nweight = 7\n");
}

TEST_F(StructureEdits, ARenamedEnemyOrTreeIsRewrittenInEveryFile) {
    Diagnostics diagnostics;
    ASSERT_TRUE(documentSync->rename({TextMeaning::Enemy, "imp", "sprite"}, diagnostics))
        << diagnostics.all().front().text();
    ASSERT_TRUE(documentSync->rename({TextMeaning::Tree, "plan", "scheme"}, diagnostics))
        << diagnostics.all().front().text();
    EXPECT_FALSE(fs::exists(data.path() / "enemies/imp.toml"));
    EXPECT_EQ(data.read("enemies/imp_child.toml"), "extends = \"sprite\"\n");
    EXPECT_EQ(load(placeOf("rooms/cellar.toml")).room().actors.at(0).id, "sprite");
    EXPECT_EQ(session->committedContent().room().actors.at(0).id, "sprite");
    EXPECT_EQ(running(*session, "sprite").brain.treeName, "scheme");
    EXPECT_EQ(data.read("trees/scheme.toml"), commentedTree);
    EXPECT_FALSE(documentSync->rename({TextMeaning::Enemy, "sprite", "Imp_Child"}, diagnostics));
}

TEST_F(StructureEdits, EveryPatternMakesAnEnemyThatSaves) {
    const EnemyPatterns patterns = EnemyPatterns::load(session->committedContent().data());
    EXPECT_GT(patterns.patterns.size(), 24U);
    RoomDef room = session->committedContent().room();
    resizeTerrain(room.terrain, 30, 12);
    ASSERT_EQ(tryCommitRoom(*session, room), std::nullopt);
    for (const EnemyPatterns::Pattern& pattern : patterns.patterns) {
        patterns.addEnemy(*session, pattern.id, "my_" + pattern.id);
        EXPECT_TRUE(session->committedContent().data().findEnemy("my_" + pattern.id).valid()) << pattern.id;
    }
    save();
}

TEST_F(StructureEdits, EveryFixtureCanBePlacedSavedAndRemoved) {
    draftOf(*session).boss.phases = {{.id = "first"}};
    session->commit();
    RoomDef room = session->committedContent().room();
    resizeTerrain(room.terrain, 30, 12);
    for (int x = 0; x < 30; ++x) room.terrain.set(x, 0, Tile::Solid);
    ASSERT_EQ(tryCommitRoom(*session, room), std::nullopt);
    for (std::size_t index = 0; index < enumNames<FixtureKind>.size(); ++index) {
        SCOPED_TRACE(enumNames<FixtureKind>[index]);
        RoomDef furnished = room;
        const std::string item =
            addFixture(furnished, static_cast<FixtureKind>(index), {15, 3}, session->committedContent(), "imp");
        EXPECT_GT(listRoomItemPoints(furnished).size(), listRoomItemPoints(room).size());
        ASSERT_EQ(tryCommitRoom(*session, furnished), std::nullopt);
        ASSERT_NO_FATAL_FAILURE(save());
        EXPECT_EQ(listRoomItemPoints(load(paths).room()).size(), listRoomItemPoints(furnished).size());
        removeRoomItem(furnished, item);
        EXPECT_TRUE(furnished == room);
        ASSERT_EQ(tryCommitRoom(*session, room), std::nullopt);
    }
}

TEST_F(StructureEdits, ARoomThatWouldNotOpenIsRefused) {
    RoomDef room = session->committedContent().room();
    resizeTerrain(room.terrain, 4, 4);
    EXPECT_NE(tryCommitRoom(*session, room), std::nullopt) << "the imp is cut off";
    EXPECT_EQ(session->committedContent().room().terrain.width, 8);
}

TEST_F(StructureEdits, RectanglesAndFillsPaintAndTheGridGrowsUpward) {
    EXPECT_EQ(paintTiles(*session, {3.5, 1.5}, {4.5, 5.5}, Tile::Solid, PaintShape::Rectangle), 10);
    EXPECT_EQ(session->committedContent().room().terrain.height, 6);
    EXPECT_EQ(paintTiles(*session, {}, {0.5, 2.5}, Tile::Ladder, PaintShape::Fill), 15);
    EXPECT_EQ(tileAt(*session, 5), Tile::Empty);
    save();
}

TEST_F(StructureEdits, ASpawnedEnemyThatIsKeptComesBackOnce) {
    session->enterRoom(session->committedContent(), {.spawns = {{.id = "imp_child", .at = {4, 1}}}});
    keepEnemyInRoom(*session, session->simulation().state().enemies.back().id);
    ASSERT_NO_FATAL_FAILURE(save());
    session->reset();
    EXPECT_EQ(session->simulation().state().enemies.size(), 2U);
    EXPECT_EQ(load(paths).room().actors.size(), 2U);
}

TEST_F(StructureEdits, UndoStepsAreNamedAndCanBeJumpedTo) {
    setSpeed(*session, 7);
    setSpeed(*session, 9);
    paint(*session, 2);
    EXPECT_THAT(session->undoStack().names()[1], HasSubstr("imp.move.run_speed to 7"));
    session->goToUndoStep(1);
    EXPECT_EQ(running(*session).move.runSpeed, 7);
    session->goToUndoStep(3);
    EXPECT_EQ(tileAt(*session, 2), Tile::Solid);
}

TEST_F(StructureEdits, ARefusedValueOutlivesAReloadAndACrash) {
    setSpeed(*session, -3);
    write("enemies/imp_child.toml", "extends = \"imp\"\nhealth.hp = 8\n");
    documentSync->poll();
    documentSync->poll();
    ASSERT_EQ(running(*session, "imp_child").health.hp, 8);
    EXPECT_EQ(draftOf(*session).move.runSpeed, -3);

    EditorSession next{load(paths), {}};
    DocumentSync{paths, next}.restore(documentSync->unsavedEdits());
    EXPECT_EQ(draftOf(next).move.runSpeed, -3);
    EXPECT_EQ(running(next).move.runSpeed, 5);
}

} // namespace
} // namespace ledgehound::structure_edits_test
