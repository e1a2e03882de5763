#include "support/temp_dir.hpp"

#include <ledgehound/core/random.hpp>
#include <ledgehound/defs/data_diff.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/io/editing/save_edits.hpp>
#include <ledgehound/io/fs/paths.hpp>

#include <gmock/gmock.h>

namespace ledgehound::save_data_test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

std::string replacedIn(std::string text, std::string_view old, std::string_view with) {
    EXPECT_THAT(text, HasSubstr(std::string{old}));
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
        text.replace(at, old.size(), with);
    return text;
}

struct Saving : testing::Test {
    TempFolder tempFolder;
    DataOptions options{{tempFolder.path()}};
    Diagnostics diagnostics;
    Data loaded;
    Data wanted;

    Data read() {
        Diagnostics found;
        const auto data = loadData(options, found);
        EXPECT_TRUE(data) << found.all().back().text();
        return data.value();
    }
    void load() { wanted = loaded = read(); }
    void start(std::string_view text, const std::string& file = "enemies/imp.toml") {
        tempFolder.write(file, text);
        load();
    }
    EnemyDef& enemy(std::string_view id = "imp") { return wanted.enemies.at(wanted.findEnemy(id).index()); }
    template <class Value> void set(std::string_view path, Value value) {
        const std::vector<Tunable> all = listTunables(wanted);
        const auto found = std::ranges::find(all, path, &Tunable::path);
        ASSERT_NE(found, all.end()) << path;
        if constexpr (std::is_same_v<Value, double>)
            setNumericFieldValue(found->field, value);
        else
            setFieldValue(found->field, value);
    }
    std::optional<std::vector<PlannedFileChange>> plan() {
        diagnostics = {};
        return planSaveFileChanges(loaded, wanted, options, diagnostics);
    }
    std::string said() const {
        std::string lines;
        for (const Diagnostic& diagnostic : diagnostics.all()) lines += diagnostic.text() + '\n';
        return lines;
    }
    void write() {
        const auto changes = plan();
        ASSERT_TRUE(changes && writeFileChanges(*changes, diagnostics)) << said();
    }
    /// The file, once all that is wanted loads again.
    std::string saved(const std::string& file = "enemies/imp.toml") {
        write();
        loaded = read();
        EXPECT_TRUE(loaded == wanted) << tempFolder.read(file);
        return tempFolder.read(file);
    }
};

/// Each @ is a number, whose path is in `paths`.
struct Sample {
    std::string file;
    std::string text;
    std::vector<std::string> paths;

    std::string with(std::span<const std::string> numbers) const {
        std::string filled;
        for (std::size_t next = 0; const char letter : text)
            filled += letter == '@' ? numbers[next++] : std::string{letter};
        return filled;
    }
};

const std::vector<Sample> samples{
    {"enemies/imp.toml",
     "# 小鬼：run_speed = 9\nformat = 1\nboss = { title = \"鬼 # = } 王\" }\nmove . \"run_speed\"\t=  @ # 快\n"
     "health = {hp=@,poise = @}\n\n[ senses ]  # [move]\n  chase_radius = @#近\neye_offset = [ # 眼\n  @, # x\n  "
     "@\n]\n\n"
     "[[ability]]\nid = '咬'\nrange_radius = @\n\n[look]\nattack_tint = 0.5\n[[ability]] # 二\nwindup = @\n"
     "id = \"a.b\"\nrange_radius = @",
     {"imp.move.run_speed", "imp.health.hp", "imp.health.poise", "imp.senses.chase_radius", "imp.senses.eye_offset", "",
      "imp.ability.咬.range_radius", "imp.ability.a.b.windup", "imp.ability.a.b.range_radius"}},
    {"enemies/imp.toml",
     "extends = 'hunter'\nability = [\n  { id = \"火球\", range_radius = @, damage = @ }, # 火\n"
     "  { id = 'bite', exclusion_group = '''，\"''', cooldown = @ },\n]\n"
     "loot = { entry = [{ id = \"空\", weight = @ }] }\n",
     {"imp.ability.火球.range_radius", "imp.ability.火球.damage", "imp.ability.bite.cooldown",
      "imp.loot.entry.空.weight"}},
    {"trees/t.toml",
     "root = { sequence = [ # 顺序\n  { name = \"等\", wait = @ },\n  'stop',\n  { cooldown = @, do = { wait = @ } },\n"
     "  { random_selector = [{ wait = true, seconds = @, weight = @ }] },\n] }\n[blackboard]\n\"怒\" = @ # 气\n",
     {"tree.t.等.seconds", "tree.t.cooldown.seconds", "tree.t.wait.seconds", "tree.t.wait_2.seconds",
      "tree.t.wait_2.weight", "tree.t.blackboard.怒"}}};

