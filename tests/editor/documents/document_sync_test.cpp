#include "editor/documents/data_folder_fixture.hpp"

#include <ledgehound/editor/selection.hpp>
#include <ledgehound/io/journey.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace ledgehound::document_sync_test {
namespace {

using namespace data_folder_fixture;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class DocumentSyncTest : public DataFolderTest {
protected:
    DocumentSyncTest() { start("rooms/hall.toml"); }

    void start(const std::string& room) {
        const ProjectPaths paths = placeOf(room);
        documentSync.reset();
        session.emplace(load(paths), ledgehound::Setup{});
        documentSync.emplace(paths, *session);
    }
    void enterRoom(const std::string& room) {
        const ProjectPaths paths = placeOf(room);
        documentSync->syncFromSession();
        session->enterRoom(session->committedContent().withRoom(load(paths).room()), {});
        documentSync->enterRoom(paths);
    }
    void outside(const std::string& name, std::string_view text) {
        write(name, text);
        pollTwice();
    }
    void pollTwice() {
        documentSync->poll();
        documentSync->poll();
    }
    /// Why it failed, or nothing.
    std::string save() {
        Diagnostics diagnostics;
        return documentSync->save(diagnostics) ? "" : diagnostics.all().front().text();
    }
    std::vector<std::string> changedPaths() {
        documentSync->syncFromSession();
        std::vector<std::string> paths;
        for (const DataChange& change : documentSync->changes()) paths.push_back(change.path);
        return paths;
    }

    std::optional<EditorSession> session;
    std::optional<DocumentSync> documentSync;
};

TEST_F(DocumentSyncTest, ASavedValueIsItsChangedLineAndChildrenFollow) {
    setSpeed(*session, 9);
    EXPECT_THAT(changedPaths(), ElementsAre("imp.move.run_speed"));
    EXPECT_EQ(documentSync->savedValue("imp.move.run_speed"), "5");
    ASSERT_EQ(save(), "");
    EXPECT_EQ(data.read("enemies/imp.toml"), impFile(9));
    EXPECT_EQ(running(*session, "imp_child").move.runSpeed, 9);
    EXPECT_EQ(documentSync->unsavedCount(), 0U);

    const int revision = session->revision();
    pollTwice();
    EXPECT_EQ(session->revision(), revision) << "its own write is no outside edit";
}

TEST_F(DocumentSyncTest, AnInvalidValueIsAStepOfItsOwnForUndo) {
    setSpeed(*session, 9);
    setSpeed(*session, -1);
    setSpeed(*session, 7);
    for (const auto& [typed, applied] : {std::pair{-1, 9}, {9, 9}, {5, 5}}) {
        session->undo();
        EXPECT_EQ(draftOf(*session).move.runSpeed, typed);
        EXPECT_EQ(running(*session).move.runSpeed, applied);
        EXPECT_EQ(std::ranges::count(session->problems(), Severity::Error, &ValidationProblem::severity),
                  typed < 0 ? 1 : 0);
    }
    for (int step = 0; step < 3; ++step) session->redo();
    EXPECT_EQ(running(*session).move.runSpeed, 7);
}

/// The imp's child has a child of its own, which sets its hp to what it would inherit anyway.
class InheritanceTest : public DocumentSyncTest {
protected:
    InheritanceTest() {
        write("enemies/grandchild.toml", grandchildFile);
        start("rooms/hall.toml");
    }

    void setSpeedOf(std::string_view id, double speed) {
        draftOf(*session, id).move.runSpeed = speed;
        session->commit();
        session->endUndoStep();
    }
    /// Parent first.
    std::vector<double> speeds() {
        std::vector<double> all;
        for (const char* const id : {"imp", "imp_child", "grandchild"}) {
            all.push_back(running(*session, id).move.runSpeed);
            EXPECT_EQ(draftOf(*session, id).move.runSpeed, all.back()) << id;
        }
        return all;
    }
    void expectSavedAsItRuns() {
        const Data before = session->committedContent().data();
        ASSERT_EQ(save(), "");
        EXPECT_EQ(documentSync->unsavedCount(), 0U);
        EXPECT_TRUE(session->committedContent().data() == before);
        EXPECT_TRUE(load(placeOf("rooms/hall.toml")).data() == before);
    }

