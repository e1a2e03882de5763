#include "support/scratch.hpp"

#include <ledgehound/io/journey.hpp>
#include <ledgehound/overlay/focus.hpp>
#include <ledgehound/overlay/keeping/keeping.hpp>

#include <SDL_events.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace ledgehound::keeper_test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

std::string impFile(double runSpeed, double hp = 3) {
    return fmt::format("# An imp\n[move]\nrun_speed = {} # fast\n[health]\nhp = {}\n"
                       "[[ability]]\nid = \"poke\"\n[[ability]]\nid = \"jab\"\n",
                       runSpeed, hp);
}

std::string roomFile(std::string_view top = "........", std::string_view rest = "") {
    return fmt::format("grid = '''\n{}\n........\n.P....i.\n########\n'''\n[legend]\ni = \"imp\"\n{}", top, rest);
}

/// A --data folder with an imp, its child and two rooms, on a bench.
class Workshop : public testing::Test {
protected:
    Workshop() {
        write("enemies/imp.toml", impFile(5));
        write("enemies/imp_child.toml", "extends = \"imp\"\n");
        write("rooms/hall.toml", roomFile("........", "[[exit]]\nat = [2.5, 1]\nto = \"cellar\"\n"));
        write("rooms/cellar.toml", roomFile());
    }

    /// Each write is stamped later than the last, however coarse the file system's clock is.
    void write(const std::string& name, std::string_view text) {
        fs::last_write_time(data.write(name, text), written += std::chrono::seconds{2});
    }

    Workplace placeOf(const std::string& room) const {
        Workplace place{data.path() / room, {{.folders = {data.path()}, .settings = settings}}};
        Diagnostics diagnostics;
        place.options.expectEnemiesOf(loadData(place.options.data, diagnostics).value());
        return place;
    }
    static Content load(const Workplace& place) {
        Diagnostics diagnostics;
        return {loadData(place.options.data, diagnostics).value(),
                loadRoom(place.roomFile, place.options, diagnostics).value()};
    }

    static EnemyDef& draftOf(Bench& on, std::string_view id = "imp") {
        return on.draft().enemies.at(on.draft().findEnemy(id).index());
    }
    static void setSpeed(Bench& on, double speed) {
        draftOf(on).move.runSpeed = speed;
        on.commit();
        on.settle();
    }
    static void paint(Bench& on, int x) {
        on.roomDraft().terrain.set(x, 3, Tile::Solid);
        on.commit();
        on.settle();
    }
    static const EnemyDef& running(const Bench& on, std::string_view id = "imp") {
        const Data& now = on.simulation().content().data();
        return now.enemies.at(now.findEnemy(id).index());
    }
    static Tile tileAt(const Bench& on, int x) { return on.simulation().content().room().terrain.at(x, 3); }

    Scratch data;
    std::vector<std::string> settings;
    fs::file_time_type written = fs::file_time_type::clock::now() - std::chrono::hours{1};
};

class KeeperTest : public Workshop {
protected:
    KeeperTest() { start("rooms/hall.toml"); }

    void start(const std::string& room) {
        const Workplace place = placeOf(room);
        keeper.reset();
        bench.emplace(load(place), ledgehound::Setup{});
        keeper.emplace(place, *bench);
    }
    void enter(const std::string& room) {
        const Workplace place = placeOf(room);
        keeper->track();
        bench->enter(bench->latest().withRoom(load(place).room()), {});
        keeper->enter(place);
    }
    void outside(const std::string& name, std::string_view text) {
        write(name, text);
        pollTwice();
    }
    void pollTwice() {
        keeper->poll();
        keeper->poll();
    }
    /// Why it failed, or nothing.
    std::string save() {
        Diagnostics diagnostics;
        return keeper->save(diagnostics) ? "" : diagnostics.all().front().text();
    }
    std::vector<std::string> changedPaths() {
        keeper->track();
        std::vector<std::string> paths;
        for (const DataChange& change : keeper->changes()) paths.push_back(change.path);
        return paths;
    }