/// With line ends of one kind or mixed, and perhaps a byte-order mark.
std::string withRandomLineEnds(std::string_view text, Random& random) {
    const double crlf = random.intBetween(0, 2) / 2.0;
    std::string bytes = random.chance(0.3) ? "\xef\xbb\xbf" : "";
    for (const char letter : text) bytes += letter == '\n' && random.chance(crlf) ? "\r\n" : std::string{letter};
    return bytes;
}

TEST_F(Saving, RandomEditsLeaveEveryOtherByte) {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        Sample sample = samples[seed % samples.size()];
        sample.text = withRandomLineEnds(sample.text, random);
        std::vector<std::string> numbers(sample.paths.size(), "+1.50");
        start(sample.with(numbers), sample.file);
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            if (sample.paths[index].empty() || random.chance(0.5)) continue;
            double number = random.intBetween(2, 20) + random.between(0.01, 0.99);
            numbers[index] = formatFieldValue({"", number, {}});
            if (sample.paths[index].ends_with("offset"))
                set(sample.paths[index], Vec2{number, 1.5});
            else
                set(sample.paths[index], number);
        }
        ASSERT_EQ(saved(sample.file), sample.with(numbers));
    }
}

bool isSubsequence(std::string_view part, std::string_view whole) {
    for (const char letter : whole)
        if (part.starts_with(letter)) part.remove_prefix(1);
    return part.empty();
}

TEST_F(Saving, RandomOverridesOnlyAddBytes) {
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        const Sample& sample = samples[seed % 2];
        const std::string before =
            withRandomLineEnds(sample.with(std::vector<std::string>(sample.paths.size(), "2")), random);
        start(before);
        for (const Tunable& tunable : listTunables(wanted)) {
            const auto* const number = std::get_if<double*>(&tunable.field.ref);
            const bool isWritten = std::ranges::count(sample.paths, tunable.path) > 0 || tunable.path.ends_with("tint");
            if (number && tunable.path.starts_with("imp.") && !isWritten && random.chance(0.08))
                **number = random.between(std::max(0.1, tunable.field.info.min), tunable.field.info.max);
        }
        if (random.chance(0.5)) enemy().abilities.push_back({.id = "新 \"\\\n", .category = AbilityCategory::Utility});
        if (random.chance(0.5)) enemy().loot.entries.push_back({.id = "more"});
        const std::string after = saved();
        ASSERT_TRUE(isSubsequence(before, after)) << after;
    }
}

TEST_F(Saving, EveryBuiltInNumberCanBeOverridden) {
    load();
    for (const Tunable& tunable : listTunables(wanted))
        if (auto* const* number = std::get_if<double*>(&tunable.field.ref); number && **number > tunable.field.info.min)
            **number -= (**number - tunable.field.info.min) / 64;
    EXPECT_THAT(saved("trees/warden_vigil.toml"), HasSubstr("root"));
}

/// Adds, removes and changes items in the lists of a table, at any depth.
void editListsAtRandom(const FieldTable& table, Random& random) {
    for (const Field& field : table.fields)
        if (auto* const* number = std::get_if<Number*>(&field.ref); number && field.info.applies && random.chance(0.1))
            **number = random.chance(0.5) ? Number{1, 2} : Number{std::string{"1 + hp_ratio"}};
    for (const FieldTableList& list : table.lists) {
        if (list.mergesByPosition && list.size() > 0 && random.chance(0.3))
            eraseListItem(list, static_cast<std::size_t>(random.intBetween(0, static_cast<int>(list.size()) - 1)));
        if (list.mergesByPosition && list.key != "emit" && random.chance(0.2)) list.resize(list.size() + 1);
        for (std::size_t index = 0; index < list.size(); ++index) editListsAtRandom(list.at(index), random);
    }
}

