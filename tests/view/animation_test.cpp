#include "support/scratch.hpp"
#include "support/stage.hpp"

#include <ledgehound/io/folders.hpp>
#include <ledgehound/view/actors.hpp>

#include <SDL_render.h>
#include <gmock/gmock.h>

#include <algorithm>

namespace ledgehound::animation_test {
namespace {

using Pixels = std::vector<std::uint32_t>;

constexpr std::string_view hall = "............\n............\n...P...h....\n############";

/// A stage whose actors are followed and drawn, with no window.
class Studio {
public:
    explicit Studio(Stage played, std::vector<std::filesystem::path> folders = {builtInAssets()})
        : stage(std::move(played)), assets(std::move(folders)) {
        actors.dress(&assets);
    }

    void step(Buttons buttons = {}) {
        stage.forget();
        stage.tap(buttons);
        for (const AnimationEvent& event : actors.observe(stage.simulation(), stage.events())) fired.push_back(event);
    }

    /// A square of 4 tiles that stands 1 tile below `feet`.
    Pixels picture(Vec2 feet) {
        SDL_FillRect(surface_.get(), nullptr, 0);
        actors.draw({renderer_.get(), {feet + Vec2{0, 1}, side / 4.0, {{}, {side, side}}}}, stage.simulation(), 1);
        Pixels pixels(std::size_t{side} * side);
        SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGB888, pixels.data(), surface_->pitch);
        return pixels;
    }

    static constexpr int side = 160;

private:
    std::shared_ptr<SDL_Surface> surface_{SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_RGB888),
                                          SDL_FreeSurface};
    std::shared_ptr<SDL_Renderer> renderer_{SDL_CreateSoftwareRenderer(surface_.get()), SDL_DestroyRenderer};

public:
    Stage stage;
    Assets assets;
    Actors actors;
    std::vector<AnimationEvent> fired;
};

std::ptrdiff_t litIn(std::span<const std::uint32_t> pixels, std::uint32_t least = 1) {
    return std::ranges::count_if(pixels, [&](std::uint32_t pixel) {
        return std::min({pixel & 255U, pixel >> 8U & 255U, pixel >> 16U & 255U}) >= least;
    });
}

void pacify(EnemyDef& def) { def.senses.chaseRadius = def.senses.visionRadius = 0; }

TEST(Acting, TheAttackClipShowsOnExactlyTheTicksThatTheHitBoxIsOut) {
    Assets assets{{builtInAssets()}};
    const SpriteSheet sheet = readSheet(builtInAssets() / "sprites/hunter.json", assets).value();
    const SheetClip* const bite = sheet.clip("bite_attack");
    for (const Effect effect : {Effect::Melee, Effect::Leap}) {
        for (const int hits : {1, 2, 3, 7}) {
            Stage stage{hall, tweak("hunter", [&](EnemyDef& def) {
                            def.abilities.resize(1);
                            Technique& move = def.abilities[0].technique;
                            move.effect = effect;
                            move.hits = hits;
                            move.active = 0.43;
                        })};
            stage.makeGod();
            Playhead before;
            int starts = 0;
            for (Tick tick = 0; tick < 600 && stage.count(attackPart(AttackPart::Done)) == 0; ++tick) {
                stage.run(1);
                const auto& cast = stage.enemy().arsenal.cast;
                const Playhead now = playheadOf(sheet, actingOf(stage.simulation(), stage.enemy()), 0);
                ASSERT_EQ(now.clip == bite, cast && cast->striking());
                const bool begins = std::ranges::count(framesEntered(before, now), bite->steps.front().frame) > 0;
                ASSERT_EQ(begins, cast && cast->onBeat());
                starts += begins ? 1 : 0;
                before = now;
            }
            EXPECT_EQ(starts, hits);
        }
    }
}

TEST(Acting, FollowsThePlayerThroughItsMoves) {
    Stage stage{"..............................\n..............................\n..............................\n"
                ".P............................\n##############################"};
    Wardrobe wardrobe;
    Animator animator;
    std::vector<std::string_view> seen;
    std::vector<int> squashes;
    const auto play = [&](Buttons buttons, Tick ticks) {
        for (Tick tick = 0; tick < ticks; ++tick) {
            stage.tap(buttons);
            animator.observe(stage.simulation(), {}, wardrobe);
            const Recollection past = animator.pastOf(playerId);
            const Acting acting = actingOf(stage.simulation(), stage.player(), past);
            if (!seen.empty() && seen.back() == nameOf(acting.deed)) continue;
            seen.push_back(nameOf(acting.deed));
            squashes.push_back(squashOf(acting, past, 1000, stage.now(), 0.22, 1));
        }
    };
    stage.run(2);
    play({}, 5);
    play({Button::Jump}, 90);
    play({Button::Attack}, 30);
    play({Button::Right}, 10);
    play({Button::Right, Button::Run}, 10);
    play({Button::Dash}, 3);
    EXPECT_THAT(seen, testing::ElementsAre("idle", "jump", "fall", "land", "idle", "windup", "attack", "recovery",
                                           "idle", "walk", "run", "dash"));
    EXPECT_EQ(squashes.at(0), 0);
    EXPECT_LT(squashes.at(1), 0);
    EXPECT_GT(squashes.at(3), 0);
}

