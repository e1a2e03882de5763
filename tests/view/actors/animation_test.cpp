#include "support/temp_dir.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/view/actors/actor_renderer.hpp>

#include <SDL_render.h>
#include <gmock/gmock.h>

#include <algorithm>

namespace ledgehound::animation_test {
namespace {

using Pixels = std::vector<std::uint32_t>;

constexpr std::string_view hall = "............\n............\n...P...h....\n############";

/// A test world whose actors are tracked and drawn without a window.
class ActorScene {
public:
    explicit ActorScene(TestWorld played, std::vector<std::filesystem::path> folders = {builtInAssetsFolder()})
        : world(std::move(played)), assets(std::move(folders)) {
        actors.configure(&assets);
    }

    void step(Buttons buttons = {}) {
        world.clearEvents();
        world.tap(buttons);
        for (const AnimationEvent& event : actors.observe(world.simulation(), world.events())) fired.push_back(event);
    }

    /// A square of 4 tiles that stands 1 tile below `feet`.
    Pixels picture(Vec2 feet) {
        SDL_FillRect(surface_.get(), nullptr, 0);
        actors.draw({renderer_.get(), {feet + Vec2{0, 1}, side / 4.0, {{}, {side, side}}}}, world.simulation(), 1);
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
    TestWorld world;
    AssetLocator assets;
    ActorRenderer actors;
    std::vector<AnimationEvent> fired;
};

std::ptrdiff_t countLitPixels(std::span<const std::uint32_t> pixels, std::uint32_t least = 1) {
    return std::ranges::count_if(pixels, [&](std::uint32_t pixel) {
        return std::min({pixel & 255U, pixel >> 8U & 255U, pixel >> 16U & 255U}) >= least;
    });
}

void pacify(EnemyDef& def) { def.senses.chaseRadius = def.senses.visionRadius = 0; }

TEST(AnimState, TheAttackClipShowsOnExactlyTheTicksThatTheHitBoxIsOut) {
    AssetLocator assets{{builtInAssetsFolder()}};
    const SpriteSheet sheet = readSpriteSheet(builtInAssetsFolder() / "sprites/hunter.json", assets).value();
    const SheetClip* const bite = sheet.clip("bite_attack");
    for (const AbilityEffect effect : {AbilityEffect::Melee, AbilityEffect::Leap}) {
        for (const int hits : {1, 2, 3, 7}) {
            TestWorld world{hall, tweakEnemy("hunter", [&](EnemyDef& def) {
                                def.abilities.resize(1);
                                AbilityParams& move = def.abilities[0].params;
                                move.effect = effect;
                                move.hits = hits;
                                move.active = 0.43;
                            })};
            world.enableGodMode();
            ClipPlayhead before;
            int starts = 0;
            for (Tick tick = 0; tick < 600 && world.count(attackEvent(AttackPhase::Done)) == 0; ++tick) {
                world.run(1);
                const auto& cast = world.enemy().abilityState.cast;
                const ClipPlayhead now = computePlayhead(sheet, computeAnimState(world.simulation(), world.enemy()), 0);
                ASSERT_EQ(now.clip == bite, cast && cast->activity.hits);
                const bool begins =
                    std::ranges::count(findFramesEnteredBetween(before, now), bite->steps.front().frame) > 0;
                ASSERT_EQ(begins, cast && cast->activity.hits && cast->swing.from == cast->age);
                starts += begins ? 1 : 0;
                before = now;
            }
            EXPECT_EQ(starts, hits);
        }
    }
}

TEST(AnimState, FollowsThePlayerThroughItsMoves) {
    TestWorld world{"..............................\n..............................\n..............................\n"
                    ".P............................\n##############################"};
    SpriteSheetCache sheetCache;
    AnimationTracker tracker;
    std::vector<std::string_view> seen;
    std::vector<int> squashes;
    const auto play = [&](Buttons buttons, Tick ticks) {
        for (Tick tick = 0; tick < ticks; ++tick) {
            world.tap(buttons);
            tracker.observe(world.simulation(), {}, sheetCache);
            const AnimTriggerTicks history = tracker.triggerTicksFor(playerId);
            const AnimState anim = computeAnimState(world.simulation(), world.player(), history);
            if (!seen.empty() && seen.back() == nameOf(anim.animId)) continue;
            seen.push_back(nameOf(anim.animId));
            squashes.push_back(computeSquashSteps(anim, history, 1000, world.now(), 0.22, 1));
        }
    };
    world.run(2);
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
        ActorScene scene{TestWorld{".P" + std::string(80, '.') + "h.......\n" + floor,
                                   tweakEnemy("hunter", [](EnemyDef& def) { def.brain.rest = RestBehavior::Patrol; })}};
        while (scene.world.playerPosition().x < 1.5 + tiles) scene.step(held);
        EXPECT_THAT(scene.fired, testing::Each(testing::Field(&AnimationEvent::actor, playerId)));
        return static_cast<double>(std::ranges::count(scene.fired, "step", &AnimationEvent::name));
    };
    EXPECT_EQ(stepsOver({Button::Right}, 0), 0);
    EXPECT_GT(stepsOver({Button::Right}, 10), 5);
    EXPECT_NEAR(stepsOver({Button::Right}, 20), 2 * stepsOver({Button::Right}, 10), 2);
}

TEST(AlertIcon, AnEnemyThatGoesStraightToTheChaseShowsThatItHasNoticed) {
    TestWorld world{hall};
    SpriteSheetCache sheetCache;
    AnimationTracker tracker;
    ASSERT_TRUE(world.runUntil([&] { return world.enemy().engaged(); }));
    ASSERT_EQ(world.count(enteredState(AiStateId::Alert)), 0U);
    tracker.observe(world.simulation(), world.events(), sheetCache);
    const Tick noticedPlayerTick = tracker.triggerTicksFor(firstEnemyId).noticedPlayerTick;
    EXPECT_EQ(findAlertIcon(world.enemy().fsm, noticedPlayerTick, world.now()).value().type, AlertIcon::Type::Noticed);
    EXPECT_FALSE(findAlertIcon(world.enemy().fsm, noticedPlayerTick, world.now() + 60));
}

TEST(AlertIcons, OneThatOnlyWatchesLosesItsMark) {
    const FsmState watching{.state = AiStateId::Alert, .stateEnteredTick = 100};
    EXPECT_TRUE(findAlertIcon(watching, distantPastTick, 105));
    EXPECT_FALSE(findAlertIcon(watching, distantPastTick, 200));
}

TEST(ActorRenderer, ADamagedSheetIsDrawnAsAPlaceholderUntilItIsFixed) {
    const TempFolder mine;
    const auto file = mine.write("sprites/hunter.json", "{ oops");
    ActorScene damaged{TestWorld{hall}, {builtInAssetsFolder(), mine.path()}};
    ActorScene plain{TestWorld{hall, tweakEnemy("hunter", [](EnemyDef& def) { def.look.sheet.clear(); })}};
    const Vec2 at = plain.world.enemyPosition();
    EXPECT_TRUE(damaged.picture(at) == plain.picture(at));
    EXPECT_EQ(damaged.assets.takeWarnings().all().size(), 1U);
    EXPECT_TRUE(plain.assets.takeWarnings().all().empty());

    std::filesystem::remove(file);
    damaged.actors.reload();
    EXPECT_FALSE(damaged.picture(at) == plain.picture(at));
}

TEST(ActorRenderer, AnEnemyInAnothersSheetHasItsOwnColour) {
    const auto pictureIn = [](Color color) {
        ActorScene scene{TestWorld{".P......\n########", [&](Data& data) {
                                       EnemyDef& walker = enemyById(data, "walker");
                                       walker.look = enemyById(data, "hunter").look;
                                       walker.look.color = color;
                                   }}};
        scene.world.spawn("walker", {6, 1});
        return std::ranges::count_if(scene.picture({6, 1}),
                                     [](std::uint32_t pixel) { return (pixel & 255U) > 100 + (pixel >> 16U & 255U); });
    };
    EXPECT_EQ(pictureIn(Color::fromHex(0xe8604f)), 0);
    EXPECT_GT(pictureIn(Color::fromHex(0x2060f0)), 100);
}

TEST(ActorRenderer, AHitFlashesWhiteUnlessFlashesAreOffAndACorpseFades) {
    ActorScene scene{TestWorld{"...Ph...\n########", tweakEnemy("hunter", [](EnemyDef& def) {
                                   pacify(def);
                                   def.health.hp = 1;
                               })}};
    scene.step({Button::Attack});
    for (Tick tick = 0; tick < 20 && scene.world.enemy().alive(); ++tick) scene.step();
    ASSERT_FALSE(scene.world.enemy().alive());
    const Vec2 at = scene.world.enemyPosition();
    scene.world.movePlayer({0.5, 1});
    const auto flashed = countLitPixels(scene.picture(at), 220);
    scene.actors.configure(&scene.assets, {.flashesEnabled = false});
    EXPECT_LT(3 * countLitPixels(scene.picture(at), 220), flashed);

    for (Tick tick = 0; tick < 18; ++tick) scene.step();
    EXPECT_GT(countLitPixels(scene.picture(at), 40), 100);
    for (Tick tick = 0; tick < 17; ++tick) scene.step();
    ASSERT_NE(scene.world.state().find(firstEnemyId), nullptr);
    EXPECT_EQ(countLitPixels(scene.picture(at), 40), 0);
}

TEST(ActorRenderer, AnEnemyEmergesFromTheGroundLine) {
    for (const std::string sheet : {"hunter", ""}) {
        RoomDef room = roomFromGrid(hall);
        room.actors.at(0).emergeTime = 1;
        ActorScene scene{TestWorld{room, tweakEnemy("hunter", [&](EnemyDef& def) { def.look.sheet = sheet; })}};
        for (Tick tick = 0; tick < 35; ++tick) scene.step();
        ASSERT_EQ(computeAnimState(scene.world.simulation(), scene.world.enemy()).animId, AnimId::Emerge);
        const Pixels pixels = scene.picture(scene.world.enemyPosition());
        EXPECT_GT(countLitPixels(pixels), 50);
        EXPECT_EQ(countLitPixels(std::span{pixels}.last(pixels.size() / 4)), 0);
    }
}

} // namespace
} // namespace ledgehound::animation_test