    std::optional<Bench> bench;
    std::optional<Keeper> keeper;
};

TEST_F(KeeperTest, ASavedValueIsItsChangedLineAndChildrenFollow) {
    setSpeed(*bench, 9);
    EXPECT_THAT(changedPaths(), ElementsAre("imp.move.run_speed"));
    EXPECT_EQ(keeper->savedValue("imp.move.run_speed"), "5");
    ASSERT_EQ(save(), "");
    EXPECT_EQ(data.read("enemies/imp.toml"), impFile(9));
    EXPECT_EQ(running(*bench, "imp_child").move.runSpeed, 9);
    EXPECT_EQ(keeper->unsavedCount(), 0U);

    const int revision = bench->revision();
    pollTwice();
    EXPECT_EQ(bench->revision(), revision) << "its own write is no outside edit";
}

TEST_F(KeeperTest, AnInvalidValueIsAStepOfItsOwnForUndo) {
    setSpeed(*bench, 9);
    setSpeed(*bench, -1);
    setSpeed(*bench, 7);
    for (const auto& [typed, inForce] : {std::pair{-1, 9}, {9, 9}, {5, 5}}) {
        bench->undo();
        EXPECT_EQ(draftOf(*bench).move.runSpeed, typed);
        EXPECT_EQ(running(*bench).move.runSpeed, inForce);
        EXPECT_EQ(std::ranges::count(bench->problems(), Severity::Error, &Problem::severity), typed < 0 ? 1 : 0);
    }
    for (int step = 0; step < 3; ++step) bench->redo();
    EXPECT_EQ(running(*bench).move.runSpeed, 7);
}

/// The imp's child has a child of its own, which sets its hp to what it would inherit anyway.
class Family : public KeeperTest {
protected:
    Family() {
        write("enemies/grandchild.toml", grandchildFile);
        start("rooms/hall.toml");
    }

    void setSpeedOf(std::string_view id, double speed) {
        draftOf(*bench, id).move.runSpeed = speed;
        bench->commit();
        bench->settle();
    }
    /// From the eldest down.
    std::vector<double> speeds() {
        std::vector<double> all;
        for (const char* const id : {"imp", "imp_child", "grandchild"}) {
            all.push_back(running(*bench, id).move.runSpeed);
            EXPECT_EQ(draftOf(*bench, id).move.runSpeed, all.back()) << id;
        }
        return all;
    }
    void expectSavedAsItRuns() {
        const Data before = bench->latest().data();
        ASSERT_EQ(save(), "");
        EXPECT_EQ(keeper->unsavedCount(), 0U);
        EXPECT_TRUE(bench->latest().data() == before);
        EXPECT_TRUE(load(placeOf("rooms/hall.toml")).data() == before);
    }

    const std::string grandchildFile = "extends = 'imp_child'\nhealth.hp = 3\n";
};

TEST_F(Family, ChildrenFollowAtOnceExceptInTheKeysThatTheySet) {
    draftOf(*bench).health.hp = 8;
    draftOf(*bench).abilities.front().id = "prod";
    setSpeed(*bench, 9);
    EXPECT_THAT(speeds(), ElementsAre(9, 9, 9));
    EXPECT_EQ(running(*bench, "imp_child").health.hp, 8);
    EXPECT_EQ(running(*bench, "grandchild").health.hp, 3);
    EXPECT_TRUE(running(*bench, "grandchild").abilities == running(*bench).abilities);
    EXPECT_THAT(changedPaths(), testing::Each(testing::StartsWith("imp.")));
    bench->undo();
    EXPECT_THAT(speeds(), ElementsAre(5, 5, 5));
    EXPECT_THAT(changedPaths(), IsEmpty());
}