TEST(AnimationEvents, StepsComeByDistanceAndOnlyFromThoseNearby) {
    const std::string floor(90, '#');
    const auto stepsOver = [&](Buttons held, double tiles) {
        Studio studio{Stage{".P" + std::string(80, '.') + "h.......\n" + floor,
                            tweak("hunter", [](EnemyDef& def) { def.brain.rest = Rest::Patrol; })}};
        while (studio.stage.playerAt().x < 1.5 + tiles) studio.step(held);
        EXPECT_THAT(studio.fired, testing::Each(testing::Field(&AnimationEvent::actor, playerId)));
        return static_cast<double>(std::ranges::count(studio.fired, "step", &AnimationEvent::name));
    };
    EXPECT_EQ(stepsOver({Button::Right}, 0), 0);
    EXPECT_GT(stepsOver({Button::Right}, 10), 5);
    EXPECT_NEAR(stepsOver({Button::Right}, 20), 2 * stepsOver({Button::Right}, 10), 2);
}

TEST(Thoughts, AnEnemyThatGoesStraightToTheChaseShowsThatItHasNoticed) {
    Stage stage{hall};
    Wardrobe wardrobe;
    Animator animator;
    ASSERT_TRUE(stage.runUntil([&] { return stage.enemy().engaged(); }));
    ASSERT_EQ(stage.count(entered(StateId::Alert)), 0U);
    animator.observe(stage.simulation(), stage.events(), wardrobe);
    const Tick noticedAt = animator.pastOf(firstEnemy).noticedAt;
    EXPECT_EQ(thoughtOf(stage.enemy().mind, noticedAt, stage.now()).value().sign, Thought::Sign::Noticed);
    EXPECT_FALSE(thoughtOf(stage.enemy().mind, noticedAt, stage.now() + 60));
}

TEST(Actors, ADamagedSheetIsDrawnAsTheShapeUntilItIsMended) {
    const Scratch mine;
    const auto file = mine.write("sprites/hunter.json", "{ oops");
    Studio damaged{Stage{hall}, {builtInAssets(), mine.path()}};
    Studio plain{Stage{hall, tweak("hunter", [](EnemyDef& def) { def.look.sheet.clear(); })}};
    const Vec2 at = plain.stage.enemyAt();
    EXPECT_TRUE(damaged.picture(at) == plain.picture(at));
    EXPECT_EQ(damaged.assets.takeWarnings().all().size(), 1U);
    EXPECT_TRUE(plain.assets.takeWarnings().all().empty());

    std::filesystem::remove(file);
    damaged.actors.reload();
    EXPECT_FALSE(damaged.picture(at) == plain.picture(at));
}

TEST(Actors, AnEnemyInAnothersSheetHasItsOwnColour) {
    const auto pictureIn = [](Color color) {
        Studio studio{Stage{".P......\n########", [&](Data& data) {
                                EnemyDef& walker = enemyIn(data, "walker");
                                walker.look = enemyIn(data, "hunter").look;
                                walker.look.color = color;
                            }}};
        studio.stage.spawn("walker", {6, 1});
        return std::ranges::count_if(studio.picture({6, 1}),
                                     [](std::uint32_t pixel) { return (pixel & 255U) > 100 + (pixel >> 16U & 255U); });
    };
    EXPECT_EQ(pictureIn(Color::hex(0xe8604f)), 0);
    EXPECT_GT(pictureIn(Color::hex(0x2060f0)), 100);
}

TEST(Actors, AHitFlashesWhiteUnlessFlashesAreOffAndACorpseFades) {
    Studio studio{Stage{"...Ph...\n########", tweak("hunter", [](EnemyDef& def) {
                            pacify(def);
                            def.health.hp = 1;
                        })}};
    studio.step({Button::Attack});
    for (Tick tick = 0; tick < 20 && studio.stage.enemy().alive(); ++tick) studio.step();
    ASSERT_FALSE(studio.stage.enemy().alive());
    const Vec2 at = studio.stage.enemyAt();
    studio.stage.movePlayer({0.5, 1});
    const auto flashed = litIn(studio.picture(at), 220);
    studio.actors.dress(&studio.assets, {.flashes = false});
    EXPECT_LT(3 * litIn(studio.picture(at), 220), flashed);

    for (Tick tick = 0; tick < 18; ++tick) studio.step();
    EXPECT_GT(litIn(studio.picture(at), 40), 100);
    for (Tick tick = 0; tick < 17; ++tick) studio.step();
    ASSERT_NE(studio.stage.state().find(firstEnemy), nullptr);
    EXPECT_EQ(litIn(studio.picture(at), 40), 0);
}

TEST(Actors, AnEnemyEmergesFromTheGroundLine) {
    for (const std::string sheet : {"hunter", ""}) {
        RoomDef room = roomOf(hall);
        room.actors.at(0).emergeTime = 1;
        Studio studio{Stage{room, tweak("hunter", [&](EnemyDef& def) { def.look.sheet = sheet; })}};
        for (Tick tick = 0; tick < 35; ++tick) studio.step();
        ASSERT_EQ(actingOf(studio.stage.simulation(), studio.stage.enemy()).deed, Deed::Emerge);
        const Pixels pixels = studio.picture(studio.stage.enemyAt());
        EXPECT_GT(litIn(pixels), 50);
        EXPECT_EQ(litIn(std::span{pixels}.last(pixels.size() / 4)), 0);
    }
}

} // namespace
} // namespace ledgehound::animation_test
