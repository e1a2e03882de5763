#include <ledgehound/sim/harm.hpp>
#include <ledgehound/view/actors.hpp>
#include <ledgehound/view/ailments.hpp>
#include <ledgehound/view/attacks.hpp>
#include <ledgehound/view/boss.hpp>
#include <ledgehound/view/crowd/nearest.hpp>
#include <ledgehound/view/palette.hpp>

#include <SDL_render.h>

#include <utility>

namespace ledgehound {
namespace {

constexpr Tick blinkTicks = 4;
/// A corpse fades over this last share of its time, or over this many seconds if that is less.
constexpr double fadingShare = 0.4;
constexpr double fadingSeconds = 0.5;

/// For a Player or an Enemy that has a cast.
template <class Actor> Swing swingOf(const Actor& actor, const Cast& cast, double blend) {
    Swing swing{cast, actor.body, actor.facing};
    swing.body.position = lerp(actor.previous, actor.body.position, blend);
    return swing;
}

/// The state leaves a corpse where it died, so it is only its picture that drops to the floor.
Vec2 fallen(const Simulation& simulation, const Acting& dying, Vec2 feet) {
    const Vec2 drop{0, std::min(simulation.content().data().game.gravity * dying.seconds * dying.seconds / 2, 100.0)};
    const auto floor = simulation.atlas().terrain().cast(feet + Vec2{0, 0.05}, feet - drop, supports);
    return floor ? floor->point : feet - drop;
}

double opacityOf(const Acting& dying) {
    return std::clamp((dying.span - dying.seconds) / std::min(fadingShare * dying.span, fadingSeconds), 0.0, 1.0);
}

/// A crowd dims as it grows, so that those who attack stand out of it. Each has a shade of its own, to be told apart.
double brightnessIn(std::size_t crowdSize, ActorId actor) {
    constexpr Range dimming{0.25, 0.55};
    constexpr double dimmestFrom = 400;
    const double own = static_cast<double>(scrambled(actor.index()) % 8) / 7;
    return 1 - (dimming.min + dimming.size() * own) * std::min(static_cast<double>(crowdSize) / dimmestFrom, 1.0);
}

/// While it lasts, nothing is drawn below a height.
class GroundLine {
public:
    GroundLine(const Screen& screen, double height) : renderer_(screen.renderer()) {
        SDL_RenderGetClipRect(renderer_, &whole_);
        SDL_Rect above = whole_;
        const double rows = screen.camera().toScreen({0, height}).y - whole_.y;
        above.h = static_cast<int>(std::lround(Range{1, 1.0 * whole_.h}.clamp(rows)));
        SDL_RenderSetClipRect(renderer_, &above);
    }
    ~GroundLine() { SDL_RenderSetClipRect(renderer_, &whole_); }
    GroundLine(const GroundLine&) = delete;
    GroundLine& operator=(const GroundLine&) = delete;

private:
    SDL_Renderer* renderer_;
    SDL_Rect whole_{};
};

} // namespace

void Actors::dress(Assets* assets, Comfort comfort) {
    comfort_ = comfort;
    if (std::exchange(assets_, assets) != assets) reload();
}

void Actors::reload() {
    // Both point into the sheets.
    animator_ = {};
    sprites_ = {};
    wardrobe_ = Wardrobe{assets_};
}

void Actors::draw(const Screen& screen, const Simulation& simulation, double blend) {
    drawCrowd(screen, simulation, blend);
    drawLeads(screen, simulation, blend);
}

void Actors::drawCrowd(const Screen& screen, const Simulation& simulation, double blend) {
    billing_.sort(simulation.state(), screen.camera());
    if (billing_.extras().empty()) return;
    crowd_.begin(screen);
    for (const Enemy* const enemy : billing_.extras()) drawExtra(screen, simulation, *enemy, blend);
    crowd_.show(screen);
}

void Actors::drawLeads(const Screen& screen, const Simulation& simulation, double blend) {
    for (const Enemy* const enemy : billing_.leads()) drawEnemy(screen, simulation, *enemy, blend);
    drawPlayer(screen, simulation, blend);
    shots_.draw(screen, simulation.state().projectiles, blend);
}

template <class Actor>
Actors::Likeness Actors::likenessOf(const Simulation& simulation, const Actor& actor, ActorId id, KindId kind,
                                    Figure figure) {
    const Tick now = simulation.state().tick;
    const Tick sinceHit = now - actor.vitals.hitAt;
    const Recollection past = animator_.pastOf(id);
    const Acting acting = actingOf(simulation, actor, past);
    const double squash = simulation.content().data().game.feel.squash;
    figure.accent = {.gleam = gleamOf(acting, sinceHit, kind.valid()),
                     .calm = !comfort_.flashes,
                     .squash = squashOf(acting, past, sinceHit, now, squash, actor.body.size.y),
                     .shadow = actor.body.grounded() && figure.turn == 0 && acting.deed != Deed::Emerge};
    return {wardrobe_.costumeOf(simulation.content(), kind), acting, clockOf(id, now), figure};
}

Actors::Likeness Actors::likenessOf(const Simulation& simulation, const Enemy& enemy, const Stance& stance) {
    const EnemyDef& def = simulation.defOf(enemy);
    const double tint = enemy.arsenal.cast ? def.look.attackTint : 0;
    Likeness likeness =
        likenessOf(simulation, enemy, enemy.id, enemy.kind,
                   {.shape = def.look.shape,
                    .color = mixed(def.look.color, def.look.attackColor, tint),
                    .size = enemy.body.size,
                    .facing = stance.facing,
                    .pose = actedPoseOf(simulation, enemy).value_or(poseOf(enemy, def, simulation.state().tick)),
                    .turn = enemy.alive() ? stance.turn : 0});
    // Half as strong as on a shape, whose shading is painted over its colour.
    likeness.wash = faded(def.look.attackColor, tint / 2);
    return likeness;
}

void Actors::drawExtra(const Screen& screen, const Simulation& simulation, const Enemy& enemy, double blend) {
    const Stance stance = enemy.agent.clinging()
                              ? stanceOf(enemy, blend, simulation.atlas().terrain())
                              : Stance{lerp(enemy.previous, enemy.body.position, blend), 0, enemy.facing};
    Likeness likeness = likenessOf(simulation, enemy, stance);
    // Shadows would add up to a black band, and each squash is one more picture to paint.
    Accent& accent = likeness.figure.accent;
    accent = {accent.gleam, accent.calm};
    const SpriteSheet* const sheet = likeness.costume.sheet;
    const Cutout& cutout =
        sheet ? sprites_.cutoutOf(screen, likeness.costume, playheadOf(*sheet, likeness.acting, likeness.clock).frame(),
                                  likeness.figure, likeness.wash)
              : figures_.cutoutOf(screen, likeness.figure);
    const double brightness = accent.gleam == Gleam::None ? brightnessIn(billing_.crowdSize(), enemy.id) : 1;
    if (enemy.alive()) return crowd_.putBehind(cutout, stance.feet, brightness);
    crowd_.putBehind(cutout, fallen(simulation, likeness.acting, stance.feet), brightness, opacityOf(likeness.acting));
}

void Actors::drawBody(const Screen& screen, const Likeness& likeness, Vec2 feet, double opacity) {
    const SpriteSheet* const sheet = likeness.costume.sheet;
    if (!sheet) return figures_.draw(screen, likeness.figure, feet, opacity);
    const std::size_t frame = playheadOf(*sheet, likeness.acting, likeness.clock).frame();
    sprites_.draw(screen, likeness.costume, frame, likeness.figure, likeness.wash, feet, opacity);
}

void Actors::drawCorpse(const Screen& screen, const Simulation& simulation, const Likeness& likeness, Vec2 feet) {
    drawBody(screen, likeness, fallen(simulation, likeness.acting, feet), opacityOf(likeness.acting));
}

void Actors::drawEmerging(const Screen& screen, const Likeness& likeness, Vec2 feet) {
    const GroundLine ground(screen, feet.y);
    // A clip does its own rising.
    if (const SpriteSheet* const sheet = likeness.costume.sheet; sheet && sheet->clip("emerge"))
        return drawBody(screen, likeness, feet);
    const Acting& rising = likeness.acting;
    const double left = 1 - std::min(rising.seconds / rising.span, 1.0);
    drawBody(screen, likeness, feet - Vec2{0.04 * std::sin(50 * rising.seconds), 1.2 * likeness.figure.size.y * left});
}

void Actors::drawEnemy(const Screen& screen, const Simulation& simulation, const Enemy& enemy, double blend) {
    const EnemyDef& def = simulation.defOf(enemy);
    const Terrain& terrain = simulation.atlas().terrain();
    const Tick now = simulation.state().tick;
    const Stance stance = stanceOf(enemy, blend, terrain);
    const Likeness likeness = likenessOf(simulation, enemy, stance);
    if (likeness.acting.deed == Deed::Emerge) return drawEmerging(screen, likeness, stance.feet);
    const Vec2 feet = enemy.agent.clinging() ? feetOf(enemy.body, enemy.previous, blend, terrain) : stance.feet;
    if (!enemy.alive()) return drawCorpse(screen, simulation, likeness, feet);

    drawBody(screen, likeness, stance.feet);
    if (const auto& cast = enemy.arsenal.cast) drawStrike(screen, swingOf(enemy, *cast, blend), palette::danger);
    const Box box = Box::standingAt(feet, enemy.body.size);
    drawAilments(screen, enemy.vitals, box, now, enemy.mind.state == StateId::Stagger);
    if (enemy.engaged() && guardIsUp(enemy, def.health.guard))
        drawGuard(screen, box, enemy.facing, def.health.guard.arc);
    badges_.draw(screen, enemy, def, {feet.x, box.max.y + 0.35}, animator_.pastOf(enemy.id).noticedAt, now);
}

void Actors::drawPlayer(const Screen& screen, const Simulation& simulation, double blend) {
    const Player& player = simulation.state().player;
    const Tick now = simulation.state().tick;
    const Vec2 feet = feetOf(player.body, player.previous, blend, simulation.atlas().terrain());
    const Likeness likeness =
        likenessOf(simulation, player, playerId, {},
                   {std::nullopt, palette::hero, player.body.size, player.facing, poseOf(player, now)});
    if (!player.alive()) return drawCorpse(screen, simulation, likeness, feet);
    if (player.dashing(now)) {
        Likeness ghost = likeness;
        ghost.wash = palette::hero;
        ghost.figure.accent.shadow = false;
        for (const double behind : {3, 2, 1})
            drawBody(screen, ghost, feet - (player.body.position - player.previous) * (1.5 * behind), 0.4 / behind);
    }
    double opacity = 1;
    if (now < player.vitals.invulnerableUntil && likeness.figure.accent.gleam != Gleam::Struck)
        opacity = !comfort_.flashes ? 0.6 : now / blinkTicks % 2 == 0 ? 0.35 : 1;
    drawBody(screen, likeness, feet, opacity);
    drawAilments(screen, player.vitals, Box::standingAt(feet, player.body.size), now, false);
    if (const auto& cast = player.arsenal.cast) drawStrike(screen, swingOf(player, *cast, blend), palette::hero);
}

void drawWarnings(const Screen& screen, const Simulation& simulation, double blend) {
    const State& state = simulation.state();
    const auto warns = [](const Enemy& enemy) {
        const auto& cast = enemy.arsenal.cast;
        return cast && enemy.alive() && (cast->part == AttackPart::Windup || cast->leaping());
    };
    NearestEnemies nearest{Billing::mostAttackers};
    for (const Enemy* const enemy : nearest.pick(state, centreOfAttention(state), warns))
        if (const auto& cast = enemy->arsenal.cast)
            drawWarning(screen, swingOf(*enemy, *cast, blend), simulation.atlas().terrain());
}

} // namespace ledgehound