TEST_F(Family, SavingWritesOnlyTheParent) {
    draftOf(*bench).health.hp = 8;
    draftOf(*bench).abilities.push_back({.id = "kick"});
    setSpeed(*bench, 9);
    expectSavedAsItRuns();
    EXPECT_EQ(data.read("enemies/imp_child.toml"), "extends = \"imp\"\n");
    EXPECT_EQ(data.read("enemies/grandchild.toml"), grandchildFile);
}

TEST_F(Family, AChildKeepsItsOwnEditUntilThatIsReverted) {
    setSpeedOf("imp_child", 7);
    setSpeed(*bench, 7);
    setSpeed(*bench, 9);
    EXPECT_THAT(speeds(), ElementsAre(9, 7, 7));
    ASSERT_THAT(changedPaths(), ElementsAre("imp.move.run_speed", "imp_child.move.run_speed"));
    keeper->revert(keeper->changes().back());
    EXPECT_THAT(speeds(), ElementsAre(9, 9, 9));
    setSpeed(*bench, 6);
    EXPECT_THAT(speeds(), ElementsAre(6, 6, 6));
    keeper->revert(keeper->changes().front());
    EXPECT_THAT(speeds(), ElementsAre(5, 5, 5));
}

TEST_F(Family, AnOutsideEditOfAChildIsNoConflictWithWhatItInherits) {
    setSpeed(*bench, 9);
    outside("enemies/grandchild.toml", grandchildFile + "move.run_speed = 5\n");
    outside("enemies/newborn.toml", "extends = 'imp'\n");
    EXPECT_THAT(speeds(), ElementsAre(9, 9, 5));
    EXPECT_EQ(running(*bench, "newborn").move.runSpeed, 9);
    EXPECT_THAT(changedPaths(), ElementsAre("imp.move.run_speed"));
    expectSavedAsItRuns();
}

TEST_F(Family, ChildrenFollowWhicheverSideOfAConflictIsChosen) {
    setSpeed(*bench, 9);
    outside("enemies/imp.toml", impFile(6));
    ASSERT_THAT(keeper->data().conflicts(), SizeIs(1));
    EXPECT_THAT(speeds(), ElementsAre(9, 9, 9));
    keeper->revert(keeper->data().conflicts().front());
    EXPECT_THAT(speeds(), ElementsAre(6, 6, 6));
    setSpeed(*bench, 9);
    outside("enemies/imp.toml", impFile(4));
    keeper->keepMine(keeper->data().conflicts().front());
    EXPECT_THAT(changedPaths(), ElementsAre("imp.move.run_speed"));
    EXPECT_THAT(speeds(), ElementsAre(9, 9, 9));
}

TEST_F(Family, RestoredEditsAreInheritedAsTheyWere) {
    for (const double own : {5, 7}) {
        setSpeed(*bench, 9);
        setSpeedOf("grandchild", own);
        const fs::path file = data.write("recovery.toml", recoveryText(keeper->unsavedEdits()));
        start("rooms/hall.toml");
        Diagnostics diagnostics;
        keeper->restore(readRecovery(file, keeper->data().files(), diagnostics).value());
        EXPECT_THAT(speeds(), ElementsAre(9, 9, own));
        EXPECT_THAT(keeper->data().conflicts(), IsEmpty());
        EXPECT_THAT(changedPaths(), SizeIs(2));
    }
}

TEST_F(KeeperTest, OneChangeIsRevertedAndUndoBringsItBack) {
    draftOf(*bench).health.hp = 8;
    setSpeed(*bench, 9);
    keeper->track();
    keeper->revert(keeper->changes().back());
    EXPECT_THAT(changedPaths(), SizeIs(1));
    bench->undo();
    EXPECT_THAT(changedPaths(), SizeIs(2));
    paint(*bench, 0);
    keeper->revertAll();
    EXPECT_EQ(keeper->unsavedCount(), 0U);
    EXPECT_EQ(running(*bench).move.runSpeed, 5);
    EXPECT_EQ(tileAt(*bench, 0), Tile::Empty);
}