    const std::string grandchildFile = "extends = 'imp_child'\nhealth.hp = 3\n";
};

TEST_F(InheritanceTest, ChildrenFollowAtOnceExceptInTheKeysThatTheySet) {
    draftOf(*session).health.hp = 8;
    draftOf(*session).abilities.front().id = "prod";
    setSpeed(*session, 9);
    EXPECT_THAT(speeds(), ElementsAre(9, 9, 9));
    EXPECT_EQ(running(*session, "imp_child").health.hp, 8);
    EXPECT_EQ(running(*session, "grandchild").health.hp, 3);
    EXPECT_TRUE(running(*session, "grandchild").abilities == running(*session).abilities);
    EXPECT_THAT(changedPaths(), testing::Each(testing::StartsWith("imp.")));
    session->undo();
    EXPECT_THAT(speeds(), ElementsAre(5, 5, 5));
    EXPECT_THAT(changedPaths(), IsEmpty());
}

TEST_F(InheritanceTest, SavingWritesOnlyTheParent) {
    draftOf(*session).health.hp = 8;
    draftOf(*session).abilities.push_back({.id = "kick"});
    setSpeed(*session, 9);
    expectSavedAsItRuns();
    EXPECT_EQ(data.read("enemies/imp_child.toml"), "extends = \"imp\"\n");
    EXPECT_EQ(data.read("enemies/grandchild.toml"), grandchildFile);
}

TEST_F(InheritanceTest, AChildKeepsItsOwnEditUntilThatIsReverted) {
    setSpeedOf("imp_child", 7);
    setSpeed(*session, 7);
    setSpeed(*session, 9);
    EXPECT_THAT(speeds(), ElementsAre(9, 7, 7));
    ASSERT_THAT(changedPaths(), ElementsAre("imp.move.run_speed", "imp_child.move.run_speed"));
    documentSync->revert(documentSync->changes().back());
    EXPECT_THAT(speeds(), ElementsAre(9, 9, 9));
    setSpeed(*session, 6);
    EXPECT_THAT(speeds(), ElementsAre(6, 6, 6));
    documentSync->revert(documentSync->changes().front());
    EXPECT_THAT(speeds(), ElementsAre(5, 5, 5));
}

TEST_F(InheritanceTest, AnOutsideEditOfAChildIsNoConflictWithWhatItInherits) {
    setSpeed(*session, 9);
    outside("enemies/grandchild.toml", grandchildFile + "move.run_speed = 5\n");
    outside("enemies/newborn.toml", "extends = 'imp'\n");
    EXPECT_THAT(speeds(), ElementsAre(9, 9, 5));
    EXPECT_EQ(running(*session, "newborn").move.runSpeed, 9);
    EXPECT_THAT(changedPaths(), ElementsAre("imp.move.run_speed"));
    expectSavedAsItRuns();
}

TEST_F(InheritanceTest, ChildrenFollowWhicheverSideOfAConflictIsChosen) {
    setSpeed(*session, 9);
    outside("enemies/imp.toml", impFile(6));
    ASSERT_THAT(documentSync->data().conflicts(), SizeIs(1));
    EXPECT_THAT(speeds(), ElementsAre(9, 9, 9));
    documentSync->revert(documentSync->data().conflicts().front());
    EXPECT_THAT(speeds(), ElementsAre(6, 6, 6));
    setSpeed(*session, 9);
    outside("enemies/imp.toml", impFile(4));
    documentSync->resolveKeepingMine(documentSync->data().conflicts().front());
    EXPECT_THAT(changedPaths(), ElementsAre("imp.move.run_speed"));
    EXPECT_THAT(speeds(), ElementsAre(9, 9, 9));
}

TEST_F(InheritanceTest, RestoredEditsAreInheritedAsTheyWere) {
    for (const double own : {5, 7}) {
        setSpeed(*session, 9);
        setSpeedOf("grandchild", own);
        const fs::path file = data.write("recovery.toml", formatRecoveryFile(documentSync->unsavedEdits()));
        start("rooms/hall.toml");
        Diagnostics diagnostics;
        documentSync->restore(readRecoveryFile(file, documentSync->data().onDiskData(), diagnostics).value());
        EXPECT_THAT(speeds(), ElementsAre(9, 9, own));
        EXPECT_THAT(documentSync->data().conflicts(), IsEmpty());
        EXPECT_THAT(changedPaths(), SizeIs(2));
    }
}

TEST_F(DocumentSyncTest, OneChangeIsRevertedAndUndoBringsItBack) {
    draftOf(*session).health.hp = 8;
    setSpeed(*session, 9);
    documentSync->syncFromSession();
    documentSync->revert(documentSync->changes().back());
    EXPECT_THAT(changedPaths(), SizeIs(1));
    session->undo();
    EXPECT_THAT(changedPaths(), SizeIs(2));
    paint(*session, 0);
    documentSync->revertAll();
    EXPECT_EQ(documentSync->unsavedCount(), 0U);
    EXPECT_EQ(running(*session).move.runSpeed, 5);
    EXPECT_EQ(tileAt(*session, 0), Tile::Empty);
}

TEST_F(DocumentSyncTest, ASavedValueOutlastsTheSettingThatItReplaced) {
    settings = {"imp.move.run_speed=6", "imp.health.hp=7"};
    start("rooms/hall.toml");
    setSpeed(*session, 9);
    ASSERT_EQ(save(), "");
    EXPECT_EQ(data.read("enemies/imp.toml"), impFile(9));
    EXPECT_EQ(running(*session).move.runSpeed, 9);
    EXPECT_EQ(running(*session).health.hp, 7);
    EXPECT_EQ(documentSync->unsavedCount(), 0U);
}

TEST_F(DocumentSyncTest, AnOutsideEditMergesWithAnUnsavedOne) {
    setSpeed(*session, 9);
    outside("enemies/imp.toml", impFile(5, 4));
    EXPECT_EQ(running(*session).health.hp, 4);
    EXPECT_EQ(running(*session).move.runSpeed, 9);
    EXPECT_THAT(changedPaths(), ElementsAre("imp.move.run_speed"));
}

TEST_F(DocumentSyncTest, ASaveKeepsAnOutsideEditThatWasNotYetPolled) {
    setSpeed(*session, 9);
    write("enemies/imp.toml", impFile(5, 4));
    ASSERT_EQ(save(), "");
    EXPECT_EQ(data.read("enemies/imp.toml"), impFile(9, 4));
}

TEST_F(DocumentSyncTest, AFileCaughtHalfWrittenOrMidRenameIsNotLoaded) {
    write("enemies/imp.toml", "");
    documentSync->poll();
    fs::remove(data.path() / "enemies/imp.toml");
    documentSync->poll();
    EXPECT_EQ(running(*session).move.runSpeed, 5);
    EXPECT_THAT(documentSync->errors(), IsEmpty());
    outside("enemies/imp.toml", impFile(6));
    EXPECT_EQ(running(*session).move.runSpeed, 6);
}

TEST_F(DocumentSyncTest, ASlowEditorsEmptyFileCostsNoEdit) {
    draftOf(*session).abilities[0].weight = 4;
    setSpeed(*session, 9);
    outside("enemies/imp.toml", "");
    outside("enemies/imp.toml", impFile(5, 4));
    EXPECT_THAT(documentSync->data().conflicts(), IsEmpty());
    EXPECT_THAT(changedPaths(), ElementsAre("imp.move.run_speed", "imp.ability.poke.weight"));
    EXPECT_EQ(running(*session).health.hp, 4);
}

TEST_F(DocumentSyncTest, ABrokenFileKeepsTheLastGoodDataAndIsNotSavedOver) {
    setSpeed(*session, 9);
    outside("enemies/imp.toml", "[move]\nrun_sped = 2\n");
    ASSERT_THAT(documentSync->errors(), SizeIs(1));
    EXPECT_THAT(documentSync->errors()[0].text(), HasSubstr("imp.toml:2:1: error:"));
    EXPECT_EQ(running(*session).move.runSpeed, 9);
    EXPECT_THAT(save(), HasSubstr("run_sped"));
    outside("enemies/imp.toml", impFile(5));
    EXPECT_THAT(documentSync->errors(), IsEmpty());
    EXPECT_EQ(save(), "");
}

TEST_F(DocumentSyncTest, AValueChangedBothWaysWaitsForAChoice) {
    for (const bool mine : {true, false}) {
        outside("enemies/imp.toml", impFile(5));
        setSpeed(*session, 9);
        outside("enemies/imp.toml", impFile(2));
        ASSERT_THAT(documentSync->data().conflicts(), SizeIs(1));
        EXPECT_EQ(running(*session).move.runSpeed, 9);
        EXPECT_THAT(save(), HasSubstr("also changed outside"));
        EXPECT_EQ(data.read("enemies/imp.toml"), impFile(2));

        mine ? documentSync->resolveKeepingMine(documentSync->data().conflicts()[0])
             : documentSync->revert(documentSync->data().conflicts()[0]);
        ASSERT_EQ(save(), "");
        EXPECT_EQ(data.read("enemies/imp.toml"), impFile(mine ? 9 : 2));
        EXPECT_EQ(running(*session).move.runSpeed, mine ? 9 : 2);
    }
}

TEST_F(DocumentSyncTest, TheSameChangeOnBothSidesIsNoConflict) {
    setSpeed(*session, 9);
    outside("enemies/imp.toml", impFile(9));
    EXPECT_THAT(documentSync->data().conflicts(), IsEmpty());
    EXPECT_EQ(documentSync->unsavedCount(), 0U);
}

TEST_F(DocumentSyncTest, EditsThatAreInvalidOnlyTogetherWaitUntilOneGoes) {
    draftOf(*session).brain.chaseAbility = "jab";
    session->commit();
    outside("enemies/imp.toml", "[[ability]]\nid = \"poke\"\n");
    ASSERT_THAT(documentSync->errors(), SizeIs(1));
    EXPECT_THAT(running(*session).abilities, SizeIs(2));
    EXPECT_NE(save(), "");
    documentSync->revert(documentSync->changes()[0]);
    EXPECT_THAT(documentSync->errors(), IsEmpty());
    EXPECT_THAT(running(*session).abilities, SizeIs(1));
}

TEST_F(DocumentSyncTest, EnemiesComeAndGoWithTheirFilesUnlessTheRoomPlacesThem) {
    outside("enemies/ant.toml", "");
    EXPECT_TRUE(session->committedContent().data().findEnemy("ant").valid());
    for (const char* id : {"ant", "imp", "imp_child"}) fs::remove(data.path() / fmt::format("enemies/{}.toml", id));
    pollTwice();
    EXPECT_FALSE(session->committedContent().data().findEnemy("ant").valid());
    EXPECT_EQ(running(*session).move.runSpeed, 5);
    ASSERT_THAT(documentSync->errors(), SizeIs(1));
    EXPECT_EQ(documentSync->unsavedCount(), 0U);

    outside("rooms/hall.toml", "grid = '''\n.P.\n###\n'''\n");
    EXPECT_THAT(documentSync->errors(), IsEmpty());
    EXPECT_FALSE(session->committedContent().data().findEnemy("imp").valid());
}

TEST_F(DocumentSyncTest, RandomEditsOnBothSidesAreMergedOrInConflictAndNeverLost) {
    const Data base = session->committedContent().data();
    std::mt19937 random{5};
    int conflicts = 0;
    for (int round = 0; round < 60; ++round) {
        const auto edited = [&] {
            Data side = base;
            std::vector<AbilityDef>& abilities = side.enemies[side.findEnemy("imp").index()].abilities;
            for (AbilityDef& ability : abilities) ability.weight += static_cast<double>(random() % 3);
            if (random() % 3 == 0) abilities.erase(abilities.begin());
            if (random() % 2 == 0) abilities.push_back({.id = "kick", .priority = static_cast<int>(random() % 2)});
            return side;
        };
        const Data mine = edited();
        const Data theirs = edited();
        const DataMergeResult merged = threeWayMerge(base, mine, theirs);
        const auto differsAt = [](const Data& a, const Data& b, const DataChange& change) {
            return std::ranges::any_of(diffData(a, b), [&](const DataChange& other) {
                return isDataPathWithin(other.path, change.path) || isDataPathWithin(change.path, other.path);
            });
        };
        for (const DataChange& change : diffData(base, mine))
            EXPECT_FALSE(differsAt(merged.data, mine, change)) << change.path;
        for (const DataChange& change : diffData(base, theirs)) {
            const auto covers = [&](const DataChange& conflict) {
                return isDataPathWithin(change.path, conflict.path);
            };
            EXPECT_EQ(differsAt(merged.data, theirs, change) || std::ranges::any_of(merged.conflicts, covers),
                      std::ranges::any_of(merged.conflicts, covers))
                << change.path;
        }
        EXPECT_EQ(threeWayMerge(merged.base, merged.data, theirs).conflicts.size(), merged.conflicts.size());
        conflicts += static_cast<int>(merged.conflicts.size());
    }
    EXPECT_GT(conflicts, 10);
}

TEST_F(DocumentSyncTest, ARoomReloadsAndABrokenOneKeepsRunning) {
    outside("rooms/hall.toml", roomFile("#......."));
    EXPECT_EQ(tileAt(*session, 0), Tile::Solid);
    outside("rooms/hall.toml", roomFile("........", "[[actor]]\nid = \"imp\"\nat = [90, 1]\n"));
    ASSERT_THAT(documentSync->errors(), SizeIs(1));
    EXPECT_THAT(documentSync->errors()[0].cause, HasSubstr("outside the room"));
    EXPECT_EQ(tileAt(*session, 0), Tile::Solid);
    EXPECT_EQ(documentSync->unsavedCount(), 0U);
}

TEST_F(DocumentSyncTest, ARoomChangedBothWaysWaitsForAChoiceButACommentIsNoChange) {
    start("rooms/cellar.toml");
    paint(*session, 7);
    outside("rooms/cellar.toml", "# Damp\n" + roomFile());
    EXPECT_FALSE(documentSync->rooms()[0].inConflict());
    outside("rooms/cellar.toml", "# Damp\n" + roomFile("#......."));
    ASSERT_TRUE(documentSync->rooms()[0].inConflict());
    EXPECT_EQ(tileAt(*session, 7), Tile::Solid);
    EXPECT_THAT(save(), HasSubstr("also changed outside"));

    documentSync->revertRoom(0);
    EXPECT_EQ(tileAt(*session, 0), Tile::Solid);
    EXPECT_EQ(documentSync->unsavedCount(), 0U);
    paint(*session, 6);
    outside("rooms/cellar.toml", "# Damp\n" + roomFile("##......"));
    documentSync->resolveRoomKeepingMine(0);
    ASSERT_EQ(save(), "");
    EXPECT_EQ(data.read("rooms/cellar.toml"), "# Damp\n" + roomFile("#.....#."));
}

TEST_F(DocumentSyncTest, PaintIsKeptInARoomThatWasLeft) {
    paint(*session, 0);
    enterRoom("rooms/cellar.toml");
    EXPECT_EQ(tileAt(*session, 0), Tile::Empty);
    paint(*session, 1);
    enterRoom("rooms/hall.toml");
    EXPECT_EQ(tileAt(*session, 0), Tile::Solid);
    EXPECT_EQ(documentSync->unsavedCount(), 2U);
    ASSERT_EQ(save(), "");
    EXPECT_THAT(data.read("rooms/hall.toml"), HasSubstr("\n#.......\n"));
    EXPECT_EQ(data.read("rooms/cellar.toml"), roomFile(".#......"));
    EXPECT_EQ(documentSync->unsavedCount(), 0U);
}

TEST_F(DocumentSyncTest, ARoomThatCouldNotBeStartedIsNotSaved) {
    session->roomDraft().actors[0].at = {50, 1};
    session->commit();
    EXPECT_THAT(save(), HasSubstr("outside the room"));
    EXPECT_EQ(documentSync->unsavedCount(), 1U);
}

TEST_F(DocumentSyncTest, ATiledMapFollowsItsTilesetAndIsSavedBesideItself) {
    const auto tileset = [](std::string_view type) {
        return fmt::format(R"(<tileset name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2">)"
                           R"(<image source="t.png" width="16" height="8"/>)"
                           R"(<tile id="0" type="solid"/><tile id="1" type="{}"/></tileset>)",
                           type);
    };
    write("parts/t.tsx", tileset("solid"));
    write("parts/t.png", "one");
    write("map.tmx", R"(<map orientation="orthogonal" width="3" height="4" tilewidth="8" tileheight="8">)"
                     R"(<tileset firstgid="1" source="parts/t.tsx"/><layer name="a" width="3" height="4">)"
                     R"(<data encoding="csv">0,0,0, 0,0,0, 0,0,2, 1,1,1</data></layer></map>)");
    start("map.tmx");
    outside("parts/t.png", "two");
    EXPECT_TRUE(documentSync->takeAssetsChanged());
    outside("parts/t.tsx", tileset("ladder"));
    EXPECT_EQ(session->committedContent().room().terrain.at(2, 1), Tile::Ladder);

