#include "support/blocks.hpp"

#include <ledgehound/editor/attack/attack_edit_session.hpp>
#include <ledgehound/editor/attack/attack_handles.hpp>
#include <ledgehound/editor/valid_changes.hpp>

#include <gmock/gmock.h>

namespace ledgehound::attack_editing_test {
namespace {

const std::string ogreFile =
    "[[ability]]\nid = 'swing'\nrange_radius = 1.6\nwindup = 0.5\nactive = 0.1\nrecovery = 0.5\n"
    "hit_size = [1.4, 0.5]\nhit_offset = [0.9, -0.2]";

Content makeOgreContent() {
    Data data = testData();
    withFileTexts({{"ogre", ogreFile}})(data);
    return {data, makeWalledHall()};
}

struct AttackEditing : testing::Test {
    EditorSession session{makeOgreContent(), {}};
    EditorSelection selection;
    std::optional<StagePreview> stage;
    AttackEditSession attack;

    const AttackPreview& preview() {
        attack.update(session, "ogre", selection, stage);
        return *attack.preview();
    }
    std::pair<Tick, Tick> framesOf(std::size_t row) {
        const TickSpan frames = preview().tracks.at(row).frames;
        return {frames.from, frames.until};
    }
    void edit(AttackEditSession::Change change) {
        preview();
        attack.edit(session, change);
    }
    EnemyDef& draftedOgre() { return session.draft().enemies[session.draft().findEnemy("ogre").index()]; }
};

TEST_F(AttackEditing, ThePreviewHasTheFramesOfTheKeys) {
    EXPECT_THAT(preview().phaseStarts, testing::ElementsAre(0, 30, 36, 66));
    EXPECT_EQ(framesOf(0), std::pair(30, 36));
    EXPECT_EQ(preview().contactFrame, 30);
}

TEST_F(AttackEditing, ALongerRecoveryCostsThatMuchAdvantage) {
    const Tick before = preview().frameAdvantage;
    edit([](const AbilityEditor& editor, const AttackPreview& shown) {
        editor.lengthenPhase(AbilityPhase::Recovery, 7, shown);
    });
    EXPECT_EQ(preview().frameCount(), 73);
    EXPECT_EQ(preview().frameAdvantage, before - 7);
}

TEST_F(AttackEditing, TheDummyJumpsBlocksOrRepeats) {
    attack.dummy.behavior = DummyBehavior::Jump;
    EXPECT_EQ(preview().contactFrame, std::nullopt);
    attack.dummy.behavior = DummyBehavior::Block;
    EXPECT_TRUE(preview().wasBlocked);

    stage->startRecordingInput();
    while (stage->isRecordingInput()) stage->step({Button::Right});
    EXPECT_EQ(preview().contactFrame, std::nullopt);
    EXPECT_EQ(attack.dummy.behavior, DummyBehavior::Repeat);
    EXPECT_GT(preview().states.back().player.body.position.x, preview().states.front().player.body.position.x + 3);
}

TEST_F(AttackEditing, ATrackRunsInTheFramesThatItIsDraggedTo) {
    for (const TickSpan wanted : {TickSpan{10, 14}, {25, 33}, {31, 32}, {40, 59}, {0, 66}}) {
        edit([&](const AbilityEditor& editor, const AttackPreview& shown) { editor.setTrackFrames(0, wanted, shown); });
        EXPECT_EQ(framesOf(0), std::pair(wanted.from, wanted.until));
        EXPECT_EQ(preview().frameCount(), 66);
        session.undo();
        EXPECT_EQ(framesOf(0), std::pair(30, 36));
    }
}

TEST_F(AttackEditing, EveryKindOfTrackCanBeAddedDuplicatedAndRemoved) {
    for (const std::string_view key : names("aim", "move", "hitbox", "emit", "modifier", "cue")) {
        const std::size_t before = preview().tracks.size();
        TrackRow row;
        edit([&](const AbilityEditor& editor, const AttackPreview&) { row = editor.addTrack(key).value(); });
        edit([&](const AbilityEditor& editor, const AttackPreview&) { editor.duplicateTrack(row); });
        EXPECT_FALSE(session.hasInvalidEdits()) << key;
        EXPECT_EQ(preview().tracks.size(), before + 2) << key;
        edit([&](const AbilityEditor& editor, const AttackPreview&) { editor.removeTrack(row); });
        EXPECT_EQ(preview().tracks.size(), before + 1) << key;
    }
}

TEST_F(AttackEditing, ADragOfAHandleIsOneUndoStepAndKeepsARefusedValue) {
    draftedOgre().health.hp = -1;
    session.commitUndoStep();
    const AttackPreview& shown = preview();
    const std::vector<AttackHandle> handles = collectAttackHandles(attack.editor(), shown, 32, "");
    const auto centre = std::ranges::find(handles, "offset", &AttackHandle::key);
    ASSERT_NE(centre, handles.end());
    attack.beginEdit(session);
    for (const double by : {2.0, 0.5})
        attack.applyEdit(session, [&](const AbilityEditor& editor, const AttackPreview&) {
            centre->drag(editor, {by, 0});
        });
    attack.endEdit(session);

    EXPECT_DOUBLE_EQ(draftedOgre().abilities[0].params.hitOffset.x, 1.4);
    EXPECT_EQ(draftedOgre().health.hp, -1);
    session.undo();
    EXPECT_DOUBLE_EQ(draftedOgre().abilities[0].params.hitOffset.x, 0.9);
}

TEST_F(AttackEditing, TheStageStaysAtItsFrameThroughAnEdit) {
    const Tick tick = preview().shownTickOf(12);
    stage->seek(tick);
    edit([](const AbilityEditor& editor, const AttackPreview& shown) {
        editor.lengthenPhase(AbilityPhase::Windup, 5, shown);
    });
    EXPECT_EQ(preview().frameAt(stage->now()), 12);
    EXPECT_TRUE(stage->session().paused());
    EXPECT_EQ(session.history().now(), 0) << "the run waits";
}

TEST(WritingOutTracks, LeavesEveryAbilityAsItWas) {
    const auto trace = [](const AttackPreview& preview) {
        std::vector<std::tuple<Vec2, double, Vec2, std::size_t, std::size_t>> frames;
        for (const State& state : preview.states)
            frames.emplace_back(state.player.body.position, state.player.healthState.hp,
                                state.enemies.empty() ? Vec2{} : state.enemies[0].body.position, state.enemies.size(),
                                state.projectiles.size());
        return frames;
    };
    int compared = 0;
    for (const EnemyDef& enemy : patternData().enemies)
        for (std::size_t index = 0; index < enemy.abilities.size() && !enemy.isProp(); ++index) {
            const std::string& id = enemy.abilities[index].id;
            Data data = patternData();
            const auto before = previewAttack(data, enemy.id, id, {});
            ASSERT_TRUE(before) << enemy.id << ' ' << id;
            AbilityEditor{data.enemies[data.findEnemy(enemy.id).index()], AbilityId::at(index)}.writeOutTracks();
            ASSERT_TRUE(isValidData(data)) << enemy.id << ' ' << id;
            EXPECT_TRUE(trace(previewAttack(data, enemy.id, id, {}).value()) == trace(*before))
                << enemy.id << ' ' << id;
            ++compared;
        }
    EXPECT_GT(compared, 40);
}

} // namespace
} // namespace ledgehound::attack_editing_test