TEST_F(KeeperTest, ASavedValueOutlastsTheSettingThatItReplaced) {
    settings = {"imp.move.run_speed=6", "imp.health.hp=7"};
    start("rooms/hall.toml");
    setSpeed(*bench, 9);
    ASSERT_EQ(save(), "");
    EXPECT_EQ(data.read("enemies/imp.toml"), impFile(9));
    EXPECT_EQ(running(*bench).move.runSpeed, 9);
    EXPECT_EQ(running(*bench).health.hp, 7);
    EXPECT_EQ(keeper->unsavedCount(), 0U);
}

TEST_F(KeeperTest, AnOutsideEditMergesWithAnUnsavedOne) {
    setSpeed(*bench, 9);
    outside("enemies/imp.toml", impFile(5, 4));
    EXPECT_EQ(running(*bench).health.hp, 4);
    EXPECT_EQ(running(*bench).move.runSpeed, 9);
    EXPECT_THAT(changedPaths(), ElementsAre("imp.move.run_speed"));
}

TEST_F(KeeperTest, ASaveKeepsAnOutsideEditThatWasNotYetPolled) {
    setSpeed(*bench, 9);
    write("enemies/imp.toml", impFile(5, 4));
    ASSERT_EQ(save(), "");
    EXPECT_EQ(data.read("enemies/imp.toml"), impFile(9, 4));
}

TEST_F(KeeperTest, AFileCaughtHalfWrittenOrMidRenameIsNotLoaded) {
    write("enemies/imp.toml", "");
    keeper->poll();
    fs::remove(data.path() / "enemies/imp.toml");
    keeper->poll();
    EXPECT_EQ(running(*bench).move.runSpeed, 5);
    EXPECT_THAT(keeper->errors(), IsEmpty());
    outside("enemies/imp.toml", impFile(6));
    EXPECT_EQ(running(*bench).move.runSpeed, 6);
}

TEST_F(KeeperTest, ASlowEditorsEmptyFileCostsNoEdit) {
    draftOf(*bench).abilities[0].weight = 4;
    setSpeed(*bench, 9);
    outside("enemies/imp.toml", "");
    outside("enemies/imp.toml", impFile(5, 4));
    EXPECT_THAT(keeper->data().conflicts(), IsEmpty());
    EXPECT_THAT(changedPaths(), ElementsAre("imp.move.run_speed", "imp.ability.poke.weight"));
    EXPECT_EQ(running(*bench).health.hp, 4);
}

TEST_F(KeeperTest, ABrokenFileKeepsTheLastGoodDataAndIsNotSavedOver) {
    setSpeed(*bench, 9);
    outside("enemies/imp.toml", "[move]\nrun_sped = 2\n");
    ASSERT_THAT(keeper->errors(), SizeIs(1));
    EXPECT_THAT(keeper->errors()[0].text(), HasSubstr("imp.toml:2:1: error:"));
    EXPECT_EQ(running(*bench).move.runSpeed, 9);
    EXPECT_THAT(save(), HasSubstr("run_sped"));
    outside("enemies/imp.toml", impFile(5));
    EXPECT_THAT(keeper->errors(), IsEmpty());
    EXPECT_EQ(save(), "");
}

TEST_F(KeeperTest, AValueChangedBothWaysWaitsForAChoice) {
    for (const bool mine : {true, false}) {
        outside("enemies/imp.toml", impFile(5));
        setSpeed(*bench, 9);
        outside("enemies/imp.toml", impFile(2));
        ASSERT_THAT(keeper->data().conflicts(), SizeIs(1));
        EXPECT_EQ(running(*bench).move.runSpeed, 9);
        EXPECT_THAT(save(), HasSubstr("also changed outside"));
        EXPECT_EQ(data.read("enemies/imp.toml"), impFile(2));

        mine ? keeper->keepMine(keeper->data().conflicts()[0]) : keeper->revert(keeper->data().conflicts()[0]);
        ASSERT_EQ(save(), "");
        EXPECT_EQ(data.read("enemies/imp.toml"), impFile(mine ? 9 : 2));
        EXPECT_EQ(running(*bench).move.runSpeed, mine ? 9 : 2);
    }
}