TEST_F(Saving, TracksAndReactionsSurviveRandomEditsInAFileAndInItsHeir) {
    const std::string text = R"(# An imp
shot = [{ id = "s", speed = 2 }]

[[ability]]
id = "a" # first
move = [{ distance = 1 }, { distance = 2, start = "6f" }]

[[ability.hitbox]]
radius = 1

[[ability.hitbox]]
radius = 2

[[ability]]
id = "b" # second

[[reaction]]
on = "hurt"
use = "a"

[[reaction.emit]]
shot = "s"

[[reaction]]
on = "land"
stun = 1
)";
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        const std::string id = seed % 2 == 0 ? "imp" : "heir";
        tempFolder.write("enemies/heir.toml", seed % 2 == 0 ? "" : "extends = 'imp'\n");
        start(text);
        for (int round = 0; round < 2; ++round) {
            editListsAtRandom(describe(enemy(id)), random);
            saved("enemies/" + id + ".toml");
        }
        for (const char* const comment : {"# An imp", "# first", "# second"})
            EXPECT_THAT(tempFolder.read("enemies/imp.toml"), HasSubstr(comment));
    }
}

TEST_F(Saving, AKeyThatDoesNotApplyGetsAWarning) {
    tempFolder.write("enemies/imp.toml", "[[ability]]\nid = 'a'\nspeed = 9\nreach = 1\n");
    options.settings = {"imp.ability.a.leap_height=3"};
    ASSERT_TRUE(loadData(options, diagnostics));
    EXPECT_THAT(said(), HasSubstr("imp.toml:3:9: warning: ability.a.speed has no effect"));
    EXPECT_THAT(said(), HasSubstr("imp.ability.a.leap_height has no effect"));
    EXPECT_EQ(diagnostics.all().size(), 2);
}

TEST_F(Saving, AFileKeepsItsEncoding) {
    const auto utf16 = [](std::u16string_view text) {
        std::string bytes;
        for (const char16_t unit : text) bytes += {static_cast<char>(unit & 0xffU), static_cast<char>(unit >> 8U)};
        return bytes;
    };
    start(utf16(u"\ufeff# 鬼😀\r\nhealth.hp\u00a0= 3\r\n"));
    enemy().health.hp = 4;
    enemy().health.hurtTime = 2;
    EXPECT_EQ(saved(), utf16(u"\ufeff# 鬼😀\r\nhealth.hp\u00a0= 4\r\nhealth.hurt_time = 2\r\n"));

    start("# a\u00a0b\r\u00a0boss.title\u00a0=\u00a0'c\u00a0d'\u00a0\rhealth.hp\u00a0=\u00a03\u00a0\r");
    enemy().health.hp = 4;
    EXPECT_EQ(saved(), "# a\u00a0b\r\u00a0boss.title\u00a0=\u00a0'c\u00a0d'\u00a0\rhealth.hp\u00a0=\u00a04\u00a0\r");
}

TEST_F(Saving, NewKeysAreWrittenLikeTheirNeighbours) {
    start("health={hp=2.0}\n\n[move]\n  climbs=true # yes\n\n# Its prize.\n[[loot.entry]]\nid='a'");
    set("imp.health.hp", 5.0);
    set("imp.health.poise", 3.0);
    set("imp.move.run_speed", 9.0);
    set("imp.loot.kill_points", 7);
    set("imp.loot.entry.a.coins", 2);
    EXPECT_EQ(saved(),
              "health={hp=5.0, poise=3}\n\n[move]\n  climbs=true # yes\n  run_speed=9\n\n[loot]\nkill_points=7\n"
              "\n# Its prize.\n[[loot.entry]]\nid='a'\ncoins=2");
}

TEST_F(Saving, AnEmptyFileGainsTables) {
    start("");
    set("imp.move.run_speed", 9.0);
    EXPECT_EQ(saved(), "[move]\nrun_speed = 9\n");
}

TEST_F(Saving, AFirstTopLevelKeyGoesUnderTheOpeningComment) {
    start("# Ours.\n\n# Prizes.\n[loot]\ntoss_speed = 3\n", "game.toml");
    wanted.game.gravity = 41;
    EXPECT_EQ(saved("game.toml"), "# Ours.\ngravity = 41\n\n# Prizes.\n[loot]\ntoss_speed = 3\n");
}

TEST_F(Saving, ATableOfAnyStyleGainsAList) {
    for (const char* const text : {"loot.kill_points = 2\n", "loot = { kill_points = 2 }\n", "loot.entry = []\n"}) {
        start(text);
        enemy().loot.entries.push_back({.id = "more"});
        enemy().loot.coins = {1, 2};
        EXPECT_THAT(saved(), HasSubstr("id = \"more\""));
    }
}

