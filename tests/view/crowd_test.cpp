#include "support/stage.hpp"
#include "view/paper.hpp"

#include <ledgehound/io/folders.hpp>
#include <ledgehound/view/hit_stop.hpp>
#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/scene.hpp>

#include <gmock/gmock.h>

#include <algorithm>

namespace ledgehound::crowd_test {
namespace {

using Pixels = std::vector<std::uint32_t>;

constexpr Camera camera{{8, 4}, 40, {{0, 0}, {640, 360}}};

RoomDef hallOf(int hunters, Range xs = {1, 15}) {
    RoomDef room = roomOf("................\n................\n........P.......\n################");
    room.crowds = {{.id = "hunter", .count = hunters, .from = {xs.min, 1}, .to = {xs.max, 1}}};
    room.allActive = true;
    return room;
}

int differenceOf(std::uint32_t one, std::uint32_t other) {
    int most = 0;
    for (const unsigned shift : {0U, 8U, 16U})
        most =
            std::max(most, std::abs(static_cast<int>(one >> shift & 255U) - static_cast<int>(other >> shift & 255U)));
    return most;
}

struct CrowdOnScreen : testing::Test {
    Paper paper;
    Assets assets{{builtInAssets()}};

    int drawCallsOf(const Simulation& simulation, Assets* art) {
        Scene scene{paper.renderer(), art};
        scene.follow(simulation, camera.viewport, 1, 0);
        scene.lookThrough(camera);
        scene.draw(simulation, 1);
        return scene.drawCalls();
    }
};

TEST_F(CrowdOnScreen, TakesNoMoreDrawCallsAsItGrows) {
    for (Assets* const art : {&assets, static_cast<Assets*>(nullptr)}) {
        const int empty = drawCallsOf(Stage{hallOf(0)}.simulation(), art);
        EXPECT_EQ(drawCallsOf(Stage{hallOf(40)}.simulation(), art), empty + 40);
        for (const int hunters : {100, 1000, 10'000})
            EXPECT_EQ(drawCallsOf(Stage{hallOf(hunters)}.simulation(), art), empty + 1) << hunters;
    }
}

TEST_F(CrowdOnScreen, ACollageLooksLikeItsPicturesDrawnOneByOne) {
    // It is off the window's corner, and not a whole number of masks wide.
    const Screen screen{paper.renderer(), {{}, 40, {{30, 20}, {601, 330}}}};
    Canvas canvas{{{-2, -1}, {2, 1}}, screen.scale()};
    canvas.glow({}, 1, palette::hero);
    canvas.box({{-2, -1}, {-0.5, 0.3}}, palette::danger, 0.2);
    canvas.disc({1.5, 0.5}, 0.5, palette::warning);
    const Picture picture = screen.keep(canvas);
    const Cutout cutout{canvas};

    Collage collage;
    Random random{3};
    for (const std::size_t count : {60U, 1U, 20U}) {
        std::vector<Vec2> places(count);
        for (Vec2& place : places) place = {random.between(-10, 10), random.between(-5.5, 5.5)};
        places.front() = {};
        for (const Vec2 place : places) screen.stamp(picture, place);
        const Pixels singly = paper.take();

        std::ranges::reverse(places);
        collage.begin(screen);
        for (const Vec2 place : places) collage.putBehind(cutout, place);
        collage.show(screen);
        const Pixels together = paper.take();
        int worst = 0;
        for (std::size_t index = 0; index < singly.size(); ++index)
            worst = std::max(worst, differenceOf(singly[index], together[index]));
        EXPECT_LE(worst, 12) << count;
        EXPECT_LT(std::ranges::count(together, 0U), std::ssize(together) - 1000);
    }
}

TEST(Billing, KeepsAttackersAndRareKindsInFullAndLeavesOutOnlyTheCovered) {
    RoomDef room = hallOf(2000, {5, 11});
    room.maxAttackers = 3;
    Stage stage{room, {}, {.god = true}};
    const ActorId walker = stage.spawn("walker", {10, 1});
    const ActorId straggler = stage.spawn("hunter", {0.5, 1});
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Windup)));

    Billing billing;
    billing.sort(stage.state(), camera);
    for (const Enemy& enemy : stage.state().enemies)
        EXPECT_EQ(std::ranges::count(billing.leads(), &enemy), enemy.arsenal.cast || enemy.id == walker ? 1 : 0);
    EXPECT_EQ(std::ranges::count(billing.extras(), &stage.enemy(straggler)),
              stage.enemy(straggler).arsenal.cast ? 0 : 1);
    EXPECT_LT(billing.extras().size(), 200U);
    for (const Enemy& enemy : stage.state().enemies) {
        const auto near = [&](const Enemy* shown) {
            return distance(shown->body.position, enemy.body.position) < 0.71;
        };
        ASSERT_TRUE(std::ranges::any_of(billing.extras(), near) || std::ranges::any_of(billing.leads(), near));
    }
}

TEST(Highlights, AreThePlayersOwnAndTheNearestOfEachKind) {
    const Stage stage{hallOf(0)};
    std::vector<Event> events;
    for (int victim = 500; victim > 0; --victim)
        events.push_back({0, ActorId{victim}, Damaged{.at = stage.playerAt() + Vec2{1.0 * victim, 0}}});
    events.push_back({0, ActorId{500}, Died{.at = {500, 0}}});
    events.push_back({0, playerId, Damaged{.at = {900, 0}}});

    Highlights highlights;
    std::vector<int> actors;
    for (const Event& event : highlights.of(stage.state(), events)) actors.push_back(event.actor.value);
    EXPECT_THAT(actors, testing::ElementsAre(8, 7, 6, 5, 4, 3, 2, 1, 500, 0));
}

TEST(HitStop, ASwingThroughACrowdStopsOnce) {
    Stage stage{hallOf(500, {9.3, 12}), {}, {.god = true}};
    stage.tap({Button::Attack});
    int ticksWithHits = 0;
    int stops = 0;
    while (stage.player().arsenal.cast) {
        stage.spawn("hunter", stage.playerAt() + Vec2{1.2, 0});
        stage.forget();
        stage.run(1);
        ticksWithHits += stage.count(any<Damaged>()) > 0 ? 1 : 0;
        stops += hitStopOf(stage.simulation(), stage.events()) > 0 ? 1 : 0;
    }
    EXPECT_GT(ticksWithHits, 2);
    EXPECT_EQ(stops, 1);
}

} // namespace
} // namespace ledgehound::crowd_test