TEST_F(KeeperTest, TheSameChangeOnBothSidesIsNoConflict) {
    setSpeed(*bench, 9);
    outside("enemies/imp.toml", impFile(9));
    EXPECT_THAT(keeper->data().conflicts(), IsEmpty());
    EXPECT_EQ(keeper->unsavedCount(), 0U);
}

TEST_F(KeeperTest, EditsThatAreInvalidOnlyTogetherWaitUntilOneGoes) {
    draftOf(*bench).brain.chaseAbility = "jab";
    bench->commit();
    outside("enemies/imp.toml", "[[ability]]\nid = \"poke\"\n");
    ASSERT_THAT(keeper->errors(), SizeIs(1));
    EXPECT_THAT(running(*bench).abilities, SizeIs(2));
    EXPECT_NE(save(), "");
    keeper->revert(keeper->changes()[0]);
    EXPECT_THAT(keeper->errors(), IsEmpty());
    EXPECT_THAT(running(*bench).abilities, SizeIs(1));
}

TEST_F(KeeperTest, EnemiesComeAndGoWithTheirFilesUnlessTheRoomPlacesThem) {
    outside("enemies/ant.toml", "");
    EXPECT_TRUE(bench->latest().data().findEnemy("ant").valid());
    for (const char* id : {"ant", "imp", "imp_child"}) fs::remove(data.path() / fmt::format("enemies/{}.toml", id));
    pollTwice();
    EXPECT_FALSE(bench->latest().data().findEnemy("ant").valid());
    EXPECT_EQ(running(*bench).move.runSpeed, 5);
    ASSERT_THAT(keeper->errors(), SizeIs(1));
    EXPECT_EQ(keeper->unsavedCount(), 0U);

    outside("rooms/hall.toml", "grid = '''\n.P.\n###\n'''\n");
    EXPECT_THAT(keeper->errors(), IsEmpty());
    EXPECT_FALSE(bench->latest().data().findEnemy("imp").valid());
}

TEST_F(KeeperTest, RandomEditsOnBothSidesAreMergedOrInConflictAndNeverLost) {
    const Data base = bench->latest().data();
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
        const Merge merged = merge(base, mine, theirs);
        const auto differsAt = [](const Data& a, const Data& b, const DataChange& change) {
            return std::ranges::any_of(changesBetween(a, b), [&](const DataChange& other) {
                return isWithin(other.path, change.path) || isWithin(change.path, other.path);
            });
        };
        for (const DataChange& change : changesBetween(base, mine))
            EXPECT_FALSE(differsAt(merged.data, mine, change)) << change.path;
        for (const DataChange& change : changesBetween(base, theirs)) {
            const auto covers = [&](const DataChange& conflict) { return isWithin(change.path, conflict.path); };
            EXPECT_EQ(differsAt(merged.data, theirs, change) || std::ranges::any_of(merged.conflicts, covers),
                      std::ranges::any_of(merged.conflicts, covers))
                << change.path;
        }
        EXPECT_EQ(merge(merged.base, merged.data, theirs).conflicts.size(), merged.conflicts.size());
        conflicts += static_cast<int>(merged.conflicts.size());
    }
    EXPECT_GT(conflicts, 10);
}

TEST_F(KeeperTest, ARoomReloadsAndABrokenOneKeepsRunning) {
    outside("rooms/hall.toml", roomFile("#......."));
    EXPECT_EQ(tileAt(*bench, 0), Tile::Solid);
    outside("rooms/hall.toml", roomFile("........", "[[actor]]\nid = \"imp\"\nat = [90, 1]\n"));
    ASSERT_THAT(keeper->errors(), SizeIs(1));
    EXPECT_THAT(keeper->errors()[0].cause, HasSubstr("outside the room"));
    EXPECT_EQ(tileAt(*bench, 0), Tile::Solid);
    EXPECT_EQ(keeper->unsavedCount(), 0U);
}