TEST_F(Saving, ABuiltInEnemyIsOverriddenInTheLastFolder) {
    const TempFolder first;
    options.folders.insert(options.folders.begin(), first.path());
    first.write("enemies/imp.toml", "health.hp = 2\n");
    load();
    set("hunter.ability.bite.windup", 0.75);
    set("imp.health.hp", 6.0);
    EXPECT_EQ(plan().value().size(), 2U);
    EXPECT_EQ(saved("enemies/hunter.toml"), "format = 1\n\n[[ability]]\nid = \"bite\"\nwindup = 0.75\n");
    EXPECT_EQ(first.read("enemies/imp.toml"), "health.hp = 6\n");
}

TEST_F(Saving, ACheckoutWithNoFolderPlansForItsOwnData) {
    options = {};
    load();
    EXPECT_EQ(editOutputFolder(options), builtInDataFolder());
    EXPECT_THAT(plan().value(), IsEmpty());
    wanted.game.gravity = 41;
    const PlannedFileChange change = plan().value().at(0);
    EXPECT_EQ(change.file, builtInDataFolder() / "game.toml");
    EXPECT_EQ(change.after, replacedIn(change.before.value(), "gravity = 40", "gravity = 41"));
}

TEST_F(Saving, ChildrenFollowTheirParentUnlessEdited) {
    tempFolder.write("enemies/a.toml", "extends = 'imp'\n");
    tempFolder.write("enemies/b.toml", "extends = 'a'\n");
    start("health.hp = 2\nhealth.poise = 1\n");
    set("imp.health.hp", 7.0);
    set("imp.health.poise", 4.0);
    set("b.health.poise", 3.0);
    write();
    load();
    EXPECT_EQ(enemy("b").health.hp, 7);
    EXPECT_EQ(tempFolder.read("enemies/a.toml"), "extends = 'imp'\n");
    EXPECT_EQ(tempFolder.read("enemies/b.toml"), "extends = 'a'\n\n[health]\npoise = 3\n");
}

TEST_F(Saving, AChildKeepsARemovedAbilityThatItChangesOrNames) {
    tempFolder.write("enemies/a.toml", "extends = 'imp'\n");
    tempFolder.write("enemies/b.toml", "extends = 'imp'\n[[ability]]\nid = 'x'\ndamage = 5\n");
    tempFolder.write("enemies/c.toml", "extends = 'imp'\nbrain.chase_ability = 'x'\n");
    start("[[ability]]\nid = 'x'\nrange_radius = 3\n");
    enemy().abilities.clear();
    const Data before = wanted;
    write();
    load();
    EXPECT_THAT(enemy("a").abilities, IsEmpty());
    for (const char* const id : {"b", "c"}) EXPECT_TRUE(enemy(id) == before.enemy(before.findEnemy(id))) << id;
}

TEST_F(Saving, ASettingIsSavedOnlyIfEditedAndThenWithAWarning) {
    options.settings = {"imp.health.hp=9", "imp.health.poise=9"};
    start("health.hp = 2\n");
    set("imp.health.hp", 7.0);
    write();
    EXPECT_EQ(tempFolder.read("enemies/imp.toml"), "health.hp = 7\n");
    EXPECT_THAT(said(), HasSubstr("--set:1:1: warning: imp.health.hp is saved"));
}

TEST_F(Saving, AbilitiesAreCutAndAppended) {
    const std::string first = "# Top.\n\n[[ability]]\nid = 'a'\nrange_radius = 1\n";
    start(first + "\n# About b.\n[[ability]]\nid = 'b' # b\nrange_radius = 2\n\n# Looks.\n[look]\n");
    enemy().abilities.pop_back();
    EXPECT_EQ(saved(), first + "\n# Looks.\n[look]\n");
    enemy().abilities.push_back(enemy().abilities.front());
    enemy().abilities.back().id = "c";
    EXPECT_EQ(saved(), first + "\n[[ability]]\nid = \"c\"\nrange_radius = 1\n\n# Looks.\n[look]\n");
}

TEST_F(Saving, AnInheritedAbilityIsRemovedByAKeyAndComesBack) {
    start("extends = 'hunter'\n\n[[ability]]\nid = 'bite'\ndamage = 4\n");
    std::erase_if(enemy().abilities, [](const AbilityDef& ability) { return ability.id == "bite"; });
    EXPECT_EQ(saved(), "extends = 'hunter'\n\n[[ability]]\nid = \"bite\"\nremove = true\n");
    enemy().abilities = enemy("hunter").abilities;
    EXPECT_EQ(saved(), "extends = 'hunter'\n");
}