    paint(*session, 0);
    ASSERT_EQ(save(), "");
    EXPECT_EQ(documentSync->rooms()[0].paths().roomFile.extension(), ".toml");
    enterRoom("rooms/hall.toml");
    enterRoom("map.tmx");
    EXPECT_EQ(tileAt(*session, 0), Tile::Solid);
    EXPECT_EQ(documentSync->unsavedCount(), 0U);
}

TEST_F(DocumentSyncTest, ArtIsReportedOnce) {
    EXPECT_FALSE(documentSync->takeAssetsChanged());
    outside("assets/sounds/hit.wav", "new");
    EXPECT_TRUE(documentSync->takeAssetsChanged());
    pollTwice();
    EXPECT_FALSE(documentSync->takeAssetsChanged());
}

TEST_F(DocumentSyncTest, ANewEnemyIsSavedAloneAndCanBePlacedBehindAnExit) {
    Journey journey{documentSync->rooms()[0].paths().roomFile, documentSync->rooms()[0].paths().options};
    setSpeed(*session, 9);
    for (const char* id : {"", "../x", "a.b", "Player", "IMP"}) EXPECT_TRUE(documentSync->validateEnemyId(id)) << id;
    Diagnostics diagnostics;
    ASSERT_TRUE(documentSync->saveAs(session->committedContent().data().findEnemy("imp"), "小鬼", diagnostics));
    EXPECT_EQ(running(*session, "小鬼").move.runSpeed, 9);
    EXPECT_EQ(data.read("enemies/imp.toml"), impFile(5));
    EXPECT_THAT(changedPaths(), ElementsAre("imp.move.run_speed"));

    write("rooms/cellar.toml", roomFile("........", "[[actor]]\nid = \"小鬼\"\nat = [4, 1]\n"));
    EXPECT_TRUE(journey.takeExit(session->simulation(), ExitId::at(0), diagnostics));
}

TEST_F(DocumentSyncTest, TheSelectionKeepsItsEnemyWhenOthersAreAddedOrRemoved) {
    EditorSelection selection;
    const auto follow = [&] {
        selection.remapSelectionAfterDataChange(session->draft(), session->simulation().content().data());
    };
    follow();
    selection.selectForTuning(TunableOwner::enemy(session->draft().findEnemy("imp")));
    outside("enemies/ant.toml", "");
    follow();
    EXPECT_EQ(nameOf(selection.tuningTarget, session->draft()), "imp");
    EXPECT_EQ(selection.navMeshArchetype, session->draft().findEnemy("imp"));

    selection.selectForTuning(TunableOwner::enemy(session->draft().findEnemy("ant")));
    session->undo();
    follow();
    EXPECT_EQ(selection.tuningTarget, TunableOwner{});
    EXPECT_FALSE(selection.navMeshArchetype.valid());
}

} // namespace
} // namespace ledgehound::document_sync_test