TEST_F(KeeperTest, ARoomChangedBothWaysWaitsForAChoiceButACommentIsNoChange) {
    start("rooms/cellar.toml");
    paint(*bench, 7);
    outside("rooms/cellar.toml", "# Damp\n" + roomFile());
    EXPECT_FALSE(keeper->rooms()[0].inConflict());
    outside("rooms/cellar.toml", "# Damp\n" + roomFile("#......."));
    ASSERT_TRUE(keeper->rooms()[0].inConflict());
    EXPECT_EQ(tileAt(*bench, 7), Tile::Solid);
    EXPECT_THAT(save(), HasSubstr("also changed outside"));

    keeper->revertRoom(0);
    EXPECT_EQ(tileAt(*bench, 0), Tile::Solid);
    EXPECT_EQ(keeper->unsavedCount(), 0U);
    paint(*bench, 6);
    outside("rooms/cellar.toml", "# Damp\n" + roomFile("##......"));
    keeper->keepMyRoom(0);
    ASSERT_EQ(save(), "");
    EXPECT_EQ(data.read("rooms/cellar.toml"), "# Damp\n" + roomFile("#.....#."));
}

TEST_F(KeeperTest, PaintIsKeptInARoomThatWasLeft) {
    paint(*bench, 0);
    enter("rooms/cellar.toml");
    EXPECT_EQ(tileAt(*bench, 0), Tile::Empty);
    paint(*bench, 1);
    enter("rooms/hall.toml");
    EXPECT_EQ(tileAt(*bench, 0), Tile::Solid);
    EXPECT_EQ(keeper->unsavedCount(), 2U);
    ASSERT_EQ(save(), "");
    EXPECT_THAT(data.read("rooms/hall.toml"), HasSubstr("\n#.......\n"));
    EXPECT_EQ(data.read("rooms/cellar.toml"), roomFile(".#......"));
    EXPECT_EQ(keeper->unsavedCount(), 0U);
}

TEST_F(KeeperTest, ARoomThatCouldNotBeStartedIsNotSaved) {
    bench->roomDraft().actors[0].at = {50, 1};
    bench->commit();
    EXPECT_THAT(save(), HasSubstr("outside the room"));
    EXPECT_EQ(keeper->unsavedCount(), 1U);
}

TEST_F(KeeperTest, ATiledMapFollowsItsTilesetAndIsSavedBesideItself) {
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
    EXPECT_TRUE(keeper->takeArtChanged());
    outside("parts/t.tsx", tileset("ladder"));
    EXPECT_EQ(bench->latest().room().terrain.at(2, 1), Tile::Ladder);

    paint(*bench, 0);
    ASSERT_EQ(save(), "");
    EXPECT_EQ(keeper->rooms()[0].place().roomFile.extension(), ".toml");
    enter("rooms/hall.toml");
    enter("map.tmx");
    EXPECT_EQ(tileAt(*bench, 0), Tile::Solid);
    EXPECT_EQ(keeper->unsavedCount(), 0U);
}

TEST_F(KeeperTest, ArtIsReportedOnce) {
    EXPECT_FALSE(keeper->takeArtChanged());
    outside("assets/sounds/hit.wav", "new");
    EXPECT_TRUE(keeper->takeArtChanged());
    pollTwice();
    EXPECT_FALSE(keeper->takeArtChanged());
}