TEST_F(Saving, RemovingWhatIsNotThereIsAWarning) {
    tempFolder.write("enemies/imp.toml", "[[ability]]\nid = 'x'\nremove = true\n");
    EXPECT_TRUE(loadData(options, diagnostics));
    EXPECT_THAT(said(), HasSubstr("imp.toml:3:10: warning: there is no [[ability]] 'x'"));
}

TEST_F(Saving, ANewEnemyExtendsTheMostSimilar) {
    load();
    EnemyDef clone = enemy("guard");
    clone.id = "守卫";
    clone.health.hp = 11;
    wanted.enemies.push_back(clone);
    EXPECT_EQ(saved("enemies/守卫.toml"), "format = 1\nextends = \"guard\"\n\n[health]\nhp = 11\n");
}

TEST_F(Saving, ANewEnemyNeedsAnIdThatCanNameAFile) {
    for (const char* const id : {"../up", "a/b", ".hidden", "", "tree.x", "a\nb"}) {
        load();
        wanted.enemies.push_back({.id = id});
        EXPECT_FALSE(plan()) << id;
        EXPECT_THAT(said(), HasSubstr("cannot name a file")) << id;
    }
}

TEST_F(Saving, TreeNodesGainKeysWhereTheyStand) {
    start("blackboard = { n = 1, m = 2 }\nroot = { parallel = ['patrol', { wait = 'n' }, \"wait\"] } # Go.\n",
          "trees/t.toml");
    set("tree.t.parallel.needs", std::uint32_t{1});
    set("tree.t.patrol.legs", 2);
    set("tree.t.wait.variable", std::string{});
    set("tree.t.wait.seconds", 3.0);
    set("tree.t.wait_2.variable", std::string{"m"});
    EXPECT_EQ(saved("trees/t.toml"),
              "blackboard = { n = 1, m = 2 }\nroot = { parallel = [{ patrol = 2 }, { wait = '', seconds = 3 }, "
              "{ wait = true, variable = \"m\" }], needs = \"any\" } # Go.\n");
}

TEST_F(Saving, ATreeWrittenWithHeadersIsEditedAndReplaced) {
    start("# Mine.\n[[root.sequence]]\nwait = 1\n[[root.sequence]]\ntimeout = 2\n[root.sequence.do]\nwait = 3\n",
          "trees/t.toml");
    set("tree.t.wait_2.seconds", 4.0);
    EXPECT_THAT(saved("trees/t.toml"), testing::EndsWith("timeout = 2\n[root.sequence.do]\nwait = 4\n"));
    std::ranges::find(wanted.trees, "t", &TreeDef::id)->nodes.resize(2);
    EXPECT_THAT(saved("trees/t.toml"), HasSubstr("# Mine."));
}

TEST_F(Saving, DataThatWouldNotLoadIsNotPlanned) {
    start("health.hp = 2\n");
    set("imp.health.hp", -1.0);
    EXPECT_FALSE(plan());
    EXPECT_THAT(said(), HasSubstr("health.hp must be from"));
}

TEST_F(Saving, NothingIsWrittenIfAFileChangedMeanwhile) {
    start("health.hp = 2\n");
    set("imp.health.hp", 3.0);
    wanted.game.gravity = 41;
    const auto changes = plan().value();
    tempFolder.write("game.toml", "# Mine.\n");
    EXPECT_FALSE(writeFileChanges(changes, diagnostics));
    EXPECT_EQ(tempFolder.read("enemies/imp.toml"), "health.hp = 2\n");
    std::filesystem::remove(tempFolder.path() / "game.toml");
    tempFolder.write("enemies/imp.toml", "health.hp = 2 # Mine.\n");
    EXPECT_FALSE(writeFileChanges(changes, diagnostics));
    EXPECT_FALSE(pathExists(tempFolder.path() / "game.toml"));
}

TEST_F(Saving, APropGoesIntoItsOwnFile) {
    start("[body]\nmass = 2 # heavy\n", "props/box.toml");
    set("prop.box.body.mass", 5.0);
    write();
    EXPECT_EQ(tempFolder.read("props/box.toml"), "[body]\nmass = 5 # heavy\n");
}

} // namespace
} // namespace ledgehound::save_data_test