TEST_F(KeeperTest, ANewEnemyIsSavedAloneAndCanBePlacedBehindAnExit) {
    Journey journey{keeper->rooms()[0].place().roomFile, keeper->rooms()[0].place().options};
    setSpeed(*bench, 9);
    for (const char* id : {"", "../x", "a.b", "Player", "IMP"}) EXPECT_TRUE(keeper->faultOfId(id)) << id;
    Diagnostics diagnostics;
    ASSERT_TRUE(keeper->saveAs(bench->latest().data().findEnemy("imp"), "小鬼", diagnostics));
    EXPECT_EQ(running(*bench, "小鬼").move.runSpeed, 9);
    EXPECT_EQ(data.read("enemies/imp.toml"), impFile(5));
    EXPECT_THAT(changedPaths(), ElementsAre("imp.move.run_speed"));

    write("rooms/cellar.toml", roomFile("........", "[[actor]]\nid = \"小鬼\"\nat = [4, 1]\n"));
    EXPECT_TRUE(journey.leave(bench->simulation(), ExitId::at(0), diagnostics));
}

TEST_F(KeeperTest, FocusStaysOnItsEnemyAsOthersComeAndGo) {
    Focus focus;
    const auto follow = [&] { focus.follow(bench->draft(), bench->simulation().content().data()); };
    follow();
    focus.tune(Owner::enemy(bench->draft().findEnemy("imp")));
    outside("enemies/ant.toml", "");
    follow();
    EXPECT_EQ(nameOf(focus.owner, bench->draft()), "imp");
    EXPECT_EQ(focus.kind, bench->draft().findEnemy("imp"));

    focus.tune(Owner::enemy(bench->draft().findEnemy("ant")));
    bench->undo();
    follow();
    EXPECT_EQ(focus.owner, Owner{});
    EXPECT_FALSE(focus.kind.valid());
}

class KeepingTest : public Workshop {
protected:
    /// One run of the game. Its end is a crash unless it has quit.
    struct Game {
        Game(const Workplace& place, std::optional<fs::path> stateFolder)
            : bench(load(place), {}), keeping(bench, std::move(stateFolder)) {
            keeping.attach(place);
        }
        void runFor(double seconds) {
            for (const double end = now + seconds; now < end; now += 1.0 / 60) keeping.update(now);
        }
        bool press(SDL_Keycode key, Uint16 modifiers = KMOD_NONE) {
            return keeping.handle({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
        }

        Bench bench;
        Keeping keeping;
        double now = 0;
    };

    Game start() const { return {placeOf("rooms/hall.toml"), state.path()}; }
    std::vector<fs::path> stateFiles() const {
        std::vector<fs::path> files;
        for (const auto& entry : fs::recursive_directory_iterator{state.path()})
            if (entry.is_regular_file()) files.push_back(entry.path());
        std::ranges::sort(files, {}, &fs::path::extension);
        return files;
    }

    Scratch state;
};

TEST_F(KeepingTest, AnOutsideEditIsInForceWithinHalfASecondOfItsClock) {
    Game game = start();
    game.runFor(0.02);
    write("enemies/imp.toml", impFile(6));
    game.runFor(0.4);
    EXPECT_EQ(running(game.bench).move.runSpeed, 6);
}

TEST_F(KeepingTest, EveryKindOfEditOutlivesACrash) {
    Data edited;
    {
        Game game = start();
        draftOf(game.bench).abilities = {{.id = "咬 \"it\"", .weight = 1.0 / 3}};
        game.bench.draft().enemies.push_back({.id = "zombie"});
        game.bench.draft().game.gravity = 33;
        game.bench.draft().player.size.x = 0.6;
        for (const Tunable& tunable : tunablesOf(game.bench.draft()))
            if (auto* const* number = std::get_if<double*>(&tunable.field.ref);
                number && tunable.path.starts_with("tree."))
                **number *= 0.5;
        paint(game.bench, 0);
        edited = game.bench.latest().data();
        game.runFor(0.6);
        EXPECT_THAT(stateFiles(), SizeIs(2)) << "written while it runs, beside its lock";
        EXPECT_FALSE(start().keeping.offering()) << "a running game's edits are its own";
    }
    Game game{placeOf("rooms/cellar.toml"), state.path()};
    ASSERT_TRUE(game.keeping.offering());
    game.keeping.answerOffer(true);
    EXPECT_TRUE(game.bench.latest().data() == edited);
    ASSERT_THAT(game.keeping.keeper()->rooms(), SizeIs(2));
    EXPECT_EQ(game.keeping.keeper()->rooms()[1].mine().terrain.at(0, 3), Tile::Solid);
    EXPECT_FALSE(game.keeping.hasNotices());
    EXPECT_THAT(stateFiles(), SizeIs(2));
}

TEST_F(KeepingTest, RecoveredEditsConflictWithWhatTheFilesHaveSinceGained) {
    {
        Game game = start();
        setSpeed(game.bench, 9);
        paint(game.bench, 7);
    }
    write("enemies/imp.toml", impFile(2, 4));
    write("rooms/hall.toml", roomFile("#......."));
    Game game = start();
    game.keeping.answerOffer(true);
    EXPECT_THAT(game.keeping.keeper()->data().conflicts(), SizeIs(1));
    EXPECT_TRUE(game.keeping.keeper()->rooms()[0].inConflict());
    EXPECT_EQ(running(game.bench).health.hp, 4);
    EXPECT_EQ(running(game.bench).move.runSpeed, 9);
}

TEST_F(KeepingTest, ARecoveryFileOfTheFirstFormatIsReadAndANewerOneIsLeftAlone) {
    {
        Game game = start();
        setSpeed(game.bench, 9);
    }
    const std::string file = stateFiles().back().string();
    state.write(file, "format = 99\n");
    EXPECT_FALSE(start().keeping.offering());
    EXPECT_EQ(state.read(file), "format = 99\n");

    state.write(file, "format = 1\n[[data]]\nowner = \"ant\"\n[data.now.health]\nhp = 7\n");
    Game game = start();
    game.keeping.answerOffer(true);
    EXPECT_EQ(running(game.bench, "ant").health.hp, 7);
}

TEST_F(KeepingTest, QuittingAsksFirstAndEachAnswerLeavesNothingBehind) {
    EXPECT_TRUE(start().keeping.requestQuit());
    {
        Game game = start();
        setSpeed(game.bench, 8);
        EXPECT_FALSE(game.keeping.requestQuit());
        EXPECT_TRUE(game.press(SDLK_ESCAPE));
        EXPECT_FALSE(game.keeping.quitting() || game.bench.paused());
        EXPECT_FALSE(game.keeping.requestQuit());
        game.keeping.discardAndQuit();
    }
    EXPECT_THAT(stateFiles(), IsEmpty());
    {
        Game game = start();
        setSpeed(game.bench, 9);
        EXPECT_FALSE(game.keeping.requestQuit());
        game.press(SDLK_RETURN);
        EXPECT_TRUE(game.keeping.quitting());
    }
    EXPECT_EQ(data.read("enemies/imp.toml"), impFile(9));
    EXPECT_THAT(stateFiles(), IsEmpty());
}

TEST_F(KeepingTest, TheKeysUndoRedoAndSave) {
    Game game = start();
    setSpeed(game.bench, 9);
    EXPECT_FALSE(game.press(SDLK_z));
    game.press(SDLK_z, KMOD_LCTRL);
    EXPECT_EQ(running(game.bench).move.runSpeed, 5);
    game.press(SDLK_z, KMOD_LCTRL | KMOD_LSHIFT);
    game.press(SDLK_s, KMOD_LCTRL);
    EXPECT_EQ(data.read("enemies/imp.toml"), impFile(9));
}

TEST_F(KeepingTest, ACountedRunWatchesNothing) {
    Game game{placeOf("rooms/hall.toml"), std::nullopt};
    write("enemies/imp.toml", impFile(6));
    game.runFor(1);
    EXPECT_EQ(running(game.bench).move.runSpeed, 5);
}

} // namespace
} // namespace ledgehound::keeper_test
